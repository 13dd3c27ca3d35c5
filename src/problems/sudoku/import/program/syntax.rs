//! The families of languages, as far as their comments and strings differ.

use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// Python, and also Ruby, R and Julia, which are near enough.
    Python,
    /// C, and also Java, JavaScript and Rust.
    C,
    OCaml,
    /// Prose, which may quote a list in any language.
    Unknown,
}

/// A syntax, and how many lines of a text show it.
pub struct Vote {
    pub syntax: Syntax,
    pub lines: usize,
}

#[derive(Clone, Copy)]
pub struct BlockComment {
    pub start: &'static str,
    pub end: &'static str,
    pub nests: bool,
}

const C_COMMENT: BlockComment = BlockComment { start: "/*", end: "*/", nests: false };
const OCAML_COMMENT: BlockComment = BlockComment { start: "(*", end: "*)", nests: true };

impl Syntax {
    /// The syntax that most lines of the sample show, or `None` if no line looks like code.
    pub fn vote(sample: &str) -> Option<Vote> {
        let vote = |syntax: Self| {
            let lines = sample.lines().filter(|line| syntax.shows_in(line.trim(), sample)).count();
            Vote { syntax, lines }
        };
        let votes = [Self::OCaml, Self::C, Self::Python].map(vote);
        votes.into_iter().filter(|vote| vote.lines > 0).min_by_key(|vote| Reverse(vote.lines))
    }

    fn shows_in(self, line: &str, sample: &str) -> bool {
        let starts = |words: &[&str]| words.iter().any(|word| line.starts_with(word));
        let ends = |words: &[&str]| words.iter().any(|word| line.ends_with(word));
        // A legend such as `(* is a blank)` is never closed.
        let opens =
            |comment: BlockComment| starts(&[comment.start]) && sample.contains(comment.end);
        match self {
            Self::Python => {
                let is_header =
                    starts(&["def ", "class ", "for ", "if ", "while "]) && ends(&[":"]);
                let is_statement = starts(&["import ", "print("]) || is_assignment(line);
                is_header || starts(&[">>> "]) || (is_statement && !ends(&[";", "{"]))
            }
            Self::C => {
                let is_statement = ends(&[");", "};", "++;"]) && !ends(&[";;"]);
                let is_header = line.len() > 1 && ends(&["{"]) && !line.contains(['\\', '"']);
                let is_declaration = starts(&["#include", "const ", "var ", "int "]);
                is_statement || is_header || is_declaration || opens(C_COMMENT)
            }
            Self::OCaml => {
                let is_definition = starts(&["let "]) && ends(&[" in", " =", ";;"]);
                let is_array = line.contains("[|") && !line.contains(',');
                let is_comment = starts(&["(* ", "(**"]) && opens(OCAML_COMMENT);
                is_definition || is_array || is_comment || starts(&["let rec "])
            }
            Self::Unknown => false,
        }
    }

    /// The signs that make a comment of the rest of a line.
    pub fn line_comments(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["#"],
            Self::C => &["//"],
            Self::OCaml => &[],
            Self::Unknown => &["#", "//", "% ", "-- "],
        }
    }

    pub fn block_comments(self) -> &'static [BlockComment] {
        match self {
            Self::Python => &[],
            Self::C => &[C_COMMENT],
            Self::OCaml => &[OCAML_COMMENT],
            Self::Unknown => &[C_COMMENT, OCAML_COMMENT],
        }
    }

    /// The quotes of strings that may run over several lines.
    pub fn long_quotes(self) -> &'static [&'static str] {
        match self {
            Self::Python | Self::Unknown => &["\"\"\"", "'''"],
            Self::C => &["\"\"\"", "`"],
            Self::OCaml => &[],
        }
    }
}

/// Whether a line is like `name = [`, with a list, a string or a call on the right.
fn is_assignment(line: &str) -> bool {
    let Some((name, value)) = line.split_once('=') else { return false };
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || "_.[]".contains(symbol);
    name.starts_with(char::is_alphabetic)
        && name.trim_end().chars().all(is_in_name)
        && value.contains(['[', '(', '"', '\''])
}
