//! All that the rest of a case checks, from some point of it on.

use std::collections::BTreeSet;

use dune_engine::{Faction, PromptKind, PromptName, Verb};

use super::{battles::Battles, paths};
use crate::{
    run::engine::GamePoint,
    scenario::{Expected, Until},
    sources::{Decides, Sources, Subject},
};

/// A kind of value, and whose it is. None is anyone's, or nobody's.
type Value = (Subject, Option<Faction>);

#[derive(Clone, Default)]
pub struct Checked {
    /// The values that are expected, or from which a rule or an action worked out something that is checked.
    values: BTreeSet<Value>,
    /// The factions of which forces are expected that had no part in any battle.
    bystanders: BTreeSet<Faction>,
    /// The values of which it is checked whether someone sees them.
    sight: BTreeSet<Subject>,
    /// The actions that must be accepted or refused.
    actions: BTreeSet<(Verb, Faction)>,
    /// The prompts that must open, or must not.
    prompts: BTreeSet<PromptName>,
    /// Whether the game must go from here to a certain prompt, with no idle play to answer a decision that should
    /// not have come. A window would simply go by.
    every_decision: bool,
}

impl Checked {
    pub fn add_action(&mut self, faction: Faction, verb: Verb) {
        self.actions.insert((verb, faction));
    }

    /// Adds the values that settle whether the faction may play this verb.
    pub fn add_needs(&mut self, faction: Faction, verb: Verb, sources: &Sources) {
        if let Some(needs) = sources.needs(verb) {
            self.add_reads(&needs.reads, None);
            self.add_reads(&needs.reads_own, Some(faction));
        }
    }

    /// Adds that the game must come to this point by itself.
    pub fn add_arrival(&mut self, at: GamePoint) {
        self.prompts.extend(at.prompt.map(|prompt| prompt.name));
        self.every_decision = true;
    }

    pub fn add_window(&mut self, window: PromptName) {
        self.prompts.insert(window);
        self.every_decision = true;
    }

    /// Adds what an `until` checks: the point that it names, and that no battle or Nexus stops idle play on the way.
    pub fn add_until(&mut self, until: &Until, reached: GamePoint) {
        self.every_decision = false;
        self.values.extend(until.turn.map(|_| (Subject::Turn, None)));
        self.values.extend(until.phase.map(|_| (Subject::Phase, None)));
        self.prompts.extend([PromptName::Fight, PromptName::Nexus]);
        if until.prompt.is_some() || until.faction.is_some() {
            self.prompts.extend(reached.prompt.map(|prompt| prompt.name));
        }
    }

    /// Adds one value of an `expect`, which read the game at `at`.
    pub fn add_expected(&mut self, expected: &Expected, at: GamePoint, battles: &Battles, sources: &Sources) {
        let (path, owner) = (&expected.path, paths::owner(&expected.path));
        let subjects = paths::subjects(path);
        self.sight.extend(&subjects);
        if expected.value.is_hidden() {
            return;
        }
        match battles.bystander(path) {
            Some(faction) => self.bystanders.extend([faction]),
            None => self.add_reads(&subjects, owner),
        }
        match (&path.0[..], owner) {
            (["phase", ..], _) => self.every_decision = true,
            (["prompt" | "queue", ..], _) => self.add_arrival(at),
            (["factions", _, "may", ..], Some(faction)) => {
                self.add_arrival(at);
                for &verb in Verb::ALL {
                    self.add_action(faction, verb);
                    self.add_needs(faction, verb, sources);
                }
            }
            _ => {}
        }
    }

    /// Adds the values from which a rule works out its outcome for a faction.
    pub fn add_grounds(&mut self, rule: &Decides, concerned: Option<Faction>) {
        self.add_reads(&rule.reads, None);
        self.add_reads(&rule.reads_own, concerned);
    }

    fn add_reads(&mut self, subjects: &[Subject], owner: Option<Faction>) {
        self.values.extend(subjects.iter().map(|&subject| (subject, owner.filter(|_| subject.is_owned()))));
    }

    pub fn add_all(&mut self, other: Checked) {
        self.values.extend(other.values);
        self.bystanders.extend(other.bystanders);
        self.sight.extend(other.sight);
        self.actions.extend(other.actions);
        self.prompts.extend(other.prompts);
        self.every_decision |= other.every_decision;
    }

    /// How many values are checked. It grows until no rule adds another.
    pub fn value_count(&self) -> usize {
        self.values.len()
    }

    /// The faction concerned in each check of something that the rule decides. It is empty if there is no such check.
    pub fn decided_by(&self, rule: &Decides) -> BTreeSet<Option<Faction>> {
        let is_touched = |&(subject, owner): &Value| {
            let is_anothers = rule.of.zip(owner).is_some_and(|(own, owner)| own != owner);
            rule.values.contains(&subject) && !is_anothers
        };
        let aside = self.bystanders.iter().filter(|_| !rule.battlefield).map(|&owner| (Subject::Forces, Some(owner)));
        let values = self.values.iter().copied().chain(aside).filter(is_touched).map(|(_, owner)| owner.or(rule.of));
        let actors = self.actions.iter().filter(|(verb, _)| rule.verbs.contains(verb)).map(|&(_, actor)| Some(actor));
        let is_seen = rule.sight.iter().any(|subject| self.sight.contains(subject));
        let is_in_the_way = |prompt: &PromptName| self.every_decision && prompt.kind() != PromptKind::Window;
        let is_asked = rule.prompts.iter().any(|prompt| is_in_the_way(prompt) || self.prompts.contains(prompt));
        values.chain(actors).chain((is_seen || is_asked).then_some(None)).collect()
    }
}
