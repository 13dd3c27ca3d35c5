//! A program as it is edited, and as its file holds it.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::language::{self, AnyLanguage};
use crate::document::Inspection;
use crate::i18n::Message;
use crate::io::disk::check_size;
use crate::message;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The autosave keeps this: it is a released format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ProgramText {
    /// The name of the file that it comes from, or that it would have. A new program has none,
    /// or only an extension that tells its language.
    pub name: String,
    /// Its lines end with a line feed, whatever the file has.
    pub code: String,
    pub storage: Storage,
}

/// What a save keeps of the file, besides the encoding that the code itself declares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Storage {
    has_byte_order_mark: bool,
    line_end: LineEnd,
    #[serde(default)]
    is_not_utf_8: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum LineEnd {
    #[default]
    Unix,
    Windows,
    OldMac,
}

impl LineEnd {
    /// The one that most lines have.
    fn of(bytes: &[u8]) -> Self {
        let count = |end: Self| memchr::memmem::find_iter(bytes, end.text()).count();
        let pairs = count(Self::Windows);
        let alone = |end: Self| if end == Self::Windows { pairs } else { count(end) - pairs };
        // Of those that are as frequent, the last is taken.
        [Self::OldMac, Self::Windows, Self::Unix]
            .into_iter()
            .max_by_key(|&end| alone(end))
            .unwrap_or_default()
    }

    fn text(self) -> &'static str {
        match self {
            Self::Unix => "\n",
            Self::Windows => "\r\n",
            Self::OldMac => "\r",
        }
    }
}

pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

impl ProgramText {
    /// In bytes.
    pub const LARGEST: usize = 1 << 20;

    pub fn new(name: &str, code: &str) -> Self {
        Self { name: name.to_owned(), code: with_line_feeds(code), storage: Storage::default() }
    }

    pub fn language(&self) -> AnyLanguage {
        // A name that starts with its dot would have no extension.
        language::of_program(Path::new(&format!("_{}", self.name)))
    }

    /// Gives the program a name whose extension stands for that language.
    pub fn set_language(&mut self, language: AnyLanguage) {
        if language != self.language() {
            let stem = Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy();
            let stem = if self.is_named() { &stem } else { "" };
            self.name = format!("{stem}.{}", language.files().extensions[0]);
        }
    }

    pub fn is_named(&self) -> bool {
        Path::new(&self.name).extension().is_some()
            || !(self.name.is_empty() || self.name.starts_with('.'))
    }

    pub fn inspect(path: &Path) -> Inspection<Self> {
        Inspection::of_bytes(path).read_as(|bytes| {
            let code = language::of_program(path).code_in(path, &bytes)?;
            check_size(code.len(), Self::LARGEST)?;
            let has_byte_order_mark = bytes.starts_with(BYTE_ORDER_MARK);
            let storage = Storage {
                has_byte_order_mark,
                line_end: LineEnd::of(&bytes),
                is_not_utf_8: str::from_utf8(&bytes).is_err(),
            };
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Ok(Self { storage, ..Self::new(&name, &code) })
        })
    }

    /// A notebook holds more than its code, so writing the code there would destroy the rest.
    pub fn can_be_saved_as(path: &Path) -> bool {
        !language::of_program(path).is_notebook(path)
    }

    pub fn to_file(&self, path: &Path) -> Result<Vec<u8>, Message> {
        if !Self::can_be_saved_as(path) {
            return Err(message!("notebook-not-written"));
        }
        check_size(self.code.len(), Self::LARGEST)?;
        let mark = if self.storage.has_byte_order_mark { BYTE_ORDER_MARK } else { &[] };
        let text = self.code.replace('\n', self.storage.line_end.text());
        Ok([mark, &language::of_program(path).encoded(&text, !self.storage.is_not_utf_8)?].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(bytes: &[u8]) -> ProgramText {
        let file = tempfile::Builder::new().suffix(".py").tempfile().unwrap();
        std::fs::write(&file, bytes).unwrap();
        ProgramText::inspect(file.path()).contents.unwrap()
    }

    #[test]
    fn a_file_is_saved_byte_for_byte_as_it_was_opened() {
        for bytes in [
            &b""[..],
            b"x = 1",
            b"\xef\xbb\xbfx = '\xc3\xa9'\r\n\r\n\ty = 2  \r\n",
            b"# coding: latin-1\rx = '\xe9\x80'\r",
            b"# -*- coding: cp1252 -*-\r\nx = '\x80'",
            b"# coding: cp850\nx = 1\n",
        ] {
            let text = opened(bytes);
            assert!(!text.code.contains('\r'));
            assert_eq!(text.to_file(Path::new("a.py")).unwrap(), bytes);
        }
    }

    #[test]
    fn a_sign_that_the_files_encoding_lacks_is_refused_with_its_line() {
        for encoding in ["latin-1", "cp1252"] {
            let mut text = opened(format!("# coding: {encoding}\r\n").as_bytes());
            text.code += "é = 1\nprint('♛')\n";
            let cause =
                message!("source-unwritable", line = 3_u32, sign = "♛", encoding = encoding);
            assert_eq!(text.to_file(Path::new("a.py")), Err(cause));
        }
    }

    #[test]
    fn a_notebook_is_never_written() {
        assert!(opened(b"x = 1").to_file(Path::new("a.IPYNB")).is_err());
    }
}
