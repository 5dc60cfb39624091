//! Takes a group to where it is wanted: by shipment, and then a move a turn.

use dune_engine::{Action, Choice, Destination, Faction, Game, Move, Origin, Place, Range, Set, Ship, Verb, Viewer};

use super::{
    super::sketch::{March, Task},
    underway::{ErrandStage, GameUnderway},
};

/// No two places are further apart than this many borders.
const WIDTH_OF_THE_MAP: u8 = 12;

/// The fewest territory borders between two places.
pub fn borders_between(game: &Game, from: Place, to: Place) -> u8 {
    let is_within = |borders: &u8| game.map().reach(from, *borders, Set::default()).contains(to);
    (0..WIDTH_OF_THE_MAP).find(is_within).unwrap_or(WIDTH_OF_THE_MAP)
}

impl GameUnderway {
    /// Ships the first of the faction's marches that is still in the reserves and can be paid for.
    pub fn ship(&mut self, faction: Faction) -> bool {
        self.go_on(faction, |game, march| march.from.is_none().then(|| shipment(game, march)).flatten())
    }

    /// Moves the first of the faction's marches that can get nearer to its end.
    pub fn move_on(&mut self, faction: Faction) -> bool {
        self.go_on(faction, |game, march| next_move(game, march, march.from?))
    }

    fn go_on(&mut self, faction: Faction, next_leg: impl Fn(&Game, &March) -> Option<(Action, Place)>) -> bool {
        let leg = self.due().find_map(|(errand, task)| match task {
            Task::March(march) if march.faction == faction => Some((errand, *march, next_leg(&self.game, march)?)),
            _ => None,
        });
        let Some((errand, march, (action, stop))) = leg else { return false };
        self.left[errand] = Task::March(March { from: Some(stop), ..march });
        self.act_for(errand, if stop == march.to { ErrandStage::Done } else { ErrandStage::Begun }, faction, action)
    }
}

fn shipment(game: &Game, march: &March) -> Option<(Action, Place)> {
    let legal = |to: Place| {
        let mut ship = Ship::new(Destination::Map(to.into()));
        ship.forces = march.forces;
        Some((Action::Ship(ship), to)).filter(|(action, _)| game.check(march.faction, action).is_ok())
    };
    let landing = march.landing.unwrap_or(march.to);
    legal(landing).or_else(|| {
        let from_reserves = |action: &Action| matches!(action, Action::Ship(Ship { from: None, no_field: None, .. }));
        let ends = ends(game.options_for(march.faction, Verb::Ship), from_reserves);
        // If it may land there, it is short of spice or forces, and waits for them.
        legal(nearest(game, march, ends, WIDTH_OF_THE_MAP).filter(|_| !ends.contains(landing))?)
    })
}

fn next_move(game: &Game, march: &March, from: Place) -> Option<(Action, Place)> {
    let origin = Origin::One(from.into());
    let legal = |to: Place| {
        let mut order = Move::new(origin.clone(), to.into());
        (order.forces, order.stance) = (march.forces, march.stance.filter(|_| to == march.to));
        Some((Action::Move(order), to)).filter(|(action, _)| game.check(march.faction, action).is_ok())
    };
    legal(march.to).or_else(|| {
        let from_here = |action: &Action| matches!(action, Action::Move(order) if order.from == origin);
        let ends = ends(game.options_for(march.faction, Verb::Move), from_here);
        let is_stuck = ends.is_empty() || ends.contains(march.to);
        legal((!is_stuck).then(|| nearest(game, march, ends, borders_between(game, from, march.to))).flatten()?)
    })
}

/// The places to which the choices that are `wanted` can go.
fn ends(choices: Vec<Choice>, wanted: impl Fn(&Action) -> bool) -> Set<Place> {
    let ranges = choices.iter().filter(|choice| wanted(&choice.action)).flat_map(|choice| &choice.ranges);
    ranges.filter_map(|range| if let Range::To(places) = range { Some(*places) } else { None }).collect()
}

/// One of the `stops` that is nearest to the march's end, and less than `borders` from it. It avoids other factions.
fn nearest(game: &Game, march: &March, stops: Set<Place>, borders: u8) -> Option<Place> {
    if stops.is_empty() {
        return None;
    }
    let board = game.view(Viewer::Public).board;
    let held = board.iter().filter(|(_, there)| there.forces.keys().any(|other| *other != march.faction));
    let stops = stops - held.map(|(place, _)| place.territory().places()).collect();
    let within = |borders| stops & game.map().reach(march.to, borders, Set::default());
    let nearest = (0..borders).map(within).find(|places| !places.is_empty())?;
    let sheltered: Set<Place> = nearest.iter().filter(|place| game.map().shelters(place.territory())).collect();
    let best = if sheltered.is_empty() { nearest } else { sheltered };
    best.iter().nth(usize::from(march.whim) % best.len())
}
