//! Python's usual errors, in plain words. Its own messages are in English, and before 3.10 most
//! syntax errors only say "invalid syntax".

use super::colours;
use crate::i18n::Message;
use crate::message;
use crate::watch::TokenKind;

const BLOCK_WORDS: [&str; 11] =
    ["def", "if", "elif", "else", "for", "while", "class", "try", "except", "finally", "with"];

/// The words of French pseudocode, with Python's.
const PSEUDOCODE: [(&str, &str); 7] = [
    ("si", "if"),
    ("sinon", "else"),
    ("pour", "for"),
    ("retourne", "return"),
    ("retourner", "return"),
    ("renvoie", "return"),
    ("renvoyer", "return"),
];

/// `error` is Python's message, and `line` is the line of code that it names.
pub fn of_syntax(error: &str, line: &str) -> Message {
    by_message(error).or_else(|| by_line(line)).unwrap_or_else(|| {
        if error.contains("forgot a comma") {
            message!("syntax-comma")
        } else {
            message!("syntax-other")
        }
    })
}

/// The usual cause of an exception, if a beginner's slip has one.
pub fn of_exception(kind: &str, error: &str) -> Option<Message> {
    let name = error.split('\'').nth(1).unwrap_or_default();
    Some(match kind {
        "NameError" => message!("error-unknown-name", name = name),
        "UnboundLocalError" => message!("error-unbound", name = name),
        "TypeError" | "AttributeError" if error.contains("'NoneType'") => message!("error-none"),
        "TypeError" if error.starts_with("'function' object is not subs") => {
            message!("error-function-indexed")
        }
        "TypeError" if error.contains("is not callable") => message!("error-not-callable"),
        "TypeError" if error.contains("positional argument") => message!("error-argument-count"),
        "TypeError"
            if error.contains("not float") || error.starts_with("'float' object cannot") =>
        {
            message!("error-float-index")
        }
        "TypeError" if error.contains("unhashable") => message!("error-unhashable"),
        "TypeError" if error.starts_with("can only concatenate list") => message!("error-list-sum"),
        "IndexError" => message!("error-index"),
        "KeyError" => message!("error-key"),
        _ => return None,
    })
}

/// The errors of which Python is sure.
fn by_message(error: &str) -> Option<Message> {
    let says = |wordings: &[&str]| wordings.iter().any(|wording| error.contains(wording));
    let sign = error.split('\'').nth(1).unwrap_or_default();
    Some(if says(&["was never closed"]) {
        message!("syntax-unclosed", sign = sign)
    } else if says(&["unmatched '"]) {
        message!("syntax-unopened", sign = sign)
    } else if says(&["does not match opening"]) {
        let opening = error.split('\'').nth(3).unwrap_or_default();
        message!("syntax-mismatched", closing = sign, opening = opening)
    } else if says(&["expected an indented block"]) {
        message!("syntax-needs-indent")
    } else if says(&["unexpected indent"]) {
        message!("syntax-extra-indent")
    } else if says(&["unindent does not match"]) {
        message!("syntax-uneven-indent")
    } else if says(&["inconsistent use of tabs"]) {
        message!("syntax-tabs")
    } else if says(&["unterminated", "while scanning"]) {
        message!("syntax-open-string")
    } else if says(&["non-printable character"]) {
        message!("syntax-invisible")
    } else if says(&["invalid character '²'"]) {
        message!("syntax-square")
    } else if says(&["invalid character '"]) {
        message!("syntax-character", sign = sign)
    } else if says(&["invalid decimal literal"]) {
        message!("syntax-number")
    } else if says(&["outside function"]) {
        message!("syntax-outside-function", word = sign)
    } else {
        return None;
    })
}

/// The slips that can be seen on the first line of a block, whatever Python says of them.
fn by_line(line: &str) -> Option<Message> {
    let tokens = colours::tokens(line, "").into_iter();
    let is_code = |kind| !matches!(kind, TokenKind::Comment | TokenKind::String);
    let code = String::from_iter(tokens.filter(|it| is_code(it.kind)).map(|it| it.text));
    let mut words = code.split(|it: char| !it.is_alphanumeric() && it != '_');
    let first = words.find(|word| !word.is_empty())?;
    if code.contains("&&") || code.contains("||") {
        return Some(message!("syntax-logic"));
    }
    if !BLOCK_WORDS.contains(&first) {
        return misspelt(first).map(|word| message!("syntax-misspelt", word = word));
    }
    let outer = outside_brackets(&code)?;
    let (header, has_colon) = outer.split_once(':').map_or((&*outer, false), |it| (it.0, true));
    let comparisons = ["==", "!=", "<=", ">="];
    let rest = comparisons.iter().fold(header.to_owned(), |rest, sign| rest.replace(sign, ""));
    if first == "else" && header.trim() != "else" && has_colon {
        Some(message!("syntax-else-with-test"))
    } else if ["if", "elif", "while"].contains(&first) && rest.contains('=') {
        Some(message!("syntax-equals"))
    } else if header.split_whitespace().next_back().is_some_and(|it| ["then", "do"].contains(&it)) {
        Some(message!("syntax-then"))
    } else if !has_colon {
        Some(message!("syntax-colon"))
    } else {
        (header.trim() == "else").then(|| message!("syntax-stray-else"))
    }
}

/// The keyword that a word was meant to be. A short one is one letter away from too many names.
fn misspelt(word: &str) -> Option<&'static str> {
    let lower = word.to_lowercase();
    let mut keywords = BLOCK_WORDS.into_iter().map(|it| (it, it)).chain(PSEUDOCODE);
    if let Some((_, keyword)) = keywords.find(|(written, _)| *written == lower) {
        return Some(keyword);
    }
    let is_meant = |keyword: &&str| strsim::osa_distance(word, keyword) == 1;
    ["return", "while", "import", "global", "elif"].into_iter().find(is_meant)
}

/// The code without what its brackets hold, or `None` if it goes on in the next line.
fn outside_brackets(code: &str) -> Option<String> {
    let mut depth = 0;
    let mut outer = String::new();
    for sign in code.chars() {
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outer.push(sign),
            _ => {}
        }
    }
    (depth == 0 && !outer.trim_end().ends_with('\\')).then_some(outer)
}

#[cfg(test)]
mod tests {
    use super::of_syntax;

    #[test]
    fn the_line_tells_what_an_old_python_does_not() {
        for (line, key) in [
            ("def f(n)  # note: why", "syntax-colon"),
            ("for x in a[1:]", "syntax-colon"),
            ("if s == ':'", "syntax-colon"),
            ("if n = 0: return 1", "syntax-equals"),
            ("while n =< 3:", "syntax-equals"),
            ("else if n > 1:", "syntax-else-with-test"),
            ("else n > 1:", "syntax-else-with-test"),
            ("if f(a=1) <= 2: x = ?", "syntax-other"),
            ("if (a and", "syntax-other"),
            ("    else:", "syntax-stray-else"),
            ("if x > 0 then:", "syntax-then"),
            ("retrun 1", "syntax-misspelt"),
            ("If n == 0:", "syntax-misspelt"),
            ("retourne 1", "syntax-misspelt"),
            ("if a && b:", "syntax-logic"),
            ("return ?", "syntax-other"),
            ("iffy = ?", "syntax-other"),
        ] {
            assert_eq!(of_syntax("invalid syntax", line).key(), key, "{line}");
        }
    }
}
