//! Games that nobody wrote: the bots that play them, the soak that searches them for faults, the comparison of
//! two engines move by move, and the search for a way to a position. It returns what it finds, and prints nothing.

pub mod bots;
pub mod compare;
pub mod probe;
pub mod reach;
mod scripting;
pub mod soak;
