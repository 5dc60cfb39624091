//! Truthtrance: checked answers, and the promises that they make.

use crate::phases::battle::plan::{Bond, Latitude};
use crate::phases::{charity, shipment};
use crate::prelude::*;

/// How deep facts may be nested in one question.
const MOST_NESTED: usize = 16;
/// The cards that are played in a battle and are no part of a plan.
const BESIDE_A_PLAN: [Card; 2] = [Card::JuiceOfSapho, Card::ResidualPoison];

impl Stage for TruthtranceStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::Answer.of(table.truthtrances.pending.first()?.asked)
    }

    fn run(self, table: &mut Table) -> Option<()> {
        table.truthtrances = Truthtrances { answered: table.truthtrances.answered, ..Truthtrances::default() };
        Some(())
    }
}

fn is_fact(claim: &Claim, depth: usize) -> bool {
    match claim {
        Claim::Traitor(_) | Claim::Holds(_) | Claim::SpiceAtLeast(_) => true,
        _ if depth == MOST_NESTED => false,
        Claim::All(claims) | Claim::Any(claims) => {
            !claims.is_empty() && claims.iter().all(|claim| is_fact(claim, depth + 1))
        }
        Claim::Not(claim) => is_fact(claim, depth + 1),
        _ => false,
    }
}

pub(crate) fn ask(table: &Table, asker: Faction, question: &Truthtrance) -> Verdict {
    let (rule, asked) = (Rule::CardTruthtrance, question.ask);
    table.require_card(asker, Card::Truthtrance, rule)?;
    require!(table.factions().without(asker).contains(asked), rule, "ask another faction in the game");
    require!(question.whether.is_some() != question.text.is_some(), rule, "give either `whether` or `text`");
    match &question.whether {
        Some(Claim::WillPlay(_)) => {
            let is_planning = table.planning().is_some_and(|battle| battle.combatants().contains(asked));
            require!(is_planning, Rule::CardTruthtranceBinding => rule, "{asked} is not planning a battle");
        }
        Some(Claim::WillClaimCharity(_) | Claim::WillShipTo(_)) | None => {}
        Some(claim) => require!(
            is_fact(claim, 0),
            rule,
            "combine one or more facts, at most {MOST_NESTED} deep; a promise stands alone"
        ),
    }
    let claim = question.whether.clone();
    accept(move |table| {
        if table.truthtrances.pending.is_empty() {
            next!(table, TruthtranceStep::Answer);
        }
        table.truthtrances.pending.push(Asked { asker, asked, claim });
        if !table.truthtrances.begun {
            line_up(table);
        }
        table.apply_if(table.phase == Phase::Charity && table.queue.is_some(), Rule::CharityOrderOthersUnchanged);
        table.apply(rule);
    })
}

/// Puts questions that were played together in storm order, but for the places that Juice of Sapho has secured.
pub(super) fn line_up(table: &mut Table) {
    let (order, Truthtrances { pending, secured, .. }) = (table.order, &mut table.truthtrances);
    let has = |asker, position| secured.contains(&(asker, position));
    pending
        .sort_by_key(|it| (!has(it.asker, Position::First), has(it.asker, Position::Last), order.position(it.asker)));
}

pub(crate) fn questions(table: &Table, asker: Faction) -> Vec<Choice> {
    let ask = |asked| {
        let facts = Kind::GENERAL.iter().map(|kind| Claim::Holds(*kind)).chain([Claim::SpiceAtLeast(Spice(5))]);
        let traitors = Leader::five_of(asker).iter().map(Claim::Traitor);
        let plays = Kind::GENERAL.iter().map(|kind| Claim::WillPlay(*kind)).filter(|_| table.planning().is_some());
        let promises = Territory::STRONGHOLDS.into_iter().map(Claim::WillShipTo).chain([Claim::WillClaimCharity(true)]);
        let claims = facts.chain(traitors).chain(plays).chain(promises);
        claims.map(move |claim| Action::Truthtrance(Truthtrance { whether: Some(claim), ..Truthtrance::new(asked) }))
    };
    each(table.factions().without(asker).iter().flat_map(ask))
}

fn is_so(table: &Table, faction: Faction, fact: &Claim) -> bool {
    let seat = &table.seats[faction];
    match fact {
        Claim::Traitor(leader) => seat.traitors.contains(*leader),
        Claim::Holds(kind) => seat.hand.iter().any(|card| card.is(*kind)),
        Claim::SpiceAtLeast(spice) => seat.spice >= *spice,
        Claim::All(facts) => facts.iter().all(|fact| is_so(table, faction, fact)),
        Claim::Any(facts) => facts.iter().any(|fact| is_so(table, faction, fact)),
        Claim::Not(fact) => !is_so(table, faction, fact),
        Claim::WillPlay(_) | Claim::WillClaimCharity(_) | Claim::WillShipTo(_) => false,
    }
}

/// Whether a faction's turn in a phase is still to come, or is in progress.
fn has_turn_left(table: &Table, faction: Faction, phase: Phase) -> bool {
    table.phase < phase || (table.phase == phase && !table.has_finished(faction))
}

fn could_claim(table: &Table, faction: Faction) -> bool {
    let is_eligible = faction.advantages().always_gets_charity(table) || charity::due(table, faction).is_some();
    let is_allowed = table.advantages().all(|(_, advantages)| advantages.objects(table, &Action::ClaimCharity).is_ok());
    is_eligible
        && is_allowed
        && !table.seats[faction].turn.claimed_charity
        && has_turn_left(table, faction, Phase::Charity)
}

/// What a faction could put toward one force's fare, if it halved the fare with a Karama that it holds.
fn means_at_most(table: &Table, faction: Faction) -> Spice {
    table.means(faction) * if table.karamas(faction).next().is_some() { 2 } else { 1 }
}

fn could_ship(table: &Table, faction: Faction, to: Territory, means: Spice) -> bool {
    let has_shipment =
        has_turn_left(table, faction, Phase::Shipment) && shipment::require_shipment_left(table, faction).is_ok();
    has_shipment
        && match table.phase {
            Phase::Shipment => shipment::could_ship_to(table, faction, to, means),
            // The storm and the alliances are settled by then; spice and reserves are not.
            phase if phase > Phase::SpiceBlow => shipment::is_within_reach(table, faction, to),
            _ => true,
        }
}

/// The territory to which a faction has promised to ship, while it still can.
fn owed_shipment(table: &Table, faction: Faction) -> Option<Territory> {
    table.seats[faction].turn.promises.ship_to.filter(|to| could_ship(table, faction, *to, table.means(faction)))
}

/// Whether an answer is true, or can be made true.
fn can_stand(table: &Table, faction: Faction, claim: &Claim, yes: bool) -> bool {
    let turn = &table.seats[faction].turn;
    match claim {
        Claim::WillPlay(kind) if BESIDE_A_PLAN.iter().any(|card| card.is(*kind) && table.holds(faction, *card)) => {
            !turn.promises.play.contains(&(*kind, !yes))
        }
        Claim::WillPlay(kind) => table.planning().is_none_or(|battle| match battle[faction].plan {
            Some(plan) => Bond::Promise(*kind, yes).is_kept_by(&plan),
            None => Latitude::of(table, battle, faction).allows(Bond::Promise(*kind, yes)),
        }),
        Claim::WillClaimCharity(will) if could_claim(table, faction) => {
            turn.promises.claim_charity != Some(*will != yes)
        }
        Claim::WillClaimCharity(will) => turn.claimed_charity == (*will == yes),
        Claim::WillShipTo(to) if could_ship(table, faction, *to, means_at_most(table, faction)) => {
            match owed_shipment(table, faction) {
                Some(owed) => (owed == *to) == yes,
                None => !(yes && turn.promises.not_ship_to.contains(*to)),
            }
        }
        Claim::WillShipTo(to) => (turn.shipped_to == Some(*to)) == yes,
        fact => is_so(table, faction, fact) == yes,
    }
}

pub(crate) fn answer(table: &Table, faction: Faction, answer: Answer) -> Verdict {
    let rule = Rule::CardTruthtrance;
    let Asked { asker, claim, .. } =
        table.truthtrances.pending.first().cloned().ok_or_else(|| rule.refuses("nothing has been asked"))?;
    let yes = answer == Answer::Yes;
    if let Some(claim) = &claim {
        require!(answer != Answer::Unknown, Rule::CardTruthtranceUnknown => rule, "that is yours to know or to decide");
        if !can_stand(table, faction, claim, yes) {
            let in_order = table.is_advanced() && matches!(claim, Claim::WillClaimCharity(_));
            let refusal =
                rule.refuses("that answer is not true").also_if(!is_fact(claim, 0), Rule::CardTruthtranceBinding);
            return Err(refusal.also_if(in_order, Rule::CharityOrderTruthtrance));
        }
    }
    accept(move |table| {
        let together = table.truthtrances.pending.iter().any(|other| other.asker != asker) && !table.truthtrances.begun;
        table.apply_if(together && table.truthtrances.secured.is_empty(), Rule::CardTruthtrancePriority);
        table.truthtrances.pending.drain(..1);
        (table.truthtrances.begun, table.truthtrances.answered) = (true, Some((asker, faction, answer)));
        if answer == Answer::Unknown {
            return table.apply(Rule::CardTruthtranceUnknown);
        }
        table.spend(asker, Card::Truthtrance);
        table.apply(rule);
        let promises = &mut table.seats[faction].turn.promises;
        match claim {
            Some(Claim::WillPlay(kind)) => promises.play.push((kind, yes)),
            Some(Claim::WillClaimCharity(will)) => promises.claim_charity = Some(will == yes),
            Some(Claim::WillShipTo(to)) if yes => promises.ship_to = Some(to),
            Some(Claim::WillShipTo(to)) => promises.not_ship_to.insert(to),
            _ => {}
        }
    })
}

/// Requires that a faction has not promised to leave this card out of the battle.
pub(super) fn require_unforsworn(table: &Table, faction: Faction, card: Card) -> Checked {
    let is_forsworn = table.seats[faction].turn.promises.play.iter().any(|(kind, will)| !will && card.is(*kind));
    require!(!is_forsworn, Rule::CardTruthtranceBinding, "that breaks your Truthtrance answer");
    Ok(())
}

/// Where a faction's promises let it ship.
pub(crate) fn may_ship_to(table: &Table, faction: Faction) -> Set<Place> {
    let ruled_out = table.seats[faction].turn.promises.not_ship_to.iter().map(Territory::places).collect();
    owed_shipment(table, faction).map_or(Place::ALL - ruled_out, Territory::places)
}

/// Requires that an action breaks no promise about charity or shipment, and says whether one bore on it.
pub(crate) fn require_promises_kept(table: &Table, faction: Faction, action: &Action) -> Checked<bool> {
    let promises = &table.seats[faction].turn.promises;
    let (on_charity, on_shipment) =
        (promises.claim_charity.is_some(), promises.ship_to.is_some() || !promises.not_ship_to.is_empty());
    let is_kept = match (action, table.phase) {
        (Action::ClaimCharity, _) if on_charity => promises.claim_charity == Some(true),
        (Action::Done, Phase::Charity) if on_charity => {
            promises.claim_charity == Some(false) || !could_claim(table, faction)
        }
        (Action::Ship(Ship { to: Destination::Map(to), .. }), _) if on_shipment => {
            may_ship_to(table, faction).meets(to.places())
        }
        (Action::Ship(_) | Action::Move(_) | Action::Done, Phase::Shipment) if on_shipment => {
            owed_shipment(table, faction).is_none()
        }
        _ => return Ok(false),
    };
    if is_kept {
        return Ok(true);
    }
    let refusal = Rule::CardTruthtranceBinding.refuses("that breaks your Truthtrance answer");
    Err(refusal.also_if(table.phase == Phase::Charity && table.is_advanced(), Rule::CharityOrderTruthtrance))
}
