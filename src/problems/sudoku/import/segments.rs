//! Cuts a text into segments that may each hold a row: a line, or the inside of a list.

pub struct Segment {
    pub text: String,
    pub line: usize,
    pub is_list: bool,
}

#[derive(Default)]
pub struct Segmenter {
    /// What ends the comment that is open.
    comment: Option<&'static str>,
    /// The innermost list, while it is open.
    list: Option<Segment>,
    /// In a section of a SadMan file other than the puzzle.
    is_skipping: bool,
}

/// Typographic signs, as the plain ones that they stand for.
fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{feff}' | '\u{200b}' | '`' => return None,
        '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '•' | '∙' | '⋅' | '□' => '.',
        '−' | '–' | '—' => '-',
        '“' | '”' | '‘' | '’' | '\'' => '"',
        '０'..='９' => char::from(b'0' + (symbol as u32 - '０' as u32) as u8),
        _ if symbol.is_whitespace() && symbol != '\t' => ' ',
        _ => symbol,
    })
}

impl Segmenter {
    pub fn is_at_rest(&self) -> bool {
        self.comment.is_none() && self.list.is_none() && !self.is_skipping
    }

    /// `None` is the end of the text.
    pub fn cut(&mut self, line: Option<&str>, number: usize) -> Vec<Segment> {
        /// No list that holds a grid is longer.
        const LONGEST: usize = 1 << 16;
        let Some(line) = line else { return self.abandon_list() };
        let text =
            self.uncommented(&line.chars().filter_map(plain).take(LONGEST).collect::<String>());
        let section = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(name) =
            section.filter(|name| name.len() > 3 && name.chars().all(char::is_alphabetic))
        {
            let is_aside = |aside: &&str| name.to_lowercase().starts_with(aside);
            self.is_skipping =
                ["state", "solution", "pencil", "colo", "candidat"].iter().any(is_aside);
            return vec![Segment { text: "section".into(), line: number, is_list: false }];
        } else if self.is_skipping {
            return Vec::new();
        }
        let mut segments = Vec::new();
        let mut outside = String::new();
        let text = without_lone_parentheses(&text).replace("[|", "[").replace("|]", "]");
        for symbol in text.chars() {
            match (symbol, &mut self.list) {
                ('[' | '{' | '(', _) => {
                    segments.extend(self.list.take().filter(|list| list.text.contains('"')));
                    self.list = Some(Segment { text: String::new(), line: number, is_list: true });
                }
                (']' | '}' | ')', _) => segments.extend(self.list.take()),
                (_, Some(list)) => list.text.push(symbol),
                (_, None) => outside.push(symbol),
            }
        }
        let has_brackets = text.contains(['[', '{', '(', ']', '}', ')']);
        let says_something =
            outside.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '.');
        if (!has_brackets && self.list.is_none()) || says_something {
            let after =
                segments.len() * usize::from(text.trim_start().starts_with(['[', '{', '(']));
            segments.insert(after, Segment { text: outside, line: number, is_list: false });
        }
        if let Some(list) = &mut self.list {
            list.text.push('\n');
        }
        if self.list.as_ref().is_some_and(|list| list.text.len() > LONGEST) {
            segments.extend(self.abandon_list());
        }
        segments
    }

    /// A bracket that is never closed was only prose.
    fn abandon_list(&mut self) -> Vec<Segment> {
        let Some(list) = self.list.take() else { return Vec::new() };
        let segment =
            |(line, text): (usize, &str)| Segment { text: text.into(), line, is_list: false };
        (list.line..).zip(list.text.lines()).map(segment).collect()
    }

    fn uncommented(&mut self, mut text: &str) -> String {
        const COMMENTS: [[&str; 2]; 6] =
            [["(*", "*)"], ["/*", "*/"], ["<!--", "-->"], ["#", "\n"], ["//", "\n"], ["%", "\n"]];
        let mut kept = String::new();
        loop {
            if let Some(end) = self.comment {
                let Some((_, rest)) = text.split_once(end) else {
                    self.comment = self.comment.filter(|&end| end != "\n");
                    return kept;
                };
                text = rest;
                self.comment = None;
            }
            let openings = COMMENTS
                .iter()
                .filter_map(|[start, end]| Some((text.find(start)?, start.len(), *end)));
            let Some((at, length, end)) = openings.min() else { return kept + text };
            kept += &text[..at];
            text = &text[at + length..];
            self.comment = Some(end);
        }
    }
}

/// `Some(5)` and `(Some 5)` are cells, not lists.
fn without_lone_parentheses(text: &str) -> String {
    let mut parts = text.split('(');
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(')') {
            Some((inside, rest)) if inside.trim_start_matches("Some ").parse::<i8>().is_ok() => {
                kept += &format!(" {inside}{rest}")
            }
            _ => kept += &format!("({part}"),
        }
    }
    kept.replace("Some ", " ")
}
