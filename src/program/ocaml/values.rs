//! Values written as OCaml would write them.

use crate::i18n::joined;
use crate::program::recording::{Content, Form, Group, Value};

/// The text in brackets, if it needs them in order to follow a function or a constructor.
fn as_argument(text: &str) -> String {
    let is_closed = text.starts_with(['(', '[', '{', '"', '\'', '<']);
    let needs_brackets = text.starts_with('-') || (text.contains(' ') && !is_closed);
    if needs_brackets { format!("({text})") } else { text.to_owned() }
}

pub fn application(function: &str, arguments: &[String]) -> String {
    if arguments.is_empty() {
        return format!("{function} ()");
    }
    format!("{function} {}", joined(arguments.iter().map(|text| as_argument(text)), " "))
}

fn quoted(text: &str, quote: char) -> String {
    let escaped = |sign: char| match sign {
        _ if sign == quote || sign == '\\' => format!("\\{sign}"),
        _ if sign.is_control() => sign.escape_default().to_string(),
        _ => sign.to_string(),
    };
    format!("{quote}{}{quote}", String::from_iter(text.chars().map(escaped)))
}

/// Joins the texts until there are `enough` bytes, so that a huge value is cheap to write.
fn list<T>(
    parts: impl IntoIterator<Item = T>,
    separator: &str,
    enough: usize,
    write: impl Fn(T, usize) -> String,
) -> String {
    let mut text = String::new();
    for part in parts {
        let Some(left) = enough.checked_sub(text.len() + 1) else { break };
        if !text.is_empty() {
            text += separator;
        }
        text += &write(part, left);
    }
    text
}

fn items(value: Value, separator: &str, enough: usize) -> String {
    match value.content() {
        Content::Long { length, .. } => format!("… ×{length}"),
        _ => list(value.items().into_iter().flatten(), separator, enough, written),
    }
}

fn in_form(Form { name, inner }: Form, enough: usize) -> String {
    match name {
        "unit" => "()".to_owned(),
        "char" => quoted(inner.as_text().unwrap_or_default(), '\''),
        "array" => format!("[|{}|]", items(inner, "; ", enough)),
        "queue" | "stack" => format!("<{name}: {}>", items(inner, "; ", enough)),
        _ => application(name, &[written(inner, enough.saturating_sub(name.len()))]),
    }
}

/// A record has no name. The arguments of a constructor are named by their ranks.
fn object(value: Value, name: &str, enough: usize) -> String {
    let has_ranks = value.entries().next().is_some_and(|[key, _]| key.as_text() == Some("1"));
    if has_ranks {
        let arguments = value.entries().map(|[_, argument]| argument);
        return format!("{name} ({})", list(arguments, ", ", enough, written));
    }
    let field = |[key, field]: [Value; 2], enough| {
        format!("{} = {}", key.as_text().unwrap_or_default(), written(field, enough))
    };
    format!("{name} {{{}}}", list(value.entries(), "; ", enough, field)).trim_start().to_owned()
}

pub fn written(value: Value, enough: usize) -> String {
    if let Some(form) = value.form() {
        return in_form(form, enough);
    }
    match value.content() {
        Content::None => "None".to_owned(),
        Content::Bool(truth) => truth.to_string(),
        Content::Integer(number) => number.to_string(),
        Content::Text(text) => quoted(text, '"'),
        Content::Literal(text) | Content::Opaque(text) => text.to_owned(),
        Content::Long { .. } | Content::Group(Group::List | Group::Set, _) => {
            format!("[{}]", items(value, "; ", enough))
        }
        Content::Group(Group::Tuple, _) => format!("({})", items(value, ", ", enough)),
        Content::Group(Group::Dict | Group::Scope, _) => {
            let binding = |[key, item]: [Value; 2], enough| {
                format!("{} → {}", written(key, enough), written(item, enough))
            };
            format!("<table: {}>", list(value.entries(), "; ", enough, binding))
        }
        Content::Group(Group::Object, parts) => {
            let name = parts.first().and_then(|&name| value.other(name).as_text());
            object(value, name.unwrap_or_default(), enough)
        }
    }
}
