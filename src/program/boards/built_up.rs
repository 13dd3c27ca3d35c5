//! Permutations and tuples that are built on the way up, from the lists that the calls return or
//! yield. Such a program chooses nothing on the way down, so its board is what each call gives
//! back.

use emath::{Pos2, Rect, pos2, vec2};

use super::ProblemKind;
use super::sequence::LONGEST;
use crate::i18n::Message;
use crate::message;
use crate::problems::sequences::Permutations;
use crate::program::Call;
use crate::program::recording::Value;
use crate::scene::{Ink, Lettering, Pen, Scene};

/// The picture has this many rows, in two columns, and then a line for the count.
const ROWS: usize = 6;
const MOST_SHOWN: usize = 2 * ROWS;

pub struct BuiltUp {
    problem: ProblemKind,
    /// The length of each sequence.
    length: usize,
}

/// The sequences that a call has given by its end, or has yielded in its first `acts` acts.
pub fn given_by(call: Call<'_>, acts: Option<usize>) -> Vec<Value<'_>> {
    match call.returned().and_then(Value::items).filter(|_| acts.is_none()) {
        Some(returned) => returned.collect(),
        None => {
            call.acts().take(acts.unwrap_or(usize::MAX)).filter_map(|act| act.yielded).collect()
        }
    }
}

impl BuiltUp {
    /// Returns `None` unless the first call gives back a list of sequences.
    pub fn of(problem: ProblemKind, root: Call) -> Option<Self> {
        let length = given_by(root, None).first()?.atoms()?.len();
        (problem.is_general() && length <= LONGEST).then_some(Self { problem, length })
    }

    pub fn title(&self) -> Message {
        if self.problem.is::<Permutations>() {
            message!("reading-permutations", size = self.length)
        } else {
            message!("reading-tuples", length = self.length)
        }
    }

    /// The width of a column, with the gap after it.
    fn column_width(&self) -> f32 {
        self.length.max(3) as f32 + 0.8
    }

    pub fn extent(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, vec2(2.0 * self.column_width(), ROWS as f32 + 1.0))
    }

    /// Draws the last sequences, and says how many there are.
    pub fn draw(&self, scene: &mut Scene, call: Call, sequences: &[Value]) {
        let shown = &sequences[sequences.len().saturating_sub(MOST_SHOWN)..];
        for (rank, sequence) in shown.iter().enumerate() {
            let corner =
                pos2((rank / ROWS) as f32 * self.column_width() + 0.4, (rank % ROWS) as f32);
            let atoms = sequence.atoms().unwrap_or_default();
            if atoms.is_empty() {
                scene.text(
                    corner + vec2(0.5, 0.5),
                    sequence.text(2),
                    Lettering::new(Ink::Path, 0.56),
                );
            }
            for (cell, atom) in atoms.into_iter().take(self.length).enumerate() {
                let rect = Rect::from_min_size(corner + vec2(cell as f32, 0.0), vec2(1.0, 1.0));
                scene.tile(rect.shrink(0.06), 0.12, Ink::PathTint, Pen::new(Ink::Path, 0.03));
                let lettering = Lettering::new(Ink::Path, 0.56).bold();
                scene.text_within(rect.center(), &atom.text(call.values()), 0.8, lettering);
            }
        }
        let caption = match sequences.len() {
            0 => message!("built-up-nothing", call = call.number()),
            count @ ..=MOST_SHOWN => message!("built-up-all", call = call.number(), count = count),
            count => {
                message!("built-up-last", call = call.number(), count = count, shown = MOST_SHOWN)
            }
        };
        let place = self.extent().center_bottom() - vec2(0.0, 0.45);
        let lettering = Lettering::new(Ink::Muted, scene.points(14.0).min(0.7));
        scene.text_within(place, &scene.localizer.tr(caption), self.extent().width(), lettering);
    }
}
