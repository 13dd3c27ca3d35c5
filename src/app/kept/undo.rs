//! Undo and redo, as a list of whole states.

use std::collections::VecDeque;

#[derive(Clone)]
pub struct UndoStack<T> {
    past: VecDeque<T>,
    pub present: T,
    future: Vec<T>,
}

impl<T> UndoStack<T> {
    const LONGEST: usize = 1000;

    pub fn new(present: T) -> Self {
        Self { past: VecDeque::new(), present, future: Vec::new() }
    }

    pub fn push(&mut self, next: T) {
        if self.past.len() == Self::LONGEST {
            self.past.pop_front();
        }
        self.past.push_back(std::mem::replace(&mut self.present, next));
        self.future.clear();
    }

    pub fn states(&self) -> impl Iterator<Item = &T> {
        self.past.iter().chain([&self.present]).chain(&self.future)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, before));
        }
    }

    /// Undoes a step that is older than the list.
    pub fn undo_to(&mut self, before: T) {
        self.future.push(std::mem::replace(&mut self.present, before));
    }

    pub fn redo(&mut self) {
        if let Some(after) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, after));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_state_ends_what_could_be_redone() {
        let mut stack = UndoStack::new('a');
        stack.push('b');
        stack.push('c');
        stack.undo();
        stack.undo();
        stack.undo();
        assert_eq!(stack.present, 'a');
        stack.redo();
        stack.push('d');
        assert!(!stack.can_redo());
        assert_eq!(String::from_iter(stack.states()), "abd");
    }

    #[test]
    fn only_the_oldest_states_are_dropped() {
        let mut stack = UndoStack::new(0);
        for state in 1..=UndoStack::<usize>::LONGEST + 5 {
            stack.push(state);
        }
        while stack.can_undo() {
            stack.undo();
        }
        assert_eq!(stack.present, 5);
    }
}
