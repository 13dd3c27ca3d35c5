//! What a tab shows of its board: Set up's solver, Play, Watch and Practise, and Compare.

pub mod compare;
pub mod estimate;
pub mod play;
pub mod solve;
pub mod watch;
