//! Takes the Hidden Mobile Stronghold to where it is wanted: by placing it, and then a route a turn.

use dune_engine::{Action, Faction, Location, SpecialKarama, Verb};

use super::{
    super::sketch::{Course, Task},
    march::borders_between,
    underway::{ErrandStage, GameUnderway},
};

impl GameUnderway {
    /// Points it at the end of the first course that is due.
    pub fn place_stronghold(&mut self, faction: Faction) -> bool {
        self.course().is_some_and(|(errand, course)| {
            self.act_for(errand, ErrandStage::Done, faction, Action::PlaceStronghold(course.to.into()))
        })
    }

    /// Moves it by this verb, as near to the end of its course as it can get. False if it cannot move.
    pub fn steer(&mut self, faction: Faction, verb: Verb) -> bool {
        let course = self.course().filter(|(_, course)| course.uses_karama || verb == Verb::MoveStronghold);
        let Some((errand, Course { to, takes_spice, .. })) = course else { return false };
        let moves = self.game.options_for(faction, verb).into_iter().filter_map(|choice| {
            let mut action = choice.action;
            let (route, take_spice) = voyage_of(&mut action)?;
            *take_spice = (!takes_spice).then_some(false);
            let (end, length) = (route.last()?.places().iter().next()?, route.len());
            Some(((borders_between(&self.game, end, to), end != to, length), action))
        });
        let Some(((_, is_short, _), action)) = moves.min_by_key(|(remoteness, _)| *remoteness) else { return false };
        self.act_for(errand, if is_short { ErrandStage::Begun } else { ErrandStage::Done }, faction, action)
    }

    fn course(&self) -> Option<(usize, Course)> {
        self.due()
            .find_map(|(errand, task)| if let Task::Steer(course) = task { Some((errand, *course)) } else { None })
    }
}

/// The route of an action that moves the stronghold, and whether it takes spice.
fn voyage_of(action: &mut Action) -> Option<(&[Location], &mut Option<bool>)> {
    match action {
        Action::MoveStronghold(voyage) => Some((&voyage.route, &mut voyage.take_spice)),
        Action::SpecialKarama(SpecialKarama::Route { route, take_spice }) => Some((route, take_spice)),
        _ => None,
    }
}
