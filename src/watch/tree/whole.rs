//! The ways in which a small tree can be drawn whole, from the one that tells the most.

use emath::Vec2;

use super::build::Marks;
use super::labels::Labels;
use super::{Branching, NodeLook, TreeOptions};

/// A way of drawing a whole tree.
#[derive(Clone, Copy)]
pub struct Form {
    pub look: NodeLook,
    pub marks: Marks,
    pub labels: Labels,
    /// Whether the levels are laid out in bands, side by side.
    pub has_bands: bool,
}

/// The room that a tree needs in one of its forms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeSize {
    /// The least size at which the tree can be read, in points.
    pub size: Vec2,
    /// How much that form tells: 1 for the best, and 0 for a folded tree.
    pub merit: f32,
}

impl Form {
    pub fn merit(self) -> f32 {
        let for_marks = if self.marks == Marks::None { 0.4 } else { 0.0 };
        let for_look = if self.look == NodeLook::Choices { 0.1 } else { 0.0 };
        let for_bands = if self.has_bands { 0.3 } else { 0.0 };
        let for_labels = match self.labels {
            Labels::Named => 0.0,
            Labels::Bare => 0.25,
            Labels::Abridged => 0.4,
            Labels::Stubs => 0.55,
        };
        1.0 - for_marks - for_look - for_bands - for_labels
    }

    /// The forms that suit a recursion and the user's choices, the best first.
    pub fn all(recursion: &impl Branching, options: TreeOptions) -> Vec<Self> {
        use NodeLook::{Boards, Choices};
        let looks: &[NodeLook] = match (recursion.small_board(), options.look) {
            (Some(_), Some(Boards)) => &[Boards],
            (Some(board), None) if board.is_readable => &[Boards, Choices],
            _ => &[Choices],
        };
        let is_course = recursion.knows_candidates();
        let has_marks = is_course && recursion.seeks_solutions();
        let all_marks: &[Marks] =
            if has_marks { &[Marks::OfAllCalls, Marks::None] } else { &[Marks::OfAllCalls] };
        let all_labels: &[Labels] = if is_course { &[Labels::Named] } else { &Labels::ALL };
        let mut forms = Vec::new();
        for &look in looks {
            for &marks in all_marks {
                for &labels in
                    all_labels.iter().filter(|&&it| look == Choices || it == Labels::Named)
                {
                    let form = Self { look, marks, labels, has_bands: false };
                    forms.push(form);
                    // Bands of refusals would be too narrow to read.
                    let may_have_bands = look == Choices && (!has_marks || marks == Marks::None);
                    forms.extend(may_have_bands.then_some(Self { has_bands: true, ..form }));
                }
            }
        }
        forms.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
        forms
    }
}
