//! Chooses the start of each numbered bot game. It takes each roster (a set of factions) in turn, and picks seats,
//! variants and rulings at random.

use dune_engine::{Alliances, CardSet, Faction, Mode, Module, Question, Sector, Start};

use super::dice::Dice;

/// The rosters and games that bots play.
#[derive(Clone, Debug)]
pub struct Lineup(Vec<(Mode, Vec<Faction>)>);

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
        Self(games)
    }

    pub(super) fn start(&self, number: u64, dice: &mut Dice) -> Start {
        let (mode, roster) = &self.0[(number % self.0.len() as u64) as usize];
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
            start.decks = CardSet::ALL[..=dice.below(CardSet::ALL.len())].to_vec();
        }
        if dice.one_in(3) {
            let arising = Question::ALL.iter().filter_map(|question| question.default_in(*mode));
            start.rulings = arising
                .filter_map(|default| {
                    let built = default.question().rulings().filter(|ruling| ruling.is_built_for(*mode));
                    dice.one_of(built.collect::<Vec<_>>().into_iter()).filter(|ruling| *ruling != default)
                })
                .collect();
        }
        let fits = |module: &Module| *module != Module::DoubleFactions || roster.len() == 4;
        start.modules = Module::ALL.iter().copied().filter(fits).filter(|_| dice.one_in(3)).collect();
        start
    }
}
