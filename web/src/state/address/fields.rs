//! A fragment as a route and its fields, plain or packed (docs/links.md).

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use hackenbid_core::limits::TEXT_BYTES;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub const VERSION: &str = "1";
/// The key that ends a link written by `write_whole`.
pub const END: &str = "end";
/// Chat and mail programs cut links at, or give a meaning to, nearly everything else.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b':');
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
const CUT_SHORT: &str = "it has been cut short";

/// The route, without a final slash, and the query.
pub fn split(fragment: &str) -> (&str, &str) {
    let fragment = fragment.trim_start_matches('#');
    let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    (route.trim_end_matches('/'), query)
}

pub fn write(route: &str, fields: &[(&str, String)]) -> String {
    let joined = |escape: fn(&str) -> String| {
        fields
            .iter()
            .map(|(key, value)| format!("{key}={}", escape(value)))
            .collect::<Vec<_>>()
            .join("&")
    };
    let plain = joined(|value| utf8_percent_encode(value, ESCAPED).to_string());
    let compact = joined(|value| value.replace('%', "%25").replace('&', "%26"));
    let packed =
        format!("z={}&v={VERSION}", BASE64.encode(compress_to_vec_zlib(compact.as_bytes(), 9)));
    let can_pack = packed.len() < plain.len() && compact.len() <= TEXT_BYTES;
    format!("#{route}?{}", if can_pack { packed } else { plain })
}

/// With a version first and an end mark last, which shows a reader that none of it was cut off.
pub fn write_whole<'a>(route: &str, fields: impl Iterator<Item = (&'a str, String)>) -> String {
    let all = [("v", VERSION.into())].into_iter().chain(fields).chain([(END, "1".into())]);
    write(route, &all.collect::<Vec<_>>())
}

/// As much as could be read of a query, and what was wrong with it.
#[derive(Default)]
pub struct Fields {
    fields: Vec<(String, String)>,
    faults: Vec<&'static str>,
    unpacked_bytes: usize,
}

impl Fields {
    /// A link that the page wrote ends with the key `last`, so one without it has been cut.
    pub fn read(query: &str, last: &str) -> Self {
        let mut fields = Self::default();
        // Some programs escape a whole link, even its = and &.
        let is_escaped = !query.contains('=') && query.to_ascii_lowercase().contains("%3d");
        fields.add_fields(&if is_escaped {
            percent_decode_str(query).decode_utf8_lossy()
        } else {
            query.into()
        });
        let is_wordy = query.contains(char::is_alphanumeric);
        if fields.fields.is_empty() && is_wordy && !["v", "z"].contains(&query) {
            fields.fault("what follows its question mark cannot be read");
        }
        fields.unpack();
        let has = |key| fields.field(key).is_some();
        // The second is a link cut inside its first key.
        if (has("v") && !has(last) && !has("z")) || ["v", "z"].contains(&query) {
            fields.fault(CUT_SHORT);
        }
        fields
    }

    /// What the user should be told about the link, if anything.
    pub fn notice(&self) -> Option<String> {
        if self
            .setting("v")
            .is_some_and(|version| version.parse::<u32>().is_ok_and(|version| version > 1))
        {
            return Some(
                "This link was made by a newer Hackenbid, so part of it may be missing here."
                    .to_owned(),
            );
        }
        let faults = self.faults.join("; ");
        (!faults.is_empty())
            .then(|| format!("This link is damaged: {faults}. Here is what could be recovered."))
    }

    fn add_fields(&mut self, query: &str) {
        for (key, value) in query.split('&').filter_map(|field| field.split_once('=')) {
            // A link copied from a page's source has &amp; for &.
            let key = key.trim_start_matches("amp;").to_owned();
            self.fields.push((key, percent_decode_str(value).decode_utf8_lossy().into_owned()));
        }
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// How much was unpacked, even in vain.
    pub fn unpacked_bytes(&self) -> usize {
        self.unpacked_bytes
    }

    pub fn field(&self, key: &str) -> Option<String> {
        self.fields.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone())
    }

    /// A field without the punctuation that a sentence may have left at the end of the link.
    pub fn setting(&self, key: &str) -> Option<String> {
        self.field(key)
            .map(|value| value.trim().trim_end_matches(['.', ',', ';', ')', '>']).to_owned())
    }

    pub fn fault(&mut self, fault: &'static str) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    fn unpack(&mut self) {
        let Some(packed) = self.field("z") else { return };
        // Mail programs wrap a long link over several lines.
        let mut packed: String = packed
            .chars()
            .filter(|c| !c.is_whitespace())
            .take_while(|&c| c.is_ascii_alphanumeric() || "-_".contains(c))
            .collect();
        packed.truncate(packed.len() - usize::from(packed.len() % 4 == 1));
        let bytes = match decompress_to_vec_zlib_with_limit(
            &BASE64.decode(packed).unwrap_or_default(),
            TEXT_BYTES,
        ) {
            Ok(bytes) => bytes,
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                self.unpacked_bytes = TEXT_BYTES;
                return self.fault("it unpacks to more than the limit of 1 MB");
            }
            Err(error) => {
                self.fault(if error.status == TINFLStatus::FailedCannotMakeProgress {
                    CUT_SHORT
                } else {
                    "it has been altered"
                });
                error.output
            }
        };
        self.unpacked_bytes = bytes.len();
        self.add_fields(String::from_utf8_lossy(&bytes).trim_end_matches('\0'));
    }

    pub fn choice<T: Copy>(&mut self, key: &str, choices: &[(T, &str)]) -> T {
        let named = |text: &str| {
            choices
                .iter()
                .find(|(_, word)| word.eq_ignore_ascii_case(text))
                .map(|&(choice, _)| choice)
        };
        self.parsed(key, "one of its settings is not known", named).unwrap_or(choices[0].0)
    }

    pub fn parsed<T>(
        &mut self,
        key: &str,
        fault: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = parse(&self.setting(key)?);
        if value.is_none() {
            self.fault(fault);
        }
        value
    }
}
