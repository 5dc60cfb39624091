//! A game under a script, and the small operations of which every step is made.

use std::rc::Rc;

use dune_engine::{
    Ability, Action, Audience, Faction, Game, Happening, Phase, PromptKind, PromptName, SpecialKarama, Start, Viewer,
};

use super::{
    log::StepLog,
    settings::{Recording, Settings},
};
use crate::{
    run::{
        engine::{EngineError, GamePoint, NotStarted, ReportedEvent, ReportedRefusal, RunningGame, catch_engine_panic},
        outcome::{CaseHistory, Exchange, ExchangeKind, Fault, StepRecord},
        recorded_views::{Sections, TableViews},
        view::ViewTree,
    },
    scenario::ScriptStep,
};

pub(super) type StepResult<T = ()> = Result<T, Box<Fault>>;

/// A game under a script.
pub struct ScriptPlayer<'a> {
    pub(super) settings: Settings<'a>,
    pub(super) start: Rc<Start>,
    pub(super) game: Box<dyn RunningGame>,
    pub(super) at: GamePoint,
    /// Set by an `until`, to keep the game at the point reached: an `expect` or an any-time verb then lets no window go
    /// by. The next accepted action that is not an any-time one clears it.
    pub(super) is_held_by_until: bool,
    /// Whether the game is at a window that goes by even so, unless the script names it: the chance to cancel that
    /// Richese's gift or special purchase has just opened. Scripts may take those two to be complete at once.
    /// Kull Wahad's window is such a one too.
    pub(super) is_in_brief_window: bool,
    /// The action that waits behind Kull Wahad's window, and may open another brief one when that has gone by.
    pub(super) held_karama: Option<Action>,
    /// Whether a Nexus has opened and not yet ended, though another prompt may have interrupted it.
    pub(super) in_nexus: bool,
    on_copy: bool,
    pub(super) inherited: bool,
    /// Whether it plays under another option, only to learn the verdict.
    pub(super) is_a_replay: bool,
    pub(super) log: StepLog,
    pub(super) history: CaseHistory,
    /// The views that were last recorded.
    recorded: TableViews,
    /// Whether every faction's view was read for them.
    are_views_exact: bool,
}

impl<'a> ScriptPlayer<'a> {
    /// Starts the game. If `inherited`, the rules applied do not count towards the file's citations until
    /// [`ScriptPlayer::begin_own_steps`] is called.
    ///
    /// # Errors
    /// The start is invalid, or the engine broke.
    pub fn start(settings: Settings<'a>, start: Start, inherited: bool) -> Result<Self, NotStarted> {
        let started = catch_engine_panic(|| {
            let game = settings.engine.start(&start)?;
            let at = game.point().map_err(NotStarted::EngineError)?;
            let mut player = ScriptPlayer {
                settings,
                start: Rc::new(start),
                game,
                at,
                is_held_by_until: false,
                is_in_brief_window: false,
                held_karama: None,
                in_nexus: false,
                on_copy: false,
                inherited,
                is_a_replay: false,
                log: StepLog::default(),
                history: CaseHistory::default(),
                recorded: TableViews::default(),
                are_views_exact: false,
            };
            player.note(|| ExchangeKind::Started).and_then(|()| player.close(None)).map_err(NotStarted::EngineError)?;
            Ok(player)
        });
        started.map_err(NotStarted::EngineError)?
    }

    pub fn begin_own_steps(&mut self) {
        self.inherited = false;
    }

    /// A copy of the game and its history, to be played on separately.
    ///
    /// # Errors
    /// The engine broke.
    pub fn fork(&self) -> Result<Self, EngineError> {
        Ok(ScriptPlayer { on_copy: self.on_copy, history: self.history.clone(), ..self.copy()? })
    }

    /// A copy of the game, to be played on separately, that checks and records nothing.
    ///
    /// # Errors
    /// The engine broke.
    pub fn without_history(&self) -> Result<Self, EngineError> {
        Ok(ScriptPlayer { settings: Settings::quiet(), ..self.copy()? })
    }

    /// The copy of the game that an `expect` would read now: one in which the open windows have gone by.
    ///
    /// # Errors
    /// The engine broke.
    pub fn settled(&self) -> Result<Self, EngineError> {
        let mut copy = self.copy()?;
        copy.settle()?;
        Ok(copy)
    }

    /// The exchanges by which the open windows go by in [`ScriptPlayer::settled`]. Empty if recording is off.
    ///
    /// # Errors
    /// The engine broke.
    pub fn exchanges_to_settle(&self) -> Result<Vec<Exchange>, EngineError> {
        Ok(self.settled()?.log.exchanges)
    }

    /// See [`CaseHistory::left_open`]. Another engine is not played past the end of the script.
    pub(super) fn windows_left_open(&self) -> Vec<Exchange> {
        let is_wanted =
            self.settings.recording == Recording::Views && self.game.own_game().is_some() && self.at.holds_back();
        if is_wanted { self.exchanges_to_settle().unwrap_or_default() } else { Vec::new() }
    }

    pub fn game(&self) -> &dyn RunningGame {
        &*self.game
    }

    pub fn point(&self) -> GamePoint {
        self.at
    }

    pub fn history(&self) -> &CaseHistory {
        &self.history
    }

    /// The public view, then each faction's in the order of the start.
    ///
    /// # Errors
    /// The engine broke.
    pub fn views(&self) -> Result<Vec<(Viewer, ViewTree)>, EngineError> {
        let viewers =
            [Viewer::Public].into_iter().chain(self.start.factions.iter().map(|&(faction, _)| faction.into()));
        viewers.map(|viewer| Ok((viewer, self.game.view(viewer)?))).collect()
    }

    fn sections_of(&self, viewer: Viewer) -> Result<Sections, EngineError> {
        Ok(match self.game.own_game() {
            Some(game) => Sections::of_game(game, viewer),
            None => Sections::of_tree(self.game.view(viewer)?),
        })
    }

    /// Records everyone's view, given the public one.
    fn record_all_views(&mut self, public: Sections) -> Result<(), EngineError> {
        let mut own = Vec::new();
        for &(faction, _) in &self.start.factions {
            match self.sections_of(faction.into()) {
                // The script may never ask for that view, and a record must not change the verdict.
                Err(EngineError::Unsupported(_)) => {}
                sections => own.push((faction, sections?)),
            }
        }
        self.recorded = self.recorded.followed_by(public, own);
        self.are_views_exact = true;
        Ok(())
    }

    /// Records the views after an exchange. Most exchanges only lead to the next prompt, so the factions' views are read
    /// only if the public one or the events show more than that, or if a declared action may have taken effect.
    fn record_views(
        &mut self,
        at: GamePoint,
        what: &ExchangeKind,
        events: &[ReportedEvent],
    ) -> Result<(), EngineError> {
        let public = self.sections_of(Viewer::Public)?;
        let may_change_a_secret = match what {
            _ if at.holds_back() => true,
            ExchangeKind::WentBy | ExchangeKind::Idled(_, Action::Done | Action::Pass) => events.iter().any(|event| {
                let is_for_some = matches!(event.audience, Audience::Only(factions) if !factions.is_empty());
                is_for_some || matches!(event.what, Happening::Paid(_) | Happening::Drew { .. })
            }),
            _ => true,
        };
        match if may_change_a_secret { Err(public) } else { self.recorded.moved_on(public) } {
            Ok(views) => (self.recorded, self.are_views_exact) = (views, false),
            Err(public) => self.record_all_views(public)?,
        }
        Ok(())
    }

    /// The views of the game as it stands. Empty unless they are being recorded.
    pub(super) fn exact_views(&mut self) -> Result<TableViews, EngineError> {
        if self.settings.recording == Recording::Views && !self.are_views_exact {
            self.record_all_views(self.sections_of(Viewer::Public)?)?;
            if let Some(last) = self.log.exchanges.last_mut().filter(|last| last.on_copy == self.on_copy) {
                last.views = self.recorded.clone();
            }
        }
        Ok(self.recorded.clone())
    }

    /// Makes what was played on a copy part of the present step.
    pub(super) fn take_log_of(&mut self, mut copy: Self) {
        self.history.read |= copy.history.read | copy.game.take_questions_read();
        self.log.append(copy.log);
    }

    pub(super) fn copy(&self) -> Result<Self, EngineError> {
        Ok(ScriptPlayer { on_copy: true, ..self.with_game(catch_engine_panic(|| self.game.copy())??) })
    }

    /// This player, with no history, before another game of our own engine. It checks and records nothing.
    pub(super) fn quietly_with(&self, game: Game) -> Self {
        ScriptPlayer { settings: Settings::quiet(), is_a_replay: true, ..self.with_game(Box::new(game)) }
    }

    fn with_game(&self, game: Box<dyn RunningGame>) -> Self {
        let (start, recorded) = (self.start.clone(), self.recorded.clone());
        ScriptPlayer {
            game,
            start,
            log: StepLog::default(),
            history: CaseHistory::default(),
            recorded,
            held_karama: self.held_karama.clone(),
            ..*self
        }
    }

    /// Logs the events of what the engine just did, records the exchange, and updates where the game stands.
    fn note(&mut self, what: impl FnOnce() -> ExchangeKind) -> Result<(), EngineError> {
        let events = self.game.take_events();
        self.log.take_in(&events);
        let at = std::mem::replace(&mut self.at, self.game.point()?);
        if self.settings.recording > Recording::Off {
            let what = what();
            if self.settings.recording == Recording::Views {
                self.record_views(at, &what, &events)?;
            }
            let (after, views) = (self.at, self.recorded.clone());
            self.log.exchanges.push(Exchange { at, what, on_copy: self.on_copy, events, after, views });
        }
        let at_nexus = self.at.prompt.is_some_and(|prompt| prompt.name == PromptName::Nexus);
        self.in_nexus = at_nexus || (self.in_nexus && self.at.phase == Phase::SpiceBlow);
        Ok(())
    }

    /// Ends a step, or the start of the game, by moving its log into the case's history.
    pub(super) fn close(&mut self, step: Option<&ScriptStep>) -> Result<(), EngineError> {
        let (after, views) = match self.log.settled.take() {
            Some(settled) => settled,
            None => (self.at, self.exact_views()?),
        };
        let log = std::mem::take(&mut self.log);
        self.history.assumed.extend(log.questions);
        self.history.read |= self.game.take_questions_read();
        if !self.inherited {
            self.history.applied.extend(&log.applied);
        }
        if self.settings.recording > Recording::Off {
            let (exchanges, applied) = (log.exchanges, log.applied.into_iter().collect());
            let (step, applied_by_views) = (step.cloned(), log.applied_by_views);
            let events = exchanges.iter().flat_map(|it| it.events.iter().map(|event| (event, it.on_copy)));
            self.history.draws.add_step(events);
            self.history.record.own.push(StepRecord { step, exchanges, applied, applied_by_views, after, views });
        }
        Ok(())
    }

    /// Whether this action, if accepted, is the last `done` of a Nexus.
    pub(super) fn ends_nexus(&self, action: &Action) -> bool {
        *action == Action::Done
            && self.at.prompt.is_some_and(|prompt| prompt.name == PromptName::Nexus && prompt.factions.len() == 1)
    }

    pub(super) fn apply(
        &mut self,
        faction: Faction,
        action: &Action,
        kind: fn(Faction, Action) -> ExchangeKind,
    ) -> Result<Option<ReportedRefusal>, EngineError> {
        self.log.count_prompt()?;
        let refusal = self.game.apply(faction, action)?;
        match &refusal {
            None => {
                self.in_nexus &= !self.ends_nexus(action);
                self.note(|| kind(faction, action.clone()))?;
                self.is_in_brief_window = self.at.prompt.is_some_and(|prompt| is_brief_window(action, prompt.name));
                self.held_karama = self.at.prompt.filter(|it| it.name == PromptName::KullWahad).map(|_| action.clone());
            }
            Some(refusal) => {
                self.log.questions.extend(&refusal.questions);
                self.note(|| ExchangeKind::Refused(faction, action.clone(), refusal.clone()))?;
            }
        }
        Ok(refusal)
    }

    /// Lets the open window or phase start go by, outside any step.
    ///
    /// # Errors
    /// The engine broke.
    pub fn let_pass(&mut self) -> Result<(), EngineError> {
        self.log.count_prompt()?;
        self.game.let_pass()?;
        self.note(|| ExchangeKind::WentBy)?;
        let opened = self.held_karama.take().zip(self.at.prompt);
        self.is_in_brief_window = opened.is_some_and(|(action, prompt)| is_brief_window(&action, prompt.name));
        Ok(())
    }

    pub(super) fn is_settled(&self) -> bool {
        (self.is_held_by_until && !self.is_in_brief_window) || self.at.kind() != Some(PromptKind::Window)
    }

    /// Lets open windows go by, up to the next decision or phase start.
    pub(super) fn settle(&mut self) -> Result<(), EngineError> {
        self.settle_or_stop_at(|_| false)
    }

    /// Like [`ScriptPlayer::settle`], but stops early at a window that is `wanted`.
    pub(super) fn settle_or_stop_at(
        &mut self,
        mut wanted: impl FnMut(&dune_engine::Prompt) -> bool,
    ) -> Result<(), EngineError> {
        while !self.is_settled() && !self.at.prompt.as_ref().is_some_and(&mut wanted) {
            self.let_pass()?;
        }
        Ok(())
    }

    /// Lets windows and phase starts go by up to a prompt that is `wanted`, a decision or the turn's last prompt.
    pub(super) fn seek(&mut self, wanted: impl Fn(&dune_engine::Prompt) -> bool) -> Result<(), EngineError> {
        while self.at.prompt.is_some_and(|prompt| !wanted(&prompt) && prompt.kind() != PromptKind::Decision) {
            if self.at.phase == Phase::Mentat {
                let mut ahead = self.game.copy()?;
                ahead.let_pass()?;
                self.history.read |= ahead.take_questions_read();
                if ahead.point()?.turn != self.at.turn {
                    break;
                }
            }
            self.let_pass()?;
        }
        Ok(())
    }
}

fn is_brief_window(opened_by: &Action, window: PromptName) -> bool {
    matches!(
        (opened_by, window),
        (Action::GiveCard { .. }, PromptName::Cancel(Ability::RicheseGift))
            | (Action::SpecialKarama(SpecialKarama::Buy { .. }), PromptName::Cancel(Ability::CardPayment))
            | (Action::Karama(_) | Action::SpecialKarama(_), PromptName::KullWahad)
    )
}

impl From<EngineError> for Box<Fault> {
    fn from(error: EngineError) -> Self {
        Box::new(error.into())
    }
}
