//! The lines that a program prints, each with the search that it speaks of.

use std::collections::HashMap;

use super::{BETWEEN_VALUES, Outlet, Statement};
use crate::program::recording::{FunctionSet, Printing};
use crate::program::{Call, CallTree};

/// All that is printed up to the end of a line. One printing may bring several lines at once.
pub struct PrintedLine<'a> {
    /// The printing that ends the line.
    pub last: &'a Printing,
    /// The call of the tree that prints the line, if any does.
    pub call: Option<Call<'a>>,
    /// See [`Statement::values`].
    pub values: String,
    /// The values that depend on no recursive function.
    other_values: String,
    pub whole_text: String,
    /// The fixed words of its last printing, which may be one of several that it can pick.
    wording: String,
    printings: usize,
    /// The functions that its values, or the fact that it is printed, depend on.
    depends_on: FunctionSet,
    has_computed_piece: bool,
}

/// The lines that speak of the searches of one tree, by the rank of the last search's first call.
pub struct Printout<'a>(Vec<Vec<PrintedLine<'a>>>);

impl<'a> PrintedLine<'a> {
    fn new(last: &'a Printing, call: Option<Call<'a>>) -> Self {
        Self {
            last,
            call,
            values: String::new(),
            other_values: String::new(),
            whole_text: String::new(),
            wording: String::new(),
            printings: 0,
            depends_on: FunctionSet::default(),
            has_computed_piece: false,
        }
    }

    fn add(&mut self, printing: &'a Printing, tree: &CallTree) {
        self.last = printing;
        self.printings += 1;
        self.depends_on |= printing.conditions;
        self.wording.clear();
        for piece in tree.recording.answers.pieces_of(printing) {
            self.whole_text += piece.text;
            self.has_computed_piece |= piece.depends_on.is_some();
            match piece.depends_on {
                Some(functions) if self.call.is_some() || functions.meets(tree.family) => {
                    self.depends_on |= functions;
                    self.values += piece.text;
                    self.values.push(BETWEEN_VALUES);
                }
                Some(functions) => {
                    self.values.extend(piece.text.matches('\n'));
                    if functions == FunctionSet::default() {
                        self.other_values += piece.text;
                        self.other_values.push(BETWEEN_VALUES);
                    }
                }
                None => {
                    self.wording.extend(piece.text.matches(char::is_alphabetic));
                    self.values.extend(piece.text.matches('\n'));
                }
            }
        }
    }

    /// A line that is made of many printings of fixed words is a row of a picture.
    fn is_drawn(&self) -> bool {
        const FEWEST_CELLS: usize = 3;
        self.printings >= FEWEST_CELLS && is_blank(&self.values)
    }

    /// A line of one `print` with no value in it is the same whatever the search has found.
    fn is_fixed(&self) -> bool {
        self.printings == 1 && !self.has_computed_piece
    }
}

impl<'a> Printout<'a> {
    pub fn of(tree: &'a CallTree) -> Self {
        let mut lines: Vec<PrintedLine> = Vec::new();
        for printing in &tree.recording.answers.printings {
            let call = printing.call.and_then(|call| tree.call_around(call));
            let goes_on = |line: &PrintedLine| {
                !line.whole_text.ends_with('\n')
                    && line.last.calls_before == printing.calls_before
                    && line.call.map(Call::number) == call.map(Call::number)
            };
            let mut line =
                lines.pop_if(|it| goes_on(it)).unwrap_or(PrintedLine::new(printing, call));
            line.add(printing, tree);
            lines.push(line);
        }
        let mut by_root = Vec::from_iter(tree.roots().map(|_| Vec::new()));
        for line in lines.into_iter().filter(|line| !line.whole_text.trim().is_empty()) {
            let last_root = || tree.root_spoken_of(line.last.calls_before, line.depends_on);
            if let Some(call) = line.call.or_else(last_root) {
                by_root[call.root_rank()].push(line);
            }
        }
        Self(by_root)
    }

    pub fn lines_of(&self, root: Call) -> &[PrintedLine<'a>] {
        &self.0[root.root_rank()]
    }

    pub(super) fn statements(&self, roots: &[Call<'a>]) -> Vec<Statement<'a>> {
        let mut ranks = HashMap::new();
        let mut outlets: Vec<Vec<&PrintedLine>> = Vec::new();
        for line in roots.iter().flat_map(|&root| self.lines_of(root)) {
            let has_values = !is_blank(&line.values);
            let wording = if has_values { line.wording.as_str() } else { "" };
            let rank = *ranks.entry((line.last.site, wording)).or_insert(outlets.len());
            outlets.resize(outlets.len().max(rank + 1), Vec::new());
            outlets[rank].push(line);
        }
        let family = roots[0].tree().family;
        outlets.iter().filter_map(|lines| statement_of(roots[0], lines, family)).collect()
    }
}

fn is_blank(values: &str) -> bool {
    values.chars().all(|symbol| symbol.is_whitespace() || symbol == BETWEEN_VALUES)
}

/// Fixed words that do not depend on the search make no statement.
fn statement_of<'a>(
    root: Call,
    lines: &[&PrintedLine<'a>],
    family: FunctionSet,
) -> Option<Statement<'a>> {
    let joined = |text_of: for<'l> fn(&'l PrintedLine<'a>) -> &'l str| {
        String::from_iter(lines.iter().flat_map(|line| [text_of(line).trim_end(), "\n"]))
    };
    let calls = Vec::from_iter(lines.iter().filter_map(|line| line.call));
    let is_dependent = lines.iter().any(|it| it.depends_on.meets(family));
    let values = joined(|line| if line.is_drawn() { &line.whole_text } else { &line.values });
    let (outlet, values) = match (calls.is_empty(), is_dependent) {
        (false, _) => (Outlet::PrintedDuring, values),
        (true, true) => (Outlet::PrintedAfter, values),
        (true, false) => {
            let values = Some(joined(|line| &line.other_values)).filter(|it| !is_blank(it))?;
            (Outlet::PrintedAside, values)
        }
    };
    Some(Statement {
        spelling: root.language().spelling(),
        outlet,
        line: lines[0].last.line,
        values,
        whole_text: joined(|line| &line.whole_text),
        is_fixed: lines.iter().all(|line| line.is_fixed()),
        times: lines.len(),
        calls,
    })
}
