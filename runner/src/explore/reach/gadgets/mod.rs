//! Gadgets: the few errands that change one kind of value, such as killing a leader or moving spice.
//!
//! A gadget reads the last playout and guesses; it never has to be right. Where there are several ways, it takes one
//! by the dice. The playout then shows what came of it, and the search keeps what helps.

mod advisors;
mod alliances;
mod auctions;
mod battle_at_hand;
mod battles;
mod blows;
mod choosing;
mod discards;
mod face_dancers;
mod forces;
mod hands;
mod ixians;
mod leaders;
mod marches;
mod mending;
mod prompts;
mod purses;
mod revivals;
mod sandtrout;
mod storm;
mod tech_tokens;
mod tokens;
mod tweaks;
mod victory;
mod workshop;

pub use workshop::Workshop;
