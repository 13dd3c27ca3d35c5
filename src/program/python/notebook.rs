//! The program that a Jupyter notebook holds: its code cells in order, without IPython's magics.

use serde::Deserialize;

use crate::i18n::Message;
use crate::message;

/// These magics only measure the code that they are given, which must therefore be kept.
const WRAPPERS: [&str; 4] = ["time", "timeit", "prun", "capture"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Option<CellText>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

pub fn code_of(json: &str) -> Result<String, Message> {
    let notebook: Notebook = serde_json::from_str(json)
        .map_err(|error| message!("notebook-damaged", line = error.line()))?;
    let language = notebook.metadata["kernelspec"]["language"].as_str();
    if let Some(language) = language.filter(|it| !it.to_lowercase().starts_with("python")) {
        return Err(message!("notebook-language", language = language));
    }
    let mut cells = Vec::new();
    for cell in notebook.cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let text = match cell.source {
            Some(CellText::Whole(text)) => text,
            Some(CellText::Lines(lines)) => lines.concat(),
            None => continue,
        };
        if !text.trim().is_empty() {
            cells.push(format!("# %% {}\n{}", cells.len() + 1, python_of_cell(&text)));
        }
    }
    if cells.is_empty() {
        return Err(message!("notebook-empty"));
    }
    Ok(cells.join("\n"))
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn python_of_cell(text: &str) -> String {
    let lines = Vec::from_iter(text.lines().skip_while(|line| line.trim().is_empty()));
    let first_line = lines.first().copied().unwrap_or_default();
    let cell_magic = first_line.trim().strip_prefix("%%").and_then(|it| it.split(' ').next());
    if cell_magic.is_some_and(|magic| !WRAPPERS.contains(&magic)) {
        return lines.iter().map(|line| format!("# {line}\n")).collect();
    }
    let mut code = String::new();
    let mut nesting = Nesting::default();
    for line in lines {
        // IPython takes away the indent that a whole cell has.
        let line = line.strip_prefix(indent_of(first_line)).unwrap_or(line);
        let replacement = if nesting.is_at_statement() { without_magic(line) } else { None };
        let line = replacement.as_deref().unwrap_or(line);
        nesting.read(line);
        code.extend([line, "\n"]);
    }
    code
}

/// The Python that replaces a line of magic, or `None` if the line is plain Python.
fn without_magic(line: &str) -> Option<String> {
    let indent = indent_of(line);
    let statement = line.trim();
    let is_name = |symbol: char| symbol.is_alphanumeric() || "_., ".contains(symbol);
    let (assignment, command) = match statement.split_once('=') {
        Some((names, _)) if names.chars().all(is_name) => statement.split_at(names.len() + 1),
        _ => ("", statement),
    };
    let command = command.trim_start();
    let asks_for_help =
        statement.ends_with('?') && statement.trim_matches('?').chars().all(is_name);
    let is_magic = command.starts_with(['%', '!', '?'])
        || command.starts_with("get_ipython()")
        || command.starts_with("pip install ");
    if !is_magic && !asks_for_help {
        return None;
    }
    Some(match wrapped_statement(command) {
        Some(wrapped) if assignment.is_empty() => format!("{indent}{wrapped}"),
        Some(wrapped) => format!("{indent}{assignment} {wrapped}"),
        None if !assignment.is_empty() => format!("{indent}{assignment} None  # {command}"),
        None if indent.is_empty() => format!("# {statement}"),
        None => format!("{indent}pass  # {statement}"),
    })
}

/// The statement that a magic measures: `f(8)` for `%timeit -n 3 f(8)`.
fn wrapped_statement(command: &str) -> Option<&str> {
    let (magic, mut rest) = command.strip_prefix('%')?.split_once(' ')?;
    let is_option =
        |word: &str| word.starts_with('-') || word.chars().all(|it| it.is_ascii_digit());
    while let Some((_, after)) = rest.split_once(' ').filter(|(word, _)| is_option(word)) {
        rest = after;
    }
    WRAPPERS.contains(&magic).then_some(rest)
}

/// Tracks whether a line continues a statement, where `% n` is no magic.
#[derive(Default)]
struct Nesting {
    brackets: usize,
    /// What would close the string that is open.
    quote: Option<&'static str>,
    follows_backslash: bool,
}

impl Nesting {
    fn is_at_statement(&self) -> bool {
        self.brackets == 0 && self.quote.is_none() && !self.follows_backslash
    }

    fn read(&mut self, line: &str) {
        const QUOTES: [&str; 4] = ["\"\"\"", "'''", "\"", "'"];
        self.follows_backslash = false;
        let mut rest = line.as_bytes();
        while let Some(&symbol) = rest.first() {
            let starts = |quote: &&str| rest.starts_with(quote.as_bytes());
            let mut length = 1;
            if symbol == b'\\' {
                self.follows_backslash = rest.len() == 1;
                length = 2;
            } else if let Some(quote) = self.quote {
                if starts(&quote) {
                    self.quote = None;
                    length = quote.len();
                }
            } else if let Some(quote) = QUOTES.into_iter().find(starts) {
                self.quote = Some(quote);
                length = quote.len();
            } else if symbol == b'#' {
                break;
            } else if b"([{".contains(&symbol) {
                self.brackets += 1;
            } else if b")]}".contains(&symbol) {
                self.brackets = self.brackets.saturating_sub(1);
            }
            rest = rest.get(length..).unwrap_or_default();
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_code_cells_are_kept_in_their_order() {
        let cells = json!({ "cells": [
            { "cell_type": "markdown", "source": ["# Sheet 4"] },
            { "cell_type": "code", "source": ["a = 1\n", "b = 2"], "outputs": [] },
            { "cell_type": "code", "source": [] },
            { "cell_type": "code", "source": "print(a)" },
        ]});
        let code = code_of(&cells.to_string()).unwrap();
        assert_eq!(code, "# %% 1\na = 1\nb = 2\n\n# %% 2\nprint(a)\n");
    }

    #[test]
    fn magics_go_but_not_the_code_that_they_measure() {
        for (cell, python) in [
            (
                "%matplotlib inline\n!echo it's (\nlen?",
                "# %matplotlib inline\n# !echo it's (\n# len?\n",
            ),
            ("%%time\nf(8)", "# %%time\nf(8)\n"),
            ("%%bash\nls", "# %%bash\n# ls\n"),
            ("%time n = f(8)\nn = %time f(8)", "n = f(8)\nn = f(8)\n"),
            ("%timeit -n 3 -r1 f(8)", "f(8)\n"),
            ("if x:\n    !ls\n    y = !ls", "if x:\n    pass  # !ls\n    y = None  # !ls\n"),
            ("\n  f(8)\n  f(9)", "f(8)\nf(9)\n"),
        ] {
            assert_eq!(python_of_cell(cell), python);
        }
    }

    #[test]
    fn python_that_looks_like_a_magic_is_left_alone() {
        for cell in [
            "x = (a\n%b\n!= c)\n",
            "x = a \\\n%b\n",
            "s = '''it's\n%d (\nwhy?\n'''\n",
            "x = '%d' % 3  # why?\n",
        ] {
            assert_eq!(python_of_cell(cell), cell);
        }
    }

    #[test]
    fn a_notebook_that_holds_no_python_says_why() {
        let ocaml = r#"{"cells": [], "metadata": {"kernelspec": {"language": "OCaml"}}}"#;
        assert_eq!(code_of(ocaml), Err(message!("notebook-language", language = "OCaml")));
        assert_eq!(code_of(r#"{"cells": []}"#), Err(message!("notebook-empty")));
        assert_eq!(code_of("{\n\"cells\": ["), Err(message!("notebook-damaged", line = 2_u32)));
    }
}
