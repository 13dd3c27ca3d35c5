//! The ways in which panes can stand beside and under one another.

/// What a part of the room can hold.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Slot {
    Board,
    Tree,
    Code,
    Stack,
    Output,
    /// On the stage: the step's sentence, the answer, or the question of Practise.
    Caption,
}

/// Axes, as indices of a point.
pub const ACROSS: usize = 0;
pub const DOWN: usize = 1;

#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub enum Arrangement {
    One(Slot),
    /// The room is cut in two along an axis.
    Cut {
        axis: usize,
        parts: Box<[Arrangement; 2]>,
    },
}

/// An arrangement of those of its panes that are shown, or `None` if none is.
type Part = Option<Arrangement>;

fn along<const COUNT: usize>(axis: usize, parts: [&Part; COUNT]) -> Part {
    let parts = parts.into_iter().flatten().cloned();
    parts.rev().reduce(|rest, first| Arrangement::Cut { axis, parts: Box::new([first, rest]) })
}

fn row<const COUNT: usize>(parts: [&Part; COUNT]) -> Part {
    along(ACROSS, parts)
}

fn column<const COUNT: usize>(parts: [&Part; COUNT]) -> Part {
    along(DOWN, parts)
}

impl Arrangement {
    /// The arrangements worth trying, from the most usual. In all of them the board and the tree
    /// come before the code.
    pub fn all(shown: &[Slot]) -> Vec<Self> {
        let slots = [Slot::Board, Slot::Tree, Slot::Code, Slot::Stack, Slot::Output, Slot::Caption];
        let [board, tree, code, stack, output, caption] =
            &slots.map(|slot| shown.contains(&slot).then_some(Self::One(slot)));
        let texts = &column([code, stack, output]);
        let beside_board = [
            row([tree, texts]),
            row([&column([tree, &row([stack, output])]), code]),
            row([&column([stack, output]), tree, code]),
            column([tree, &row([code, &column([stack, output])])]),
        ];
        let above_caption = [
            row([board, tree, texts]),
            row([&column([board, stack, output]), tree, code]),
            row([&column([board, stack]), tree, &column([code, output])]),
            row([&column([board, tree]), texts]),
            column([tree, &row([board, code, &column([stack, output])])]),
        ];
        let with_tall_board = beside_board.map(|rest| row([board, &column([&rest, caption])]));
        let with_wide_caption = above_caption.map(|panes| column([&panes, caption]));
        let with_tall_tree = row([board, tree, &column([texts, caption])]);
        let candidates =
            with_tall_board.into_iter().chain(with_wide_caption).chain([with_tall_tree]);
        let mut all = Vec::new();
        for arrangement in candidates.flatten() {
            if !all.contains(&arrangement) {
                all.push(arrangement);
            }
        }
        all
    }

    pub fn slots(&self) -> Vec<Slot> {
        match self {
            Self::One(slot) => vec![*slot],
            Self::Cut { parts, .. } => parts.iter().flat_map(Self::slots).collect(),
        }
    }
}
