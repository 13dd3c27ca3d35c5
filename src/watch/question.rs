//! What Practise asks: the algorithm's next decision.

use emath::Rect;

use crate::i18n::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub prompt: Message,
    /// What one must know to answer, and that neither the board nor the tree shows.
    pub clue: Option<Message>,
    pub hint: Message,
    pub answers: Vec<Answer>,
    /// What happens, told once the question is settled.
    pub sequel: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub label: Message,
    /// The places to click on the board, in order, to give this answer.
    pub places: Vec<Rect>,
    /// The branch of the current call that the answer takes, which can be clicked in the tree.
    pub branch: Option<u16>,
    /// Why the answer is wrong, or `None` if it is right. It never gives the right answer away.
    pub objection: Option<Message>,
}

impl Answer {
    /// An answer that can only be given by its button.
    pub fn plain(label: Message, objection: Option<Message>) -> Self {
        Self { label, places: Vec::new(), branch: None, objection }
    }
}
