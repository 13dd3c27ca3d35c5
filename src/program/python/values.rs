//! Values written as Python would write them.

use crate::program::recording::{Content, Group, Value};

struct Writer {
    text: String,
    /// The length in bytes past which nothing is added, so that a huge value is cheap to write.
    enough: usize,
}

impl Writer {
    fn value(&mut self, value: Value) {
        match value.content() {
            Content::None => self.text += "None",
            Content::Bool(true) => self.text += "True",
            Content::Bool(false) => self.text += "False",
            Content::Integer(number) => self.text += &number.to_string(),
            Content::Text(text) => self.string(text),
            Content::Literal(text) | Content::Opaque(text) => self.text += text,
            Content::Long { length, .. } => self.text += &format!("[… ×{length}]"),
            Content::Group(Group::Set, []) => self.text += "set()",
            Content::Group(Group::Tuple, [_]) => self.items(value, "(", ",)"),
            Content::Group(Group::Tuple, _) => self.items(value, "(", ")"),
            Content::Group(Group::List, _) => self.items(value, "[", "]"),
            Content::Group(Group::Set, _) => self.items(value, "{", "}"),
            Content::Group(Group::Dict | Group::Scope, _) => self.dict(value),
            Content::Group(Group::Object, _) => {
                self.object(value, value.class().unwrap_or_default());
            }
        }
    }

    fn string(&mut self, text: &str) {
        self.text.push('\'');
        for symbol in text.chars() {
            if symbol.is_control() {
                self.text.extend(symbol.escape_default());
            } else {
                self.text.push(symbol);
            }
        }
        self.text.push('\'');
    }

    fn list<T>(&mut self, parts: impl Iterator<Item = T>, write: impl Fn(&mut Self, T)) {
        for (index, part) in parts.enumerate() {
            if self.text.len() > self.enough {
                return;
            }
            if index > 0 {
                self.text += ", ";
            }
            write(self, part);
        }
    }

    fn items(&mut self, value: Value, opening: &str, closing: &str) {
        let mut items = Vec::from_iter(value.items().into_iter().flatten());
        if value.group() == Some(Group::Set) {
            items.sort_by_key(|item| item.atom());
        }
        self.text += opening;
        self.list(items.into_iter(), Self::value);
        self.text += closing;
    }

    fn dict(&mut self, value: Value) {
        self.text += "{";
        self.list(value.entries(), |writer, [key, value]| {
            writer.value(key);
            writer.text += ": ";
            writer.value(value);
        });
        self.text += "}";
    }

    fn object(&mut self, value: Value, class: &str) {
        self.text.extend([class, "("]);
        self.list(value.entries(), |writer, [name, value]| {
            writer.text.extend([name.as_text().unwrap_or_default(), "="]);
            writer.value(value);
        });
        self.text += ")";
    }
}

pub fn written(value: Value, enough: usize) -> String {
    let mut writer = Writer { text: String::new(), enough };
    writer.value(value);
    writer.text
}
