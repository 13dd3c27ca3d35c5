//! The colours of a listing. A few rules are enough, and each line is taken alone.

use super::{Dialect, Listing, Wording};
use crate::i18n::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Plain,
    Keyword,
    /// The name of the recursive function.
    Function,
    String,
    Comment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: TokenKind,
}

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// Names, and the stretches between them, which together make up the whole line.
pub fn words(mut code: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_name = is_in_name(code.chars().next()?);
        let end = code.find(|symbol| is_in_name(symbol) != is_name).unwrap_or(code.len());
        let (word, rest) = code.split_at(end);
        code = rest;
        Some(word)
    })
}

pub const PYTHON_KEYWORDS: &str = "and as assert break class continue def del elif else except \
    False finally for from global if import in is lambda None nonlocal not or pass raise return \
    True try while with yield";

pub const OCAML_KEYWORDS: &str = "and as assert begin do done downto else end exception false for \
    fun function if in let match mod module mutable not of open rec ref struct then to true try \
    type when while with";

/// Colours code of any number of lines. `special_start` gives the comment or the string that a text
/// starts with, if any.
pub fn program_tokens<'a>(
    mut code: &'a str,
    function: &str,
    keywords: &str,
    special_start: fn(&str) -> Option<Token<'_>>,
) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    while let Some((at, special)) =
        code.char_indices().find_map(|(at, _)| Some((at, special_start(&code[at..])?)))
    {
        tokens.extend(code_tokens(&code[..at], function, keywords));
        code = &code[at + special.text.len()..];
        tokens.push(special);
    }
    tokens.extend(code_tokens(code, function, keywords));
    tokens
}

/// Colours a stretch of code with no string and no comment. `function` is the name to pick out.
fn code_tokens<'a>(code: &'a str, function: &str, keywords: &str) -> Vec<Token<'a>> {
    let kind_of = |text: &str| match text {
        _ if text == function => TokenKind::Function,
        _ if keywords.split(' ').any(|keyword| keyword == text) => TokenKind::Keyword,
        _ => TokenKind::Plain,
    };
    words(code).map(|text| Token { text, kind: kind_of(text) }).collect()
}

fn keywords(Wording { dialect, language }: Wording) -> &'static str {
    match (dialect, language) {
        (Dialect::Python, _) => PYTHON_KEYWORDS,
        (Dialect::OCaml, _) => OCAML_KEYWORDS,
        (Dialect::Pseudocode, Language::English) => "each else false for if return true",
        (Dialect::Pseudocode, Language::French) => {
            "chacun chacune chaque faux pour renvoyer revenir s si sinon vrai"
        }
    }
}

impl Listing {
    pub fn function_name(&self) -> &str {
        let heading = &self.lines[self.function().start].code;
        let is_name = |word: &&str| word.starts_with(is_in_name) && !self.is_keyword(word);
        words(heading).find(is_name).unwrap_or_default()
    }

    fn is_keyword(&self, word: &str) -> bool {
        keywords(self.wording).split(' ').any(|keyword| keyword == word)
    }

    pub fn tokens(&self, line: usize) -> Vec<Token<'_>> {
        let code = &self.lines[line].code;
        let opening = if self.wording.dialect == Dialect::OCaml { "(* " } else { "# " };
        let (code, comment) = code.split_at(code.find(opening).unwrap_or(code.len()));
        let mut tokens = code_tokens(code, self.function_name(), keywords(self.wording));
        tokens.push(Token { text: comment, kind: TokenKind::Comment });
        tokens
    }
}
