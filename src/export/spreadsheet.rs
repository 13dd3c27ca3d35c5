//! A table as text that a spreadsheet reads, and in which a user's text stays text.

use crate::i18n::Language;

/// Keeps a cell on one line, and quotes one that a spreadsheet would take for a formula.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ");
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell }
}

fn separated(rows: &[Vec<String>], delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    for row in rows {
        writer
            .write_record(row.iter().map(|cell| as_text(cell)))
            .expect("the rows are as long as each other");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

pub fn for_clipboard(rows: &[Vec<String>]) -> String {
    separated(rows, b'\t')
}

/// Excel only reads accents after a byte order mark, and in French it splits at semicolons.
pub fn csv_file(rows: &[Vec<String>], language: Language) -> String {
    let delimiter = match language {
        Language::English => b',',
        Language::French => b';',
    };
    format!("\u{feff}{}", separated(rows, delimiter))
}
