//! The controls that the window and the problems' editors are made of. Knows no problem.

pub mod canvas;
pub mod cursor;
pub mod dropdown;
pub mod editor;
mod editor_context;
pub mod keys;
pub mod notice;
pub mod paint;
pub mod pointer;
pub mod progress_bar;
pub mod style;
pub mod text_field;
pub mod tone;
pub mod toolbar;
pub mod ui_ext;

pub use self::canvas::Canvas;
pub use self::cursor::{Click, Cursor};
pub use self::editor::{Attachment, Editable, Editor, Travel};
pub use self::editor_context::{EditorContext, EditorRequest};
pub use self::notice::Notice;
pub use self::text_field::TextField;
pub use self::tone::Tone;
pub use self::ui_ext::UiExt;
