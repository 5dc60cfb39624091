//! The terms on which things are done. The common rules state them first, and each rule set may then amend them.

use super::HOOKS;
use super::hook::Hook;
use crate::api::{Checked, Choice, Disclosure, Element, MapInPlay, Payment, Prompt, Refusal, Stance};
use crate::pieces::*;
use crate::rule::Rule;
use crate::set::Set;
use crate::table::{Battle, Pile, Side, Step, Table, Tender};
use crate::verbs::Verb;

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident($table:ident: $table_type:ty, $($fact:ident: $type:ty),*),)*) => {
        hooks! {
            /// The hooks that amend terms. Each function sees the terms as those of lower rank have left them.
            Terms { $($(#[$doc])* $name: Hook<fn($table_type, $($type),*)>,)* }
        }

        /// Lets the rule sets in play amend some terms.
        pub(crate) mod amend {
            use super::*;

            $(
                $(#[$doc])*
                pub(crate) fn $name($table: $table_type, $($fact: $type),*) {
                    for amend in HOOKS.amend.$name.of($table) {
                        amend($table, $($fact),*);
                    }
                }
            )*
        }
    };
}

terms! {
    /// The map in play.
    map(table: &Table, map: &mut MapInPlay),
    /// The treachery deck as it is first shuffled.
    deck(table: &Table, cards: &mut Cards),
    /// The step at which a rival may answer a faction's Karama, before the card leaves its hand.
    karama_answer(table: &Table, player: Faction, answer: &mut Option<Step>),
    /// The spice that is set aside behind a bid which a Karama is to pay.
    karama_bid(table: &Table, bid: &mut Tender),
    /// What a card can be played as, in a faction's hand.
    card(table: &Table, terms: &mut CardTerms),
    /// The cards of a faction's hand that it can neither play nor part with.
    committed_cards(table: &Table, faction: Faction, cards: &mut Cards),
    /// What a faction has bound itself to do.
    commitments(table: &Table, faction: Faction, commitments: &mut Vec<Commitment>),
    /// The living leaders that a faction could put in a plan.
    leaders_held(table: &Table, faction: Faction, leaders: &mut Set<Leader>),
    /// A payment that is about to be made. A function that splits off a part of it pays that part itself, with
    /// `Table::pay` and a purpose of its own.
    payment(table: &mut Table, payment: &mut Payment),
    /// Who is asked at a window of a battle.
    battle_window(table: &Table, battle: &Battle, prompt: &mut Prompt),
    /// What a faction is offered for a verb.
    options(table: &Table, faction: Faction, verb: Verb, choices: &mut Vec<Choice>),
    /// Whether the game goes on, and does not yet wait at the prompt that it has reached. A function that carries out
    /// something that was put off until such a prompt says that it does.
    waiting(table: &mut Table, goes_on: &mut bool),

    /// Whether the storm moves by a card after the first turn, and not by the dials.
    storm_uses_the_deck(table: &Table, uses_the_deck: &mut bool),
    /// The spice that a territory card is about to bring, whether or not the storm will keep it off the map.
    blow(table: &mut Table, amount: &mut Spice),
    /// Whether a worm that has come to this pile, from turn 2 on, is stopped. It then does nothing.
    worm(table: &mut Table, pile: Pile, is_stopped: &mut bool),
    /// Whether the first worm on pile B is an additional worm, when pile A had one.
    second_piles_worm(table: &Table, is_additional: &mut bool),
    /// Whether a worm that was called, and not drawn, brings a Nexus.
    called_worm(table: &Table, brings_a_nexus: &mut bool),
    /// What becomes of forces that the storm or a worm has reached.
    peril(table: &mut Table, peril: &mut Peril),
    /// How many strongholds a faction without an ally needs to win, once it has three.
    lone_target(table: &mut Table, strongholds: &mut u8),
    /// How many strongholds an alliance or a lone faction counts toward a victory.
    strongholds_held(table: &mut Table, side: Set<Faction>, strongholds: &mut u8),
    /// The sides that win together by strongholds, each with its count, where several have reached their target.
    victors(table: &mut Table, sides: &mut Vec<(Set<Faction>, u8)>),
    /// The most spice that a faction's forces in a place can collect, when each carries `rate`.
    spice_carried(table: &mut Table, faction: Faction, place: Place, rate: Spice, most: &mut Spice),
    /// A faction's right to charity.
    charity(table: &Table, terms: &mut CharityTerms),
    /// A faction's revival of a leader, its own or not, or why it cannot make that.
    leader_revival(table: &Table, reviver: Faction, who: Revivable, terms: &mut Checked<LeaderTerms>),
    /// One revival, once the terms for any leader are known.
    revival(table: &Table, terms: &mut RevivalTerms),
    /// The price of forces that another faction revives for this one.
    revival_for_an_ally(table: &Table, receiver: Faction, price: &mut Spice),
    /// A faction's dead, and the terms on which each comes back.
    the_dead(table: &Table, faction: Faction, dead: &mut Vec<Dead>),
    /// Whether a leader beyond a faction's five must die too before those can be revived.
    leader_is_awaited(table: &Table, leader: Leader, is_awaited: &mut bool),
    /// One shipment.
    shipment(table: &Table, terms: &mut ShipmentTerms),
    /// A faction's next move.
    movement(table: &Table, terms: &mut MoveTerms),
    /// What a faction's group will be at the end of a shipment or a move, or why it cannot go there.
    arrival(table: &Table, faction: Faction, journey: &Journey, arrival: &mut Checked<Arrival>),

    /// A side's forces in a battle, and what they are worth.
    army(table: &Table, battle: &Battle, army: &mut Army),
    /// The constraints on a side's plan, such as the Voice. If two conflict, the one added at a lower rank prevails.
    bonds(table: &Table, battle: &Battle, faction: Faction, bonds: &mut Vec<Bond>),
    /// The cards that act as a side's weapon and defense.
    arms(table: &Table, battle: &Battle, faction: Faction, arms: &mut Arms),
    /// What a side's leader is worth, in its total or as a bounty.
    leader_worth(table: &mut Table, battle: &Battle, faction: Faction, counted: Counted, worth: &mut u8),
    /// How a battle without a traitor is decided.
    clash(table: &Table, battle: &Battle, clash: &mut Clash),
    /// The clause by which even a winner cannot keep a card that it played.
    used_up(table: &mut Table, side: &Side, card: Card, by: &mut Option<Rule>),
}

/// The cancellable abilities that an action needs, each with the faction that uses it.
pub(crate) type Needs = Vec<(Ability, Faction)>;

/// Something that a faction has bound itself to do. No act of its own may make that impossible.
pub(crate) struct Commitment {
    /// Refuses an act that would.
    pub refusal: Refusal,
    /// Whether it has been kept, or still can be, at this or a later point of the game.
    pub can_be_kept: Box<dyn Fn(&Table) -> bool>,
}

impl Commitment {
    pub fn new(refusal: Refusal, can_be_kept: impl Fn(&Table) -> bool + 'static) -> Self {
        Self { refusal, can_be_kept: Box::new(can_be_kept) }
    }
}

/// A card in a faction's hand.
pub(crate) struct CardTerms {
    pub holder: Faction,
    pub roles: Set<Role>,
    /// The ability by which it is a Karama, if it is not printed as one.
    pub karama_by: Option<Ability>,
}

/// Something that destroys every force in its way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Disaster {
    Storm,
    Worm,
    /// A battle that ends in an explosion.
    Explosion,
    /// Family Atomics, which destroys the forces on the Shield Wall.
    Blast,
}

/// A faction's forces in the way of the storm or a worm.
pub(crate) struct Peril {
    pub disaster: Disaster,
    pub victim: Faction,
    pub places: Set<Place>,
    /// Whether a rule set has spared the forces, or will work out their losses itself.
    pub is_averted: bool,
}

pub(crate) struct CharityTerms {
    pub claimant: Faction,
    /// The ability by which it may claim whatever its wealth, and the step that then settles the claim.
    pub by_ability: Option<(Ability, Step)>,
    /// Whether a claim might be paid less than is due.
    pub may_fall_short: fn(&Table) -> bool,
}

/// The terms of one revival, of forces, a leader or both.
pub(crate) struct RevivalTerms {
    pub reviver: Faction,
    /// The forces that it asks for.
    pub forces: Forces,
    pub limit: u8,
    pub free: u8,
    /// Whether it has been denied any free revival.
    pub none_free: bool,
    /// The price of a force.
    pub price: Spice,
    pub leader: Option<LeaderTerms>,
    /// What is taken off the whole price.
    pub discount: Spice,
    pub needs: Needs,
    /// The clauses that changed the terms for the forces.
    pub rules: Vec<Rule>,
    /// The clauses that settled the price of the whole.
    pub price_rules: Vec<Rule>,
}

/// The terms on which a leader, or the Kwisatz Haderach, is revived.
#[derive(Clone, Copy)]
pub(crate) struct LeaderTerms {
    pub price: Spice,
    /// The clause by which it is revived.
    pub rule: Rule,
    /// The clause that sets its price, if that is another.
    pub priced_by: Option<Rule>,
    /// Whether no discount changes the price.
    pub is_fixed_price: bool,
    /// Whether it is the reviver's one leader of the turn.
    pub uses_the_turns_one: bool,
    /// The ability that it needs, and whose that is.
    pub needs: Option<(Ability, Faction)>,
}

impl LeaderTerms {
    /// The turn's one leader, at this price.
    pub fn new(price: Spice, rule: Rule) -> Self {
        Self { price, rule, priced_by: None, is_fixed_price: false, uses_the_turns_one: true, needs: None }
    }
}

/// A dead leader, or the dead Kwisatz Haderach.
pub(crate) struct Dead {
    pub who: Revivable,
    /// Gives the price and clause of its revival, if the ordinary rules for reviving the five leaders do not apply.
    pub own_terms: Option<OwnTerms>,
}

type OwnTerms = fn(&Table) -> Checked<(Spice, Rule)>;

/// The terms of one shipment.
pub(crate) struct ShipmentTerms {
    pub shipper: Faction,
    pub from_map: bool,
    /// Where the shipment lands. `None` is a shipment back to reserves.
    pub to: Option<Place>,
    /// The number on the face-down token that is shipped in place of forces.
    pub token: Option<u8>,
    /// The forces that the action names beside that token.
    pub with_token: Forces,
    pub off_planet: bool,
    /// Why the shipment is refused, if it is. A rule set may set this or clear it.
    pub forbidden: Option<Refusal>,
    pub may_enter_storm: bool,
    pub free: bool,
    pub half_price: bool,
    /// Whether the full price is due in spite of `half_price` or a Karama.
    pub never_halved: bool,
    pub needs: Needs,
    /// The clauses that changed the terms.
    pub rules: Vec<Rule>,
}

/// How far a faction's group may go, and where it may not.
pub(crate) struct MoveTerms {
    pub mover: Faction,
    /// Whether the group has an elite force.
    pub has_elites: bool,
    /// How many territory borders it may cross.
    pub borders: u8,
    /// The clause that gives that range.
    pub rule: Rule,
    /// An ability and a number of borders: a move that crosses more than that number needs the ability.
    pub aid: Option<(Ability, u8)>,
    pub closed: Vec<Closure>,
    /// The territories that a rival may yet close once the move is declared, and the step that gives it the chance.
    pub closable: Option<(Set<Territory>, Step)>,
}

/// Places that a faction's groups can neither enter nor cross.
pub(crate) struct Closure {
    pub places: Set<Place>,
    /// The clause that closes them.
    pub rule: Rule,
    /// The clause for a group that only passes through them, or starts there.
    pub in_transit: Rule,
}

/// A group on its way to a territory.
#[derive(Clone, Copy)]
pub(crate) struct Journey<'a> {
    /// Where the group starts. `None` is reserves.
    pub from: Option<Territory>,
    /// The forces that leave each place of that territory.
    pub parts: &'a [(Place, Forces)],
    pub to: Territory,
    pub stance: Option<Stance>,
    /// Whether the group is shipped, and not moved.
    pub is_shipment: bool,
}

/// What a group will be when it gets there.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    /// Whether the group arrives as advisors, and so does not occupy the territory.
    pub as_advisors: bool,
    /// The ability that it needs to arrive so. This may read a ruling, so it is asked only of a journey that is chosen.
    pub needs: fn(&Table) -> Option<Ability>,
}

impl Default for Arrival {
    fn default() -> Self {
        Self { as_advisors: false, needs: |_| None }
    }
}

/// One side's forces in a battle, and what they are worth.
#[derive(Clone, Copy)]
pub(crate) struct Army {
    pub faction: Faction,
    pub forces: Forces,
    pub elites_double: bool,
    pub needs_support: bool,
    /// The clause by which each regular force is worth a half and cannot be supported, if that is so.
    pub regulars_halved_by: Option<Rule>,
    /// The clauses, beyond the common ones, that settle how many they are, what the elites are worth, and whether
    /// they need support.
    pub forces_rule: Option<Rule>,
    pub elite_rule: Option<Rule>,
    pub support_rule: Option<Rule>,
    /// The ally that may pay for their support, and the clause that lets it.
    pub backer: Option<(Faction, Rule)>,
}

/// A constraint on a plan: the Voice, a Truthtrance promise or an answer to Prescience. The side must honour it if it
/// can.
#[derive(Clone, Copy)]
pub(crate) struct Bond {
    pub demand: Demand,
    pub rule: Rule,
    /// Refuses a plan that breaks it.
    pub refusal: fn(Demand) -> Refusal,
}

/// What a bond asks of a plan.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Demand {
    /// The plan must (`true`) or must not (`false`) have a card of this kind.
    Plays(Kind, bool),
    /// The same, where the side is ordered to. A card in its second role does not obey an order to play a general kind.
    Ordered {
        kind: Kind,
        plays: bool,
        /// The cards that the order does not reach.
        exempt: Set<Card>,
    },
    /// This element of the plan must be what was disclosed.
    Disclosed(Element, Option<Disclosure>),
}

/// The cards that act as a side's weapon and defense. A worthless card in a slot is neither.
#[derive(Clone, Copy)]
pub(crate) struct Arms {
    pub weapon: Option<Card>,
    pub defense: Option<Card>,
}

/// What a leader's worth is counted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counted {
    InTheTotal,
    AsBounty,
}

/// How a battle without a traitor is decided.
pub(crate) struct Clash {
    /// Ends the battle in some other way than by weapons and totals. The other terms then have no effect.
    pub ends_otherwise: Option<fn(&mut Table, &Battle)>,
    /// Each side's undialed forces, in the order of the battle's sides, if they decide in place of dials and leaders.
    pub undialed: Option<[Strength; 2]>,
    /// Whether a surviving leader adds its strength.
    pub leaders_count: bool,
    /// What each side's leader adds beyond its strength, when it counts.
    pub leader_bonuses: [Strength; 2],
    /// Whether the winner is paid for the leaders killed.
    pub pays_bounty: bool,
    /// The clauses that changed the terms.
    pub rules: Vec<Rule>,
}
