//! What a rule set keeps secret and what pieces it has, as views, twins and the audit need to know.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

use super::HOOKS;
use super::hook::Unranked;
use crate::api::Viewer;
use crate::pieces::{Cards, Faction, Leader};
use crate::rule::Rule;
use crate::set::Set;
use crate::table::Table;

hooks! {
    /// The hooks for views, twins and the audit. A rule set's own view paths are not hooks, and are listed in
    /// `game/view.rs`.
    SecretsAndPieces {
        /// Changes what a viewer may see at the common paths.
        sight: Unranked<fn(&mut Sight)>,
        /// Names the clauses that decide what a viewer sees.
        view_rules: Unranked<fn(Sight, &mut ViewRules)>,
        /// Changes, in a twin, each of its secrets that the twin's viewer may not know.
        scramble: Unranked<fn(&mut Twin)>,
        /// Adds the cards that a faction has named or staked, which a twin must leave in its hand.
        shown_cards: Unranked<fn(&Table, Faction, &mut Cards)>,
        /// Adds the common pieces that it holds to the count, and counts its own.
        census: Unranked<fn(&Table, &mut Census) -> Result<(), Breach>>,
    }
}

/// Who is looking at the table, and what the rule sets hide from or show to that viewer.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub table: &'a Table,
    /// The viewer's faction, or none for an onlooker.
    own: Set<Faction>,
    /// The leaders whose whereabouts are kept from the viewer.
    pub hidden_leaders: Set<Leader>,
    /// The leaders whose whereabouts the viewer knows, even if another rule set has put them among the hidden.
    pub shown_leaders: Set<Leader>,
    /// The factions that have lost one of the hidden leaders, though they do not own it.
    pub hidden_holders: Set<Faction>,
    /// Whether the viewer hears what a side discloses of its plan.
    pub hears_disclosures: bool,
    /// The sides whose dial is kept from the viewer, though it is shown the rest of their plan.
    pub hidden_dials: Set<Faction>,
}

impl<'a> Sight<'a> {
    pub fn new(table: &'a Table, viewer: Viewer) -> Self {
        let own = table.factions().such_that(|faction| viewer == faction.into());
        let fights = table.battle.as_ref().is_some_and(|battle| battle.combatants().meets(own));
        let mut sight = Self {
            table,
            own,
            hidden_leaders: Set::EMPTY,
            shown_leaders: Set::EMPTY,
            hidden_holders: Set::EMPTY,
            hears_disclosures: fights,
            hidden_dials: Set::EMPTY,
        };
        HOOKS.secrets.sight.of(table).for_each(|amend| amend(&mut sight));
        sight.hidden_leaders -= sight.shown_leaders;
        sight
    }

    pub fn is(self, faction: Faction) -> bool {
        self.own.contains(faction)
    }

    pub fn is_among(self, factions: Set<Faction>) -> bool {
        self.own.meets(factions)
    }

    /// Whether the viewer knows where all of a faction's leaders are, but for any that another has adopted.
    pub fn knows_leaders_of(self, faction: Faction) -> bool {
        let leaders = &self.table.leaders;
        !self.hidden_leaders.meets(leaders.owned_by(faction) - leaders.adopted)
            && !self.hidden_holders.contains(faction)
    }

    /// Whether the viewer knows which of a faction's leaders are dead. One who is shown its secret dead does.
    pub fn knows_dead_of(self, faction: Faction) -> bool {
        self.knows_leaders_of(faction) || self.shown_leaders.meets(self.table.leaders.dead_of(faction))
    }
}

/// The clauses that decide what a viewer sees, each with the full dotted path that it decides.
#[derive(Default)]
pub(crate) struct ViewRules(pub Vec<(String, Rule)>);

/// Whether a clause bears on a path just now, the path, and the clause.
type Deciding<'a> = (bool, &'a str, Rule);

impl ViewRules {
    fn add_under(&mut self, prefix: [&str; 3], deciding: &[Deciding]) {
        let [first, second, third] = prefix;
        let bearing = deciding.iter().filter(|(bears, ..)| *bears);
        self.0.extend(bearing.map(|(_, path, rule)| ([first, second, third, path].concat(), *rule)));
    }

    pub fn add(&mut self, deciding: &[Deciding]) {
        self.add_under([""; 3], deciding);
    }

    /// Like `add`, for paths that are relative to `factions.FACTION`.
    pub fn add_for_faction(&mut self, faction: Faction, deciding: &[Deciding]) {
        self.add_under(["factions.", faction.id(), "."], deciding);
    }

    /// Like `add`, for `battle.plans.FACTION`. A path is empty for the whole plan, or names a part such as `.leader`.
    pub fn add_for_plan(&mut self, faction: Faction, deciding: &[Deciding]) {
        self.add_under(["battle.plans.", faction.id(), ""], deciding);
    }
}

/// A copy of a game whose secrets are being changed: all those that one viewer may not know. Only test harnesses make
/// one.
#[cfg_attr(not(feature = "checks"), allow(dead_code))]
pub(crate) struct Twin<'a> {
    pub real: &'a Table,
    pub table: Table,
    /// The viewer's faction, or none for an onlooker.
    pub own: Set<Faction>,
    pub rivals: Set<Faction>,
    /// The rivals on whose holdings the next prompts may openly depend. A twin leaves those holdings as they are.
    pub being_tested: Set<Faction>,
    /// Whether the twin also changes the secrets that play will reveal, such as a sealed plan, and not only what the
    /// rivals hold.
    pub changes_sealed_secrets: bool,
    pub dice: ChaCha8Rng,
}

impl Twin<'_> {
    /// A number from 0 to `count - 1`, by chance.
    pub fn below(&mut self, count: usize) -> usize {
        self.dice.next_u32() as usize % count.max(1)
    }
}

/// What the rule sets tell the audit, because it cannot find it in the common state.
#[derive(Default)]
pub(crate) struct Census {
    /// The treachery cards that the rule sets hold outside any hand or deck, such as Richese's cache.
    pub cards: Cards,
    /// The traitor cards that they hold outside the deck and behind no shield.
    pub traitor_cards: Vec<Leader>,
    /// The traitor cards of this game that name no leader disc.
    pub traitors_without_discs: Set<Leader>,
    /// How many cards of the spice deck and its piles are neither territories nor worms.
    pub other_spice_cards: usize,
    /// The factions whose hand may be over its limit just now.
    pub may_exceed_hand_limit: Set<Faction>,
}

/// Pieces that do not add up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// What was counted, such as `forces.fremen`.
    pub field: String,
    /// What was found.
    pub detail: String,
}

/// Ends the audit with a breach unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $field:expr, $detail:expr $(,)?) => {
        if !$holds {
            return Err($crate::hooks::Breach { field: $field.to_string(), detail: $detail.to_string() });
        }
    };
}
pub(crate) use ensure;
