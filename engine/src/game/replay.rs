//! What the runner needs to find out cheaply whether another ruling would change a game. It needs the `checks` feature,
//! and is no part of the stable interface.

use super::Game;
use crate::prelude::*;
use crate::rule::Ruling;

#[doc(hidden)]
impl Game {
    /// Like [`Game::questions_read`], but then forgets them.
    pub fn take_questions_read(&mut self) -> Set<Question> {
        std::mem::take(&mut self.table.readings).questions()
    }

    /// A copy that goes on under this ruling. It is the game that the ruling would have led to only if the ruling would
    /// have changed nothing so far.
    pub fn going_on_under(&self, ruling: Ruling) -> Game {
        let mut copy = self.clone();
        copy.table.agreed.rulings.retain(|other| other.question() != ruling.question());
        copy.table.agreed.rulings.push(ruling);
        copy
    }

    /// Whether the two games are equal in all but their rulings.
    pub fn stands_as(&self, other: &Game) -> bool {
        let mut copy = self.clone();
        copy.table.agreed.rulings.clone_from(&other.table.agreed.rulings);
        copy == *other
    }
}
