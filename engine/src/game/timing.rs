//! Refusing an action that comes at the wrong time, under the clause that gives it its time.

use crate::cards::karama;
use crate::phases::battle::reason_for_peace;
use crate::prelude::*;

pub(super) fn game_over() -> Refusal {
    Rule::GameOutOfTurn.refuses("the game is over").also(Rule::GameLength)
}

pub(super) fn require_in_time(table: &Table, prompt: Prompt, faction: Faction, action: &Action) -> Checked {
    if action.is_any_time() {
        return require_a_pause(table, prompt, action.verb());
    }
    if prompt.takes(faction, action) {
        return Ok(());
    }
    let reason = match prompt.name.lists(action) {
        true => format!("`{}` is not yours to answer now", prompt.name),
        false => format!("`{}` is no answer to `{}`", action.verb(), prompt.name),
    };
    let awaited = interruption(table, prompt).filter(|_| !prompt.name.lists(action)).map(|(rule, _)| rule);
    let mut rules = awaited.into_iter().chain(clauses(table, prompt, faction, action)).chain([Rule::GameOutOfTurn]);
    let refusal = rules.next().unwrap_or(Rule::GameOutOfTurn).refuses(reason);
    Err(rules.fold(refusal, Refusal::also))
}

/// The answer, search or swap for which all other play waits.
fn interruption(table: &Table, prompt: Prompt) -> Option<(Rule, &'static str)> {
    // A window may lie over what is waited for, so the prompt's name does not tell.
    let is_swapping = || table.steps.iter().any(|step| matches!(step, Step::Harkonnen(HarkonnenStep::Return(..))));
    match prompt.name {
        _ if !table.truthtrances.pending.is_empty() => Some((Rule::CardTruthtrance, "play waits for the answer")),
        PromptName::TakeCard => Some((Rule::NullentropyBoxMustTake, "play waits for the search")),
        _ => is_swapping().then_some((Rule::HarkonnenSpecialKarama, "play waits for the cards to be handed back")),
    }
}

/// Any time is not during set-up, nor during an interruption.
fn require_a_pause(table: &Table, prompt: Prompt, verb: Verb) -> Checked {
    let (rule, reason) = match verb {
        Verb::Bribe | Verb::Permit | Verb::Give if table.phase.is_setup() => (Rule::SetupNoDeals, "set-up is not over"),
        Verb::Karama | Verb::SpecialKarama if table.phase.is_setup() => (Rule::KaramaOnePurpose, "set-up is not over"),
        _ if table.phase.is_setup() => (Rule::SetupStagesWhoMayAct, "set-up is not over"),
        Verb::JuiceOfSapho => return Ok(()),
        Verb::Truthtrance if prompt.name == PromptName::Answer => return Ok(()),
        _ => match interruption(table, prompt) {
            Some(awaited) => awaited,
            None => return Ok(()),
        },
    };
    Err(rule.refuses(reason).also(Rule::GameOutOfTurn))
}

/// The clauses that say when, and by whom, this is done: the most particular first.
fn clauses(table: &Table, prompt: Prompt, faction: Faction, action: &Action) -> Vec<Rule> {
    let (turn, advanced) = (&table.seats[faction].turn, table.is_advanced());
    let method = table.auction.map(|auction| auction.method);
    let is_full = !table.has_room(faction);
    let has_sealed = table.auction.is_some_and(|auction| auction.sealed[faction].is_some());
    let battle = table.battle.filter(|battle| battle.progress != Progress::Resolved);
    let side = table.battle.as_ref().and_then(|battle| battle.side(faction));
    let always = |rule| vec![(true, rule)];
    let bearing: Vec<(bool, Rule)> = match action {
        Action::Predict(_) => vec![
            (true, Rule::SetupStagesWhoMayAct),
            (table.phase != Phase::Prediction, Rule::SetupPredictionTiming),
            (true, Rule::SetupStagePrediction),
            (true, Rule::BeneGesseritPredictionChoose),
        ],
        Action::KeepTraitor(_) => vec![
            (true, Rule::SetupStagesWhoMayAct),
            (faction.sheet().keeps_all_traitors, Rule::HarkonnenTraitors),
            (true, Rule::SetupStageTraitors),
        ],
        Action::Place(_) => vec![
            (true, Rule::SetupStagesWhoMayAct),
            (advanced && faction == Faction::BeneGesserit, Rule::SetupStageForcesBeneGesserit),
            (true, Rule::SetupStageForces),
        ],
        Action::Dial(_) if table.turn == 1 => always(Rule::StormFirstDialers),
        Action::Dial(_) => {
            vec![(table.weather.card.is_some() || advanced, Rule::StormDeck), (true, Rule::StormLaterDialers)]
        }
        Action::WeatherControl(_) => vec![(true, Rule::CardWeatherControl), (true, Rule::StormCardWindow)],
        Action::FamilyAtomics => vec![(true, Rule::CardFamilyAtomicsCondition), (true, Rule::StormCardWindow)],
        Action::JubbaCloak(_) => {
            vec![(faction != Faction::Choam, Rule::ChoamWorthlessEffectInstead), (true, Rule::ChoamWorthlessJubbaCloak)]
        }
        Action::SendWorm(_) => always(Rule::FremenExtraWorms),
        Action::Ally(_) | Action::BreakAlliance => always(Rule::AllianceOnlyAtNexus),
        Action::Ride(_) => vec![
            (table.are_allied(faction, Faction::Fremen), Rule::FremenAllyWormProtection),
            (true, Rule::FremenWormRide),
        ],
        Action::ClaimCharity | Action::Done if prompt.name == PromptName::Charity => vec![
            (advanced && table.has_finished(faction), Rule::CharityOrderNoReopening),
            (advanced, Rule::CharityOrdered),
            (turn.claimed_charity, Rule::CharityOnce),
            (turn.promises.claim_charity.is_some() && advanced, Rule::CharityOrderTruthtrance),
        ],
        Action::ClaimCharity => {
            vec![(advanced && table.phase > Phase::Charity, Rule::CharityOrderNoReopening), (true, Rule::CharityClaim)]
        }
        Action::BlackMarket(_) => always(Rule::RicheseBlackMarketOffer),
        Action::CacheAuction(_) => {
            vec![(table.richese.cache.is_empty(), Rule::RicheseCacheNoAuction), (true, Rule::RicheseCacheFirstOrLast)]
        }
        Action::Offer(_) => vec![(true, Rule::RicheseCacheReveal), (true, Rule::RicheseCacheOnePerRound)],
        Action::Unsold(_) => {
            vec![(true, Rule::RicheseCacheUnbid), (table.richese.peddled, Rule::RicheseBlackMarketUnsold)]
        }
        Action::Bid(_) | Action::Pass | Action::Karama(Karama { purpose: Purpose::Buy, .. }) => vec![
            ((is_full || method.is_none()) && action.verb() == Verb::Karama, Rule::KaramaPurchase),
            (is_full, Rule::BiddingFullHandPasses),
            (is_full, faction.sheet().hand_rule),
            (is_full, Rule::BiddingHandLimit),
            (has_sealed, Rule::RicheseSilentFundsLocked),
            (method == Some(Method::Silent), Rule::RicheseSilentSealed),
            (method == Some(Method::OnceAround), Rule::RicheseOnceAroundOrder),
            (method == Some(Method::OnceAround), Rule::RicheseOnceAroundOneBid),
            (method == Some(Method::Normal), Rule::BiddingRaiseOrPass),
        ],
        Action::Revive(_) | Action::Done if prompt.name == PromptName::Revival => {
            vec![(advanced, Rule::RevivalOrdered)]
        }
        Action::Revive(_) => vec![(advanced && table.phase > Phase::Revival, Rule::RevivalOrdered)],
        Action::TakeTurn | Action::Wait => {
            vec![(table.is_denied(faction, Ability::AnyOrder), Rule::KaramaCancelAnyOrder), (true, Rule::GuildAnyOrder)]
        }
        Action::Ship(_) | Action::Move(_) | Action::Done => {
            vec![(table.phase == Phase::Shipment, Rule::ShipmentTurnOrder)]
        }
        Action::Hajr => always(Rule::CardHajr),
        Action::Kulon => always(Rule::ChoamWorthlessKulon),
        Action::Ornithopter(Flight::OneGroup) => always(Rule::OrnithopterThreeTerritories),
        Action::Ornithopter(_) => always(Rule::OrnithopterTwoGroups),
        Action::BecomeAdvisors => vec![
            (true, Rule::BeneGesseritAdvisorsIntrusion),
            (table.board.is_in(faction, Territory::PolarSink), Rule::BeneGesseritAdvisorsPolarSink),
        ],
        Action::Accompany(_) => {
            vec![(true, Rule::BeneGesseritSpiritualAdvisor), (true, Rule::BeneGesseritSpiritualAdvisorTriggers)]
        }
        Action::Fight { territory, against } => {
            let peace = reason_for_peace(table, faction, *territory, *against).map(|refusal| (true, refusal.rule()));
            peace
                .into_iter()
                .chain([
                    (prompt.name == PromptName::Fight, Rule::BattleAggressor),
                    (true, Rule::BattleAggressorChooses),
                ])
                .collect()
        }
        Action::Voice(_) => vec![
            (
                battle.is_some_and(|battle| battle.sides.iter().any(|side| side.asked.is_some())),
                Rule::BattleVoiceBeforePrescience,
            ),
            (true, Rule::BeneGesseritVoice),
            (battle.is_some_and(|battle| !battle.combatants().contains(faction)), Rule::BeneGesseritAllyVoice),
        ],
        Action::Prescience(_) | Action::Disclose(_) => vec![
            (
                action.verb() == Verb::Disclose && table.cancelled.contains(Ability::Prescience),
                Rule::KaramaCancelPrescience,
            ),
            (true, Rule::AtreidesPrescience),
            (battle.is_some_and(|battle| !battle.combatants().contains(faction)), Rule::AtreidesAllyPrescience),
            (table.are_allied(faction, Faction::Atreides), Rule::AtreidesAllyPrescience),
        ],
        Action::Plan(_) => vec![
            (prompt.name == PromptName::Disclose, Rule::AtreidesPrescience),
            (side.is_some_and(|side| side.plan.is_some()), Rule::BattleUnfixedElements),
            (side.is_some() && table.planning().is_none(), Rule::BattleReveal),
            (
                table.planning().is_some_and(|battle| {
                    battle.sides.iter().any(|side| side.watched_by.is_some() && side.plan.is_none())
                }),
                Rule::AtreidesSpecialKarama,
            ),
            (battle.is_some(), Rule::BattlePlanSecret),
        ],
        Action::PortableSnooper => always(Rule::PortableSnooperLate),
        Action::PoisonTooth => always(Rule::PoisonToothEffect),
        Action::StoneBurner(_) => {
            vec![(prompt.name == PromptName::StoneBurner, Rule::MirrorWeaponCopyFirst), (true, Rule::StoneBurnerChoice)]
        }
        Action::Undialed(_) => always(Rule::StoneBurnerUndialedWins),
        Action::CallTraitor => vec![
            (true, Rule::BattleTraitorCall),
            (faction.advantages().calls_for_ally() && side.is_none(), Rule::HarkonnenAllyTraitor),
        ],
        Action::Discard(_) => vec![(true, Rule::BattleWinnerCards), (true, Rule::CardDiscardAfterUse)],
        Action::Capture | Action::Captive(_) => always(Rule::HarkonnenCapture),
        Action::Audit => always(Rule::ChoamAuditorAudit),
        Action::BuyOffAudit => vec![
            (true, Rule::ChoamAuditorBuyOff),
            (table.cancelled.contains(Ability::ChoamAuditor), Rule::ChoamKaramaAuditor),
        ],
        Action::Inflation(_) => vec![
            (true, Rule::ChoamInflationPlace),
            (table.choam.inflation_placed_on_turn.is_some(), Rule::ChoamInflationFlip),
        ],
        Action::Sell(_) => vec![(true, Rule::ChoamSellDuplicates), (true, Rule::ChoamSellWorthless)],
        Action::Trade(_) => always(Rule::ChoamAllianceTrade),
        Action::SemutaDrug(_) => always(Rule::SemutaDrugTake),
        Action::Karama(Karama { purpose: Purpose::Cancel(ability), .. }) => vec![
            (table.battle.is_some() && affects_plans(*ability), Rule::KaramaCancelBattleDeadline),
            (true, Rule::KaramaCancel),
            (true, ability.cancel_rule()),
        ],
        Action::SpecialKarama(SpecialKarama::Stop { .. }) => {
            vec![(true, Rule::GuildSpecialKarama), (true, Rule::KaramaSpecial)]
        }
        Action::SpecialKarama(_) => vec![(true, Rule::AtreidesSpecialKarama), (true, Rule::KaramaSpecial)],
        Action::Answer(_) => {
            vec![(table.truthtrances.pending.len() > 1, Rule::CardTruthtrancePriority), (true, Rule::CardTruthtrance)]
        }
        Action::TakeCard(_) => always(Rule::NullentropyBoxSearch),
        Action::ReturnCards(_) => always(Rule::HarkonnenSpecialKarama),
        _ => Vec::new(),
    };
    let in_basic = (!advanced && is_advanced_only(action)).then_some(Rule::GameMode);
    let cancel =
        karama::declared_by(action).filter(|ability| table.cancelled.contains(*ability)).map(Ability::cancel_rule);
    let in_setup = table.phase.is_setup().then_some(Rule::SetupStagesWhoMayAct);
    let bearing = bearing.into_iter().filter(|(bears, _)| *bears).map(|(_, rule)| rule);
    let mut rules = Vec::new();
    for rule in in_basic.into_iter().chain(bearing).chain(cancel).chain(in_setup) {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules
}

fn is_advanced_only(action: &Action) -> bool {
    use Verb::{
        Audit, BecomeAdvisors, BlackMarket, BuyOffAudit, Captive, Capture, SendWorm, SpecialKarama, TakeTurn, Wait,
    };
    matches!(
        action.verb(),
        Audit
            | BecomeAdvisors
            | BlackMarket
            | BuyOffAudit
            | Captive
            | Capture
            | SendWorm
            | SpecialKarama
            | TakeTurn
            | Wait
    )
}

fn affects_plans(ability: Ability) -> bool {
    use Ability::{Fedaykin, FreeSupport, KwisatzHaderach, Prescience, Sardaukar, Voice};
    matches!(ability, Fedaykin | FreeSupport | KwisatzHaderach | Prescience | Sardaukar | Voice)
}
