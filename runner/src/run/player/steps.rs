//! Actions, refusals, `expect`, `skip`, and the grounds of any step.

use dune_engine::{Action, Faction, Prompt, PromptName, Rule, Verb};

use super::{
    settings::{Recording, TriedAction},
    state::{ScriptPlayer, StepResult},
};
use crate::{
    run::{
        engine::{EngineError, GamePoint, ReportedRefusal, catch_engine_panic},
        outcome::{ExchangeKind, Fault, RefusalNote, ValueDifference},
    },
    scenario::{Expected, Ground, Grounds, Pairing, RuleId, ScriptStep, StepKind},
};

impl ScriptPlayer<'_> {
    /// Plays one step. After a fault the game stands where the step stopped.
    ///
    /// # Errors
    /// The step failed. That is so even for a step marked `known-failure`, which the caller must handle.
    pub fn step(&mut self, step: &ScriptStep) -> Result<(), Box<Fault>> {
        let played = catch_engine_panic(|| {
            let result = self.play_step(step).and_then(|()| self.require_grounds(&step.grounds));
            if !matches!(result, Err(ref fault) if matches!(**fault, Fault::EngineError(_))) {
                self.close(Some(step))?;
            }
            // If a card that the deal names could not be drawn, report that: it is the likely cause of any other fault.
            self.game.misdeal().map_or(result, |draw| Err(Fault::Misdeal(draw).into()))
        });
        played?
    }

    /// Like [`ScriptPlayer::step`], but after a fault the game and its history are as they were.
    ///
    /// # Errors
    /// The step failed.
    pub fn step_or_stay(&mut self, step: &ScriptStep) -> Result<(), Box<Fault>> {
        // The record is set aside, since a fork would copy it.
        let mut record = std::mem::take(&mut self.history.record);
        let played = self.fork().map_err(Box::from).and_then(|mut fork| fork.step(step).map(|()| *self = fork));
        record.own.append(&mut self.history.record.own);
        self.history.record = record;
        played
    }

    fn play_step(&mut self, step: &ScriptStep) -> StepResult {
        match &step.kind {
            StepKind::Act { faction, action } => self.act(*faction, action),
            StepKind::Refused { faction, action, rules } => self.refused(rules, |copy| {
                copy.route(*faction, action)?;
                Ok((copy.at, copy.attempt(*faction, action)))
            }),
            StepKind::Fight { battle, refused: None } => self.fight(*battle),
            StepKind::Fight { battle, refused: Some(rules) } => self.refused(rules, |copy| {
                let (faction, action) = battle.chosen_by(copy.seek_chooser()?);
                Ok((copy.at, copy.attempt(faction, &action)))
            }),
            StepKind::Expect(expected) => self.expect(expected, self.needs_rules_of(step)),
            StepKind::Until(until) => self.until(until),
            StepKind::Skip(window) => self.skip(*window),
        }
    }

    /// Whether anything will read the rules that this step applies.
    fn needs_rules_of(&self, step: &ScriptStep) -> bool {
        let is_judged_on_them = !self.is_a_replay || !step.grounds.is_empty();
        (is_judged_on_them && !self.inherited) || self.settings.recording > Recording::Off
    }

    /// Requires that the step just played rested on what it names. An inherited step is checked in its own file.
    fn require_grounds(&self, grounds: &Grounds) -> StepResult {
        if self.inherited || !self.settings.engine.names_rules() {
            return Ok(());
        }
        let rested_on = |ground: &Ground| match ground {
            Ground::Rule(id) => id.rule().is_some_and(|rule| self.log.applied.contains(&rule)),
            Ground::Question(question) => self.log.questions.contains(question),
        };
        let unmet = Grounds {
            applies: grounds.applies.iter().filter(|it| !rested_on(it) && !it.is_untraced()).cloned().collect(),
            without: grounds.without.iter().filter(|it| rested_on(it)).cloned().collect(),
        };
        if unmet.is_empty() {
            return Ok(());
        }
        Err(Fault::OtherGrounds { unmet, applied: self.log.applied.iter().copied().collect() }.into())
    }

    /// Goes to the prompt at which the action is tried.
    fn route(&mut self, faction: Faction, action: &Action) -> Result<(), EngineError> {
        let takes_it = |prompt: &Prompt| prompt.takes(faction, action);
        if action.is_any_time() { self.settle_or_stop_at(takes_it) } else { self.seek(takes_it) }
    }

    /// Tries a scripted action at the present prompt.
    fn attempt(&mut self, faction: Faction, action: &Action) -> StepResult<Option<ReportedRefusal>> {
        let before = self.settings.check.and_then(|_| self.game.own_game().cloned());
        let refusal = self.apply(faction, action, ExchangeKind::Acted)?;
        if let (Some(check), Some(before), Some(after)) = (self.settings.check, &before, self.game.own_game()) {
            // The checks get a copy, so that the rulings which they read do not count as read by the script.
            let (after, accepted) = (&after.clone(), refusal.is_none());
            check(&TriedAction { before, after, faction, action, accepted }).map_err(Fault::Violation)?;
        }
        self.is_held_by_until &= refusal.is_some() || action.is_any_time();
        Ok(refusal)
    }

    fn act(&mut self, faction: Faction, action: &Action) -> StepResult {
        let began = self.at;
        self.route(faction, action)?;
        let Some(refusal) = self.attempt(faction, action)? else { return Ok(()) };
        let options = self.game.own_game().map(|_| self.game.options(faction)).transpose()?;
        Err(Fault::Refused { began, at: self.at, faction, refusal, options, note: None }.into())
    }

    /// Goes to where a `fight` is tried, and returns the faction that is to choose a battle there, if any is.
    fn seek_chooser(&mut self) -> Result<Option<Faction>, EngineError> {
        self.seek(|prompt| prompt.name == PromptName::Fight)?;
        let asked = self.at.prompt.filter(|prompt| prompt.name == PromptName::Fight);
        Ok(asked.and_then(|prompt| prompt.factions.iter().next()))
    }

    fn fight(&mut self, battle: Pairing) -> StepResult {
        let began = self.at;
        let chooser = self.seek_chooser()?;
        let (faction, action) = battle.chosen_by(chooser);
        let Some(refusal) = self.attempt(faction, &action)? else { return Ok(()) };
        // Only the battles on offer are listed. They are public, as the step is.
        let options = self.game.own_game().zip(chooser).map(|(game, chooser)| game.options_for(chooser, Verb::Fight));
        // Our engine names first the rule by which there is no such battle, if there is none.
        let is_no_battle = self.game.own_game().is_some() && refusal.rules.first() != Some(&Rule::BattleAggressor);
        let waits_for = chooser.filter(|chooser| *chooser != faction && !is_no_battle);
        let (faction, note) = (chooser.unwrap_or(faction), Some(RefusalNote::OfPairing { battle, waits_for }));
        Err(Fault::Refused { began, at: self.at, faction, refusal, options, note }.into())
    }

    /// Requires a refusal from `try_on`, which takes a copy of the game to some point and tries an action there.
    fn refused(
        &mut self,
        wanted: &[RuleId],
        try_on: impl FnOnce(&mut Self) -> Result<(GamePoint, StepResult<Option<ReportedRefusal>>), EngineError>,
    ) -> StepResult {
        let mut copy = self.copy()?;
        let (at, attempt) = try_on(&mut copy)?;
        // The windows went by only in the copy, so their rules do not count as applied. Only the refusal's do.
        copy.log.applied.clear();
        let misdeal = copy.game.misdeal();
        self.take_log_of(copy);
        if let Some(draw) = misdeal {
            return Err(Fault::Misdeal(draw).into());
        }
        let Some(refusal) = attempt? else { return Err(Fault::Accepted { at, wanted: wanted.to_vec() }.into()) };
        // A rule of the other game counts only where the step is about that rule alone.
        let counts = |rule: &&Rule| {
            rule.is_recorded_in(self.start.game) || matches!(wanted, [only] if only.rule() == Some(**rule))
        };
        self.log.applied.extend(refusal.rules.iter().filter(counts));
        let named = wanted.iter().any(|id| id.may_be_among(&refusal.rules));
        if named || !self.settings.engine.names_rules() {
            return Ok(());
        }
        Err(Fault::OtherRule { at, refusal, wanted: wanted.to_vec() }.into())
    }

    fn skip(&mut self, window: PromptName) -> StepResult {
        self.seek(|prompt| prompt.name == window)?;
        if self.at.prompt.is_none_or(|prompt| prompt.name != window) {
            return Err(Fault::NoWindow { at: self.at, window }.into());
        }
        Ok(self.let_pass()?)
    }

    fn expect(&mut self, expected: &[Expected], wants_rules: bool) -> StepResult {
        let stays = self.is_settled() || self.names_the_brief_window(expected)?;
        let copy = if stays { None } else { Some(self.settled()?) };
        let read = copy.as_ref().unwrap_or(self);
        let (at, misdeal) = (read.at, read.game.misdeal());
        let (differences, rules) = read.compare(expected, wants_rules)?;
        self.log.applied.extend(&rules);
        self.log.applied_by_views = rules;
        if let Some(mut copy) = copy {
            self.log.settled = Some((at, copy.exact_views()?));
            self.take_log_of(copy);
        }
        match misdeal {
            Some(draw) => Err(Fault::Misdeal(draw).into()),
            None if differences.is_empty() => Ok(()),
            None => Err(Fault::Differs { at, differences }.into()),
        }
    }

    /// Whether the game is held at a brief window, and these values expect it as the prompt.
    fn names_the_brief_window(&self, expected: &[Expected]) -> Result<bool, EngineError> {
        if !(self.is_held_by_until && self.is_in_brief_window) {
            return Ok(false);
        }
        let of_the_prompt: Vec<_> =
            expected.iter().filter(|it| it.path.0.first() == Some(&"prompt")).cloned().collect();
        Ok(!of_the_prompt.is_empty() && self.compare(&of_the_prompt, false)?.0.is_empty())
    }

    /// The values that differ, and, if they are wanted, the rules that decide the paths read.
    fn compare(
        &self,
        expected: &[Expected],
        wants_rules: bool,
    ) -> Result<(Vec<ValueDifference>, Vec<Rule>), EngineError> {
        let (mut differences, mut applied) = (Vec::new(), Vec::new());
        for block in expected.chunk_by(|a, b| a.viewer == b.viewer) {
            let paths: Vec<_> = block.iter().map(|expected| &expected.path).collect();
            let view = self.game.view_with(block[0].viewer, &paths)?;
            let deciding = if wants_rules { self.game.view_rules(block[0].viewer)? } else { Vec::new() };
            for expected in block {
                let rules = deciding.iter().filter(|(path, _)| expected.path.overlaps(path)).map(|&(_, rule)| rule);
                let actual = view.read(&expected.path).canonical(&expected.path);
                if !expected.value.is_met_by(&actual, &expected.path) {
                    differences.push(ValueDifference {
                        expected: expected.clone(),
                        actual,
                        rules: rules.clone().collect(),
                    });
                }
                applied.extend(rules);
            }
        }
        Ok((differences, applied))
    }
}
