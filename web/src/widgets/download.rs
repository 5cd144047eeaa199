//! Handing the user a file.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

/// Safari reads the file some time after the click.
const KEPT_MS: u32 = 60_000;

/// The error is a sentence for the user.
pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), &'static str> {
    offer(name, media_type, bytes).map_err(|_| "This browser would not save the file.")
}

fn offer(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let (parts, options) = (Array::of1(&Uint8Array::from(bytes)), BlobPropertyBag::new());
    options.set_type(media_type);
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let (address, link) =
        (Url::create_object_url_with_blob(&blob)?, document().create_element("a")?);
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(KEPT_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

/// A name without its extension, from the title's letters and digits.
pub fn file_name(title: &str) -> String {
    let words =
        title.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    ["hackenbid"].into_iter().chain(words).collect::<Vec<_>>().join("-").to_lowercase()
}
