//! The instants of a run at which the recorder has looked at the program.

use super::variable::VisibleVariables;
use super::{Call, CallTree};

/// A spot names its call by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Entry(u32),
    /// What the call prints or yields, by its rank among those.
    Act {
        call: u32,
        rank: u32,
    },
    Exit(u32),
}

impl Spot {
    pub fn call(self) -> u32 {
        match self {
            Self::Entry(call) | Self::Act { call, .. } | Self::Exit(call) => call,
        }
    }

    /// The variables at this spot, or `None` for the end of a call that the recording lacks.
    pub fn state(self, tree: &CallTree) -> Option<VisibleVariables<'_>> {
        match self {
            Self::Entry(call) => Some(tree.call(call).entry()),
            Self::Act { call, rank } => Some(tree.call(call).act(rank).state),
            Self::Exit(call) => tree.call(call).exit(),
        }
    }
}

/// How far a call has got.
struct Progress<'a> {
    call: Call<'a>,
    children: usize,
    acts: u32,
}

impl<'a> Progress<'a> {
    fn of(call: Call<'a>) -> Self {
        Self { call, children: 0, acts: 0 }
    }

    fn acts_next(&self) -> bool {
        (self.acts as usize) < self.call.acts().len()
            && self.call.children_before(self.call.act(self.acts).recorded.calls_before)
                <= self.children
    }
}

impl<'a> Call<'a> {
    /// The spots of the call and of its descendants, in order.
    pub fn spots(self) -> impl Iterator<Item = Spot> + 'a {
        let mut stack = vec![Progress::of(self)];
        let later = std::iter::from_fn(move || {
            let top = stack.last_mut()?;
            let call = top.call;
            if top.acts_next() {
                top.acts += 1;
                return Some(Spot::Act { call: call.index, rank: top.acts - 1 });
            }
            let Some(child) = call.child(top.children) else {
                stack.pop();
                return Some(Spot::Exit(call.index));
            };
            top.children += 1;
            stack.push(Progress::of(child));
            Some(Spot::Entry(child.index))
        });
        std::iter::once(Spot::Entry(self.index)).chain(later)
    }
}
