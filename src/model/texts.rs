//! What is said of a problem in the menus and the help.

use crate::i18n::Message;

pub struct Texts {
    pub title: Message,
    /// The title of the problem's tab, which is also its family. Problems that give the same title
    /// share one place in the rail, as the games do, and must be next to each other in
    /// `each_problem!`.
    pub tab_title: Message,
    pub instructions: Instructions,
    /// The help's text on the problem's algorithms.
    pub help: Message,
}

#[derive(Clone)]
pub struct Instructions {
    /// What the problem is.
    pub about: Message,
    /// How to enter a board.
    pub hint: Message,
}
