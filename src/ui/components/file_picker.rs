//! Choosing a file to open.

use yew::prelude::*;

use crate::platform::files;
use crate::ui::hooks::{FileKind, use_open_file};

#[derive(PartialEq, Properties)]
pub struct FilePickerProps {
    pub label: &'static str,
    pub kind: FileKind,
}

/// A file input that looks like a button, and opens the file that is picked.
#[component]
pub fn FilePicker(&FilePickerProps { label, kind }: &FilePickerProps) -> Html {
    let open_file = use_open_file();
    let onchange = move |event: Event| {
        if let Some(file) = files::picked(&event) {
            open_file.emit((file, kind));
        }
    };
    html! {
        <label class="file-picker">
            { label }
            <input
                type="file"
                data-level-file={(kind == FileKind::LevelSet).then_some("")}
                {onchange}
            />
        </label>
    }
}
