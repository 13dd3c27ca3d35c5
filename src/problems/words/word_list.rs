//! Finds the words of a list as people bring it.
//!
//! A list has one word a line, perhaps quoted, with Hunspell's flags or beside columns of counts.
//! Or it is a list of strings, from JSON or a program, or nothing but words that run on. Any other
//! line that could hold several words is refused, since taking one of them would make a search
//! fail with no sign of why.

use std::borrow::Cow;

use crate::i18n::{Message, excerpt};
use crate::message;

const LONGEST_WORD: usize = 200;
const FIELD_SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
const WORD_HEADINGS: [&str; 5] = ["word", "words", "mot", "mots", "ortho"];
const MARKUP: [char; 5] = ['<', '>', '{', '}', '\\'];
const BULLETS: [&str; 4] = ["- ", "* ", "• ", "– "];
const QUOTES: [char; 8] = ['"', '\'', '«', '»', '“', '”', '‘', '’'];

pub fn words(text: &str) -> Result<Vec<Cow<'_, str>>, Message> {
    if is_list_of_strings(text) {
        return Ok(strings(text));
    }
    running_on(text).map_or_else(|| one_to_a_line(text), Ok)
}

/// The words of one line, or of several long ones. Prose has punctuation, or a capital on only some
/// words, and a table has few columns.
fn running_on(text: &str) -> Option<Vec<Cow<'_, str>>> {
    const MOST_COLUMNS: usize = 5;
    fn words_of(line: &str) -> impl Iterator<Item = &str> {
        let is_apart = |symbol: char| symbol.is_whitespace() || FIELD_SEPARATORS.contains(&symbol);
        line.split(is_apart).filter(|word| !word.is_empty())
    }
    let mut lines = entries(text).map(|(_, line)| line);
    let first = lines.next()?;
    if lines.next().is_some() && words_of(first).count() <= MOST_COLUMNS {
        return None;
    }
    let words = Vec::from_iter(entries(text).flat_map(|(_, line)| words_of(line)));
    let is_word = |word: &&str| {
        word.len() <= LONGEST_WORD && word.chars().all(|it| it.is_alphabetic() || it == '-')
    };
    let capitals = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
    let is_list = words.iter().all(is_word) && [0, words.len()].contains(&capitals);
    is_list.then(|| words.into_iter().map(Cow::Borrowed).collect())
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['#', '%', '/'])
}

/// Accepts `12`, `0.5%`, `"12"`, `(12)`, and the `12.` of a numbered list.
fn is_number(token: &str) -> bool {
    let token = token.trim_matches(QUOTES).trim_matches(['(', ')', ':', '.', '%']);
    token.contains(|symbol: char| symbol.is_ascii_digit()) && token.parse::<f64>().is_ok()
}

fn has_number(line: &str) -> bool {
    line.split(|symbol: char| symbol.is_whitespace() || FIELD_SEPARATORS.contains(&symbol))
        .any(is_number)
}

/// The lines that are neither blank nor comments, with their numbers.
fn entries(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !is_comment(line))
}

/// Accepts `["chien", …]`, `mots = [`, `{"chien": 12, …}`, and `"chien", "niche"` with no bracket.
fn is_list_of_strings(text: &str) -> bool {
    let mut lines = entries(text).map(|(_, line)| line.trim());
    let Some(first) = lines.next() else { return false };
    let value = first.split_once('=').map_or(first, |(_, value)| value.trim_start());
    let opens_a_list = value.starts_with(['[', '{', '(']) && text.contains(['"', '\'']);
    // A table with quoted fields has numbers too, under its heading.
    let is_table = has_number(first) || lines.next().is_some_and(has_number);
    opens_a_list || (first.starts_with(['"', '\'']) && first.contains(',') && !is_table)
}

/// The strings that are values. If all are keys, as in `{"chien": 12}`, those are the words.
fn strings(text: &str) -> Vec<Cow<'_, str>> {
    let mut keys = Vec::new();
    let mut values = Vec::new();
    for (_, mut rest) in entries(text) {
        while let Some((string, after)) = next_string(rest) {
            let is_key = after.trim_start().starts_with(':');
            if is_key {
                keys.push(string)
            } else {
                values.push(string)
            }
            rest = after;
        }
    }
    if values.is_empty() { keys } else { values }
}

/// The next string of a line of code, and what follows it.
fn next_string(line: &str) -> Option<(Cow<'_, str>, &str)> {
    let from_quote = &line[line.find(['"', '\'', '#'])?..];
    let quote = from_quote.chars().next().filter(|&first| first != '#')?;
    let mut ends = from_quote.match_indices(quote).skip(1).map(|(index, _)| index);
    let end = ends.find(|&index| !from_quote[..index].ends_with('\\'))?;
    let (quoted, after) = from_quote.split_at(end + 1);
    // JSON often writes `é` as `\u00e9`.
    let decoded = quoted.contains('\\').then(|| serde_json::from_str::<String>(quoted).ok());
    let string = decoded.flatten().map_or(Cow::Borrowed(&quoted[1..end]), Cow::Owned);
    Some((string, after))
}

fn one_to_a_line(text: &str) -> Result<Vec<Cow<'_, str>>, Message> {
    let mut lines = entries(text).peekable();
    let first = lines.peek().map_or("", |(_, line)| line.trim());
    // Hunspell's files start with their count, and indent their comments.
    let is_hunspell = is_number(first);
    let second = entries(text).nth(1).map_or("", |(_, line)| line);
    let has_heading = first.contains(FIELD_SEPARATORS) && !has_number(first) && has_number(second);
    let is_of_words =
        |name: &str| WORD_HEADINGS.contains(&&*name.trim_matches(QUOTES).trim().to_lowercase());
    let column = first.split(FIELD_SEPARATORS).position(is_of_words);
    let column = column.filter(|_| first.contains(FIELD_SEPARATORS));
    let has_heading = has_heading || column.is_some();
    let mut words = Vec::new();
    let mut phrases = Vec::new();
    for (number, line) in lines.skip(has_heading.into()) {
        if is_hunspell && line.starts_with(char::is_whitespace) {
            continue;
        }
        let entry =
            column.and_then(|column| line.split(FIELD_SEPARATORS).nth(column)).unwrap_or(line);
        let word = word_of(entry, is_hunspell);
        let is_more = word.contains(FIELD_SEPARATORS) || word.contains(MARKUP);
        if word.len() > LONGEST_WORD || is_more || has_rival_columns(entry) {
            return Err(not_one_word(number, line));
        }
        if word.contains(char::is_whitespace) {
            phrases.push((number, line));
        }
        if word.contains(char::is_alphabetic) {
            words.push(Cow::Borrowed(word));
        }
    }
    // A dictionary has a few entries like `pomme de terre`. A text has little else.
    match phrases.first() {
        Some(&(number, line)) if phrases.len() * 2 > words.len() => Err(not_one_word(number, line)),
        _ => Ok(words),
    }
}

/// Whether a line is like `12,noun,cat`, where nothing tells which column has the word.
fn has_rival_columns(line: &str) -> bool {
    let mut are_words = line.split(FIELD_SEPARATORS).map(|it| it.contains(char::is_alphabetic));
    are_words.next() == Some(false) && are_words.filter(|&is_word| is_word).count() > 1
}

fn not_one_word(number: usize, line: &str) -> Message {
    message!("words-error-line", text = excerpt(line)).at_line(number)
}

/// What is left of a line without its flags, counts, quotes and punctuation.
fn word_of(line: &str, is_hunspell: bool) -> &str {
    if line.chars().all(char::is_alphabetic) {
        return line;
    }
    let mut entry = line.split('/').next().unwrap_or(line);
    if is_hunspell {
        entry = without_morphology(entry);
    }
    if has_number(entry) {
        let mut fields = entry.split(FIELD_SEPARATORS).map(without_numbers);
        entry = fields.find(|field| field.contains(char::is_alphabetic)).unwrap_or("");
    }
    let is_around_word = |symbol: char| {
        symbol.is_whitespace() || QUOTES.contains(&symbol) || FIELD_SEPARATORS.contains(&symbol)
    };
    let entry = BULLETS.iter().find_map(|it| entry.trim_start().strip_prefix(it)).unwrap_or(entry);
    entry.trim_end().trim_end_matches('.').trim_matches(is_around_word)
}

/// Hunspell may describe a word after it, in fields like `po:nom`.
fn without_morphology(entry: &str) -> &str {
    let Some((before_colon, _)) = entry.split_once(':') else { return entry };
    before_colon.rsplit_once(char::is_whitespace).map_or(entry, |(word, _)| word)
}

/// Strips a rank or a count before the word or after it, as in `12. maison` or `maison: 9120`.
fn without_numbers(field: &str) -> &str {
    let mut rest = field.trim();
    while let Some((first, after)) = rest.split_once(char::is_whitespace)
        && is_number(first)
    {
        rest = after.trim_start();
    }
    while let Some((before, last)) = rest.rsplit_once(char::is_whitespace)
        && is_number(last)
    {
        rest = before.trim_end();
    }
    if is_number(rest) { "" } else { rest.trim_end_matches([':', '=']) }
}
