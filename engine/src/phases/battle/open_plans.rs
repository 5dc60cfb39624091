//! The plans that are open to a side: those that its hand and leaders allow, and that honour its bonds (the Voice,
//! Truthtrance promises and an answer to Prescience).

use crate::prelude::*;

impl Demand {
    pub fn is_met_by(self, plan: &Plan) -> bool {
        match self {
            Self::Plays(kind, plays) => plan.cards().iter().any(|card| card.is(kind)) == plays,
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

/// Whether a faction may put a card in the slot for these roles. A worthless card fits either slot.
pub(super) fn fits(table: &Table, faction: Faction, card: Card, slot: Set<Role>) -> bool {
    table.roles(faction, card).meets(slot.with(Role::Worthless))
}

/// Every legal way to fill a plan's leader and two card slots, ignoring any bonds.
fn card_and_leader_choices(table: &Table, battle: &Battle, faction: Faction) -> Vec<Plan> {
    let hand = table.hand(faction);
    let [weapons, defenses]: [Cards; 2] = [Role::WEAPONS, Role::DEFENSES]
        .map(|slot| hand.distinct().filter(|card| fits(table, faction, *card, slot)).collect());
    let none_or_one_of = |cards: Cards| [None].into_iter().chain(cards.iter().map(Some));
    let leaders: Vec<Commander> = commanders(table, battle, faction).collect();
    let mut plans = Vec::with_capacity(leaders.len() * (weapons.len() + 1) * (defenses.len() + 1));
    for weapon in none_or_one_of(weapons) {
        for defense in none_or_one_of(defenses) {
            let unled = Plan { weapon, defense, ..Plan::new() };
            if hand.has_all(unled.cards()) {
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
