//! What is said of a problem in the menus and the help.

use crate::i18n::Message;

pub struct Texts {
    pub title: Message,
    /// The title of its tab, which it may share with other problems.
    pub tab_title: Message,
    pub instructions: Instructions,
    /// Its algorithms, for the help.
    pub help: Message,
}

pub struct Instructions {
    /// What the problem is.
    pub about: Message,
    /// How to enter a board.
    pub hint: Message,
}
