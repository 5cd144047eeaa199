//! The hash behind sheet codes, receipts and variants. Those are printed and stored, so it must not change.

/// FNV-1a, with a zero byte after each text.
pub(crate) fn hash<'a>(texts: impl IntoIterator<Item = &'a str>) -> u32 {
    let bytes = texts.into_iter().flat_map(|text| text.bytes().chain([0]));
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The hash, folded to six hexadecimal digits.
pub(crate) fn code<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let hash = hash(texts);
    format!("{:06X}", (hash >> 24) ^ (hash & 0xff_ffff))
}
