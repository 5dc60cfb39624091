//! What is given: a start, and perhaps some steps. Whatever its deal leaves open may still be named.

use std::collections::{BTreeMap, BTreeSet};

use dune_engine::{Deal, Draw, Game, Mode, Start};

use super::sketch::{Sketch, Task};
use crate::{
    input::text::TextFile,
    run::{
        draws::{self, DealList, DealSlot},
        player::{self, ScriptPlayer, Settings},
        reliance::{Reliance, reliances},
    },
    scenario::{Scenario, ScriptStep, StepKind},
};

/// The storm card that moves the storm as far as idle dials do. A way that is found with it holds whether the table
/// draws cards or dials.
const STEADY_STORM: u8 = 2;

/// Outcomes of chance, by their places in a deal.
pub type Naming = BTreeMap<DealSlot, Draw>;

/// One game of a scenario, up to the end of its own steps.
pub struct Beginning<'a> {
    pub scenario: &'a Scenario,
    /// The scenario's start, without its seed: a way from a seeded start names all that it draws.
    pub start: Start,
    /// What the scenario's own deal names, and what its steps rely on.
    pub given: Naming,
    /// What open chance gave during the steps. It stays so unless a sketch has another use for the card or its place.
    drawn_by_the_steps: Naming,
    /// The game after the steps, with nothing more named.
    pub game: Game,
}

impl<'a> Beginning<'a> {
    /// None if the start is invalid or a step fails.
    pub fn new(scenario: &'a Scenario, game: Mode) -> Option<Self> {
        let mut start = scenario.start(game);
        let player = play(scenario, start.clone())?;
        let drawn = player.history().draws.given.iter().filter(|_| steps_of(scenario).next().is_some());
        let drawn_by_the_steps = drawn.map(|(slot, (draw, _))| (*slot, *draw)).collect();
        let as_one_file = continued(scenario, &[game], start.deal.clone(), []);
        let outcomes = player::play(&as_one_file, Settings::with_events(), |_| true).ok()?;
        for Reliance { slot: (_, position), draw, .. } in reliances(&as_one_file, &outcomes) {
            draws::name(&mut start.deal, position, draw);
        }
        let (given, game) = (draws::named(&start.deal), player.game().own_game()?.clone());
        start.seed = None;
        Some(Beginning { scenario, start, given, drawn_by_the_steps, game })
    }

    /// The game after the steps, with these outcomes named too. None if a step then fails.
    pub fn play(&self, naming: &Naming) -> Option<ScriptPlayer<'static>> {
        let mut start = self.start.clone();
        start.deal = self.deal(naming);
        play(self.scenario, start)
    }

    /// Whether the scenario has a seed.
    pub fn is_seeded(&self) -> bool {
        self.scenario.opening.start.seed.is_some()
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
        let mut naming = Naming::new();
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
        let wanted: BTreeSet<String> =
            naming.values().filter(|it| !matches!(it, Draw::Storm(_))).copied().map(draws::id).collect();
        let stays = |draw: &Draw| !wanted.contains(&draws::id(*draw));
        // A row is an order of cards that have been drawn, so it holds only while those are the same.
        let mut cards = self.drawn_by_the_steps.iter().filter(|(slot, _)| slot.0 == DealList::Treachery);
        let keeps_rows = cards.all(|(slot, draw)| stays(draw) && !naming.contains_key(slot));
        let kept = self.drawn_by_the_steps.iter();
        let kept = kept.filter(|(slot, draw)| if slot.0 == DealList::Row { keeps_rows } else { stays(draw) });
        let storms = (0..usize::from(sketch.last_turn)).filter(|_| self.start.game == Mode::Advanced);
        let storms = storms.map(|position| ((DealList::Storm, position), Draw::Storm(STEADY_STORM)));
        for (slot, draw) in kept.map(|(slot, draw)| (*slot, *draw)).chain(storms) {
            naming.entry(slot).or_insert(draw);
        }
        naming.retain(|slot, _| !self.given.contains_key(slot));
        naming
    }
}

/// The scenario as one file without citations: in these games, with this deal, and with `more` steps after its own.
pub fn continued(
    scenario: &Scenario,
    games: &[Mode],
    deal: Deal,
    more: impl IntoIterator<Item = StepKind>,
) -> Scenario {
    let (mut opening, file) = (scenario.opening.clone(), TextFile::new("", ""));
    (opening.start.deal, opening.games, opening.file) = (deal, games.to_vec(), file.clone());
    let steps = steps_of(scenario).map(|step| step.kind.clone()).chain(more);
    let steps = steps.map(|kind| ScriptStep { file: file.clone(), ..ScriptStep::loose(kind) }).collect();
    Scenario::of(file, opening, steps)
}

/// The steps of a scenario without branches, the inherited ones first.
fn steps_of(scenario: &Scenario) -> impl Iterator<Item = &ScriptStep> {
    scenario.inherited.iter().chain(&scenario.steps)
}

fn play(scenario: &Scenario, start: Start) -> Option<ScriptPlayer<'static>> {
    let mut player = ScriptPlayer::start(Settings::with_events(), start, true).ok()?;
    steps_of(scenario).try_for_each(|step| player.step(step)).ok()?;
    Some(player)
}
