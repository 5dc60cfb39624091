//! What a phase may ask of a faction. Each default is the common rule; a faction's module says where it differs.
//!
//! Phases reach a faction only through `Faction::advantages()`, and never name one.

use crate::face::{Action, Refusal, Stance, require};
use crate::face::{Permit, Plan, Purpose};
use crate::pieces::{Ability, Card, CardSet, Cards, Faction, Forces, Kind, Leader, Place, Revivable, Spice, Territory};
use crate::rule::{Question, Rule};
use crate::set::Set;
use crate::stage::{Checked, Needs};
use crate::table::{Battle, KaramaStep, Moment, Purse, Step, Table};

/// The figures on a faction's player sheet.
pub(crate) struct Sheet {
    pub spice: Spice,
    /// Its starting forces, where it has no choice.
    pub garrison: Option<(Territory, u8)>,
    /// How many of its 20 forces are starred in the Advanced game, and by which clause.
    pub elites: Option<(u8, Rule)>,
    pub free_revival: u8,
    pub hand_limit: usize,
    pub starting_cards: usize,
    pub keeps_all_traitors: bool,
    /// The treachery cards of its box, and those that it brings into the game itself.
    pub deck: CardSet,
    pub own_cards: Cards,
    /// The clauses that state its start, its leaders, its free revival and its hand limit.
    pub start_rule: Rule,
    pub leaders_rule: Rule,
    pub revival_rule: Rule,
    pub hand_rule: Rule,
}

impl Sheet {
    pub const FORCES: u8 = 20;
    pub const HAND_LIMIT: usize = 4;

    /// A faction that starts off the map and has no elites.
    pub const fn common(spice: u16, free_revival: u8, start_rule: Rule, leaders_rule: Rule) -> Self {
        Self {
            spice: Spice(spice),
            garrison: None,
            elites: None,
            free_revival,
            hand_limit: Self::HAND_LIMIT,
            starting_cards: 1,
            keeps_all_traitors: false,
            deck: CardSet::Base,
            own_cards: Cards::NONE,
            start_rule,
            leaders_rule,
            revival_rule: start_rule,
            hand_rule: Rule::BiddingHandLimit,
        }
    }
}

/// The terms of one revival of forces.
pub(crate) struct RevivalTerms {
    pub reviver: Faction,
    /// How many forces it asks for.
    pub count: u8,
    pub limit: u8,
    pub free: u8,
    /// Whether it has been denied any free revival.
    pub none_free: bool,
    pub price: Spice,
    pub needs: Needs,
    /// The clauses that changed the terms.
    pub rules: Vec<Rule>,
}

/// The terms of one shipment.
pub(crate) struct ShipmentTerms {
    pub shipper: Faction,
    pub from_map: bool,
    /// `None` is back to reserves.
    pub to: Option<Place>,
    pub off_planet: bool,
    /// Why it cannot be made, unless an advantage lifts that.
    pub forbidden: Option<Refusal>,
    pub may_enter_storm: bool,
    pub free: bool,
    pub half_price: bool,
    pub needs: Needs,
    /// The clauses that changed the terms.
    pub rules: Vec<Rule>,
}

/// How far a group may go.
pub(crate) struct Pace {
    pub borders: u8,
    /// The clause that gives that range.
    pub rule: Rule,
    /// The ability that any range past `unaided` needs.
    pub aid: Option<Ability>,
    pub unaided: u8,
}

/// A group on its way to a territory.
#[derive(Clone, Copy)]
pub(crate) struct Journey<'a> {
    /// `None` is reserves.
    pub from: Option<Territory>,
    /// The forces that leave each place of that territory.
    pub parts: &'a [(Place, Forces)],
    pub to: Territory,
    pub stance: Option<Stance>,
}

/// What a group will be when it gets there.
#[derive(Clone, Copy, Default)]
pub(crate) struct Arrival {
    /// Whether it takes no part in who holds the territory.
    pub peaceful: bool,
    pub needs: Option<Ability>,
}

/// What a faction's forces are worth in one battle.
#[derive(Clone, Copy)]
pub(crate) struct Worth {
    pub elites_double: bool,
    pub needs_support: bool,
    /// The clauses that settle what its elites are worth, and whether it needs support.
    pub elite_rule: Option<Rule>,
    pub support_rule: Option<Rule>,
}

pub(crate) trait Advantages {
    fn sheet(&self) -> &'static Sheet;

    /// Adds the faction's own steps, or acts, at a named point.
    fn at(&self, _moment: Moment, _table: &mut Table) {}

    /// Forbids anyone's action, whatever its own rule says.
    fn objects(&self, _table: &Table, _action: &Action) -> Checked {
        Ok(())
    }

    /// Leaders beyond the five.
    fn extra_leaders(&self, _table: &mut Table) -> Set<Leader> {
        Set::EMPTY
    }

    /// Whether the storm deck is an advantage of its own.
    fn reads_storm_cards(&self) -> bool {
        false
    }

    /// Whether it deals with its own forces that the storm has caught in a place.
    fn weathers_storm(&self, _table: &mut Table, _place: Place) -> bool {
        false
    }

    /// The ability by which it saves a faction from a worm.
    fn spares_from_worm(&self, _table: &mut Table, _victim: Faction) -> Option<Ability> {
        None
    }

    /// Called once a faction has been saved from a worm.
    fn spared_from_worm(&self, _table: &mut Table, _victim: Faction) {}

    /// Checks the favours, other than spice, that it offers its ally.
    fn check_permit(&self, _table: &Table, permit: &Permit) -> Checked {
        require_favours(permit, &[])
    }

    /// Each way in which it can set one of those favours.
    fn favours(&self) -> Vec<Permit> {
        Vec::new()
    }

    fn permit(&self, _table: &mut Table, _permit: Permit) {}

    /// Takes its favours back to how they begin.
    fn lose_ally(&self, _table: &mut Table) {}

    /// Whether it may claim charity whatever its wealth. If so, it settles its own claim at `claim_charity`.
    fn always_gets_charity(&self, _table: &Table) -> bool {
        false
    }

    fn claim_charity(&self, _table: &mut Table) {}

    /// Whether it settles anyone's charity in the bank's place.
    fn pays_charity(&self, _table: &mut Table, _claimant: Faction, _due: Spice) -> bool {
        false
    }

    /// Whether it may play this card as a Karama, and if so under which ability.
    fn plays_as_karama(&self, _table: &Table, _card: Card) -> Option<Ability> {
        None
    }

    /// Who gets what it contributes to a price that is paid to it.
    fn own_contribution(&self, _table: &mut Table) -> Purse {
        Purse::Bank
    }

    /// Changes anyone's terms of revival.
    fn amend_revival(&self, _table: &Table, _terms: &mut RevivalTerms) {}

    /// The price of one of its dead that does not wait for the five leaders; `None` for any other.
    fn special_revival(&self, _table: &Table, _who: Revivable) -> Option<Checked<(Spice, Rule)>> {
        None
    }

    /// Its dead that are not leader discs.
    fn other_dead(&self, _table: &Table) -> Option<Revivable> {
        None
    }

    /// Called as it pays to revive one of its dead.
    fn revived(&self, _table: &mut Table, _who: Revivable) {}

    /// The numbers on the face-down tokens that it can ship, or lend.
    fn tokens(&self) -> &'static [u8] {
        &[]
    }

    /// Checks anyone's use of one of those tokens, if it has any.
    fn lends_token(&self, _table: &Table, _value: u8, _terms: &mut ShipmentTerms) -> Option<Checked> {
        None
    }

    /// Uses such a token, and says whether it stays on the map in place of its forces.
    fn ships_token(&self, _table: &mut Table, _shipper: Faction, _value: u8, _to: Place) -> bool {
        false
    }

    /// Whether it can still choose when to take its Shipment and Movement turn.
    fn picks_its_moment(&self, _table: &Table) -> bool {
        false
    }

    /// Changes its own or its ally's terms of shipment.
    fn amend_shipment(&self, _table: &Table, _terms: &mut ShipmentTerms) {}

    /// Whether it takes what `payer` pays toward a shipment.
    fn collects_fare(&self, _table: &mut Table, _payer: Faction) -> bool {
        false
    }

    /// Deals with its own forces that have just landed in the storm.
    fn lands_in_storm(&self, _table: &mut Table, _place: Place, _forces: Forces) {}

    /// Changes the range of its own move.
    fn amend_pace(&self, _table: &Table, _pace: &mut Pace) {}

    /// Where it bars a faction from moving, and by which clause.
    fn bars(&self, _table: &Table, _mover: Faction) -> Option<(Set<Place>, Rule)> {
        None
    }

    fn arrival(&self, _table: &Table, journey: Journey) -> Checked<Arrival> {
        require!(journey.stance != Some(Stance::Advisors), Rule::BeneGesseritAdvisorsOneKind, "you have no advisors");
        Ok(Arrival::default())
    }

    /// Called just before its group is shifted.
    fn arrive(&self, _table: &mut Table, _journey: Journey, _place: Place) {}

    /// Notes that a Karama has withdrawn its action.
    fn turned_back(&self, _table: &mut Table, _ability: Ability, _from: Set<Place>, _to: Territory) {}

    fn amend_worth(&self, _battle: &Battle, _worth: &mut Worth) {}

    /// Whether it may pay for its ally's forces in a battle, and by which clause.
    fn supports_ally(&self) -> Option<Rule> {
        None
    }

    /// Checks the parts of its plan that only some factions have.
    fn check_plan(&self, _table: &Table, _battle: &Battle, plan: &Plan) -> Checked {
        require!(!plan.kwisatz_haderach, Rule::AtreidesKwisatzHaderachBonus, "the Kwisatz Haderach is not yours");
        Ok(())
    }

    /// Whether it may call a traitor in its ally's battle.
    fn calls_for_ally(&self) -> bool {
        false
    }
}

/// Requires that a permit sets no favour but those that these clauses give.
pub(crate) fn require_favours(permit: &Permit, own: &[Rule]) -> Checked {
    let favours = [
        (permit.free_revival.is_some(), Rule::FremenAllyRevival),
        (permit.worm_protection.is_some(), Rule::FremenAllyWormProtection),
        (permit.no_field.is_some(), Rule::RicheseAllianceNoField),
    ];
    for (is_set, rule) in favours {
        require!(!is_set || own.contains(&rule), rule => Rule::AllianceAbilities, "that favour is not yours to give");
    }
    Ok(())
}

impl Faction {
    pub(crate) fn sheet(self) -> &'static Sheet {
        self.advantages().sheet()
    }
}

impl Table {
    /// The advantages of every faction in the game.
    pub fn advantages(&self) -> impl Iterator<Item = (Faction, &'static dyn Advantages)> + use<> {
        self.factions().iter().map(|faction| (faction, faction.advantages()))
    }

    /// Every treachery card, wherever it is.
    pub fn cards_in_the_game(&self) -> Cards {
        let own = self.factions().iter().map(|faction| faction.sheet().own_cards);
        self.agreed.decks.iter().map(CardSet::cards).chain(own).fold(Cards::NONE, Cards::plus)
    }

    /// Whether a faction has brought this card into the game.
    pub fn has_own_card(&self, card: Card) -> bool {
        self.factions().iter().any(|faction| faction.sheet().own_cards.has(card))
    }

    /// Whether a faction's hand is below its limit.
    pub fn has_room(&self, faction: Faction) -> bool {
        self.hand(faction).len() < faction.sheet().hand_limit
    }

    /// Records, for a faction that swaps one card for another, that its full hand is no bar.
    pub fn note_full_hand(&mut self, faction: Faction) {
        if !self.has_room(faction) {
            self.assume_for(faction, Question::FullHandExchange);
        }
    }

    /// Whether a faction could take one more card and still have room for an auction that it may win.
    pub fn has_spare_room(&self, faction: Faction) -> bool {
        let buys =
            |step: &Step| matches!(*step, Step::Karama(KaramaStep::Play(buyer, _, Purpose::Buy)) if buyer == faction);
        let coming =
            self.auction.as_ref().is_some_and(|auction| auction.may_go_to(faction) || self.steps.iter().any(buys));
        self.hand(faction).len() + usize::from(coming) < faction.sheet().hand_limit
    }

    /// The cards of a faction that could be played as a Karama, a real one first.
    pub fn karamas(&self, faction: Faction) -> impl Iterator<Item = Card> {
        let cards = self.free_cards(faction);
        let stand_ins = cards.distinct().filter(move |card| card.is(Kind::Worthless));
        let stand_ins = stand_ins.filter(move |card| {
            faction.advantages().plays_as_karama(self, *card).is_some_and(|ability| !self.is_suspended(ability))
        });
        cards.has(Card::Karama).then_some(Card::Karama).into_iter().chain(stand_ins)
    }
}
