//! Battle plans: what may go in one, what binds one, and the reveal.

use super::strength::Army;
use crate::phases::deals::require_spice;
use crate::prelude::*;

/// Something that a plan must honour for as long as it can.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bond {
    Voice(Voice),
    /// It will, or will not, play such a card.
    Promise(Kind, bool),
    Told(Element, Option<Disclosure>),
}

impl Bond {
    pub fn is_kept_by(self, plan: &Plan) -> bool {
        let plays = |kind| plan.cards().iter().any(|card| card.is(kind));
        match self {
            Self::Voice(Voice::Must(kind)) | Self::Promise(kind, true) => plays(kind),
            Self::Voice(Voice::MustNot(kind)) | Self::Promise(kind, false) => !plays(kind),
            Self::Told(element, value) => plan.element(element) == value,
        }
    }

    fn rule(self) -> Rule {
        match self {
            Self::Voice(_) => Rule::BeneGesseritVoiceCompliance,
            Self::Promise(..) => Rule::CardTruthtranceBinding,
            Self::Told(..) => Rule::AtreidesPrescience,
        }
    }

    pub fn refusal(self) -> Refusal {
        match self {
            Self::Voice(Voice::Must(kind) | Voice::MustNot(kind)) => (self
                .rule()
                .refuses("you can obey the Voice, so you must"))
            .also(Rule::BeneGesseritVoice)
            .also_if(matches!(kind, Kind::Card(card) if card.is_special_weapon()), Rule::ChoamRicheseVoiceByName)
            .also_if(Card::PortableSnooper.is(kind), Rule::PortableSnooperVoice),
            Self::Promise(..) => self.rule().refuses("that breaks your Truthtrance answer"),
            Self::Told(_, value) => (self.rule().refuses("you must play what you disclosed"))
                .also(Rule::BattleUnfixedElements)
                .also_if(value.is_none(), Rule::AtreidesPrescienceNoneAnswer),
        }
    }
}

/// Who could lead a faction's plan.
pub(crate) fn commanders(table: &Table, battle: &Battle, faction: Faction) -> impl Iterator<Item = Commander> + use<> {
    let hero = table.hand(faction).has(Card::CheapHero).then_some(Commander::CheapHero);
    table.leaders.available(faction, battle.territory).iter().map(Commander::Leader).chain(hero)
}

/// Whether a side must announce that it fields no leader.
pub(crate) fn is_leaderless(table: &Table, battle: &Battle, faction: Faction) -> bool {
    battle[faction]
        .plan
        .map_or_else(|| commanders(table, battle, faction).next().is_none(), |plan| plan.leader.is_none())
}

/// Who hears a side's answer to Prescience: both combatants, and whoever asked.
pub(crate) fn hearing(table: &Table, faction: Faction) -> Set<Faction> {
    table.battle.as_ref().map_or(Set::of(faction), Battle::combatants).with(Faction::Atreides)
}

/// Every legal way to fill a plan's leader and two card slots, whatever binds it.
fn armaments(table: &Table, battle: &Battle, faction: Faction) -> Vec<Plan> {
    let hand = table.hand(faction);
    let slot = |fits: fn(Card) -> bool| {
        [None].into_iter().chain(hand.distinct().filter(move |card| fits(*card) || card.is_worthless()).map(Some))
    };
    let mut plans = Vec::new();
    for (weapon, defense) in
        slot(Card::is_weapon).flat_map(|weapon| slot(Card::is_defense).map(move |defense| (weapon, defense)))
    {
        let led = commanders(table, battle, faction).map(|leader| Plan {
            leader: Some(leader),
            weapon,
            defense,
            ..Plan::new()
        });
        plans.extend(led.filter(|plan| hand.has_all(plan.cards())));
    }
    if plans.is_empty() { vec![Plan::new()] } else { plans }
}

/// The most that a faction could spend on support, and how much of it is its ally's.
fn purse(table: &Table, faction: Faction) -> (Spice, Spice) {
    let backing = backer(table, faction).map_or(Spice::NONE, |(ally, _)| table.on_offer_from(ally));
    (table.spendable(faction) + backing, backing)
}

fn backer(table: &Table, faction: Faction) -> Option<(Faction, Rule)> {
    table.allies(faction).iter().find_map(|ally| Some((ally, ally.advantages().supports_ally()?)))
}

/// What binds a side, strongest first: the Voice, then its promises, then its answer to Prescience.
fn bonds(table: &Table, battle: &Battle, faction: Faction) -> Vec<Bond> {
    let side = &battle[faction];
    let promises = table.seats[faction].turn.promises.play.iter().map(|(kind, will)| Bond::Promise(*kind, *will));
    let told = side.asked.zip(side.told).map(|(element, told)| Bond::Told(element, told.value));
    side.voice.map(Bond::Voice).into_iter().chain(promises).chain(told).collect()
}

/// The plans that are left open to a side, and the bonds that hold. One that it cannot keep lapses.
pub(crate) struct Latitude {
    pub armaments: Vec<Plan>,
    pub dial: Option<Strength>,
    pub holding: Vec<Bond>,
}

impl Latitude {
    pub fn of(table: &Table, battle: &Battle, faction: Faction) -> Self {
        Self::under(table, battle, faction, bonds(table, battle, faction))
    }

    fn under(table: &Table, battle: &Battle, faction: Faction, bonds: Vec<Bond>) -> Self {
        let mut latitude = Self { armaments: armaments(table, battle, faction), dial: None, holding: Vec::new() };
        for bond in bonds {
            if let Bond::Told(Element::Dial, Some(Disclosure::Dial(dial))) = bond {
                if !can_dial(table, battle, faction, dial) {
                    continue;
                }
                latitude.dial = Some(dial);
            } else if latitude.allows(bond) {
                latitude.armaments.retain(|plan| bond.is_kept_by(plan));
            } else {
                continue;
            }
            latitude.holding.push(bond);
        }
        latitude
    }

    pub fn allows(&self, bond: Bond) -> bool {
        self.armaments.iter().any(|plan| bond.is_kept_by(plan))
    }
}

fn can_dial(table: &Table, battle: &Battle, faction: Faction, dial: Strength) -> bool {
    let army = Army::of(table, battle, faction);
    (0..=purse(table, faction).0.0.min(Sheet::FORCES.into()))
        .any(|spice| army.matching(dial, Spice(spice)).next().is_some())
}

/// The sides that have been asked by Prescience and have given no answer that they can still keep.
pub(super) fn owing_an_answer(table: &Table, battle: &Battle) -> Set<Faction> {
    let can_keep =
        |faction| Latitude::of(table, battle, faction).holding.iter().any(|bond| matches!(bond, Bond::Told(..)));
    battle.sides_where(|faction, side| {
        side.asked.is_some() && side.plan.is_none() && !(side.told.is_some() && can_keep(faction))
    })
}

/// The sides that may commit now. One whose plan is to be seen goes first.
pub(super) fn to_commit(battle: &Battle) -> Set<Faction> {
    let watched = battle.sides_where(|_, side| side.plan.is_none() && side.watched_by.is_some());
    if watched.is_empty() { battle.sides_where(|_, side| side.plan.is_none()) } else { watched }
}

/// What a side could truly answer to Prescience.
pub(crate) fn disclosures(table: &Table, battle: &Battle, faction: Faction) -> Vec<Option<Disclosure>> {
    let values: Vec<_> = match battle[faction].asked {
        None => Vec::new(),
        Some(Element::Dial) => {
            let dials = Army::of(table, battle, faction).dials(purse(table, faction).0);
            dials.into_iter().map(|(dial, _)| Some(Disclosure::Dial(dial))).collect()
        }
        Some(element) => {
            Latitude::of(table, battle, faction).armaments.iter().map(|plan| plan.element(element)).collect()
        }
    };
    let mut distinct = Vec::new();
    for value in values {
        if !distinct.contains(&value) {
            distinct.push(value);
        }
    }
    distinct
}

pub(crate) fn disclose(table: &Table, faction: Faction, value: Option<Disclosure>) -> Verdict {
    let battle = table.require_battle()?;
    if !disclosures(table, battle, faction).contains(&value) {
        let told = battle[faction].asked.map(|element| Bond::Told(element, value));
        let could_but_for =
            |bond: &Bond| told.is_some_and(|told| !Latitude::under(table, battle, faction, vec![*bond]).allows(told));
        let possible = told.is_some_and(|told| Latitude::under(table, battle, faction, Vec::new()).allows(told));
        let bond = Latitude::of(table, battle, faction).holding.into_iter().find(could_but_for).filter(|_| possible);
        let refusal = bond.map_or_else(|| Rule::AtreidesPrescience.refuses("you could not play that"), Bond::refusal);
        return Err(refusal
            .also(Rule::AtreidesPrescience)
            .also_if(battle[faction].told.is_some(), Rule::AtreidesPrescienceReanswer));
    }
    let again = battle[faction].told.is_some();
    let audience = hearing(table, faction);
    accept(move |table| {
        table.update_side(faction, |side| side.told = Some(Told { value }));
        table.apply(Rule::AtreidesPrescience);
        table.apply_if(again, Rule::AtreidesPrescienceReanswer);
        match value {
            None => table.apply_for(audience, Rule::AtreidesPrescienceNoneAnswer),
            Some(Disclosure::Card(Card::MirrorWeapon)) => table.apply_for(audience, Rule::MirrorWeaponIdentity),
            _ => {}
        }
    })
}

fn check_leader(table: &Table, battle: &Battle, faction: Faction, plan: &Plan) -> Checked {
    match plan.leader {
        None => {
            require!(
                commanders(table, battle, faction).next().is_none(),
                Rule::BattleLeaderRequired,
                "you must play a leader or a Cheap Hero"
            );
            require!(plan.cards().is_empty(), Rule::BattleNoLeaderNoCards, "a plan with no leader has no cards");
        }
        Some(Commander::CheapHero) => {
            table
                .require_card(faction, Card::CheapHero, Rule::CardCheapHero)
                .map_err(|it| it.also(Rule::BattleLeaderRequired))?;
        }
        Some(Commander::Leader(leader)) if !table.leaders.held_by(faction).contains(leader) => {
            let is_own = table.leaders.owned_by(faction).contains(leader);
            return Err((Rule::BattleLeaderRequired.refuses(format!("{} is not yours to play", leader.name())))
                .also_if(is_own && table.leaders.dead.contains(leader), Rule::BattleKilledLeaders)
                .also_if(is_own && table.leaders.captive.contains(leader), Rule::HarkonnenCapture)
                .also_if(leader == Leader::Auditor && !table.is_advanced(), Rule::ChoamAuditorSetup)
                .also_if(table.are_allied(faction, leader.faction()), Rule::AllianceNoPooling));
        }
        Some(Commander::Leader(leader)) => require!(
            table.leaders.available(faction, battle.territory).contains(leader),
            Rule::BattleLeaderOneTerritory => Rule::BattleSurvivingLeaders,
            "{} has fought in another territory",
            leader.name(),
        ),
    }
    Ok(())
}

fn check_cards(table: &Table, faction: Faction, plan: &Plan) -> Checked {
    let slots =
        [(plan.weapon, Card::is_weapon as fn(Card) -> bool, "weapon"), (plan.defense, Card::is_defense, "defense")];
    for (card, fits, slot) in slots {
        if let Some(card) = card.filter(|card| !fits(*card) && !card.is_worthless()) {
            let refusal = Rule::BattleCardSlots.refuses(format!("{} is not a {slot}", card.name()));
            return Err(refusal.also_if(card == Card::JuiceOfSapho, Rule::JuiceOfSaphoNotAPlanCard));
        }
    }
    let lacking = plan.cards().iter().find(|card| !table.hand(faction).has(*card));
    lacking.map_or(Ok(()), |card| table.require_card(faction, card, Rule::BattleCardSlots))?;
    require!(table.hand(faction).has_all(plan.cards()), Rule::BattleCardSlots, "you do not hold those cards");
    Ok(())
}

fn check_dial(table: &Table, battle: &Battle, faction: Faction, plan: &Plan) -> Checked<Shares> {
    let mut support = Shares::default();
    require!(table.is_advanced() || !(plan.spice + plan.ally).is_some(), Rule::BattleDial => Rule::GameMode, "the Basic game has no support");
    let army = Army::of(table, battle, faction);
    if army.matching(plan.dial, plan.spice).next().is_none() {
        let refusal = match table.is_advanced() {
            true => (Rule::BattleAdvancedDial
                .refuses(format!("your forces cannot dial {} with {} spice", plan.dial, plan.spice)))
            .also(Rule::BattleAdvancedStrength)
            .also(Rule::BattleDial),
            false => Rule::BattleDial.refuses(format!("the dial is a whole number up to {}", army.forces.total())),
        };
        let cut_off = table.board.presence(faction).meets(battle.territory.places() - battle.front);
        return Err(army.rules().fold(refusal, Refusal::also).also_if(cut_off, Rule::BattleOneSide));
    }
    if plan.ally.is_some() {
        let reason = "your ally cannot pay for your forces";
        let (ally, rule) = backer(table, faction)
            .ok_or_else(|| Rule::AllianceNoOtherFunding.refuses(reason).also(Rule::BattleAdvancedSpiceInPlan))?;
        require!(
            plan.ally <= plan.spice.min(purse(table, faction).1),
            rule,
            "your ally pays no more than it has offered, nor than the support"
        );
        support[ally] = plan.ally;
    }
    support[faction] = plan.spice - plan.ally;
    require_spice(table, faction, support[faction], Rule::BattleAdvancedSpiceInPlan)?;
    Ok(support)
}

pub(crate) fn commit(table: &Table, faction: Faction, plan: Plan) -> Verdict {
    let battle = table.require_battle()?;
    check_leader(table, battle, faction, &plan)?;
    check_cards(table, faction, &plan)?;
    let support = check_dial(table, battle, faction, &plan)?;
    faction.advantages().check_plan(table, battle, &plan)?;
    let bonds = bonds(table, battle, faction);
    if !bonds.iter().all(|bond| bond.is_kept_by(&plan))
        && let Some(broken) =
            Latitude::of(table, battle, faction).holding.into_iter().find(|bond| !bond.is_kept_by(&plan))
    {
        return Err(broken.refusal());
    }
    accept(move |table| {
        table.update_side(faction, |side| (side.plan, side.support, side.cards) = (Some(plan), support, plan.cards()));
        table.apply(Rule::BattlePlanSecret);
        table.apply_if(plan.leader.is_none(), Rule::BattleNoLeaderAnnounced);
        table.apply_if(!bonds.is_empty(), Rule::BattleUnfixedElements);
        for bond in bonds {
            table.apply_for(faction, bond.rule());
            if matches!(bond, Bond::Voice(_) | Bond::Promise(..)) && plan.weapon.is_some_and(Card::is_special_weapon) {
                table.apply_for(faction, Rule::ChoamRicheseVoiceByName);
                if plan.weapon == Some(Card::MirrorWeapon) {
                    table.apply_for(faction, Rule::MirrorWeaponIdentity);
                }
            }
        }
    })
}

pub(crate) fn choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let Some(battle) = &table.battle else { return Vec::new() };
    let (Latitude { armaments, dial, .. }, army) =
        (Latitude::of(table, battle, faction), Army::of(table, battle, faction));
    let (own, mut choices) = (table.spendable(faction), Vec::new());
    let mut dials = army.dials(purse(table, faction).0);
    dials.retain(|(strength, _)| dial.is_none_or(|dial| dial == *strength));
    let ally_parts: std::collections::BTreeSet<Spice> = dials.iter().map(|(_, spice)| *spice - own).collect();
    for armed in armaments.chunk_by(|one, other| (one.weapon, one.defense) == (other.weapon, other.defense)) {
        let leaders: Vec<Commander> = armed.iter().filter_map(|plan| plan.leader).collect();
        for (ally, kwisatz_haderach) in ally_parts.iter().flat_map(|ally| [(*ally, false), (*ally, true)]) {
            let Some(plan) = armed.first().map(|plan| Plan { ally, kwisatz_haderach, ..*plan }) else { continue };
            if !kwisatz_haderach || faction.advantages().check_plan(table, battle, &plan).is_ok() {
                let funded = dials.iter().copied().filter(|(_, spice)| *spice - own == ally).collect();
                let choice = Action::Plan(plan).over(Range::Support(funded));
                choices.extend(if leaders.is_empty() {
                    choice
                } else {
                    choice.and_then(|it| it.over(Range::Leader(leaders.clone())))
                });
            }
        }
    }
    choices
}

pub(super) fn reveal(table: &mut Table) -> Option<()> {
    let battle = table.battle?;
    table.update_battle(|battle| battle.progress = Progress::Revealed);
    table.weather.dialers = battle.combatants();
    table.apply(Rule::BattleReveal);
    for (faction, side) in battle.each_side() {
        let (plan, army) = (side.plan?, Army::of(table, &battle, faction));
        table.apply_all(army.rules());
        table.assume_if(
            army.has_token && table.board.forces_in(faction, battle.front).is_some(),
            Question::NoFieldMixedDial,
        );
        table.uncover(faction, battle.front);
        table.apply_if(army.has_token && !army.forces.is_some(), Rule::RicheseNoFieldZeroFights);
        table.apply(if table.is_advanced() { Rule::BattleAdvancedDial } else { Rule::BattleDial });
        table.apply_if(army.worth.needs_support, Rule::BattleAdvancedStrength);
        table.apply_if(plan.spice.is_some(), Rule::BattleAdvancedSpiceInPlan);
        table.apply_all(backer(table, faction).filter(|_| plan.ally.is_some()).map(|(_, rule)| rule));
        table.apply_if(plan.leader.is_some(), Rule::BattleLeaderRequired);
        table.apply_if(plan.weapon.or(plan.defense).is_some(), Rule::BattleCardSlots);
        table.apply_if(plan.cards().iter().any(Card::is_worthless), Rule::CardWorthless);
        table.apply_if(plan.leader == Some(Commander::CheapHero), Rule::CardCheapHero);

        if let Some(leader) = side.leader() {
            table.leaders.secret.remove(leader);
            table.apply_if(table.leaders.just_raised.contains(leader), Rule::CardTleilaxuGholaSamePhase);
            table.apply_if(table.leaders.fought.contains_key(&leader), Rule::BattleLeaderOneTerritory);
        }
    }
    Some(())
}
