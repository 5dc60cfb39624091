//! Decides where one scene ends and the next begins.

use std::sync::Arc;

use dune_engine::{Draw, Faction, Happening, Set, Verb};

use super::horizon::{Horizon, is_on_a_copy, went_by};
use crate::{
    run::{
        engine::GamePoint,
        outcome::{Exchange, ExchangeKind, Scene, SceneKind, StepRecord},
        recorded_views::{FactChange, Section, TableViews},
    },
    scenario::{ScriptStep, StepKind},
};

/// Cuts the steps of one case in turn. It is cloned where the branches part.
#[derive(Clone, Default)]
pub struct Cutter {
    /// How many windows and phase starts the scenes have shown going by, though the real game still stands before them.
    ahead: usize,
    /// What the scenes have come to. A look ahead leaves this alone.
    shown: Option<Picture>,
}

/// Where a game stands, and what everyone sees there.
#[derive(Clone)]
struct Picture {
    at: GamePoint,
    views: TableViews,
}

impl Picture {
    fn after(exchange: &Exchange) -> Picture {
        Picture { at: exchange.after, views: exchange.views.clone() }
    }
}

/// The scenes of one step, as they are cut.
struct StepCut<'a> {
    step: Option<Arc<ScriptStep>>,
    shown: Picture,
    /// During a look ahead, where the real game stands.
    looks_ahead_from: Option<GamePoint>,
    /// The exchanges that are in no scene yet.
    waiting: Vec<&'a Exchange>,
    scenes: Vec<Scene>,
}

impl Cutter {
    /// The scenes of these steps. `horizon` is the one after them, and `next` the windows that then go by.
    pub fn cut(&mut self, steps: &[StepRecord], horizon: &Horizon, next: &[Exchange]) -> Vec<Scene> {
        let mut horizons = vec![*horizon; steps.len()];
        for (index, record) in steps.iter().enumerate().skip(1).rev() {
            horizons[index - 1] = horizons[index].before_step(record);
        }
        let following = steps.iter().skip(1).map(went_by).chain([next]);
        let steps = steps.iter().zip(horizons).zip(following);
        steps.flat_map(|((record, horizon), windows)| self.step(record, horizon, windows)).collect()
    }

    fn step(&mut self, record: &StepRecord, horizon: Horizon, windows: &[Exchange]) -> Vec<Scene> {
        let mut cut = StepCut {
            step: record.step.clone().map(Arc::new),
            shown: self.shown.take().unwrap_or(Picture { at: record.after, views: TableViews::default() }),
            looks_ahead_from: None,
            waiting: Vec::new(),
            scenes: Vec::new(),
        };
        let (passed, end) = (went_by(record), Picture { at: record.after, views: record.views.clone() });
        let unshown = |end: usize| passed.get(self.ahead..end.min(passed.len())).unwrap_or_default();
        let shown = match (record.step.as_ref().map(|step| &step.kind), record.exchanges.last()) {
            (Some(StepKind::Expect(_)), _) => {
                cut.consequences(unshown(horizon.certain));
                self.ahead = self.ahead.max(passed.len().min(horizon.certain));
                let present = cut.present();
                let goes_further = present.at.phase != end.at.phase || is_eventful(&present.views, &end.views);
                cut.looks_ahead_from = goes_further.then_some(present.at);
                cut.consequences(passed.get(self.ahead..).unwrap_or_default());
                cut.end(SceneKind::Check { rules: record.applied_by_views.clone() }, end.at, end);
                present
            }
            (Some(_), Some(tried)) if is_on_a_copy(record) => {
                cut.consequences(unshown(horizon.unwatched));
                self.ahead = self.ahead.max(passed.len().min(horizon.unwatched));
                let present = cut.present();
                cut.attempt(tried, self.ahead == passed.len());
                present
            }
            (Some(StepKind::Act { .. } | StepKind::Fight { .. }), Some(tried)) => {
                cut.consequences(unshown(usize::MAX));
                self.ahead = cut.action(tried, windows.get(..horizon.unwatched).unwrap_or(windows));
                cut.present()
            }
            (kind, _) => {
                cut.consequences(record.exchanges.get(self.ahead..).unwrap_or_default());
                cut.end(if kind.is_some() { SceneKind::Arrival } else { SceneKind::Start }, end.at, end);
                self.ahead = 0;
                cut.present()
            }
        };
        self.shown = Some(shown);
        cut.scenes
    }
}

impl<'a> StepCut<'a> {
    /// The picture after all that has been taken in.
    fn present(&self) -> Picture {
        self.waiting.last().map_or_else(|| self.shown.clone(), |last| Picture::after(last))
    }

    /// Adds a scene for each exchange that does more than move the game on. The answers to one prompt go together.
    fn consequences(&mut self, exchanges: &'a [Exchange]) {
        let is_idle = |exchange: &Exchange| matches!(exchange.what, ExchangeKind::Idled(..));
        let phase_of = |exchange: &Exchange| (exchange.at.turn, exchange.at.phase);
        let are_answers_to_one_prompt = |one: &Exchange, other: &Exchange| {
            is_idle(one) && is_idle(other) && one.at.prompt_name() == other.at.prompt_name()
        };
        for round in exchanges.chunk_by(are_answers_to_one_prompt) {
            let Some(last) = round.last() else { continue };
            let is_scene = !matches!(last.what, ExchangeKind::Started)
                && (round.iter().any(has_news) || is_eventful(&self.present().views, &last.views));
            if is_scene {
                let earlier_phases = self.waiting.iter().take_while(|it| phase_of(it) != phase_of(last)).count();
                let this_phase = self.waiting.split_off(earlier_phases);
                if let Some(&quiet) = self.waiting.last() {
                    self.end(SceneKind::Lull, quiet.at, Picture::after(quiet));
                }
                self.waiting = this_phase;
            }
            self.waiting.extend(round);
            if is_scene {
                self.end(SceneKind::Consequence, last.at, Picture::after(last));
            }
        }
    }

    /// Adds the scene of a step that must be refused. Unless it `is_shown_there`, it was tried before or after the point
    /// that the scenes have come to, and the picture stays as it is.
    fn attempt(&mut self, tried: &'a Exchange, is_shown_there: bool) {
        match &tried.what {
            ExchangeKind::Refused(faction, action, refusal) => {
                let (faction, action, refusal) = (*faction, action.clone(), refusal.clone());
                let kind = SceneKind::Refusal { faction, action, refusal, is_shown_there };
                self.end(kind, tried.at, if is_shown_there { Picture::after(tried) } else { self.present() });
            }
            ExchangeKind::Acted(faction, action) => {
                self.looks_ahead_from = Some(self.present().at);
                self.waiting.push(tried);
                let kind = SceneKind::Action { faction: *faction, action: action.clone(), waits_for: Set::default() };
                self.end(kind, tried.at, Picture::after(tried));
            }
            _ => self.end(SceneKind::Arrival, tried.at, self.present()),
        }
    }

    /// Adds the scene of a scripted action. It takes in those of the `windows` after it that hold back its effect, and
    /// returns how many they are.
    fn action(&mut self, tried: &'a Exchange, windows: &'a [Exchange]) -> usize {
        let ExchangeKind::Acted(faction, action) = &tried.what else {
            self.attempt(tried, true);
            return 0;
        };
        let before = self.present().views;
        let may_be_held = can_be_held_back(action.verb()) && tried.after.prompt != tried.at.prompt;
        let (mut last, mut taken) = (tried, 0);
        let waits_for: Set<Faction> = loop {
            self.waiting.push(last);
            let holding = last.after.prompt.filter(|_| may_be_held && last.after.holds_back());
            let Some(prompt) = holding.filter(|_| !has_taken_effect(action.verb(), &before, &last.views)) else {
                break Set::default();
            };
            let Some(window) = windows.get(taken) else { break prompt.factions };
            (last, taken) = (window, taken + 1);
        };
        self.end(SceneKind::Action { faction: *faction, action: action.clone(), waits_for }, tried.at, self.present());
        taken
    }

    /// Adds a scene of the exchanges that wait.
    fn end(&mut self, kind: SceneKind, at: GamePoint, picture: Picture) {
        let exchanges = std::mem::take(&mut self.waiting);
        let mut phases: Vec<_> = exchanges.iter().map(|exchange| exchange.at.phase).collect();
        phases.dedup();
        let idled = exchanges.iter().filter_map(|exchange| match &exchange.what {
            ExchangeKind::Idled(faction, action) => Some((*faction, action.clone())),
            _ => None,
        });
        let heading = if matches!(kind, SceneKind::Refusal { .. }) { picture.at } else { at };
        self.scenes.push(Scene {
            step: self.step.clone(),
            heading: self.looks_ahead_from.unwrap_or(heading),
            kind,
            at,
            reached: self.looks_ahead_from.unwrap_or(picture.at),
            phases,
            is_look_ahead: self.looks_ahead_from.is_some(),
            idled: idled.collect(),
            events: exchanges.iter().flat_map(|exchange| &exchange.events).copied().collect(),
            after: picture.views.clone(),
            before: std::mem::replace(&mut self.shown, picture).views,
        });
    }
}

/// False for the verbs that take effect at once and may end a round, so that a window after them is about something else.
fn can_be_held_back(verb: Verb) -> bool {
    use Verb::{Answer, Bid, Dial, Disclose, Done, Fight, Pass, Plan, TakeTurn, Wait};
    !matches!(verb, Done | Pass | Bid | Dial | Fight | Disclose | Plan | Answer | TakeTurn | Wait)
}

fn has_taken_effect(verb: Verb, before: &TableViews, after: &TableViews) -> bool {
    let moves_pieces = matches!(verb, Verb::Ship | Verb::Move | Verb::Ride | Verb::Accompany);
    let is_effect = |change: &FactChange| match (change.section, change.key) {
        (Section::Board, _) | (_, "no-field") => true,
        // A card may be paid for the action before it is made.
        (_, "hand" | "discards") => !moves_pieces && !matches!(verb, Verb::Karama | Verb::SpecialKarama),
        _ => !moves_pieces && is_news(change),
    };
    after.may_differ_from(before) && after.changes_since(before).iter().any(is_effect)
}

/// Whether something happened that no view need show.
fn has_news(exchange: &Exchange) -> bool {
    let is_news = |what| matches!(what, Happening::Lapsed { .. } | Happening::Drew { draw: Draw::Spice(_), .. });
    exchange.events.iter().any(|event| is_news(event.what))
}

fn is_eventful(before: &TableViews, after: &TableViews) -> bool {
    after.may_differ_from(before) && after.changes_since(before).iter().any(is_news)
}

/// False for a change that only says whose turn it is, or that puts away what is over.
fn is_news(change: &FactChange) -> bool {
    let is_put_away = change.value.is_none_or(|value| value.is_null() || value == "hidden");
    match (change.section, change.key) {
        (Section::Point, _) | (Section::Table, "auction" | "order") => false,
        (Section::Faction(_), "may" | "hand-size" | "storm-dial" | "sealed-bid" | "shown-bid" | "shown-spice") => false,
        (Section::Faction(_), "revival-limit" | "revival-offer") => !is_put_away,
        (Section::Table, key) if key != "inflation" => !is_put_away,
        _ => true,
    }
}
