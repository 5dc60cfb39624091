//! What a frame shows, as the browser gives it and as the engine's view has it.

use std::collections::{BTreeMap, BTreeSet};

use dune_engine::{Card, Faction, Forces, Game, Phase, Prompt, Sector, Spice, View, Viewer};
use serde::Deserialize;

/// What `pictures.js` gives. A frame names its parts by their places in these lists.
#[derive(Deserialize)]
pub struct Shown {
    /// The frames of each case of each file.
    pub files: Vec<Vec<Vec<Frame>>>,
    /// The sentences that fall back on an id, or that tell nothing though every secret is known.
    pub unworded: Vec<String>,
    points: Vec<(u8, Phase, Option<Prompt>)>,
    drawings: Vec<Drawing>,
    holdings: Vec<BTreeMap<Faction, Holding>>,
}

#[derive(Debug, Deserialize)]
pub struct Frame {
    /// 0 is the start.
    pub step: usize,
    /// 0 for the frame of the step itself, which comes after the others.
    pub moment: usize,
    pub is_look_ahead: bool,
    viewer: Viewer,
    point: usize,
    drawing: usize,
    holdings: usize,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct Drawing {
    storm: Option<Sector>,
    /// Each is its place, its owner, its kind and its label.
    pieces: BTreeSet<String>,
}

#[derive(PartialEq, Deserialize)]
struct Holding {
    spice: Option<Spice>,
    hand: Option<Vec<Card>>,
    reserves: Forces,
    tanks: Forces,
}

impl Shown {
    /// Whether the frame has the game's turn, phase and prompt, and [its table](Shown::has_the_table_of).
    pub fn is_of(&self, frame: &Frame, game: &Game) -> bool {
        self.points[frame.point] == (game.turn(), game.phase(), game.prompt()) && self.has_the_table_of(frame, game)
    }

    /// Whether the frame has the game's board, and what each faction holds.
    pub fn has_the_table_of(&self, frame: &Frame, game: &Game) -> bool {
        let view = game.view(frame.viewer);
        let holdings = view.factions.iter().map(|(&faction, own)| {
            let (spice, hand) = (own.spice.seen().copied(), own.hand.seen().cloned());
            (faction, Holding { spice, hand, reserves: own.reserves, tanks: own.tanks })
        });
        self.holdings[frame.holdings] == holdings.collect() && self.drawings[frame.drawing] == Drawing::of(&view)
    }
}

impl Drawing {
    pub fn of(view: &View) -> Drawing {
        let mut pieces = BTreeSet::new();
        for (place, contents) in &view.board {
            for (owner, forces) in &contents.forces {
                let kinds = [("forces", forces.regular), ("forces elite", forces.elite), ("advisors", forces.advisors)];
                let present = kinds.into_iter().filter(|&(_, count)| count > 0);
                pieces.extend(present.map(|(kind, count)| format!("{place} {owner} {kind} {count}")));
            }
            pieces.extend((contents.spice.0 > 0).then(|| format!("{place} spice spice {}", contents.spice)));
        }
        for (owner, token) in view.factions.iter().filter_map(|(owner, own)| Some((owner, own.no_field.as_ref()?))) {
            let label = token.value.seen().map_or("?".into(), ToString::to_string);
            pieces.insert(format!("{} {owner} token {label}", token.at));
        }
        pieces.extend(view.mobile_stronghold.map(|at| format!("{at} ixians pointer H")));
        // In set-up the storm marker is not yet on the map.
        Drawing { storm: (view.turn > 0).then_some(view.storm), pieces }
    }
}
