//! Where the scenes of a lesson are in its text, which may be broken, and what comments they have.

use crate::ron_text::tokens::{TokenKind, tokens};

#[derive(Default)]
pub struct Outline {
    pub scenes: Vec<SceneOutline>,
    /// The comments before the list of scenes, or after its last scene.
    pub comments: Vec<String>,
    /// The line on which the list ends, if it does.
    last_line: Option<usize>,
}

pub struct SceneOutline {
    first_line: usize,
    /// The comments above the scene and within it.
    pub comments: Vec<String>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self::default();
        let mut tokens = tokens(text);
        let mut has_seen_name = false;
        for token in tokens.by_ref() {
            match token.kind {
                TokenKind::Comment => outline.comments.push(token.text.trim_end().to_owned()),
                TokenKind::Sign('[') if has_seen_name => break,
                _ => has_seen_name |= token.text == "scenes",
            }
        }

        // How many brackets are open within the list.
        let mut depth = 0_usize;
        let mut waiting = Vec::new();
        for token in tokens {
            let line = token.line + 1;
            match token.kind {
                TokenKind::Comment => {
                    let scene = outline.scenes.last_mut().filter(|_| depth > 0);
                    let comments = scene.map_or(&mut waiting, |scene| &mut scene.comments);
                    comments.push(token.text.trim_end().to_owned());
                }
                _ if outline.last_line.is_some() => {}
                TokenKind::Sign('(') if depth == 0 => {
                    let comments = std::mem::take(&mut waiting);
                    outline.scenes.push(SceneOutline { first_line: line, comments });
                    depth = 1;
                }
                TokenKind::Sign(']') if depth == 0 => outline.last_line = Some(line),
                TokenKind::Sign('(' | '[') => depth += 1,
                TokenKind::Sign(')' | ']') => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        outline.comments.extend(waiting);
        outline
    }

    /// The index of the scene that a line belongs to.
    pub fn scene_at(&self, line: usize) -> Option<usize> {
        if self.last_line.is_some_and(|last_line| line > last_line) {
            return None;
        }
        self.scenes.iter().rposition(|scene| scene.first_line <= line)
    }
}
