//! Grids in JSON: arrays of cells or of rows, and strings, at any depth and under any key.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Nesting;
use super::finding::FoundGrid;
use super::lists::{Collector, Kind};
use super::text::LineCounter;

/// The deepest nesting that is read. Each level is parsed on its own, and on the stack.
const DEEPEST: usize = 32;

/// Returns `None` if the text is not JSON after all, or is nested too deeply.
pub fn find(text: &str, nesting: Nesting) -> Option<Vec<FoundGrid>> {
    let mut walk = Walk { text, lines: LineCounter::new(text), collector: Collector::new(nesting) };
    match serde_json::from_str::<Notebook>(text) {
        Ok(notebook) if text.trim_start().starts_with('{') => walk.notebook(&notebook)?,
        _ => walk.value(serde_json::from_str(text).ok()?, 0)?,
    }
    Some(walk.collector.into_findings())
}

/// A Jupyter notebook. Its outputs are left out: they show the puzzle again, or half solved.
#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<NotebookCell<'a>>,
    #[serde(rename = "nbformat")]
    _version: u8,
}

#[derive(Deserialize)]
struct NotebookCell<'a> {
    #[serde(borrow)]
    source: &'a RawValue,
}

/// A walk through the values. They are kept as slices of the text, which tells their lines.
struct Walk<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    collector: Collector,
}

impl<'a> Walk<'a> {
    fn offset_of(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn line_of(&mut self, value: &RawValue) -> usize {
        self.lines.line_at(self.offset_of(value))
    }

    fn value(&mut self, value: &'a RawValue, depth: usize) -> Option<()> {
        let source = value.get();
        let line = self.line_of(value);
        let (kind, items) = match source.bytes().next()? {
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
        let object: HashMap<String, &RawValue> = serde_json::from_str(source).ok()?;
        let mut values = Vec::from_iter(object.into_values());
        values.sort_by_key(|value| self.offset_of(value));
        Some(values)
    }

    /// Looks for grids in each cell's source, which is a string or an array of its lines.
    fn notebook(&mut self, notebook: &Notebook<'a>) -> Option<()> {
        for cell in &notebook.cells {
            let parts: Vec<&RawValue> =
                serde_json::from_str(cell.source.get()).unwrap_or_else(|_| vec![cell.source]);
            let Some((first, last)) = parts.first().zip(parts.last()) else { continue };
            let lines = self.line_of(first)..=self.line_of(last);
            let unquoted = |part: &&RawValue| serde_json::from_str::<String>(part.get()).ok();
            let source: String = parts.iter().map(unquoted).collect::<Option<_>>()?;
            self.collector.string(&source, lines);
        }
        Some(())
    }
}
