//! Takes another engine along a route, and notes what agreed, what differed and what could not be checked.

use std::collections::BTreeMap;

use dune_engine::{Action, Faction, PromptKind, Rule, Ruling, Set, Start};

use super::{
    bridge::{Bridge, Bridged, Halt},
    chance::{Naming, with_chance_named},
    guide::Move,
    lookahead::TurnEnd,
    route::{Leg, LegKind, Route},
    watch::{Partings, Watch},
};
use crate::{
    run::{
        engine::{GameInput, ReportedRefusal, catch_engine_panic},
        outcome::{Fault, Unchecked},
        protocol::{RemoteEngine, Transcript},
    },
    scenario::{Expected, RuleId},
};

/// One way of following a route.
pub struct Walk<'a> {
    pub engine: &'a RemoteEngine,
    pub route: &'a Route,
    /// The route's start with every outcome of chance named, if the other engine is to be told that.
    pub named: Option<Start>,
    /// The rulings that the other engine is told.
    pub told: Vec<Ruling>,
    /// Refusals before this step are not tried, since the file that has them answers for them.
    pub first_tried: usize,
    /// The last step that is played.
    pub last_step: usize,
    pub watch: Option<Watch<'a>>,
    pub transcript: Transcript,
}

/// An expected value or a tried action: the index of its step, and its own within that step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CheckId {
    pub step: usize,
    pub value: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckResult {
    Agrees,
    Differs,
    Unchecked(Unchecked),
}

#[derive(Default)]
pub struct Walked {
    pub checks: BTreeMap<CheckId, CheckResult>,
    /// Each fault with the index of its leg, which is None at the start.
    pub faults: Vec<(Option<usize>, Fault)>,
    /// Why the other engine could be taken no further.
    pub lack: Option<String>,
    /// Why the watched values could not be compared, at a point where that was so.
    pub unseen: Option<String>,
    /// How many legs were played to their end.
    pub legs_done: usize,
    pub partings: Partings,
    /// The rules that ours applied after the watched values were last compared.
    pub applied_last: Set<Rule>,
}

impl<'a> Walk<'a> {
    /// The whole route with all its checks. Chance is named if the engine asks for that, or could not shuffle as ours does.
    pub fn new(engine: &'a RemoteEngine, route: &'a Route) -> Self {
        let names_chance = engine.support().habits.named_chance || route.start.seed.is_some();
        Walk {
            engine,
            route,
            named: names_chance
                .then(|| with_chance_named(&route.start, route.moves_from(0).map(|it| &it.input), Naming::ATurnBeyond)),
            told: route.start.rulings.clone(),
            first_tried: 0,
            last_step: usize::MAX,
            watch: None,
            transcript: Transcript::default(),
        }
    }

    pub fn go(&self) -> Walked {
        let mut walked = Walked::default();
        let mut leg = None;
        match catch_engine_panic(|| self.follow(&mut walked, &mut leg)).map_err(Halt::from).flatten() {
            Ok(()) => {}
            Err(Halt::Fault(fault)) => walked.faults.push((leg, *fault)),
            Err(Halt::Lacks(lack)) => walked.lack = Some(lack),
        }
        walked
    }

    fn follow(&self, walked: &mut Walked, present: &mut Option<usize>) -> Bridged {
        let start = self.named.as_ref().unwrap_or(&self.route.start);
        let mut told = start.clone();
        told.rulings.clone_from(&self.told);
        let mut bridge = Bridge::start(self.engine, start, &told, self.transcript.clone())?;
        self.look_if_settled(&mut bridge, None, walked)?;
        let legs = self.route.legs.iter().enumerate().take_while(|(_, leg)| leg.step <= self.last_step);
        for (index, leg) in legs {
            if self.watch.as_ref().is_some_and(|it| it.is_a_comparison) && walked.partings.are_lasting() {
                break;
            }
            let is_new_step = present.replace(index).is_none_or(|last| self.route.legs[last].step != leg.step);
            if let Some(step) = self.route.steps.get(leg.step).filter(|_| is_new_step) {
                let written = || step.file.slice(step.file.line_around(step.span)).trim();
                self.transcript.note(|| format!("{}  {}", step.file.place(step.span), written()));
            }
            self.play_leg(&mut bridge, index, leg, walked)?;
            walked.legs_done += 1;
        }
        Ok(())
    }

    fn play_leg(&self, bridge: &mut Bridge, index: usize, leg: &Leg, walked: &mut Walked) -> Bridged {
        match &leg.kind {
            LegKind::Play(next) => {
                let played = self.play(bridge, next, index + 1);
                walked.applied_last =
                    if played.is_ok() { bridge.guide.applied } else { bridge.guide.settled().applied };
                played.and_then(|()| self.look_if_settled(bridge, Some(index), walked))
            }
            LegKind::Wait => bridge.require_in_step(),
            LegKind::Try { .. } if leg.step < self.first_tried => Ok(()),
            LegKind::Try { faction, action, refusal } => {
                self.try_action(&mut self.after_lead(bridge, leg)?, index, (*faction, action), refusal.as_ref(), walked)
            }
            LegKind::Expect(values) => self.expect(&mut self.after_lead(bridge, leg)?, index, values, walked),
        }
    }

    fn play(&self, bridge: &mut Bridge, next: &Move, next_leg: usize) -> Bridged {
        let prompt = bridge.guide.game.prompt();
        match &next.input {
            _ if !bridge.is_due(next)? => Ok(()),
            GameInput::LetPass => bridge.let_pass(),
            GameInput::Act(faction, action) if bridge.goes_ahead(action) => bridge.play_ahead(*faction, action),
            GameInput::Act(faction, action) => {
                let act = |prompt| bridge.act(prompt, *faction, action, self.route.moves_from(next_leg));
                prompt.map_or(Ok(()), act)
            }
        }
    }

    /// A copy of the game in which the leg's lead has gone by.
    fn after_lead<'b>(&self, bridge: &mut Bridge<'b>, leg: &Leg) -> Bridged<Bridge<'b>> {
        let mut copy = if matches!(leg.kind, LegKind::Try { .. }) || !leg.lead.is_empty() {
            bridge.fork()?
        } else {
            bridge.clone()
        };
        leg.lead.iter().try_for_each(|window| self.play(&mut copy, window, usize::MAX))?;
        Ok(copy)
    }

    fn expect(&self, copy: &mut Bridge, index: usize, values: &[Expected], walked: &mut Walked) -> Bridged {
        let mut differences = Vec::new();
        for (value, heard) in copy.read_values(values, self.named.is_some())?.into_iter().enumerate() {
            let result = match heard {
                Ok(None) => CheckResult::Agrees,
                Ok(Some(difference)) => {
                    differences.push(difference);
                    CheckResult::Differs
                }
                Err(reason) => CheckResult::Unchecked(reason),
            };
            walked.checks.insert(CheckId { step: self.route.legs[index].step, value }, result);
        }
        if differences.is_empty() {
            return Ok(());
        }
        let there = copy.catch_up(TurnEnd::MayBeUnsaid, |_| false)?;
        walked.applied_last = there.end().applied;
        let fault = Fault::Differs { at: copy.theirs.at(), differences };
        if !fault.is_a_lapse() {
            return Err(fault.into());
        }
        walked.faults.push((Some(index), fault));
        Ok(())
    }

    fn try_action(
        &self,
        copy: &mut Bridge,
        index: usize,
        (faction, action): (Faction, &Action),
        ours: Option<&ReportedRefusal>,
        walked: &mut Walked,
    ) -> Bridged {
        let step = self.route.legs[index].step;
        let wanted = match (self.route.steps.get(step).and_then(|it| it.kind.refused_under()), ours) {
            (Some(rules), _) => rules.to_vec(),
            (_, refusal) => {
                refusal.iter().flat_map(|it| it.rules.first()).map(|rule| RuleId(rule.to_string())).collect()
            }
        };
        let names = |refusal: &ReportedRefusal| wanted.iter().any(|id| id.may_be_among(&refusal.rules));
        let (at, id) = (copy.theirs.at(), CheckId { step, value: 0 });
        let fault = match (ours, copy.try_action(faction, action, ours)?) {
            (_, Err(reason)) => {
                walked.checks.insert(id, CheckResult::Unchecked(reason));
                return Ok(());
            }
            (Some(_), Ok(None)) => Some(Fault::Accepted { at, wanted }),
            (None, Ok(Some(refusal))) => {
                Some(Fault::Refused { began: at, at, faction, refusal, options: None, note: None })
            }
            (Some(ours), Ok(Some(refusal))) if self.engine.support().names_rules && names(ours) && !names(&refusal) => {
                Some(Fault::OtherRule { at, refusal, wanted })
            }
            _ => None,
        };
        walked.checks.insert(id, if fault.is_some() { CheckResult::Differs } else { CheckResult::Agrees });
        walked.faults.extend(fault.map(|fault| (Some(index), fault)));
        Ok(())
    }

    /// Compares the watched values, if both engines wait at one point at which ours has no window open.
    fn look_if_settled(&self, bridge: &mut Bridge, leg: Option<usize>, walked: &mut Walked) -> Bridged {
        let step = leg.map_or(0, |leg| self.route.legs[leg].step);
        let Some(watch) = self.watch.as_ref().filter(|watch| step >= watch.first_step) else { return Ok(()) };
        let at = bridge.guide.at();
        if at.kind() == Some(PromptKind::Window) || bridge.guide.awaits_unasked() || bridge.untold.is_some() {
            return Ok(());
        }
        if !bridge.stands_together() {
            if watch.is_a_comparison && bridge.must_stand_here() {
                bridge.require_in_step()?;
            }
            if !bridge.stands_together() {
                return Ok(());
            }
        }
        let differences = match watch.differences(bridge) {
            // No script asked for this view, so the game can go on without it.
            Err(Halt::Lacks(lack)) => {
                walked.unseen.get_or_insert(lack);
                return Ok(());
            }
            differences => differences?,
        };
        walked.partings.note(leg, at, differences, std::mem::take(&mut bridge.guide.applied));
        Ok(())
    }
}
