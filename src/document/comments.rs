//! Keeps the comments of a RON file, so that saving puts each one back where it was.
//!
//! A saved file is laid out afresh, so a comment is tied to an anchor: the field or the list item
//! that it follows on its line, or else the next one. No two fields of a file share a name.

use std::collections::HashMap;
use std::sync::Arc;

use crate::ron_text::tokens::{Token, TokenKind, tokens};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments(Arc<Vec<Comment>>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Comment {
    /// The comment, with its `//` or `/* */`.
    text: String,
    place: CommentPosition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum CommentPosition {
    Top,
    Above(Anchor),
    Beside(Anchor),
    Bottom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Anchor {
    field: String,
    item: Option<ItemAnchor>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct ItemAnchor {
    index: usize,
    list_length: usize,
    /// The item's words, if no other item of the list has the same.
    unique_text: Option<String>,
}

/// The fields of a text, their list items and its comments, each with its line.
#[derive(Default)]
struct FileOutline<'a> {
    fields: Vec<FileField<'a>>,
    comments: Vec<FoundComment<'a>>,
    /// The fields and the items, in the order of the text.
    marks: Vec<Mark>,
}

struct FileField<'a> {
    name: &'a str,
    line: usize,
    items: Vec<Item>,
    /// The index of the item that has each text, or `None` where several have it.
    index_by_text: HashMap<String, Option<usize>>,
}

struct Item {
    text: String,
    line: usize,
}

#[derive(Clone, Copy)]
struct Mark {
    field: usize,
    item: Option<usize>,
    line: usize,
}

struct FoundComment<'a> {
    token: Token<'a>,
    is_at_top: bool,
    marks_before: usize,
}

impl Comments {
    pub fn of(text: &str) -> Self {
        // Most files have no comment, and a word list is long to outline.
        if !tokens(text).any(|token| token.kind == TokenKind::Comment) {
            return Self::default();
        }
        let outline = FileOutline::of(text);
        let comments = outline.comments.iter().map(|found| Comment {
            text: found.token.text.trim_end().to_owned(),
            place: outline.place_of(found),
        });
        Self(Arc::new(comments.collect()))
    }

    /// Puts the comments into a text that has none, and no line break inside a value.
    pub fn added_to(&self, text: String) -> String {
        if self.0.is_empty() {
            return text;
        }
        let outline = FileOutline::of(&text);
        let line_count = text.lines().count();
        let mut above: HashMap<usize, Vec<&str>> = HashMap::new();
        let mut beside: HashMap<usize, &str> = HashMap::new();
        for comment in self.0.iter() {
            let line = match &comment.place {
                CommentPosition::Top => 0,
                CommentPosition::Above(anchor) | CommentPosition::Beside(anchor) => {
                    outline.line_of(anchor)
                }
                CommentPosition::Bottom => line_count,
            };
            // A line has room for one comment: a second would become part of the first.
            if matches!(comment.place, CommentPosition::Beside(_)) && !beside.contains_key(&line) {
                beside.insert(line, &comment.text);
            } else {
                above.entry(line).or_default().push(&comment.text);
            }
        }

        let mut commented = String::with_capacity(text.len());
        for (number, line) in text.lines().enumerate() {
            let indent = &line[..line.len() - line.trim_start().len()];
            for comment in above.remove(&number).unwrap_or_default() {
                commented.extend([indent, comment, "\n"]);
            }
            commented.push_str(line);
            if let Some(comment) = beside.get(&number) {
                commented.extend([" ", comment]);
            }
            commented.push('\n');
        }
        for comment in above.remove(&line_count).unwrap_or_default() {
            commented.extend([comment, "\n"]);
        }
        commented
    }
}

impl<'a> FileOutline<'a> {
    fn of(text: &'a str) -> Self {
        let mut outline = Self::default();
        let mut previous: Option<Token> = None;
        // Within a list, how many round brackets are open. Lists never nest.
        let mut depth_in_list: Option<usize> = None;
        let mut awaits_item = false;
        for token in tokens(text) {
            match (token.kind, depth_in_list) {
                (TokenKind::Comment, _) => {
                    let is_at_top = previous.is_none();
                    let marks_before = outline.marks.len();
                    outline.comments.push(FoundComment { token, is_at_top, marks_before });
                    continue;
                }
                (TokenKind::Sign(':'), None) => outline.add_field(previous.unwrap_or(token)),
                (TokenKind::Sign('['), _) => {
                    depth_in_list = Some(0);
                    awaits_item = true;
                }
                (TokenKind::Sign(']'), _) => depth_in_list = None,
                (TokenKind::Sign(','), Some(0)) => awaits_item = true,
                (kind, Some(depth)) => {
                    outline.add_to_list(token, awaits_item);
                    awaits_item = false;
                    depth_in_list = Some(match kind {
                        TokenKind::Sign('(') => depth + 1,
                        TokenKind::Sign(')') => depth.saturating_sub(1),
                        _ => depth,
                    });
                }
                (_, None) => {}
            }
            previous = Some(token);
        }
        outline.fields.iter_mut().for_each(FileField::index_items);
        outline
    }

    fn add_field(&mut self, name: Token<'a>) {
        let line = name.line;
        self.marks.push(Mark { field: self.fields.len(), item: None, line });
        let index_by_text = HashMap::new();
        self.fields.push(FileField { name: name.text, line, items: Vec::new(), index_by_text });
    }

    fn add_to_list(&mut self, token: Token, starts_item: bool) {
        // A list before any field is an attribute of the file, such as `#![enable(…)]`.
        let Some(field) = self.fields.len().checked_sub(1) else { return };
        let items = &mut self.fields[field].items;
        if starts_item {
            self.marks.push(Mark { field, item: Some(items.len()), line: token.line });
            items.push(Item { text: String::new(), line: token.line });
        }
        if let Some(item) = items.last_mut() {
            item.text.push_str(token.text);
        }
    }

    fn place_of(&self, comment: &FoundComment) -> CommentPosition {
        let (before, after) = self.marks.split_at(comment.marks_before);
        match (before.last(), after.first()) {
            _ if comment.is_at_top => CommentPosition::Top,
            (Some(&mark), _) if mark.line == comment.token.line => {
                CommentPosition::Beside(self.anchor(mark))
            }
            (_, Some(&mark)) => CommentPosition::Above(self.anchor(mark)),
            (_, None) => CommentPosition::Bottom,
        }
    }

    fn anchor(&self, mark: Mark) -> Anchor {
        let field = &self.fields[mark.field];
        let item = mark.item.map(|index| {
            let text = &field.items[index].text;
            let unique_text = field.index_by_text[text].map(|_| text.clone());
            ItemAnchor { index, list_length: field.items.len(), unique_text }
        });
        Anchor { field: field.name.to_owned(), item }
    }

    /// A comment whose item has gone stays with the list; one whose field has gone, with the board.
    fn line_of(&self, anchor: &Anchor) -> usize {
        let named = |name: &str| self.fields.iter().find(|field| field.name == name);
        let Some(field) = named(&anchor.field) else {
            return named("board").map_or(0, |board| board.line);
        };
        let item = anchor.item.as_ref().and_then(|item| field.find(item));
        item.map_or(field.line, |item| item.line)
    }
}

impl FileField<'_> {
    fn index_items(&mut self) {
        for (index, item) in self.items.iter().enumerate() {
            let entry = self.index_by_text.entry(item.text.clone());
            entry.and_modify(|known| *known = None).or_insert(Some(index));
        }
    }

    /// A square or a word is known by its text, wherever it has moved. A row of a grid or a heap
    /// is known by its place, however it is edited, as long as none has come or gone.
    fn find(&self, anchor: &ItemAnchor) -> Option<&Item> {
        let goes_by_place = matches!(self.name, "rows" | "heaps");
        if goes_by_place && self.items.len() == anchor.list_length {
            return self.items.get(anchor.index);
        }
        let index = self.index_by_text.get(anchor.unique_text.as_ref()?)?;
        self.items.get((*index)?)
    }
}
