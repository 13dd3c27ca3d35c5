//! The edits that go by lines: indenting, and commenting out. Places are counted in bytes.

use std::ops::Range;

use crate::program::language::AnyLanguage;
use crate::watch::TokenKind;

pub fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub fn start_of_line(code: &str, at: usize) -> usize {
    code[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// One level of indentation, as the program already writes it.
pub fn indent_unit(code: &str, language: AnyLanguage) -> String {
    let opener = language.editing().block_openers[0];
    let lines = || code.lines().filter(|line| !line.trim().is_empty());
    let mut pairs = lines().zip(lines().skip(1));
    let unit = pairs.find_map(|(line, next)| {
        let unit = indent_of(next).strip_prefix(indent_of(line))?;
        (line.trim_end().ends_with(opener) && !unit.is_empty()).then_some(unit)
    });
    unit.unwrap_or(language.editing().usual_indent).to_owned()
}

/// The indentation with one level less.
pub fn outdented<'a>(indent: &'a str, unit: &str) -> &'a str {
    if let Some(outer) = indent.strip_suffix('\t') {
        return outer;
    }
    let levels = indent.len().saturating_sub(1) / unit.len();
    &indent[..levels * unit.len()]
}

/// The indentation of the line that follows this one.
pub fn indent_after(line: &str, unit: &str, language: AnyLanguage) -> String {
    let habits = language.editing();
    let tokens = language.tokens(line, "");
    let is_code =
        |kind: TokenKind, text: &str| kind != TokenKind::Comment && !text.trim().is_empty();
    let code = Vec::from_iter(tokens.iter().filter(|token| is_code(token.kind, token.text)));
    let opens = |last: &str, opener: &str| {
        let is_word = opener.starts_with(char::is_alphabetic);
        if is_word { last == opener } else { last.trim_end().ends_with(opener) }
    };
    let indent = indent_of(line);
    match (code.first(), code.last()) {
        (_, Some(last)) if habits.block_openers.iter().any(|it| opens(last.text, it)) => {
            format!("{indent}{unit}")
        }
        (Some(first), _) if habits.block_enders.contains(&first.text) => {
            outdented(indent, unit).into()
        }
        _ => indent.into(),
    }
}

/// Whether the last line of this code is one such as `else`, which stands where Enter has left it:
/// in the block that it should follow.
pub fn is_stuck_in_block(code: &str, language: AnyLanguage) -> bool {
    let mut lines = code.lines().rev().filter(|line| !line.trim().is_empty());
    let (Some(last), Some(before)) = (lines.next(), lines.next()) else { return false };
    let word = last.split_whitespace().next().unwrap_or_default();
    // The line before may be a whole block, as in `if n == 0: return 1`.
    let may_be_block = before.contains(language.editing().block_openers[0]);
    let is_in_block = indent_of(last) == indent_of(before) && !may_be_block;
    // A colon inside brackets is that of a slice.
    let is_header = last.matches(['(', '[', '{']).count() == last.matches([')', ']', '}']).count();
    language.editing().block_continuers.contains(&word) && is_in_block && is_header
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineEdit {
    Indent,
    Outdent,
    ToggleComment,
}

impl LineEdit {
    /// Changes every line that the selection touches, and returns the selection to keep.
    pub fn apply(
        self,
        code: &mut String,
        selection: Range<usize>,
        language: AnyLanguage,
    ) -> Range<usize> {
        // A selection that ends at the start of a line does not touch that line.
        let last = selection.end - usize::from(code[selection.clone()].ends_with('\n'));
        let start = start_of_line(code, selection.start);
        let end = code[last..].find('\n').map_or(code.len(), |length| last + length);
        let lines = Vec::from_iter(code[start..end].split('\n'));
        let edited = self.of_lines(&lines, &indent_unit(code, language), language).join("\n");
        code.replace_range(start..end, &edited);
        let new_end = start + edited.len();
        if !selection.is_empty() {
            return start..new_end;
        }
        let caret = new_end.saturating_sub(end - selection.end).max(start);
        caret..caret
    }

    fn of_lines(self, lines: &[&str], unit: &str, language: AnyLanguage) -> Vec<String> {
        let signs = &language.editing().comment;
        let written = || lines.iter().filter(|line| !line.trim().is_empty());
        let is_commented = written().all(|line| signs.inside(line.trim_start()).is_some());
        let margin = written().map(|line| indent_of(line).len()).min().unwrap_or(0);
        let edit = |line: &&str| {
            let (indent, rest) = line.split_at(indent_of(line).len());
            match self {
                Self::Outdent => format!("{}{rest}", outdented(indent, unit)),
                _ if rest.trim().is_empty() => (*line).to_owned(),
                Self::Indent => format!("{unit}{line}"),
                Self::ToggleComment if is_commented => {
                    format!("{indent}{}", signs.inside(rest).unwrap_or(rest))
                }
                Self::ToggleComment => {
                    format!("{}{}", &line[..margin], signs.around(&line[margin..]))
                }
            }
        };
        lines.iter().map(edit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::language::USUAL;

    /// The selection is written between « and ».
    fn edited(marked: &str, edit: LineEdit) -> String {
        let start = marked.find('«').unwrap();
        let end = marked.find('»').unwrap() - '«'.len_utf8();
        let mut code = marked.replace(['«', '»'], "");
        let kept = edit.apply(&mut code, start..end, USUAL);
        format!("{}«{}»{}", &code[..kept.start], &code[kept.clone()], &code[kept.end..])
    }

    #[test]
    fn a_new_line_goes_in_after_a_colon_and_out_after_a_return() {
        for (line, indent) in [
            ("  if a: # why", "    "),
            ("  x = 'a:'", "  "),
            ("  # note:", "  "),
            ("    return n", "  "),
            ("    returned = 1", "    "),
            ("    return [", "      "),
        ] {
            assert_eq!(indent_after(line, "  ", USUAL), indent, "{line}");
        }
    }

    #[test]
    fn lines_are_indented_as_the_program_already_does() {
        assert_eq!(
            edited("if a:\n\tb\nc«c\n\ndé\n»e", LineEdit::Indent),
            "if a:\n\tb\n«\tcc\n\n\tdé»\ne"
        );
        assert_eq!(edited("      x«» = 1", LineEdit::Outdent), "    x«» = 1");
        assert_eq!(edited(" «»   x", LineEdit::Outdent), "«»x");
    }

    #[test]
    fn commenting_out_twice_gives_the_lines_back() {
        let code = "«  if é:\n\n    # why\n    b»\nc";
        let commented = edited(code, LineEdit::ToggleComment);
        assert_eq!(commented, "«  # if é:\n\n  #   # why\n  #   b»\nc");
        assert_eq!(edited(&commented, LineEdit::ToggleComment), code);
    }
}
