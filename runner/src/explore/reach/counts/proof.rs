//! A proof, and the sums of which one is made.

use dune_engine::Leader;

use super::super::{goal::Goal, want::Want};

/// Values that cannot hold together, and why.
pub struct Proof {
    /// By their index in the position. Empty if it is the point that cannot come.
    pub values: Vec<usize>,
    pub why: String,
}

/// The values for which `count` gives more than 0, and the sum of what it gives.
pub fn tally(goal: &Goal, count: impl Fn(&Want) -> usize) -> (Vec<usize>, usize) {
    // Two viewers may name one path, which is then one set of pieces.
    let is_first = |index: &usize| goal.expected[..*index].iter().all(|other| other.path != goal.expected[*index].path);
    let values = (0..goal.wants.len()).filter(|index| count(&goal.wants[*index]) > 0).filter(is_first);
    let values = Vec::from_iter(values);
    let sum = values.iter().map(|index| count(&goal.wants[*index])).sum();
    (values, sum)
}

/// The values that hold this traitor card, as a traitor or as a Face Dancer, and how many they are.
pub fn traitor_cards(goal: &Goal, card: Leader) -> (Vec<usize>, usize) {
    tally(goal, |want| match want {
        Want::Traitors(_, all) | Want::FaceDancers(_, all) | Want::RevealedFaceDancers(_, all) => {
            usize::from(all.contains(card))
        }
        _ => 0,
    })
}
