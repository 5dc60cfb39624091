//! Chooses the start of each numbered bot game. It takes each roster (a set of factions) in turn, and picks seats,
//! variants and rulings at random.

use dune_engine::{Alliances, CardSet, Faction, Mode, Module, Question, Ruling, Sector, Set, Start};

use super::dice::Dice;
use crate::{
    run::protocol::Support,
    scenario::rulings::{self, Departure},
};

/// The rosters and games that bots play.
#[derive(Clone, Debug)]
pub struct Lineup {
    games: Vec<(Mode, Vec<Faction>)>,
    rulings: BotRulings,
    /// What the engine for which the games are meant declares.
    support: Option<Support>,
}

/// The rulings under which bots play.
#[derive(Clone, Debug)]
pub enum BotRulings {
    /// Our defaults in half of the games. In the others, every question is drawn among its default and these.
    ByChance(Set<Ruling>),
    /// One table's, in every game.
    OfTable(Vec<Departure>),
}

impl Lineup {
    /// Every roster of `players` factions, in `game`. `None` stands for every size, or for both games. `players` is
    /// clamped to between two and six.
    pub fn new(players: Option<usize>, game: Option<Mode>) -> Self {
        let sizes = players.map(|size| size.clamp(2, Sector::CIRCLES.len()));
        let sizes = sizes.map_or(2..=Sector::CIRCLES.len(), |size| size..=size);
        let roster = |seated: u32| -> Vec<Faction> {
            (0..).zip(Faction::ALL).filter(|(bit, _)| seated >> bit & 1 == 1).map(|(_, faction)| *faction).collect()
        };
        let rosters = (0..1 << Faction::ALL.len()).map(roster).filter(|roster| sizes.contains(&roster.len()));
        let modes = Mode::ALL.iter().copied().filter(|mode| game.is_none_or(|game| game == *mode));
        let mut games: Vec<_> =
            rosters.flat_map(|roster| modes.clone().map(move |mode| (mode, roster.clone()))).collect();
        // Shuffled in a fixed order, so that even a short soak or a single shard meets all sizes and both games.
        Dice::new(0, 0).shuffle(&mut games);
        Self { games, rulings: BotRulings::ByChance(Ruling::ALL.iter().copied().collect()), support: None }
    }

    pub fn under(self, rulings: BotRulings) -> Self {
        Self { rulings, ..self }
    }

    /// Only the rosters that have all these factions. None if there is no such roster.
    pub fn seating(mut self, factions: &[Faction]) -> Option<Self> {
        self.games.retain(|(_, roster)| factions.iter().all(|faction| roster.contains(faction)));
        (!self.games.is_empty()).then_some(self)
    }

    /// Only games that an engine with this support can play. None if there is no such game.
    pub fn within(mut self, support: &Support) -> Option<Self> {
        self.games.retain(|(mode, roster)| {
            let mut plainest = Start::new(*mode, roster);
            plainest.decks = vec![CardSet::Base];
            support.lacks_to_play(&plainest).is_none()
        });
        (!self.games.is_empty()).then(|| Self { support: Some(support.clone()), ..self })
    }

    pub(super) fn support(&self) -> Option<&Support> {
        self.support.as_ref()
    }

    pub(super) fn start(&self, number: u64, dice: &mut Dice) -> Start {
        let (mode, roster) = &self.games[(number % self.games.len() as u64) as usize];
        let mut circles = Sector::CIRCLES;
        dice.shuffle(&mut circles);
        let mut start = Start::new(*mode, roster);
        start.factions = roster.iter().copied().zip(circles).collect();
        start.seed = Some(dice.seed() >> 32);
        if dice.one_in(6) {
            let members = [Some(2), Some(3), None][dice.below(3)];
            start.alliances = Alliances { members, strongholds: 3 + dice.below(2) as u8 };
        }
        if dice.one_in(6) {
            let is_in = |deck: &CardSet| *deck == CardSet::Base || dice.one_in(2);
            start.decks = CardSet::ALL.iter().copied().filter(is_in).collect();
        }
        match &self.rulings {
            BotRulings::ByChance(_) if dice.one_in(2) => {}
            BotRulings::ByChance(among) => start.rulings = drawn(*among, *mode, dice),
            BotRulings::OfTable(departures) => start = rulings::under(start, departures),
        }
        let fits = |module: &Module| *module != Module::DoubleFactions || roster.len() == 4;
        start.modules = Module::ALL.iter().copied().filter(fits).filter(|_| dice.one_in(3)).collect();
        self.support.iter().for_each(|support| support.trim(&mut start));
        start
    }
}

/// Draws an option of every question that can arise in the game, and keeps those that are not the default.
fn drawn(among: Set<Ruling>, game: Mode, dice: &mut Dice) -> Vec<Ruling> {
    let defaults = Question::ALL.iter().filter_map(|question| question.default_in(game));
    let draw = |default: Ruling| {
        let is_playable = |&ruling: &Ruling| ruling == default || (among.contains(ruling) && ruling.is_built_for(game));
        let options = Vec::from_iter(default.question().rulings().filter(is_playable));
        dice.one_of(options.into_iter()).filter(|&ruling| ruling != default)
    };
    defaults.filter_map(draw).collect()
}
