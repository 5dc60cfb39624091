//! A rule set: a faction, a set of cards or a module.

use crate::api::forms::{Named, PromptDeclaration};
use crate::hooks::Hooks;
use crate::pieces::*;
use crate::rule::Rule;
use crate::set::Set;
use crate::table::Side;
use crate::verbs::Verb;

/// What a faction, a set of cards or a module adds to the common rules. Its steps, verbs and view paths are listed
/// elsewhere: in `rule_sets/mod.rs`, `verbs/mod.rs` and `game/view.rs`.
pub(crate) struct RuleSet {
    pub in_play: InPlay,
    /// Its treachery cards.
    pub cards: &'static [CardRules],
    /// Its abilities that a Karama can cancel.
    pub abilities: &'static [AbilityRules],
    /// Adds its functions to the hooks.
    pub attach: fn(&mut Hooks),
}

/// When a rule set is in play.
pub(crate) enum InPlay {
    /// When the faction is seated.
    Faction(Faction, Sheet),
    /// When the players have chosen any of these sets of cards.
    Deck(&'static [CardSet]),
    /// When the faction that brings these cards is seated. They are not shuffled into the deck.
    CardsOf(Faction),
    /// When the players have chosen this module.
    Module(Module),
}

/// The figures on a faction's player sheet.
pub(crate) struct Sheet {
    pub spice: Spice,
    /// Where its forces start on the map, and how many, if the faction has no choice in that.
    pub garrison: Option<(Territory, Forces)>,
    /// How many of its 20 forces are elites, and by which clause.
    pub elites: Option<(u8, Rule)>,
    /// Whether those are starred forces, which only the Advanced game tells apart, and of which one is revived a turn.
    pub elites_are_starred: bool,
    /// What an elite costs to revive, if that is not what any force costs, and the clause by which an ally who pays for it
    /// pays the same.
    pub elite_price: Option<(Spice, Rule)>,
    /// Whether its forces have a second side, on which they are advisors.
    pub has_advisors: bool,
    pub free_revival: u8,
    pub hand_limit: usize,
    pub starting_cards: usize,
    /// The clause by which it is dealt no traitor cards.
    pub has_no_traitors: Option<Rule>,
    /// The clause by which it keeps all four traitor cards.
    pub keeps_all_traitors: Option<Rule>,
    /// The card set of the box that the faction comes in, which is in the deck by default when it is seated.
    pub deck: CardSet,
    /// The clauses that state its start, its leaders, its free revival and its hand limit.
    pub start_rule: Rule,
    pub leaders_rule: Rule,
    pub revival_rule: Rule,
    pub hand_rule: Rule,
}

impl Sheet {
    pub const FORCES: u8 = 20;
    pub const HAND_LIMIT: usize = 4;

    /// The usual sheet, for a faction to override in part: no fixed forces on the map, no elites and no advisors.
    pub const fn common(spice: u16, free_revival: u8, start_rule: Rule, leaders_rule: Rule) -> Self {
        Self {
            spice: Spice(spice),
            garrison: None,
            elites: None,
            elites_are_starred: true,
            elite_price: None,
            has_advisors: false,
            free_revival,
            hand_limit: Self::HAND_LIMIT,
            starting_cards: 1,
            has_no_traitors: None,
            keeps_all_traitors: None,
            deck: CardSet::Base,
            start_rule,
            leaders_rule,
            revival_rule: start_rule,
            hand_rule: Rule::BiddingHandLimit,
        }
    }
}

/// One treachery card of a rule set.
#[derive(Clone, Copy)]
pub(crate) struct CardRules {
    pub card: Card,
    pub copies: u8,
    /// What it can be played as, according to its printed text. A card with no role is played by a verb of its own.
    pub roles: Set<Role>,
    /// What it can be played as in the other slot of a plan, when another card fills its own.
    pub second_role: Option<Role>,
    pub weapon: Option<Weapon>,
    pub defense: Option<Defense>,
    /// A kind that it counts as for the Voice and a Truthtrance, though it does not act as one.
    pub answers_to: Option<Kind>,
    /// The verb by which it is played outside a battle plan. A Karama's verbs are known to the common rules.
    pub played_by: Option<Verb>,
    /// Whether a window is kept for it after the plans are revealed, so that a promise to play it may wait until then.
    pub waits_for_plans: bool,
}

/// What a weapon does to a leader.
#[derive(Clone, Copy)]
pub(crate) struct Weapon {
    pub rule: Rule,
    /// Whether it strikes its own side's leader too.
    pub strikes_both: bool,
    /// Whether it kills, given the side that wields it and what the victim's defense guards against.
    pub kills: fn(&Side, Guard) -> bool,
}

/// What a defense does for a leader.
#[derive(Clone, Copy)]
pub(crate) struct Defense {
    pub rule: Rule,
    pub guard: Guard,
}

/// What a leader is guarded against.
#[derive(Clone, Copy)]
pub(crate) struct Guard {
    pub projectiles: bool,
    pub poison: bool,
    /// Whether it is by a Shield, which matters to a Lasgun and to Artillery Strike.
    pub is_shield: bool,
    /// Whether it is by an antidote, which works on a poison that no Snooper finds.
    pub is_antidote: bool,
}

impl Guard {
    pub const NONE: Self = Self { projectiles: false, poison: false, is_shield: false, is_antidote: false };
    pub const SHIELD: Self = Self { projectiles: true, is_shield: true, ..Self::NONE };
    pub const SNOOPER: Self = Self { poison: true, ..Self::NONE };
}

impl CardRules {
    /// One copy of a card that does nothing in a battle plan.
    pub const fn new(card: Card, roles: &[Role]) -> Self {
        Self {
            card,
            copies: 1,
            roles: Role::set(roles),
            second_role: None,
            weapon: None,
            defense: None,
            answers_to: None,
            played_by: None,
            waits_for_plans: false,
        }
    }

    pub const fn weapon(card: Card, role: Role, weapon: Weapon) -> Self {
        Self { weapon: Some(weapon), ..Self::new(card, &[role]) }
    }

    pub const fn defense(card: Card, role: Role, rule: Rule, guard: Guard) -> Self {
        Self { defense: Some(Defense { rule, guard }), ..Self::new(card, &[role]) }
    }

    /// One more copy of a card that an earlier rule set declares.
    pub const fn another(card: Card) -> Self {
        Self::new(card, &[])
    }

    pub const fn answering_to(self, kind: Kind) -> Self {
        Self { answers_to: Some(kind), ..self }
    }

    pub const fn played_by(self, verb: Verb) -> Self {
        Self { played_by: Some(verb), ..self }
    }

    pub const fn waiting_for_plans(self) -> Self {
        Self { waits_for_plans: true, ..self }
    }

    pub const fn times(self, copies: u8) -> Self {
        Self { copies, ..self }
    }

    /// Every copy of these cards.
    pub const fn all(cards: &[Self]) -> Cards {
        match cards {
            [] => Cards::NONE,
            [first, rest @ ..] => Self::all(rest).and(first.copies, first.card),
        }
    }
}

/// An ability that a Karama can cancel.
#[derive(Clone, Copy)]
pub(crate) struct AbilityRules {
    pub ability: Ability,
    /// The clause that grants it. `None` where the ability stands for several clauses.
    pub granted_by: Option<Rule>,
    /// The clause that says what cancelling it does.
    pub cancelled_by: Rule,
    /// Whether it bears on battle plans, and so can be cancelled only before they are made.
    pub bears_on_plans: bool,
    /// When its `cancel-ABILITY` window opens, and for whom.
    pub window: PromptDeclaration,
}

impl AbilityRules {
    pub const fn new(
        ability: Ability,
        granted_by: Rule,
        cancelled_by: Rule,
        names: Named,
        opens: &'static str,
    ) -> Self {
        Self { granted_by: Some(granted_by), ..Self::of_several_clauses(ability, cancelled_by, names, opens) }
    }

    pub const fn of_several_clauses(ability: Ability, cancelled_by: Rule, names: Named, opens: &'static str) -> Self {
        let window = PromptDeclaration { opens, names };
        Self { ability, granted_by: None, cancelled_by, bears_on_plans: false, window }
    }

    /// An ability that the Karama tables leave out, and that only a ruling lets a Karama cancel.
    pub const fn unlisted(ability: Ability, names: Named, opens: &'static str) -> Self {
        Self::of_several_clauses(ability, Rule::KaramaImmuneUnlisted, names, opens)
    }

    pub const fn bearing_on_plans(self) -> Self {
        Self { bears_on_plans: true, ..self }
    }
}
