//! Rows whose separators carry empty cells: those of a spreadsheet, and of Markdown and LaTeX.

use crate::problems::sudoku::import::cell::{self, SHORTEST_ROW};
use crate::problems::sudoku::import::rows::{Row, Style};

/// The row of a line, or `None` if the line has no such separators.
pub fn row(text: &str, line: usize) -> Option<Row> {
    let separates =
        |separator: &u8| text.matches(char::from(*separator)).count() >= SHORTEST_ROW - 1;
    let cells = match b"\t;,&".iter().copied().find(separates) {
        Some(separator) => split(text, separator),
        None => between_bars(text)?,
    };
    // Tabs may only indent a row, or part its boxes. A lone odd field among cells is a bad cell.
    let is_several_cells = |field: &&String| {
        field.len() >= SHORTEST_ROW
            && !cell::is_cell(field)
            && cell::is_gridlike(&field.replace([' ', '|'], ""))
    };
    let groups = cells.iter().filter(is_several_cells).count();
    let filled = cells.iter().filter(|field| !field.is_empty()).count();
    if groups > 1 || (groups == 1 && filled == 1) {
        return None;
    }
    Some(Row::new(line, cells, Style::Fields))
}

fn split(text: &str, separator: u8) -> Vec<String> {
    // A parser is slow to set up, and only quotes need one.
    let quoted = text.contains('"').then(|| {
        let mut parser = csv::ReaderBuilder::new();
        parser.delimiter(separator).has_headers(false).buffer_capacity(text.len());
        parser.from_reader(text.as_bytes()).into_records().next()?.ok()
    });
    match quoted.flatten() {
        Some(record) => record.iter().map(tidied).collect(),
        None => text.split(char::from(separator)).map(tidied).collect(),
    }
}

/// The cells of a row with a bar after each. LaTeX's `sudoku` package ends a row with `|.`.
fn between_bars(text: &str) -> Option<Vec<String>> {
    let text = text.trim();
    let text = text.strip_suffix("|.").or(text.strip_suffix('|')).unwrap_or(text);
    let text = text.strip_prefix('|').unwrap_or(text);
    let cells = Vec::from_iter(text.split('|').map(tidied));
    let is_single = |cell: &&String| cell.len() <= 2 && cell::is_cell(cell);
    let odd = cells.len() - cells.iter().filter(is_single).count();
    // With a bar for each box, a row has five parts at most.
    let may_have_bad_cell = cells.len() > 5 && odd == 1;
    (cells.len() >= SHORTEST_ROW && (odd == 0 || may_have_bad_cell)).then_some(cells)
}

/// A field without its quotes, LaTeX's dollars or Markdown's bold.
fn tidied(field: &str) -> String {
    cell::tidied(&field.trim().trim_matches(['$', '"', '\'']).replace("**", ""))
}
