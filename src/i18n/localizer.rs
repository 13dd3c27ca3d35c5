//! Turns messages into text, in one language and one way of naming squares.

use std::borrow::Borrow;
use std::time::Duration;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};

use super::{Argument, Language, Message, superscript};
use crate::grid::{Dimensions, Square};
use crate::message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    #[default]
    FromZero,
    FromOne,
    Chess,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Localizer {
    pub language: Language,
    pub notation: Notation,
}

impl Localizer {
    /// In this language, and counting from 0 as the code does.
    pub fn of(language: Language) -> Self {
        Self { language, ..Self::default() }
    }

    pub fn tr(self, message: impl Borrow<Message>) -> String {
        let message = message.borrow();
        let arguments = message.arguments.iter().map(|(name, value)| (*name, self.value(value)));
        self.language.format(message.key(), &arguments.collect())
    }

    pub fn number(self, number: impl Into<u128>) -> String {
        self.language.number(number.into())
    }

    pub fn position(self, index: usize) -> String {
        (index + usize::from(self.notation != Notation::FromZero)).to_string()
    }

    pub fn row(self, row: u16, board: Dimensions) -> String {
        match self.notation {
            Notation::Chess => board.rows.saturating_sub(row).to_string(),
            _ => self.position(row.into()),
        }
    }

    pub fn column(self, column: u16) -> String {
        if self.notation != Notation::Chess {
            return self.position(column.into());
        }
        // After z come aa, ab and so on, as in a spreadsheet.
        let letter = char::from(b'a' + (column % 26) as u8);
        match column / 26 {
            0 => letter.to_string(),
            before => format!("{}{letter}", self.column(before - 1)),
        }
    }

    pub fn square(self, square: Square, board: Dimensions) -> String {
        let row = self.row(square.row, board);
        let column = self.column(square.column);
        match self.notation {
            Notation::Chess => format!("{column}{row}"),
            _ => format!("({row},\u{a0}{column})"),
        }
    }

    pub fn duration(self, duration: Duration) -> String {
        let seconds = duration.as_secs_f64();
        match duration.as_millis() {
            _ if duration.as_micros() < 100 => {
                format!("<\u{a0}{}\u{a0}ms", self.language.decimal(0.1, 1))
            }
            0..10 => format!("{}\u{a0}ms", self.language.decimal(seconds * 1000.0, 1)),
            milliseconds @ 10..1000 => format!("{milliseconds}\u{a0}ms"),
            1000..60_000 => format!("{}\u{a0}s", self.language.decimal(seconds, 1)),
            _ => {
                let seconds = duration.as_secs();
                format!("{}\u{a0}min {:02}\u{a0}s", seconds / 60, seconds % 60)
            }
        }
    }

    /// A time from an instant to an age, in the largest unit of which it has two.
    pub fn long_time(self, seconds: f64) -> String {
        const MINUTE: f64 = 60.0;
        const HOUR: f64 = 60.0 * MINUTE;
        const DAY: f64 = 24.0 * HOUR;
        const YEAR: f64 = 365.25 * DAY;
        const CENTURY: f64 = 100.0 * YEAR;
        let count = |unit: f64| self.roughly(seconds / unit);
        self.tr(match seconds / 2.0 {
            CENTURY.. => message!("time-centuries", count = count(CENTURY)),
            YEAR.. => message!("time-years", count = count(YEAR)),
            DAY.. => message!("time-days", count = count(DAY)),
            HOUR.. => message!("time-hours", count = count(HOUR)),
            MINUTE.. => message!("time-minutes", count = count(MINUTE)),
            _ => return self.duration(Duration::from_secs_f64(seconds.max(0.0))),
        })
    }

    /// A number that is only known roughly, and may be astronomical.
    pub fn roughly(self, number: f64) -> String {
        if !number.is_finite() {
            return format!(">\u{a0}10{}", superscript(308));
        }
        let power = number.max(1.0).log10() as i32;
        if power >= 9 {
            // 9.96 would be written 10.0, which belongs to the next power.
            let power = if number / 10_f64.powi(power) < 9.95 { power } else { power + 1 };
            let digits = self.language.decimal(number / 10_f64.powi(power), 1);
            return format!("{digits}\u{a0}×\u{a0}10{}", superscript(power as u32));
        }
        let unit = 10_f64.powi((power - 2).max(0));
        self.number(((number / unit).round() * unit) as u128)
    }

    fn value(self, argument: &Argument) -> FluentValue<'static> {
        const EXACT_AS_FLOAT: u128 = 1 << f64::MANTISSA_DIGITS;
        match argument {
            // Fluent chooses plurals from floats.
            Argument::Number(number @ ..EXACT_AS_FLOAT) => (*number as f64).into(),
            other => self.format_arg(other).into(),
        }
    }

    pub fn format_arg(self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => self.number(*number),
            Argument::Thousandths(number) => {
                let text = self.language.decimal(f64::from(*number) / 1000.0, 3).replace('-', "−");
                text.trim_end_matches('0').trim_end_matches(['.', ',']).to_owned()
            }
            Argument::Text(text) => text.clone(),
            Argument::Square(square, board) => self.square(*square, *board),
            Argument::Row(row, board) => self.row(*row, *board),
            Argument::Column(column) => self.column(*column),
            Argument::Position(index) => self.position(*index),
            Argument::Message(message) => self.tr(message),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRENCH: Localizer = Localizer { language: Language::French, notation: Notation::Chess };

    fn plain(text: String) -> String {
        text.replace('\u{a0}', " ")
    }

    #[test]
    fn a_rough_number_keeps_three_figures() {
        let roughly = |number| plain(FRENCH.roughly(number));
        assert_eq!(
            [7.4, 12_345.0, 2.46e12, 9.96e9, f64::INFINITY].map(roughly),
            ["7", "12 300", "2,5 × 10¹²", "1,0 × 10¹⁰", "> 10³⁰⁸"]
        );
    }

    #[test]
    fn a_time_is_told_in_its_own_unit() {
        let told = |seconds| plain(FRENCH.long_time(seconds));
        assert_eq!(
            [0.00001, 0.0042, 0.25, 1.5, 65.0, 7200.0].map(told),
            ["< 0,1 ms", "4,2 ms", "250 ms", "1,5 s", "1 min 05 s", "2 heures"]
        );
    }

    #[test]
    fn chess_columns_go_on_after_z() {
        assert_eq!(
            [0, 25, 26, 701, 702].map(|column| FRENCH.column(column)),
            ["a", "z", "aa", "zz", "aaa"]
        );
    }
}
