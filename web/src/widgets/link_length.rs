//! Warnings about a link's length.

use hackenbid_query::words::grouped;

/// Some mail and chat programs cut longer links.
const MAIL: usize = 2_000;
/// A phone at the back of a room cannot read a denser QR code.
const ROOM: usize = 300;

pub fn too_long_for_mail(link: &str) -> Option<String> {
    (link.len() > MAIL).then(|| {
        format!(
            "The link has {} characters, and some mail and chat programs cut links past {}.",
            grouped(link.len() as u64),
            grouped(MAIL as u64)
        )
    })
}

pub fn too_long_for_room(link: &str) -> Option<String> {
    (link.len() > ROOM).then(|| {
        format!(
            "The link has {} characters, and a QR code of more than {ROOM} is hard to scan across a room.",
            grouped(link.len() as u64)
        )
    })
}
