//! Why work that can be cancelled gave no result.

use crate::cancel::Cancelled;
use crate::i18n::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Cancelled,
    Failed(Message),
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<Message> for Error {
    fn from(cause: Message) -> Self {
        Self::Failed(cause)
    }
}

/// Turns a failure into `None`, for work whose failure only means that there is nothing to show.
pub fn ignoring_failure<T>(result: Result<T, Error>) -> Result<Option<T>, Cancelled> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Failed(_)) => Ok(None),
        Err(Error::Cancelled) => Err(Cancelled),
    }
}

impl Error {
    /// Wraps the cause of a failure in a message that says what was being done.
    #[must_use]
    pub fn within(self, context: impl FnOnce(Message) -> Message) -> Self {
        match self {
            Self::Cancelled => Self::Cancelled,
            Self::Failed(cause) => Self::Failed(context(cause)),
        }
    }
}
