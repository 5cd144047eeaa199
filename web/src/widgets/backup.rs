//! Says where the user's work is kept, and offers to back it up.

use yew::prelude::*;

use super::download::download;
use super::{FileButton, problem};
use crate::state::backup;

/// Browsers keep about 5 MB for a site, and a backup spells that out with spaces.
const MOST_MEGABYTES: usize = 30;

#[derive(Properties, PartialEq)]
pub struct BackupProps {
    /// Called once a backup has been restored, so that the page can show it.
    pub on_restore: Callback<()>,
}

#[component]
pub fn Backup(props: &BackupProps) -> Html {
    let (report, is_restoring) = (use_state(|| Ok::<&str, String>("")), use_state(|| false));
    let (was_restoring, set_restoring) = (*is_restoring, is_restoring.setter());
    let (saved, restored, on_restore) =
        (report.setter(), report.setter(), props.on_restore.clone());
    let onclick = move |_| {
        let file = backup::write().and_then(|text| {
            Ok(download("hackenbid-backup.json", "application/json", text.as_bytes())?)
        });
        saved.set(file.map(|()| "The backup has been saved."));
    };
    let on_text = move |text: Result<String, String>| {
        let text =
            text.map_err(|cause| format!("Nothing was restored from that file, since {cause}."));
        restored.set(
            text.and_then(|text| backup::restore(&text)).map(|()| "The backup has been restored."),
        );
        on_restore.emit(());
    };
    html! {
        <section class="backup" aria-label="Backup">
            <p class="key">
                { "Your work is kept only in this browser, and Safari erases it after a week without a visit. \
                   A backup holds all of it: positions, invented games, worksheets, gradebooks, answers and progress." }
            </p>
            <div class="toolbar">
                <button {onclick}>{ "Back up everything" }</button>
                <button aria-expanded={was_restoring.to_string()} onclick={move |_| set_restoring.set(!was_restoring)}>
                    { "Restore a backup…" }
                </button>
                <span aria-live="polite">{ report.as_ref().ok().copied() }</span>
            </div>
            if was_restoring {
                <div class="toolbar">
                    <span class="aside">{ "A backup adds to what is here, and replaces nothing newer." }</span>
                    <FileButton label="Choose the file" megabytes={MOST_MEGABYTES} {on_text} />
                </div>
            }
            if let Err(cause) = &*report { { problem(cause) } }
        </section>
    }
}
