//! Finds the first cause of a failure on another engine.
//!
//! A value may have gone wrong long before a step looks at it. So the case is followed again, comparing that value with
//! ours at each decision, and the suspects are the rules that ours applied where the two first parted.

use std::sync::Arc;

use dune_engine::{Action, Faction, PromptName, Rule, Set, Verb, Viewer};

use crate::{
    run::{
        bearing::paths,
        engine::GamePoint,
        guided::{Parting, Route, Walk, Walked, Watch},
        outcome::{Failure, Fault, Finding, IdleStop, Onset, ValueDifference},
        protocol::RemoteEngine,
    },
    scenario::{Case, Ground, RuleId, Scenario, view::ViewPath},
    sources::{Decides, Sources},
};

pub fn find(
    engine: &RemoteEngine,
    scenario: &Scenario,
    case: Case,
    route: &Route,
    failure: &Arc<Failure>,
    sources: &Sources,
) -> Finding {
    let index = scenario.script(case).position(|step| failure.is_at(step));
    let is_own = index.is_none_or(|index| index >= scenario.inherited.len());
    let cited = scenario.cited_rules().filter(|_| is_own).collect();
    let inquiry = Inquiry { engine, route, last_step: index.unwrap_or_default(), cited, sources };
    let named = |ids: &[RuleId]| (ids.iter().filter_map(RuleId::rule).collect(), None);
    let (suspects, onset) = match &failure.fault {
        Fault::Accepted { wanted, .. } => {
            let walked = scripted(failure).map(|(faction, action)| inquiry.retrace_needs(faction, Some(action.verb())));
            let parting = walked.as_ref().and_then(|walked| walked.partings.latest_standing());
            parting.map_or_else(|| named(wanted), |parting| inquiry.of_parting(parting))
        }
        Fault::OtherRule { wanted, .. } => named(wanted),
        Fault::NotStopped { rules, .. } => (rules.clone(), None),
        Fault::Differs { differences, .. } if failure.fault.is_a_lapse() => (inquiry.of_secrecy(differences), None),
        Fault::Differs { differences, .. } => inquiry.of_values(differences),
        Fault::Refused { at, faction, .. } => {
            inquiry.of_refusal(*faction, scripted(failure).map(|(_, action)| action.verb()), at)
        }
        Fault::Stopped { at, why: IdleStop::Refused(faction, action, _), .. } => {
            inquiry.of_refusal(*faction, Some(action.verb()), at)
        }
        Fault::Stopped { at, .. } | Fault::OutOfStep { theirs: at, .. } => inquiry.of_prompt(at.prompt_name()),
        Fault::NoWindow { window, .. } => inquiry.of_prompt(Some(*window)),
        Fault::OtherGrounds { unmet, .. } => {
            let grounds = unmet.applies.iter().chain(&unmet.without);
            (grounds.filter_map(|it| if let Ground::Rule(id) = it { id.rule() } else { None }).collect(), None)
        }
        Fault::NotApplied(cites) => (cites.iter().filter_map(|cite| cite.rule.rule()).collect(), None),
        Fault::Unchanged(rulings) => {
            let is_open_on = |rule: &Rule| rulings.iter().any(|it| sources.bears_on(it.question(), rule.id()));
            (
                first_of([
                    Vec::from_iter(inquiry.cited.iter().copied().filter(is_open_on)),
                    Rule::ALL.iter().copied().filter(is_open_on).collect(),
                ]),
                None,
            )
        }
        Fault::Misdeal(_)
        | Fault::NoLongerFails
        | Fault::Listed { .. }
        | Fault::Violation(_)
        | Fault::EngineError(_) => (Vec::new(), None),
    };
    let action = match (&onset, &failure.fault) {
        (Some(onset), _) => onset.step.and_then(|step| route.last_action_through(step)).cloned(),
        (None, Fault::Differs { .. } | Fault::Refused { .. }) => {
            index.and_then(|step| route.last_action_through(step)).cloned()
        }
        (None, Fault::OtherRule { .. }) => scripted(failure).map(|(_, action)| action),
        (None, _) => None,
    };
    Finding { failure: failure.clone(), action, suspects, onset, steps: index.map_or(0, |index| index + 1) }
}

fn scripted(failure: &Failure) -> Option<(Faction, Action)> {
    failure.step.as_ref()?.kind.action()
}

/// The first of these lists that is not empty.
fn first_of<const N: usize>(lists: [Vec<Rule>; N]) -> Vec<Rule> {
    lists.into_iter().find(|rules| !rules.is_empty()).unwrap_or_default()
}

type Cause = (Vec<Rule>, Option<Onset>);

struct Inquiry<'a> {
    engine: &'a RemoteEngine,
    route: &'a Route,
    last_step: usize,
    /// The rules that the file cites. None if the step that failed is another file's.
    cited: Vec<Rule>,
    sources: &'a Sources,
}

impl Inquiry<'_> {
    fn of_secrecy(&self, differences: &[ValueDifference]) -> Vec<Rule> {
        let subjects = Vec::from_iter(differences.iter().flat_map(|it| paths::subjects(&it.expected.path)));
        let deciding = Vec::from_iter(differences.iter().flat_map(|it| it.rules.iter().copied()));
        let cited = self.that(self.cited.iter().copied(), |rule| rule.sight.iter().any(|it| subjects.contains(it)));
        first_of([
            deciding.iter().copied().filter(|it| self.cited.contains(it)).collect(),
            deciding,
            cited,
            self.cited.clone(),
        ])
    }

    fn of_values(&self, differences: &[ValueDifference]) -> Cause {
        let values = Vec::from_iter(differences.iter().filter(|it| !it.is_of_secrecy()).map(|it| &it.expected));
        let is_watched = |path: &ViewPath| values.iter().any(|it| it.path.overlaps(&path.to_string()));
        let walked = self.retrace(values.iter().map(|it| it.viewer).collect(), &is_watched);
        if let Some(parting) = walked.partings.latest_standing() {
            return self.of_parting(parting);
        }
        let decides_one = |rule: &Decides| values.iter().any(|it| paths::is_decided_by(&it.path, rule));
        (self.likeliest(walked.applied_last, decides_one, &self.cited), None)
    }

    /// A legal action may be refused for a value that it needs and that has gone wrong, or else for its own sake.
    fn of_refusal(&self, faction: Faction, verb: Option<Verb>, at: &GamePoint) -> Cause {
        let walked = self.retrace_needs(faction, verb);
        if let Some(parting) = walked.partings.latest_standing() {
            return self.of_parting(parting);
        }
        let is_asked = at
            .prompt
            .is_some_and(|it| it.factions.contains(faction) && verb.is_none_or(|verb| it.name.verbs().contains(&verb)));
        let decides_it = |rule: &Decides| {
            verb.is_some_and(|verb| rule.verbs.contains(&verb))
                || (!is_asked
                    && rule
                        .prompts
                        .iter()
                        .any(|it| Some(*it) == at.prompt_name() || verb.is_some_and(|verb| it.verbs().contains(&verb))))
        };
        (self.likeliest(walked.applied_last, decides_it, &self.cited), None)
    }

    /// The engine waits at a prompt that ours does not come to, or lacks one that ours has.
    fn of_prompt(&self, prompt: Option<PromptName>) -> Cause {
        let walked = self
            .retrace(vec![Viewer::Public], &|path| matches!(path.0.first(), Some(&("board" | "storm" | "winners"))));
        if let Some(parting) = walked.partings.latest_standing() {
            return self.of_parting(parting);
        }
        let decides_it = |rule: &Decides| match prompt {
            Some(prompt) => rule.prompts.contains(&prompt),
            None => paths::is_decided_by(&ViewPath(vec!["winners"]), rule),
        };
        let any = self.that(Rule::ALL.iter().copied(), decides_it);
        (self.likeliest(walked.applied_last, decides_it, &any), None)
    }

    fn of_parting(&self, Parting { leg, at, differences, applied, .. }: &Parting) -> Cause {
        let step = leg.and_then(|leg| self.route.legs.get(leg)).map(|leg| leg.step);
        let onset = differences.first().map(|first| Onset {
            at: *at,
            step,
            place: step.and_then(|step| self.route.steps.get(step)).map(|step| step.file.place(step.span)),
            path: first.path.clone(),
            values: first.values.clone(),
        });
        let decides_one = |rule: &Decides| differences.iter().any(|it| paths::is_decided_by(&it.path, rule));
        let with_applied = self.that(applied.iter(), decides_one);
        // What the file cites says little of a value that went wrong in an earlier phase.
        let is_near = self.route.moves_through(self.last_step).last().is_none_or(|last| !at.is_before(&last.at));
        let suspects = if is_near { self.likeliest(*applied, decides_one, &self.cited) } else { with_applied };
        (suspects, onset)
    }

    /// The rules that decide the matter and were applied or are cited, with any that was both. If there is none, `otherwise`.
    fn likeliest(&self, applied: Set<Rule>, decides: impl Fn(&Decides) -> bool, otherwise: &[Rule]) -> Vec<Rule> {
        let cited: Set<Rule> = self.cited.iter().copied().collect();
        let deciding: Set<Rule> = self.that((applied | cited).iter(), decides).into_iter().collect();
        first_of([(deciding | (applied & cited)).iter().collect(), otherwise.to_vec()])
    }

    fn that(&self, rules: impl Iterator<Item = Rule>, test: impl Fn(&Decides) -> bool) -> Vec<Rule> {
        rules.filter(|rule| self.sources.decides(rule.id()).is_some_and(&test)).collect()
    }

    /// Follows the case again, comparing the values that settle whether the faction may play this verb.
    fn retrace_needs(&self, faction: Faction, verb: Option<Verb>) -> Walked {
        let needs = verb.and_then(|verb| self.sources.needs(verb));
        let is_needed = |path: &ViewPath| {
            let (subjects, is_own) = (paths::subjects(path), paths::owner(path) == Some(faction));
            needs.is_some_and(|needs| {
                needs.reads.iter().chain(needs.reads_own.iter().filter(|_| is_own)).any(|it| subjects.contains(it))
            })
        };
        self.retrace(vec![faction.into()], &is_needed)
    }

    fn retrace(&self, viewers: Vec<Viewer>, paths: &dyn Fn(&ViewPath) -> bool) -> Walked {
        let watch = Some(Watch { viewers, paths, first_step: 0, is_a_comparison: false });
        Walk { first_tried: usize::MAX, last_step: self.last_step, watch, ..Walk::new(self.engine, self.route) }.go()
    }
}
