//! Text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends.

use std::io::{BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::disk::{LARGEST_TEXT, check_size, io_cause};
use crate::i18n::Message;
use crate::message;

/// The lines of a stream of any length, without their ends.
pub struct Lines {
    reader: Box<dyn BufRead + Send>,
    after_return: bool,
    failed: bool,
    /// The most bytes that are held at once, as one line or as a whole text.
    limit: usize,
}

impl Lines {
    pub fn new(mut reader: impl Read + Send + 'static) -> Result<Self, Message> {
        let mut start = Vec::new();
        reader.by_ref().take(512).read_to_end(&mut start).map_err(|error| io_cause(&error))?;
        let (encoding, mark) = Encoding::for_bom(&start).unwrap_or_else(|| (unmarked(&start), 0));
        if encoding == UTF_8 && start.contains(&0) || kind_of_binary(&start).is_some() {
            return Err(message!(
                "error-not-text",
                kind = kind_of_binary(&start).unwrap_or("other")
            ));
        }
        let bytes = Cursor::new(start.split_off(mark)).chain(reader);
        let reader: Box<dyn BufRead + Send> = if encoding == UTF_8 {
            Box::new(BufReader::with_capacity(1 << 16, bytes))
        } else {
            let mut decoder = DecodeReaderBytesBuilder::new();
            Box::new(BufReader::new(decoder.encoding(Some(encoding)).build(bytes)))
        };
        Ok(Self { reader, after_return: false, failed: false, limit: LARGEST_TEXT })
    }

    #[must_use]
    pub fn within(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Adds all that is left to the lines that have been read already.
    pub fn text_after(self, mut text: String) -> Result<String, Message> {
        let limit = self.limit;
        for line in self {
            text.extend([&line?, "\n"]);
            check_size(text.len(), limit)?;
        }
        Ok(text)
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, Message> {
        let mut line = Vec::new();
        loop {
            check_size(line.len(), self.limit)?;
            let bytes = self.reader.fill_buf().map_err(|error| io_cause(&error))?;
            let Some(&first) = bytes.first() else { return Ok((!line.is_empty()).then_some(line)) };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let length = end.unwrap_or(bytes.len());
            line.extend_from_slice(&bytes[..length]);
            self.after_return = bytes.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl Iterator for Lines {
    type Item = Result<String, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = self.read_line().transpose()?;
        self.failed = line.is_err();
        let legacy = |bytes: &[u8]| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
        let decode = |bytes| String::from_utf8(bytes).unwrap_or_else(|not| legacy(not.as_bytes()));
        Some(line.map(decode))
    }
}

/// UTF-16 without its mark shows by a zero in most pairs of bytes, always on the same side.
fn unmarked(start: &[u8]) -> &'static Encoding {
    let zeros = |side| start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    match [zeros(0), zeros(1)] {
        [0, high] if high * 4 > start.len() => UTF_16LE,
        [high, 0] if high * 4 > start.len() => UTF_16BE,
        _ => UTF_8,
    }
}

fn kind_of_binary(start: &[u8]) -> Option<&'static str> {
    match start {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xFF, 0xD8, 0xFF, ..] => Some("jpeg"),
        [b'%', b'P', b'D', b'F', b'-', ..] => Some("pdf"),
        [b'P', b'K', 3, 4, ..] => Some("zip"),
        _ => None,
    }
}
