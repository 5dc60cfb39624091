//! What is given: a start, and perhaps some steps. Whatever its deal leaves open may still be named.

use std::collections::BTreeMap;

use dune_engine::{Deal, Draw, Game, Mode, Start};

use super::sketch::{Sketch, Task};
use crate::{
    run::{
        draws::{self, DealList, DealSlot},
        player::{ScriptPlayer, Settings},
    },
    scenario::{Scenario, ScriptStep},
};

/// The storm card that moves the storm as far as idle dials do. A way that is found with it holds whether the table
/// draws cards or dials.
const STEADY_STORM: u8 = 2;

/// Outcomes of chance, by their places in a deal.
pub type Naming = BTreeMap<DealSlot, Draw>;

/// One game of a scenario, up to the end of its own steps.
pub struct Beginning<'a> {
    pub scenario: &'a Scenario,
    pub start: Start,
    /// What the scenario's own deal names.
    pub given: Naming,
    /// The game after the steps, with nothing more named.
    pub game: Game,
}

impl<'a> Beginning<'a> {
    /// None if the start is invalid or a step fails.
    pub fn new(scenario: &'a Scenario, game: Mode) -> Option<Self> {
        let start = scenario.start(game);
        let game = play(scenario, start.clone())?.game().own_game()?.clone();
        Some(Beginning { scenario, given: draws::named(&start.deal), start, game })
    }

    /// The game after the steps, with these outcomes named too. None if a step then fails.
    pub fn play(&self, naming: &Naming) -> Option<ScriptPlayer<'static>> {
        let mut start = self.start.clone();
        start.deal = self.deal(naming);
        play(self.scenario, start)
    }

    /// The scenario's deal, with these outcomes at the positions that it leaves open.
    pub fn deal(&self, naming: &Naming) -> Deal {
        let mut deal = self.start.deal.clone();
        let open = naming.iter().filter(|(slot, _)| !self.given.contains_key(slot));
        open.for_each(|(&(_, position), &draw)| draws::name(&mut deal, position, draw));
        deal
    }

    /// The outcomes that a sketch asks for. Where two errands name one position, the later one wins.
    pub fn naming(&self, sketch: &Sketch) -> Naming {
        let storms =
            (0..usize::from(sketch.last_turn)).map(|card| ((DealList::Storm, card), Draw::Storm(STEADY_STORM)));
        let mut naming: Naming = storms.filter(|_| self.start.game == Mode::Advanced).collect();
        for errand in &sketch.errands {
            match errand.task {
                Task::Name { slot, draw } => naming.extend([(slot, draw)]),
                Task::Blow { card, position, .. } => naming.extend([((DealList::Spice, position), Draw::Spice(card))]),
                Task::Pick { pick, position } => naming.extend([((DealList::Blind, position), Draw::Blind(pick))]),
                Task::Buy(ref purchase) => {
                    let slots = purchase.positions.iter().map(|&position| (DealList::Treachery, position));
                    naming.extend(slots.zip(purchase.cards.iter().copied().map(Draw::Treachery)));
                }
                _ => {}
            }
        }
        naming.retain(|slot, _| !self.given.contains_key(slot));
        naming
    }
}

/// The steps of a scenario without branches, the inherited ones first.
pub fn steps_of(scenario: &Scenario) -> impl Iterator<Item = &ScriptStep> {
    scenario.inherited.iter().chain(&scenario.steps)
}

fn play(scenario: &Scenario, start: Start) -> Option<ScriptPlayer<'static>> {
    let mut player = ScriptPlayer::start(Settings::with_events(), start, true).ok()?;
    steps_of(scenario).try_for_each(|step| player.step(step)).ok()?;
    Some(player)
}
