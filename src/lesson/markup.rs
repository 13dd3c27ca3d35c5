//! The marks in the texts of a scene that is text alone: code, powers and indices.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Words,
    Code,
    /// Whole lines of code, between two lines of three backquotes.
    Listing,
    Power,
    Index,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<'a> {
    pub text: &'a str,
    pub style: Style,
}

const FENCE: &str = "```";

pub fn spans(text: &str) -> Vec<Span<'_>> {
    let mut spans = Vec::new();
    let mut is_listing = false;
    for line in text.split_inclusive('\n') {
        if line.trim_start().starts_with(FENCE) && line.matches(FENCE).count() == 1 {
            is_listing = !is_listing;
        } else if is_listing {
            spans.push(Span { text: line, style: Style::Listing });
        } else {
            add_line(line, &mut spans);
        }
    }
    spans
}

/// For where only one font is at hand. A power or an index keeps its sign.
pub fn plain(text: &str) -> String {
    text.replace(FENCE, "").replace('`', "")
}

fn add_line<'a>(line: &'a str, spans: &mut Vec<Span<'a>>) {
    let mut written = 0;
    for (at, _) in line.match_indices(['`', '^', '_']) {
        if let Some((span, length)) = marked(&line[..at], &line[at..]).filter(|_| at >= written) {
            spans.extend([Span { text: &line[written..at], style: Style::Words }, span]);
            written = at + length;
        }
    }
    spans.push(Span { text: &line[written..], style: Style::Words });
}

/// The span that a sign opens, and how many bytes it takes with its marks.
fn marked<'a>(before: &str, from_sign: &'a str) -> Option<(Span<'a>, usize)> {
    let (sign, rest) = from_sign.split_at(1);
    if sign == "`" {
        let (text, _) = rest.split_once('`').filter(|(code, _)| !code.is_empty())?;
        return Some((Span { text, style: Style::Code }, text.len() + 2));
    }
    let style = if sign == "^" { Style::Power } else { Style::Index };
    if let Some((text, _)) = rest.strip_prefix('{').and_then(|it| it.split_once('}')) {
        return Some((Span { text, style }, text.len() + 3));
    }
    let in_brackets = rest.strip_prefix('(').and_then(|it| it.split_once(')'));
    if let Some((text, _)) = in_brackets.filter(|it| style == Style::Power && !it.0.contains('(')) {
        return Some((Span { text, style }, text.len() + 3));
    }
    let text = &rest[..rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len())];
    let is_short = text.chars().count() == 1 || text.parse::<u64>().is_ok();
    // A name such as `est_valide` or `liste_2` has no index.
    let base = before.chars().rev().take_while(|it| it.is_alphabetic()).count();
    let has_base = if style == Style::Index { base == 1 } else { !before.trim().is_empty() };
    (is_short && has_base).then_some((Span { text, style }, text.len() + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked_in(text: &str) -> Vec<(Style, &str)> {
        let marked = spans(text).into_iter().filter(|it| it.style != Style::Words);
        marked.map(|it| (it.style, it.text)).collect()
    }

    #[test]
    fn powers_indices_and_code_are_found_and_names_are_left_alone() {
        use Style::*;
        let expected =
            [(Index, "n+1"), (Power, "10"), (Index, "é"), (Code, "a_b ^ 2"), (Power, "n")];
        assert_eq!(marked_in("u_{n+1} = 2^10 u_é, `a_b ^ 2` (4/3)^n."), expected);
        assert_eq!(marked_in("2^(n+1) f_(n)"), [(Power, "n+1")]);
        assert_eq!(marked_in("est_valide, liste_2, ^^, x^{, it`s"), []);
        assert_eq!(
            marked_in("a\n```python\n  x_1\n```\nx_1"),
            [(Listing, "  x_1\n"), (Index, "1")]
        );
    }
}
