//! What Practise asks: the algorithm's next decision.

use emath::Rect;

use crate::i18n::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub prompt: Message,
    pub hint: Message,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub label: Message,
    /// The places to click on the board, in order, to give this answer.
    pub places: Vec<Rect>,
    /// Why it is wrong, unless it is right.
    pub objection: Option<Message>,
}
