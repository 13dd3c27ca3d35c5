//! The flags that describe a board, and its drawing in a terminal.

use super::{Knight, SIDES, Saved, Tour};
use crate::grid::{Dimensions, Square};
use crate::i18n::{Localizer, Message};
use crate::model::{CliProblem, Described, Problem};
use crate::validate::RawSquare;

#[derive(clap::Args)]
pub struct Setup {
    /// The side of the board, or ROWSxCOLUMNS, each from 1 to 1000
    #[arg(long, value_name = "SIZE", default_value = "8", allow_hyphen_values = true)]
    size: String,
    /// The first square
    #[arg(long, value_name = "R,C", default_value = "0,0", allow_hyphen_values = true)]
    start: RawSquare,
    /// End one jump from the start
    #[arg(long)]
    closed: bool,
    /// A square that the knight may not visit; may be repeated
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    block: Vec<RawSquare>,
}

impl CliProblem for Knight {
    type Setup = Setup;

    fn from_setup(Setup { size, start, closed, block }: Setup) -> Result<Described, Message> {
        let (rows, columns) = size.split_once(['x', 'X', '×']).unwrap_or((&size, &size));
        let rows = SIDES.parse(rows)?.into();
        let columns = SIDES.parse(columns)?.into();
        Ok(Self::from_saved(Saved { rows, columns, start, closed, blocked: block })?.into())
    }

    fn drawing(&self, tour: Option<&Tour>, _: Localizer) -> String {
        let start = [self.start];
        let numbers = move_numbers(self.dimensions, tour.map_or(&start, Vec::as_slice));
        let width = self.free_squares().to_string().len();
        self.dimensions.drawn(|square| match numbers[self.dimensions.index(square)] {
            0 => format!("{:>width$}", if self.blocked.contains(&square) { '#' } else { '.' }),
            number => format!("{number:>width$}"),
        })
    }
}

/// Each square's move number, from 1; 0 where the path does not go.
fn move_numbers(dimensions: Dimensions, path: &[Square]) -> Vec<u32> {
    let mut numbers = vec![0; dimensions.area()];
    for (number, &square) in (1..).zip(path) {
        numbers[dimensions.index(square)] = number;
    }
    numbers
}
