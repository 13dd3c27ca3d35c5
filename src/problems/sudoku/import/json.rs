//! Grids in JSON: arrays of cells or of rows, and strings, at any depth and under any key.

use indexmap::IndexMap;
use serde_json::value::RawValue;

use super::Nesting;
use super::finding::FoundGrid;
use super::lists::{Collector, Kind};
use super::text::LineCounter;

/// The deepest nesting that is read. Each level is parsed on its own, and on the stack.
const DEEPEST: usize = 32;

/// Returns `None` if the text is not JSON after all, or is nested too deeply.
pub fn find(text: &str, nesting: Nesting) -> Option<Vec<FoundGrid>> {
    let root = serde_json::from_str(text).ok()?;
    let read = |skipped_key| {
        let collector = Collector::new(nesting);
        let mut walk = Walk { text, skipped_key, lines: LineCounter::new(text), collector };
        walk.value(root, 0).map(|()| walk.collector.into_findings())
    };
    // A notebook's outputs show its puzzle again, or half solved. So they are a last resort.
    let findings = read(Some("outputs"))?;
    if findings.iter().any(FoundGrid::is_likely) { Some(findings) } else { read(None) }
}

/// A walk through the values. They are kept as slices of the text, which tells their lines.
struct Walk<'a> {
    text: &'a str,
    skipped_key: Option<&'static str>,
    lines: LineCounter<'a>,
    collector: Collector,
}

impl<'a> Walk<'a> {
    fn value(&mut self, value: &'a RawValue, depth: usize) -> Option<()> {
        let source = value.get();
        let line = self.lines.line_at(source.as_ptr().addr() - self.text.as_ptr().addr());
        let (kind, items) = match source.bytes().next()? {
            b'[' if let Some(text) = joined_lines(source) => {
                let last_line = line + source.matches('\n').count();
                self.collector.string(&text, last_line.min(line + 1)..=last_line);
                return Some(());
            }
            b'[' => (Kind::Sequence, serde_json::from_str(source).ok()?),
            b'{' => (Kind::Other, self.values_of_object(source)?),
            b'"' => {
                let text: String = serde_json::from_str(source).ok()?;
                if !self.collector.string(&text, line..=line) {
                    self.collector.cell(&text);
                }
                return Some(());
            }
            _ => {
                self.collector.cell(source);
                return Some(());
            }
        };
        if depth == DEEPEST {
            return None;
        }
        self.collector.open(kind, line);
        for item in items {
            self.value(item, depth + 1)?;
        }
        if let Some(cell) = self.collector.close() {
            self.collector.cell(&cell);
        }
        Some(())
    }

    /// An object's values, in the order of the text.
    fn values_of_object(&self, source: &'a str) -> Option<Vec<&'a RawValue>> {
        let mut object: IndexMap<String, &RawValue> = serde_json::from_str(source).ok()?;
        object.retain(|key, _| Some(key.as_str()) != self.skipped_key);
        Some(object.into_values().collect())
    }
}

/// The text of an array of its lines, which is how a notebook keeps a cell.
fn joined_lines(array: &str) -> Option<String> {
    let lines: Vec<String> = serde_json::from_str(array).ok()?;
    let (_, before_last) = lines.split_last().filter(|_| lines.len() > 1)?;
    let is_one_line = |line: &String| line.find('\n').is_some_and(|end| end + 1 == line.len());
    before_last.iter().all(is_one_line).then(|| lines.concat())
}
