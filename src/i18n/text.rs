//! Small changes to a text, which are the same in every language.

/// The text, or its first `longest` characters and an ellipsis.
pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A text of no more than `longest` characters, with its middle left out: two lists or two words
/// that start alike often end otherwise.
pub fn elided(text: &str, longest: usize) -> String {
    let symbols = Vec::from_iter(text.chars());
    if symbols.len() <= longest {
        return text.to_owned();
    }
    let (start, rest) = symbols.split_at(longest / 2);
    let end = &rest[rest.len() - longest.saturating_sub(1) / 2..];
    let [start, end] = [start, end].map(String::from_iter);
    if !text.starts_with(['[', '(', '{']) || !text.contains(',') {
        return format!("{start}…{end}");
    }
    // A list is cut between its items, since a part of a number would be read as the whole.
    let is_outermost = |&comma: &usize| depth_after(&text[..comma]) == 1;
    let commas = || text.match_indices(',').map(|(at, _)| at).filter(is_outermost);
    let last = text.char_indices().next_back().map_or(0, |(at, _)| at);
    let start = commas().take_while(|&at| at < start.len()).last().map_or(1, |comma| comma + 1);
    let end = commas().find(|&at| at >= text.len() - end.len()).unwrap_or(last);
    format!("{}…{}", &text[..start], &text[end..])
}

/// How many brackets are left open.
fn depth_after(text: &str) -> usize {
    text.matches(['[', '(', '{']).count().saturating_sub(text.matches([']', ')', '}']).count())
}

/// A user's text made fit to quote in a message: short, and free of control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut short = String::new();
    for symbol in shortened(text, LONGEST).chars() {
        if symbol.is_control() {
            short.extend(symbol.escape_default());
        } else {
            short.push(symbol);
        }
    }
    short
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

pub fn superscript(number: u32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}
