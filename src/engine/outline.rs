//! The little of the tree that a search remembers: the calls under way, and a summary of each
//! child that they have finished with.

use super::{Counters, Log};

/// A call under way, with the counters as they stood when it began.
#[derive(Clone, Copy)]
pub struct Open {
    /// The step that made the call, which also identifies the call.
    pub entered: u64,
    /// The call's rank among all calls. The root is 1.
    pub number: u64,
    /// The number of solutions found before the call.
    pub solutions: u64,
    first_child: usize,
}

impl Open {
    /// The summary that the call would have if it ended at `now`.
    #[inline(always)]
    pub(super) fn close<Frame: Copy>(
        self,
        frame: Frame,
        caller: Option<&Frame>,
        now: &Counters,
    ) -> Closed<Frame> {
        Closed {
            frame,
            caller: caller.copied(),
            entered: self.entered,
            number: self.number,
            left: now.step,
            nodes: now.nodes - self.number + 1,
            solutions: now.solutions - self.solutions,
        }
    }
}

/// A finished call, and all that was below it.
#[derive(Clone, Copy)]
pub struct Closed<Frame> {
    pub frame: Frame,
    /// The caller's frame at the return, which tells the branch that this call was.
    pub caller: Option<Frame>,
    pub entered: u64,
    pub number: u64,
    pub left: u64,
    pub nodes: u64,
    pub solutions: u64,
}

#[derive(Clone)]
pub struct Outline<Frame> {
    open: Vec<Open>,
    closed: Vec<Closed<Frame>>,
    /// The step that made the latest call, which may have ended since.
    pub last_entered: u64,
}

impl<Frame> Outline<Frame> {
    pub fn at_root() -> Self {
        let root = Open { entered: 0, number: 1, solutions: 0, first_child: 0 };
        Self { open: vec![root], closed: Vec::new(), last_entered: 0 }
    }

    pub fn open(&self) -> &[Open] {
        &self.open
    }

    /// The finished children of the call under way at that depth.
    pub fn children(&self, depth: usize) -> &[Closed<Frame>] {
        let end = self.open.get(depth + 1).map_or(self.closed.len(), |child| child.first_child);
        &self.closed[self.open[depth].first_child..end]
    }

    /// Right after a return, the call that has returned.
    pub(super) fn last_closed(&self) -> Option<&Closed<Frame>> {
        self.closed.last()
    }

    /// The whole tree, once the root has returned.
    pub fn root(&self) -> Option<&Closed<Frame>> {
        self.closed.last().filter(|_| self.open.is_empty())
    }

    /// The root's children, once it has returned.
    pub fn last_children(&self) -> &[Closed<Frame>] {
        &self.closed[..self.closed.len() - 1]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.open) + size_of_val(&*self.closed)
    }
}

impl<Frame: Copy> Log<Frame> for Outline<Frame> {
    #[inline(always)]
    fn called(&mut self, &Counters { step, nodes, solutions, .. }: &Counters) {
        let first_child = self.closed.len();
        self.last_entered = step;
        self.open.push(Open { entered: step, number: nodes, solutions, first_child });
    }

    #[inline(always)]
    fn returned(&mut self, frame: Frame, caller: Option<&Frame>, now: &Counters) {
        let Some(call) = self.open.pop() else { return };
        if caller.is_some() {
            self.closed.truncate(call.first_child);
        }
        self.closed.push(call.close(frame, caller, now));
    }
}
