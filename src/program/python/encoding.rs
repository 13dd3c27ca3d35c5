//! Turns the bytes of a .py file into text and back, by Python's own rule, PEP 263: they are UTF-8, unless a
//! comment in the first two lines names another encoding.

use encoding_rs::{Encoding, UTF_8};

use crate::i18n::Message;
use crate::message;
use crate::program::with_line_feeds;

pub fn decoded(bytes: &[u8]) -> Result<String, Message> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match declared_encoding(bytes) {
        Some(name) => decoded_as(&name, bytes),
        None => String::from_utf8(bytes.to_owned()).map_err(|error| {
            let valid = &bytes[..error.utf8_error().valid_up_to()];
            message!("source-not-utf-8", line = memchr::memchr_iter(b'\n', valid).count() + 1)
        }),
    }
}

pub fn encoded(code: &str) -> Result<Vec<u8>, Message> {
    let Some(name) = declared_encoding(code.as_bytes()).filter(|_| !code.is_ascii()) else {
        return Ok(code.into());
    };
    let codec = Codec::named(&name)?;
    codec.encode(code).ok_or_else(|| {
        let is_lacking = |sign: char| codec.encode(&sign.to_string()).is_none();
        let (before, rest) = code.split_at(code.find(is_lacking).unwrap_or(0));
        let line = with_line_feeds(before).matches('\n').count() + 1;
        let sign = String::from_iter(rest.chars().take(1));
        message!("source-unwritable", line = line, sign = sign, encoding = name.as_str())
    })
}

#[derive(Clone, Copy)]
enum Codec {
    /// The web's standard gives this name to another encoding.
    Latin1,
    Standard(&'static Encoding),
}

impl Codec {
    fn named(name: &str) -> Result<Self, Message> {
        let label = name.to_ascii_lowercase().replace('_', "-");
        // Python has some names that the web's standard lacks.
        let encoding = match label.as_str() {
            "latin-1" | "latin1" | "iso-8859-1" | "iso8859-1" => return Ok(Self::Latin1),
            "latin-9" | "latin9" => Some(encoding_rs::ISO_8859_15),
            "mac-roman" | "macroman" => Some(encoding_rs::MACINTOSH),
            "mbcs" | "ansi" => Some(encoding_rs::WINDOWS_1252),
            label if label.starts_with("utf-8") => Some(UTF_8),
            label => Encoding::for_label(label.as_bytes()),
        };
        encoding.map(Self::Standard).ok_or(message!("source-unknown-encoding", encoding = name))
    }

    fn decode(self, bytes: &[u8]) -> Option<String> {
        let text = match self {
            Self::Latin1 => encoding_rs::mem::decode_latin1(bytes),
            Self::Standard(encoding) => {
                encoding.decode_without_bom_handling_and_without_replacement(bytes)?
            }
        };
        Some(text.into_owned())
    }

    fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Latin1 => text.chars().map(|sign| u8::try_from(sign).ok()).collect(),
            Self::Standard(encoding) => {
                let (bytes, _, has_losses) = encoding.encode(text);
                (!has_losses).then(|| bytes.into_owned())
            }
        }
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let first_lines = text.split(['\n', '\r']).take(2).map(str::trim_start);
    let mut comments = first_lines.take_while(|line| line.is_empty() || line.starts_with('#'));
    comments.find_map(|comment| {
        let (_, rest) = comment.split_once("coding:").or(comment.split_once("coding="))?;
        let is_of_name = |symbol: &char| symbol.is_ascii_alphanumeric() || "-_.".contains(*symbol);
        let name = String::from_iter(rest.trim_start().chars().take_while(is_of_name));
        (!name.is_empty()).then_some(name)
    })
}

fn decoded_as(name: &str, bytes: &[u8]) -> Result<String, Message> {
    // ASCII is the same in every encoding that Python accepts for a program.
    let codec = if bytes.is_ascii() { Codec::Standard(UTF_8) } else { Codec::named(name)? };
    codec.decode(bytes).ok_or(message!("source-wrong-encoding", encoding = name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_coding_line_decides_even_where_the_bytes_could_be_utf_8() {
        for (bytes, last_line) in [
            (&b"# -*- coding: latin-1 -*-\n'\xc3\xa9\x80'"[..], "'Ã©\u{80}'"),
            (b"#!/bin/python\r\n# vim: set fileencoding=cp1252 :\r\n'\xe9\x80'", "'é€'"),
            (b"\n# coding=iso8859_15\r'\xa4'", "'€'"),
            (b"\xef\xbb\xbf'\xc3\xa9'", "'é'"),
            (b"x = 1\n# coding: latin-1\n'\xc3\xa9'", "'é'"),
            (b"# coding: cp850\n'e'", "'e'"),
        ] {
            assert_eq!(with_line_feeds(&decoded(bytes).unwrap()).lines().last(), Some(last_line));
        }
    }

    #[test]
    fn bytes_that_python_refuses_are_refused_with_the_reason() {
        assert_eq!(decoded(b"x = 1\n# \xe9\n"), Err(message!("source-not-utf-8", line = 2_u32)));
        let wrong = message!("source-wrong-encoding", encoding = "utf-8");
        assert_eq!(decoded(b"# coding: utf-8\n'\xe9'"), Err(wrong));
        let unknown = message!("source-unknown-encoding", encoding = "klingon");
        assert_eq!(decoded(b"# coding: klingon\n'\xe9'"), Err(unknown));
    }
}
