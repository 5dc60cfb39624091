//! The Atreides: foresight, Prescience and the Kwisatz Haderach.

use super::{advanced_battle, cancel_in_battle, has_special, require_special, use_special};
use crate::phases::battle::resolution::explodes;
use crate::phases::revival;
use crate::prelude::*;

const ATREIDES: Faction = Faction::Atreides;
const LOSSES_THAT_WAKE_HIM: u8 = 7;

pub(crate) struct Atreides;

impl Advantages for Atreides {
    fn sheet(&self) -> &'static Sheet {
        &const {
            Sheet {
                garrison: Some((Territory::Arrakeen, 10)),
                ..Sheet::common(10, 2, Rule::AtreidesStart, Rule::AtreidesLeaders)
            }
        }
    }

    fn at(&self, moment: Moment, table: &mut Table) {
        match moment {
            Moment::TurnOpens => table.atreides.kwisatz_haderach_used_in = None,
            Moment::CardOffered if table.auction.is_some_and(|auction| !matches!(auction.lot, Lot::Cache(_))) => {
                table.declare(Ability::SeeAuctionCard, ATREIDES, AtreidesStep::SeeAuctionCard);
            }
            Moment::PhaseOpens if table.phase == Phase::Shipment => {
                table.declare(Ability::SeeSpiceCard, ATREIDES, AtreidesStep::SeeSpiceCard);
            }
            Moment::Questions if table.champion_of(ATREIDES).is_some() => next!(table, AtreidesStep::Prescience),
            // Whether he is active is secret, so the chance to cancel him comes either way.
            Moment::Strengths
                if advanced_battle(table, ATREIDES).is_some() && !table.atreides.kwisatz_haderach_dead =>
            {
                table.declare(Ability::KwisatzHaderach, ATREIDES, AtreidesStep::KwisatzHaderach);
            }
            Moment::BeforePlans => next!(table, AtreidesStep::SeePlan),
            Moment::Spoils => after_battle(table),
            _ => {}
        }
    }

    fn special_revival(&self, table: &Table, who: Revivable) -> Option<Checked<(Spice, Rule)>> {
        let rule = Rule::AtreidesKwisatzHaderachRevival;
        let must_wait = || match table.ruling() {
            KwisatzHaderachRevival::AnyRevivalPhase => false,
            KwisatzHaderachRevival::WithOtherLeaders => !revival::is_open(table, ATREIDES),
        };
        (who == Revivable::KwisatzHaderach).then(|| match must_wait() {
            true => {
                Err(rule.refuses("he waits until your leaders can be revived").given(Question::KwisatzHaderachRevival))
            }
            false => Ok((Spice(2), rule)),
        })
    }

    fn other_dead(&self, table: &Table) -> Option<Revivable> {
        table.atreides.kwisatz_haderach_dead.then_some(Revivable::KwisatzHaderach)
    }

    fn revived(&self, table: &mut Table, who: Revivable) {
        table.assume_if(who == Revivable::KwisatzHaderach, Question::KwisatzHaderachRevival);
    }

    fn check_plan(&self, table: &Table, battle: &Battle, plan: &Plan) -> Checked {
        if !plan.kwisatz_haderach {
            return Ok(());
        }
        let (state, activation) = (kwisatz_haderach(table), Rule::AtreidesKwisatzHaderachActivation);
        require!(state.is_some(), Rule::GameMode => activation, "the Basic game has no Kwisatz Haderach");
        require!(
            state != Some(KwisatzHaderach::Dead),
            Rule::AtreidesKwisatzHaderachDeath,
            "the Kwisatz Haderach is dead"
        );
        require!(state == Some(KwisatzHaderach::Active), activation, "you have not yet lost seven forces in battles");
        require!(
            !battle.is_cancelled(Ability::KwisatzHaderach),
            Rule::KaramaCancelKwisatzHaderach,
            "a Karama keeps him out of this battle"
        );
        require!(plan.leader.is_some(), Rule::AtreidesKwisatzHaderachBonus, "he goes with a leader or a Cheap Hero");
        let is_free = table.atreides.kwisatz_haderach_used_in.is_none_or(|used_in| used_in == battle.territory);
        require!(is_free, Rule::AtreidesKwisatzHaderachOneTerritory, "he has fought in another territory this turn");
        Ok(())
    }
}

/// The state of the Kwisatz Haderach, in a game that has him.
pub(crate) fn kwisatz_haderach(table: &Table) -> Option<KwisatzHaderach> {
    table.is_advanced().then(|| match table.seats[ATREIDES].battle_losses {
        _ if table.atreides.kwisatz_haderach_dead => KwisatzHaderach::Dead,
        LOSSES_THAT_WAKE_HIM.. => KwisatzHaderach::Active,
        _ => KwisatzHaderach::Inactive,
    })
}

fn after_battle(table: &mut Table) {
    let Some(battle) = advanced_battle(table, ATREIDES) else { return };
    table.apply_for(ATREIDES, Rule::AtreidesKwisatzHaderachActivation);
    if battle[ATREIDES].plan().kwisatz_haderach {
        let again = table.atreides.kwisatz_haderach_used_in.replace(battle.territory).is_some();
        table.apply_if(again, Rule::AtreidesKwisatzHaderachOneTerritory);
        table.atreides.kwisatz_haderach_dead = explodes(&battle) && battle.notes.traitors.is_empty();
        table.apply_if(battle[ATREIDES].killed, Rule::AtreidesKwisatzHaderachDeath);
    }
}

impl Stage for AtreidesStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Prescience => PromptName::Prescience.of(ATREIDES),
            Self::SeePlan if has_special(table, ATREIDES) => PromptName::SeePlan.of(ATREIDES),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::SeeAuctionCard => {
                table.auction.as_mut()?.seen_by.insert(ATREIDES);
                table.apply(Rule::AtreidesSeeAuctionCard);
                table.apply_if(!table.allies(ATREIDES).is_empty(), Rule::AllianceAbilities);
            }
            Self::SeeSpiceCard => {
                table.atreides.next_spice = table.foresee_spice(ATREIDES);
                table.apply(Rule::AtreidesSeeSpiceCard);
                table.apply_if(!table.allies(ATREIDES).is_empty(), Rule::AllianceAbilities);
            }
            Self::Prescience => table.apply(Rule::GameOptionalAdvantages),
            Self::Ask(element) => {
                let (battle, champion) = (table.battle?, table.champion_of(ATREIDES)?);
                table.update_side(battle.opponent(champion), |side| side.asked = Some(element));
                table.apply(if champion == ATREIDES { Rule::AtreidesPrescience } else { Rule::AtreidesAllyPrescience });
                table.apply_if(champion != ATREIDES, Rule::AllianceAbilities);
                table.apply_if(battle.sides.iter().any(|side| side.voice.is_some()), Rule::BattleVoiceBeforePrescience);
            }
            Self::KwisatzHaderach | Self::SeePlan => {}
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        if self == Self::KwisatzHaderach {
            cancel_in_battle(table, Ability::KwisatzHaderach);
        }
    }
}

pub(crate) fn prescience(element: Element) -> Verdict {
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::Prescience, ATREIDES, AtreidesStep::Ask(element));
    })
}

pub(crate) fn see_plan(table: &Table, faction: Faction, seen: Faction) -> Verdict {
    let rule = Rule::AtreidesSpecialKarama;
    require_special(table, faction, ATREIDES, rule)?;
    require!(
        table.require_battle()?.combatants().without(faction).contains(seen),
        rule,
        "name another faction in this battle"
    );
    accept(move |table| {
        use_special(table, faction, rule);
        table.update_side(seen, |side| side.watched_by = Some(faction));
        let has_token = table.battle.is_some_and(|battle| table.board.token_in(seen, battle.front).is_some());
        table.assume_if(has_token, Question::NoFieldAtreidesKarama);
    })
}
