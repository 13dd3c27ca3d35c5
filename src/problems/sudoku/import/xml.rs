//! Grids in XML and HTML: in an attribute, in an element's text, or as a table of elements.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::reader::Reader;

use super::Nesting;
use super::finding::FoundGrid;
use super::lists::{Collector, Kind};
use super::text::LineCounter;
use crate::problems::sudoku::Shape;

/// The elements that are a cell even when they are empty.
const CELLS: [&str; 5] = ["td", "th", "cell", "c", "case"];
/// The elements that HTML never closes.
const VOID: [&str; 8] = ["br", "hr", "img", "input", "meta", "link", "col", "wbr"];

/// Returns `None` if the text is not XML after all, or has no grid where XML keeps them.
pub fn find(text: &str, nesting: Nesting) -> Option<Vec<FoundGrid>> {
    let mut reader = Reader::from_str(text);
    // HTML is not well formed.
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;
    config.expand_empty_elements = true;
    let mut walk = Walk { collector: Collector::new(nesting), open: Vec::new(), text: None };
    let mut lines = LineCounter::new(text);
    loop {
        let line = lines.line_at(reader.buffer_position() as usize);
        match reader.read_event().ok()? {
            Event::Start(element) => walk.start(&element, line),
            Event::End(element) => walk.end(&name_of(element.local_name().as_ref()), line),
            Event::Text(part) => walk.add_text(&String::from_utf8_lossy(&part), line),
            Event::CData(part) => walk.add_text(&String::from_utf8_lossy(&part), line),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", String::from_utf8_lossy(&name));
                // Of the names that only HTML has, a grid uses none but `&nbsp;`.
                walk.add_text(&unescape(&reference).unwrap_or(" ".into()), line);
            }
            Event::Eof => break walk.end_text(line),
            _ => {}
        }
    }
    let findings = walk.collector.into_findings();
    findings.iter().any(FoundGrid::is_likely).then_some(findings)
}

fn name_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).to_lowercase()
}

struct Walk {
    collector: Collector,
    /// The names of the elements that are open.
    open: Vec<String>,
    /// The text since the last tag.
    text: Option<OpenText>,
}

struct OpenText {
    content: String,
    line: usize,
}

impl Walk {
    fn start(&mut self, element: &BytesStart, line: usize) {
        self.end_text(line);
        let name = name_of(element.local_name().as_ref());
        // In HTML, a cell or a row ends the one before it.
        let is_in = |tag: &str| self.open.iter().rev().take(2).any(|open| open == tag);
        if ["td", "tr"].contains(&name.as_str()) && is_in(&name) {
            self.end(&name, line);
        }
        if !VOID.contains(&name.as_str()) {
            self.collector.open(Kind::Other, line);
            self.open.push(name);
        }
        for attribute in element.html_attributes().with_checks(false).flatten() {
            let raw = String::from_utf8_lossy(&attribute.value);
            let value = unescape(&raw).unwrap_or(raw.as_ref().into());
            if attribute.key.as_ref() == b"value" && value.len() <= 2 {
                self.collector.cell(&value);
            } else if let Some(givens) = givens_of_opensudoku_game(&value) {
                self.collector.string(&givens, line..=line);
            } else if value.len() >= Shape::ALL[0].area() {
                // A shorter value is a size or a date, and would be taken for a row.
                self.collector.string(&value, line..=line);
            }
        }
    }

    /// Closes the element, and those that were left open inside it.
    fn end(&mut self, name: &str, line: usize) {
        /// An end tag that matches none of this many open elements is a stray one.
        const MOST_LEFT_OPEN: usize = 16;
        self.end_text(line);
        let mut innermost = self.open.iter().rev().take(MOST_LEFT_OPEN);
        let Some(inside) = innermost.position(|open| open == name) else { return };
        for closed in self.open.split_off(self.open.len() - 1 - inside).iter().rev() {
            match self.collector.close() {
                Some(cell) => self.collector.cell(&cell),
                None if CELLS.contains(&closed.as_str()) => self.collector.cell(""),
                None => {}
            }
        }
    }

    fn add_text(&mut self, part: &str, line: usize) {
        self.text.get_or_insert(OpenText { content: String::new(), line }).content += part;
    }

    fn end_text(&mut self, last_line: usize) {
        let Some(OpenText { content, line }) = self.text.take() else { return };
        // Small digits in a cell are pencil marks.
        let is_small = self.open.last().is_some_and(|it| ["small", "sup", "sub"].contains(&&**it));
        if !is_small
            && !content.trim().is_empty()
            && !self.collector.string(&content, line..=last_line)
        {
            self.collector.cell(&content);
        }
    }
}

/// OpenSudoku saves a game in play as a line with its version, then `value|notes|editable|` for
/// each cell. Later versions have two fields of notes. The givens are the cells that are not
/// editable.
fn givens_of_opensudoku_game(data: &str) -> Option<String> {
    let (_version, cells) = data.strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    let fields = Vec::from_iter(cells.trim().split_terminator('|'));
    let has_two_notes = fields.len() == 4 * Shape::CLASSIC.area();
    let given = |cell: &[&str]| match cell {
        [value, .., "0"] => (*value).to_owned(),
        _ => "0".to_owned(),
    };
    Some(fields.chunks(if has_two_notes { 4 } else { 3 }).map(given).collect())
}
