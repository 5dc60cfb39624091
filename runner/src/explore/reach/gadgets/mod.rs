//! Gadgets: the few errands that change one kind of value, such as killing a leader or moving spice.
//!
//! A gadget reads the last playout and guesses; it never has to be right. Where there are several ways, it takes one
//! by the dice. The playout then shows what came of it, and the search keeps what helps.

mod battles;
mod cards;
mod choosing;
mod forces;
mod leaders;
mod mending;
mod spice;
mod table;
mod tweaks;
mod workshop;

pub use workshop::Workshop;
