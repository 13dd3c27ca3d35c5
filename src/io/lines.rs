//! Text as people save it, a line at a time: in UTF-8, UTF-16 or Windows-1252, with any line ends.

use std::io::{BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::disk::{LARGEST_TEXT, check_size};
use super::io_cause;
use crate::i18n::Message;
use crate::message;

/// How many bytes are looked at to tell an encoding.
const SAMPLE: u64 = 64 << 10;

/// The lines of a stream of any length, without their ends.
pub struct Lines {
    reader: Box<dyn BufRead + Send>,
    after_return: bool,
    failed: bool,
    /// The most bytes that are held at once, as one line or as a whole text.
    limit: usize,
}

impl Lines {
    pub fn new(mut bytes: impl Read + Send + 'static) -> Result<Self, Message> {
        let mut start = Vec::new();
        bytes.by_ref().take(SAMPLE).read_to_end(&mut start).map_err(|error| io_cause(&error))?;
        let kind = kind_of_binary(&start);
        let mut reader = BufReader::with_capacity(1 << 16, decoded(start, bytes));
        let text = reader.fill_buf().map_err(|error| io_cause(&error))?;
        if kind.is_some() || text.iter().take(512).any(|&byte| byte == 0) {
            return Err(message!("error-not-text", kind = kind.unwrap_or("other")));
        }
        Ok(Self {
            reader: Box::new(reader),
            after_return: false,
            failed: false,
            limit: LARGEST_TEXT,
        })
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
        let not_text = |_| message!("error-not-text", kind = "other");
        Some(line.and_then(|bytes| String::from_utf8(bytes).map_err(not_text)))
    }
}

/// A stream as UTF-8. `start` is its first bytes, from which the library tells its encoding.
fn decoded(start: Vec<u8>, rest: impl Read) -> impl Read {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&start, (start.len() as u64) < SAMPLE);
    DecodeReaderBytesBuilder::new()
        .encoding(Some(detector.guess(Some(b"fr"), Utf8Detection::Allow)))
        .bom_override(true)
        .build(Cursor::new(start).chain(rest))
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
