//! A game ID of Simon Tatham's Solo: `3x3:b3a8_2…`, where a letter is a run of blanks.

use crate::i18n::Message;
use crate::message;
use crate::problems::sudoku::import::cell::split_digits;
use crate::problems::sudoku::{Shape, Sudoku};

/// Returns `None` if the text is no such ID.
pub fn read(text: &str) -> Option<Result<Sudoku, Message>> {
    let (parameters, description) = text.split_once(':')?;
    let number = |text| -> Option<(u8, &str)> {
        let (digits, rest) = split_digits(text);
        Some((digits.parse().ok()?, rest))
    };
    let (height, rest) = number(parameters)?;
    let (width, options) =
        rest.strip_prefix('x').and_then(number).or((rest.contains('j')).then_some((1, rest)))?;
    if !description.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "_,".contains(symbol))
        || !description.contains(char::is_lowercase)
    {
        return None;
    }
    let variants = [('j', "jigsaw"), ('k', "killer"), ('x', "diagonal")];
    let variant = variants
        .into_iter()
        .find(|(letter, _)| options.split('d').next().is_some_and(|flags| flags.contains(*letter)));
    Some(match variant {
        Some((_, variant)) => Err(message!("sudoku-error-variant", variant = variant)),
        None => {
            Shape::of_boxes(height.into(), width.into()).and_then(|shape| cells(shape, description))
        }
    })
}

fn cells(shape: Shape, description: &str) -> Result<Sudoku, Message> {
    let mut cells = Vec::new();
    for part in description.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
        let digits = part.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        if !digits.is_empty() {
            let value = digits.parse().ok().filter(|&value| value <= shape.side());
            cells.push(value.ok_or_else(|| shape.unfit_symbol(cells.len(), digits))?);
        }
        if let Some(letter @ b'a'..=b'z') = part.bytes().last() {
            cells.resize(cells.len() + usize::from(letter - b'a') + 1, 0);
        }
        if cells.len() > 2 * shape.area() {
            break;
        }
    }
    if cells.len() != shape.area() {
        return Err(message!("sudoku-error-length", count = cells.len(), expected = shape.area()));
    }
    Ok(Sudoku { shape, cells })
}
