//! Buttons that take files of the user's.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FileList, HtmlElement, HtmlInputElement};
use yew::prelude::*;

pub fn files(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// The error ends a sentence such as "It was not opened, since …".
pub async fn read_text(file: &File, megabytes: usize) -> Result<String, String> {
    if file.size() > (megabytes << 20) as f64 {
        return Err(format!("it is larger than the limit of {megabytes} MB"));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.ok_or("the browser could not open it".to_owned())
}

#[derive(Properties, PartialEq)]
pub struct PickerProps {
    pub label: &'static str,
    #[prop_or_default]
    pub accept: Option<&'static str>,
    #[prop_or_default]
    pub multiple: bool,
    pub on_files: Callback<Vec<File>>,
}

#[component]
pub fn FilePicker(&PickerProps { label, accept, multiple, ref on_files }: &PickerProps) -> Html {
    let picker = use_node_ref();
    let onchange = on_files.reform(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let chosen = files(input.files());
        // So that the same file can be chosen again.
        input.set_value("");
        chosen
    });
    let onclick = {
        let picker = picker.clone();
        move |_| picker.cast::<HtmlElement>().iter().for_each(HtmlElement::click)
    };
    html! {
        <>
            <button {onclick}>{ label }</button>
            <input ref={picker} type="file" hidden=true {accept} {multiple} {onchange} />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct FileProps {
    pub label: &'static str,
    /// A larger file is refused.
    #[prop_or(1)]
    pub megabytes: usize,
    /// The error is that of `read_text`.
    pub on_text: Callback<Result<String, String>>,
}

/// Reads one JSON file.
#[component]
pub fn FileButton(&FileProps { label, megabytes, ref on_text }: &FileProps) -> Html {
    let on_text = on_text.clone();
    let on_files = move |files: Vec<File>| {
        for (file, on_text) in files.into_iter().zip([on_text.clone()]) {
            spawn_local(async move { on_text.emit(read_text(&file, megabytes).await) });
        }
    };
    html! { <FilePicker {label} accept={Some(".json")} {on_files} /> }
}
