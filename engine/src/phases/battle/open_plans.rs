//! The plans that are open to a side: those that its hand and leaders allow, and that honour its bonds (the Voice,
//! Truthtrance promises and an answer to Prescience).

use crate::prelude::*;

impl Plan {
    /// The card that stands in the slot of its second role, if any does.
    pub(crate) fn in_second_role(&self) -> Option<Card> {
        let second_in = |card: Option<Card>, slot: Set<Role>| {
            card.filter(|card| card.rules().second_role.is_some_and(|role| slot.contains(role)))
        };
        second_in(self.weapon, Role::WEAPONS).or(second_in(self.defense, Role::DEFENSES))
    }

    /// Its cards that are of this kind in the role that they play.
    pub(crate) fn cards_played_as(&self, kind: Kind) -> Set<Card> {
        let second = self.in_second_role();
        self.cards().kinds().such_that(|card| match second == Some(card) {
            true => kind == Kind::Card(card) || card.rules().second_role.and_then(Role::kind) == Some(kind),
            false => card.is(kind),
        })
    }
}

impl Demand {
    pub fn is_met_by(self, plan: &Plan) -> bool {
        match self {
            Self::Plays(kind, plays) => plan.cards_played_as(kind).is_empty() != plays,
            Self::Ordered { kind: kind @ Kind::Card(_), plays, .. } => Self::Plays(kind, plays).is_met_by(plan),
            Self::Ordered { kind, plays, exempt } => {
                let not_counted =
                    if plays { plan.in_second_role().into_iter().fold(exempt, Set::with) } else { exempt };
                (plan.cards_played_as(kind) - not_counted).is_empty() != plays
            }
            Self::Disclosed(element, value) => plan.element(element) == value,
        }
    }
}

impl Bond {
    pub fn refuses(self) -> Refusal {
        (self.refusal)(self.demand)
    }
}

/// The bonds on a side's plan, in order of precedence.
pub(crate) fn bonds(table: &Table, battle: &Battle, faction: Faction) -> Vec<Bond> {
    let mut bonds = Vec::new();
    amend::bonds(table, battle, faction, &mut bonds);
    bonds
}

/// Who could lead a faction's plan.
pub(crate) fn commanders(
    table: &Table,
    battle: &Battle,
    faction: Faction,
) -> impl Iterator<Item = Commander> + Clone + use<> {
    let is_barred = is_only_hero_forbidden(table, battle, faction)
        && match table.ruling() {
            VoiceAgainstOnlyHero::Void => false,
            VoiceAgainstOnlyHero::Binds => true,
        };
    let hero = (table.hand(faction).has(Card::CheapHero) && !is_barred).then_some(Commander::CheapHero);
    table.leaders_available(faction, battle.territory).iter().map(Commander::Leader).chain(hero)
}

/// Whether the Voice forbids a side its Cheap Hero, when nobody else could lead its plan.
pub(super) fn is_only_hero_forbidden(table: &Table, battle: &Battle, faction: Faction) -> bool {
    battle[faction].voice == Some(Voice::MustNot(Kind::Card(Card::CheapHero)))
        && table.hand(faction).has(Card::CheapHero)
        && table.leaders_available(faction, battle.territory).is_empty()
}

/// Whether a faction may put a card in the slot for these roles, with `beside` in the other slot. A worthless card fits
/// either slot. A card takes its second role only beside a real weapon or defense in its own slot.
fn fits(table: &Table, faction: Faction, card: Card, slot: Set<Role>, beside: Option<Card>) -> bool {
    let own_slot = (Role::WEAPONS | Role::DEFENSES) - slot;
    table.roles(faction, card).meets(slot.with(Role::Worthless))
        || (card.rules().second_role.is_some()
            && beside.is_some_and(|other| table.roles(faction, other).meets(own_slot)))
}

/// A card of the plan that does not fit its slot, with the name of that slot.
pub(super) fn misfit(table: &Table, faction: Faction, plan: &Plan) -> Option<(Card, &'static str)> {
    let weapon = plan.weapon.filter(|card| !fits(table, faction, *card, Role::WEAPONS, plan.defense));
    let defense = plan.defense.filter(|card| !fits(table, faction, *card, Role::DEFENSES, plan.weapon));
    weapon.map(|card| (card, "weapon")).or(defense.map(|card| (card, "defense")))
}

/// Every legal way to fill a plan's leader and two card slots, ignoring any bonds.
fn card_and_leader_choices(table: &Table, battle: &Battle, faction: Faction) -> Vec<Plan> {
    let hand = table.hand(faction);
    let might_fit = |card: Card, slot| card.rules().second_role.is_some() || fits(table, faction, card, slot, None);
    let [weapons, defenses]: [Cards; 2] =
        [Role::WEAPONS, Role::DEFENSES].map(|slot| hand.distinct().filter(|card| might_fit(*card, slot)).collect());
    let none_or_one_of = |cards: Cards| [None].into_iter().chain(cards.iter().map(Some));
    let leaders: Vec<Commander> = commanders(table, battle, faction).collect();
    let mut plans = Vec::with_capacity(leaders.len() * (weapons.len() + 1) * (defenses.len() + 1));
    for weapon in none_or_one_of(weapons) {
        for defense in none_or_one_of(defenses) {
            let unled = Plan { weapon, defense, ..Plan::new() };
            if hand.has_all(unled.cards())
                && (unled.in_second_role().is_none() || misfit(table, faction, &unled).is_none())
            {
                plans.extend(leaders.iter().map(|leader| Plan { leader: Some(*leader), ..unled }));
            }
        }
    }
    if plans.is_empty() { vec![Plan::new()] } else { plans }
}

/// The plans that are left open to a side, and the bonds that hold. A bond that the side cannot honour lapses.
pub(crate) struct OpenPlans {
    /// Each way to fill the leader and the card slots.
    pub card_and_leader_choices: Vec<Plan>,
    /// The dial, if one is fixed.
    pub dial: Option<Strength>,
    pub holding: Vec<Bond>,
}

impl OpenPlans {
    pub fn of(table: &Table, battle: &Battle, faction: Faction) -> Self {
        Self::under(table, battle, faction, bonds(table, battle, faction))
    }

    /// What would be open to a side that had only these bonds.
    pub fn under(table: &Table, battle: &Battle, faction: Faction, bonds: Vec<Bond>) -> Self {
        let mut open_plans = Self {
            card_and_leader_choices: card_and_leader_choices(table, battle, faction),
            dial: None,
            holding: Vec::new(),
        };
        for bond in bonds {
            if let Demand::Disclosed(Element::Dial, Some(Disclosure::Dial(dial))) = bond.demand {
                if !can_dial(table, battle, faction, dial) {
                    continue;
                }
                open_plans.dial = Some(dial);
            } else if open_plans.allows(bond.demand) {
                open_plans.card_and_leader_choices.retain(|plan| bond.demand.is_met_by(plan));
            } else {
                continue;
            }
            open_plans.holding.push(bond);
        }
        open_plans
    }

    pub fn allows(&self, demand: Demand) -> bool {
        self.card_and_leader_choices.iter().any(|plan| demand.is_met_by(plan))
    }
}

/// Whether a side's plan meets one of its bonds, or can still be made to.
pub(crate) fn can_meet(table: &Table, faction: Faction, demand: Demand) -> bool {
    let Some(battle) = table.battle.as_ref().filter(|battle| battle.combatants().contains(faction)) else {
        return false;
    };
    match battle[faction].plan {
        Some(plan) => demand.is_met_by(&plan),
        None => OpenPlans::of(table, battle, faction).holding.iter().any(|bond| bond.demand == demand),
    }
}

fn can_dial(table: &Table, battle: &Battle, faction: Faction, dial: Strength) -> bool {
    let army = Army::of(table, battle, faction);
    (0..=army.spice_with_allies(table).0.min(Sheet::FORCES.into()))
        .any(|spice| army.matching(dial, Spice(spice)).next().is_some())
}

/// The sides that must disclose an element of their plan, and have given no answer that they can still keep.
pub(super) fn owing_an_answer(table: &Table, battle: &Battle) -> Set<Faction> {
    let is_an_answer = |bond: &Bond| matches!(bond.demand, Demand::Disclosed(..));
    let can_keep = |faction| OpenPlans::of(table, battle, faction).holding.iter().any(is_an_answer);
    battle.sides_where(|faction, side| {
        side.asked.is_some() && side.plan.is_none() && !(side.told.is_some() && can_keep(faction))
    })
}
