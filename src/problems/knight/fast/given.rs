//! The tours that merging has given, so that no later one repeats them.

use crate::grid::Square;
use crate::problems::knight::Tour;

/// The tours are kept sorted. Two nearly always differ within a few squares, so looking one up
/// costs much less than writing it out.
#[derive(Default)]
pub struct GivenTours(Vec<Tour>);

impl GivenTours {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, squares: impl Iterator<Item = Square> + Clone) -> bool {
        self.0.binary_search_by(|tour| tour.iter().copied().cmp(squares.clone())).is_ok()
    }

    pub fn add(&mut self, tour: Tour) {
        let place = self.0.partition_point(|earlier| *earlier < tour);
        self.0.insert(place, tour);
    }
}
