//! A solution whose type only its problem knows.

use std::any::Any;
use std::sync::Arc;

use super::{Interrupt, Observer, Progress, Tally};

/// A solution of any problem. Clones share it.
#[derive(Clone)]
pub struct AnySolution(Arc<dyn Any + Send + Sync>);

impl AnySolution {
    pub fn new(solution: impl Any + Send + Sync) -> Self {
        Self(Arc::new(solution))
    }

    /// Panics unless `S` is the solution type of the problem that found this solution.
    pub fn of<S: Any>(&self) -> &S {
        self.0.downcast_ref().expect("a solution only goes back to its own problem")
    }
}

/// Lets an observer of any solutions follow the search of one problem.
impl<S: Any + Send + Sync> Observer<S> for &mut dyn Observer<AnySolution> {
    fn has_room(&self) -> bool {
        (**self).has_room()
    }

    fn solution(&mut self, solution: S) -> Result<(), Interrupt> {
        (**self).solution(AnySolution::new(solution))
    }

    fn stuck_at(&mut self, partial: S) {
        (**self).stuck_at(AnySolution::new(partial));
    }

    fn progress(&mut self, tally: Tally, look: &dyn Fn() -> Progress<S>) -> Result<(), Interrupt> {
        (**self).progress(tally, &|| {
            let Progress { depth, share, partial } = look();
            Progress { depth, share, partial: partial.map(AnySolution::new) }
        })
    }
}
