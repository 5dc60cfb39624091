//! A scene in the sentences that a player would use. `explain` prints them and the HTML report shows them.
//!
//! Everything is read through a [`Perspective`], so a sentence says nothing that its viewer may not know.

mod actions;
mod auctions;
mod battle;
mod checks;
mod claims;
mod forces;
mod ixians;
mod news;
mod payments;
mod prompts;
mod seen;
mod tech_tokens;
mod tleilaxu;
pub mod words;

use std::collections::BTreeSet;

pub use claims::question_of;
use dune_engine::{Action, Audience, Faction, Happening, Phase, PromptKind, Question, Rule, Set, Viewer};
use seen::Seen;
pub use tech_tokens::earning_in;
use words::{listed, phase_name, says, subjects, the};

use super::{events::rules_of, perspective::Perspective};
use crate::{
    input::text::printable,
    run::{
        engine::{GamePoint, ReportedRefusal},
        outcome::{Failure, Fault, Scene, SceneKind},
        recorded_views::FactChange,
    },
    scenario::{ScriptStep, StepKind},
};

/// What one viewer is told of a scene.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Telling {
    /// At least one.
    pub sentences: Vec<String>,
    /// The rules applied, in the order in which they came.
    pub rules: Vec<Rule>,
    /// The open questions on which it rests.
    pub questions: BTreeSet<Question>,
}

/// Tells one scene to any viewer.
pub struct Teller<'a> {
    scene: &'a Scene,
    changes: Vec<FactChange<'a>>,
    /// Those of the scene's case.
    failures: &'a [&'a Failure],
}

impl<'a> Teller<'a> {
    pub fn new(scene: &'a Scene, failures: &'a [&'a Failure]) -> Teller<'a> {
        Teller { scene, changes: scene.after.changes_since(&scene.before), failures }
    }

    /// False if this perspective is sure to be told just what the public is.
    pub fn has_secrets_for(&self, perspective: Perspective) -> bool {
        let is_private = |viewer: Viewer| viewer != Viewer::Public && perspective.knows_all_of(viewer);
        let is_of_its_step = match (&self.scene.kind, self.scene.step.as_deref().map(|step| &step.kind)) {
            (SceneKind::Action { faction, .. } | SceneKind::Refusal { faction, .. }, _) => {
                is_private((*faction).into())
            }
            (_, Some(StepKind::Expect(expected))) => expected.iter().any(|it| is_private(it.viewer)),
            _ => false,
        };
        is_of_its_step
            || self.scene.idled.iter().any(|(faction, _)| is_private((*faction).into()))
            || self.scene.events.iter().any(|event| event.audience != Audience::Public && perspective.may_see(event))
            || self.changes.iter().any(|change| is_private(change.viewer) && change.key != "may")
    }

    pub fn tell(&self, perspective: Perspective) -> Telling {
        let (scene, seen) = (self.scene, Seen::new(self.scene, &self.changes, perspective));
        if let SceneKind::Action { faction, .. } = scene.kind
            && scene.is_look_ahead
            && !perspective.knows_all_of(faction)
        {
            return Telling { sentences: vec![secret_attempt(faction)], ..Telling::default() };
        }
        let failure = self.failures.iter().copied().find(|it| scene.step.as_deref().is_some_and(|step| it.is_at(step)));
        let open =
            seen.events.iter().filter_map(|it| if let Happening::Assumed(open) = it { Some(*open) } else { None });
        let mut telling = Telling { sentences: Vec::new(), rules: rules_of(&seen.events), questions: open.collect() };
        let (idled, mut news) = (news::idle_answers(&seen), news::of(&seen));
        let own = match (&scene.kind, scene.step.as_deref()) {
            (SceneKind::Start, _) => vec!["The game is laid out, and set-up begins.".into()],
            (SceneKind::Consequence, _) if news.is_empty() && idled.is_empty() => vec![news::unseen(&seen)],
            (SceneKind::Consequence, _) => Vec::new(),
            (SceneKind::Lull, _) => news.drain(..).chain([lull(&scene.phases)]).collect(),
            (SceneKind::Action { faction, action, .. }, Some(step)) if step.asserts() => {
                let deed = actions::as_heard(&seen, *faction, action);
                vec![format!("The scenario expects a refusal, but the engine lets {} {deed}.", the(*faction))]
            }
            (SceneKind::Action { faction, action, waits_for }, _) => accepted(&seen, *faction, action, *waits_for),
            (SceneKind::Refusal { faction, .. }, _) if !perspective.knows_all_of(*faction) => {
                vec![secret_attempt(*faction)]
            }
            (SceneKind::Refusal { faction, action, refusal, is_shown_there }, _) => {
                telling.add_rules(&refusal.rules);
                telling.questions.extend(&refusal.questions);
                refused(&seen, *faction, action, refusal, (!is_shown_there).then_some(scene.at))
            }
            (SceneKind::Check { rules }, Some(step)) if let StepKind::Expect(expected) = &step.kind => {
                if expected.iter().all(|it| perspective.knows_all_of(it.viewer)) {
                    telling.add_rules(rules);
                }
                checks::of(expected, perspective, failure)
            }
            (_, step) => vec![arrival(&seen, step.map(|step| &step.kind), failure)],
        };
        news.retain(|line| own.first() != Some(line));
        telling.sentences = idled.into_iter().chain(own).chain(news).map(with_one_stop).collect();
        telling
    }
}

impl Telling {
    fn add_rules(&mut self, rules: &[Rule]) {
        for rule in rules {
            if !self.rules.contains(rule) {
                self.rules.push(*rule);
            }
        }
    }
}

/// What the game waits for after a scene, unless the scene says so, the same turn goes on, or the game is over.
pub fn what_comes_next(scene: &Scene) -> Option<String> {
    let is_plain = match (&scene.kind, scene.step.as_deref().map(|step| &step.kind)) {
        (SceneKind::Arrival, Some(StepKind::Until(_))) => true,
        (SceneKind::Action { .. }, _) => scene.reached == scene.at && scene.at.kind() == Some(PromptKind::Decision),
        _ => false,
    };
    prompts::awaited(scene.reached).filter(|_| !is_plain)
}

/// Drops the last full stop after a name or a question that ends the sentence by itself.
fn with_one_stop(mut sentence: String) -> String {
    if ["..", "?”.", ".”."].iter().any(|end| sentence.ends_with(end)) {
        sentence.pop();
    }
    sentence
}

fn secret_attempt(faction: Faction) -> String {
    format!("{} something, in secret.", says(faction, "try"))
}

fn lull(phases: &[Phase]) -> String {
    let names: Vec<_> = phases.iter().map(|&phase| phase_name(phase)).collect();
    match names.len() {
        0..=4 => format!("Nothing more changes in {}.", listed(names, "or")),
        count => format!("Nothing changes for {count} phases, from {} to {}.", names[0], names[count - 1]),
    }
}

fn accepted(seen: &Seen, faction: Faction, action: &Action, waits_for: Set<Faction>) -> Vec<String> {
    let deed = actions::as_heard(seen, faction, action);
    if waits_for.is_empty() {
        return vec![format!("{}.", says(faction, &deed))];
    }
    vec![
        format!("{} {deed}.", says(faction, "set out to")),
        format!("It has yet to take effect: {} may react first.", subjects(waits_for)),
    ]
}

fn refused(
    seen: &Seen,
    faction: Faction,
    action: &Action,
    refusal: &ReportedRefusal,
    elsewhere: Option<GamePoint>,
) -> Vec<String> {
    let deed = actions::in_full(seen, faction, action);
    let attempt = match seen.scene.step.as_deref().is_some_and(ScriptStep::asserts) {
        true => format!("{} {deed}.", says(faction, "may not")),
        false => format!("The scenario has {} {deed}, but that is refused.", the(faction)),
    };
    let reason = format!("The engine answers: “{}”.", printable(&refusal.reason));
    let when = elsewhere.and_then(prompts::awaited).map(|awaited| format!("It is tried at the point where {awaited}."));
    [attempt, reason].into_iter().chain(when).collect()
}

/// The sentence of an `until` or a `skip`.
fn arrival(seen: &Seen, step: Option<&StepKind>, failure: Option<&Failure>) -> String {
    let at = seen.scene.at;
    let Some(awaited) = prompts::awaited(at) else { return news::ending(seen) };
    let when = if at.turn == 0 { "set-up".into() } else { format!("turn {}", at.turn) };
    match step {
        Some(StepKind::Skip(window)) if let Some(chance) = prompts::chance(*window) => {
            match failure.map(|failure| &failure.fault) {
                Some(Fault::NoWindow { .. }) => format!("The chance to {chance} does not come. Instead {awaited}."),
                _ => format!("Nobody takes the chance to {chance}."),
            }
        }
        Some(StepKind::Until(until)) if !until.holds(&at) => format!("Play stops short in {when}, where {awaited}."),
        _ => format!("Play goes on to the point in {when} where {awaited}."),
    }
}
