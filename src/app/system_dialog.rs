//! The system's file dialog.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;

use winit::window::Window;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    OpenFolder,
    Save { extension: &'static str },
}

/// No path means Cancel, or a dialog that could not open: the two cannot be told apart.
type PendingPath = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// Opens a dialog with a title, at a suggested path whose folder exists.
pub type Picker = Box<dyn Fn(Purpose, &str, &Path) -> PendingPath>;

/// The picker's dialogs belong to the window, so that a click on the window does not bury them.
pub fn system_picker(window: Option<Arc<Window>>) -> Picker {
    Box::new(move |purpose, title, suggestion| {
        let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
        if let Some(window) = &window {
            dialog = dialog.set_parent(&**window);
        }
        if let Some(folder) = suggestion.parent().filter(|folder| folder.is_absolute()) {
            dialog = dialog.set_directory(folder);
        }
        if purpose == Purpose::OpenFolder {
            let picked = dialog.pick_folder();
            return Box::pin(async { picked.await.map(PathBuf::from) });
        }
        let Purpose::Save { extension } = purpose else {
            let picked = dialog.pick_file();
            return Box::pin(async { picked.await.map(PathBuf::from) });
        };
        let name = suggestion.file_name().unwrap_or_default().to_string_lossy();
        let picked = dialog.add_filter(extension, &[extension]).set_file_name(name).save_file();
        Box::pin(async { picked.await.map(PathBuf::from) })
    })
}
