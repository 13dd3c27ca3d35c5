//! Everything said to a person. A [`Message`] knows no language until a [`Localizer`] says it, so
//! what is on screen follows the language and the notation as they are switched.

mod catalogue;
mod language;
mod localizer;
mod shared;
mod text;

pub use self::catalogue::Key;
pub use self::language::{Language, numbered_files};
pub use self::localizer::{Localizer, Notation};
pub use self::shared::SharedText;
pub use self::text::{elided, excerpt, joined, shortened, superscript};
use crate::grid::{Dimensions, Square};

/// Builds a [`Message`] from a key of `assets/locales` and its named arguments. The build fails if
/// there is no such key, or if its text takes other arguments.
#[macro_export]
#[doc(hidden)]
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const KEY: $crate::i18n::Key = $crate::i18n::Key::checked($key, &[$(stringify!($name)),*]);
        $crate::i18n::Message::new(KEY, vec![$((stringify!($name), $crate::i18n::Argument::from($value))),*])
    }};
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: Key,
    arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    const PLACE_ON_BOARD: &str = "place-on-board";

    /// Only [`message!`] should call this, since it checks the arguments.
    pub const fn new(key: Key, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { key, arguments }
    }

    /// The message of a key that is only known at run time, and that takes no argument.
    pub fn find(key: &str) -> Option<Self> {
        Some(Self::new(Key::find(key)?, Vec::new()))
    }

    /// Prefixes this cause with a line number.
    #[must_use]
    pub fn at_line(self, line: usize) -> Self {
        message!("error-at-line", line = line, cause = self)
    }

    /// The line that [`Self::at_line`] has added.
    pub fn line(&self) -> Option<usize> {
        self.arguments.iter().find_map(|argument| match argument {
            ("line", Argument::Number(line)) => usize::try_from(*line).ok(),
            _ => None,
        })
    }

    /// For an error in a text, which counts from 1: adds a sentence that names the same place as
    /// the board does. Only the window says it, since only the window shows a board.
    #[must_use]
    pub fn with_place_on_board(mut self, sentence: Self) -> Self {
        self.arguments.push((Self::PLACE_ON_BOARD, sentence.into()));
        self
    }

    /// The sentence that [`Self::with_place_on_board`] has added to this message, or to its cause.
    pub fn place_on_board(&self) -> Option<&Self> {
        self.arguments.iter().find_map(|(name, argument)| match argument {
            Argument::Message(sentence) if *name == Self::PLACE_ON_BOARD => Some(sentence),
            Argument::Message(cause) => cause.place_on_board(),
            _ => None,
        })
    }

    pub fn key(&self) -> &'static str {
        self.key.as_str()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(u128),
    /// A signed number with three decimals at most.
    Thousandths(i32),
    Text(String),
    /// The board comes along because chess notation counts rows from the bottom.
    Square(Square, Dimensions),
    Row(u16, Dimensions),
    Column(u16),
    /// A position in a sequence, counted from 0 or 1 as the notation has it.
    Position(usize),
    Message(Message),
}

impl Square {
    /// The square as an argument of a message.
    pub fn on(self, board: Dimensions) -> Argument {
        Argument::Square(self, board)
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as u128)
            }
        }
    )*};
}
numbers_are_arguments!(u8, u16, u32, u64, u128, usize);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<char> for Argument {
    fn from(symbol: char) -> Self {
        Self::Text(symbol.to_string())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
