//! A scene as the *frame* that a scenario's page shows. Each map that is built here is read by `replay.js`.

use dune_engine::{Action, Audience, Happening, Rule, Viewer};
use serde_json::{Value, json};

use super::shared_values::{Shared, SharedValues};
use crate::{
    report::story::{
        Perspective,
        sentences::{Teller, Telling, question_of, what_comes_next},
    },
    run::{
        outcome::{Failure, Scene, SceneKind},
        recorded_views::{FactChange, Section, TableViews},
    },
    scenario::Scenario,
};

/// The id of the view that has every secret, as `explain` has without `--as`.
pub const ALL_SECRETS: &str = "all";

/// The public view, each faction's, then the one with every secret.
pub fn perspectives(scenario: &Scenario) -> impl Iterator<Item = Perspective> {
    let seats = scenario.opening.start.factions.iter();
    let viewers = [Viewer::Public].into_iter().chain(seats.map(|&(faction, _)| faction.into()));
    viewers.map(Some).chain([None]).map(Perspective)
}

pub fn view_id(perspective: Perspective) -> &'static str {
    perspective.0.map_or(ALL_SECRETS, Viewer::id)
}

/// A scene, ready to be stored.
pub struct Frame<'a> {
    heading: Value,
    /// How its picture differs from that of the frame before it.
    changes: Vec<FactChange<'a>>,
    /// What each view is told. One that is told the same as the public is left out.
    told: Vec<(Perspective, Telling)>,
}

impl<'a> Frame<'a> {
    /// `shown` is the picture of the frame before it.
    pub fn new(scene: &'a Scene, shown: &'a TableViews, scenario: &Scenario, failures: &[&Failure]) -> Frame<'a> {
        let heading = json!({
            "kind": kind(scene), "turn": scene.heading.turn, "phase": scene.heading.phase,
            "isLookAhead": scene.is_look_ahead, "next": what_comes_next(scene), "notes": notes(scene),
        });
        let mut changes = scene.picture(shown).changes_since(shown);
        changes.retain(|change| change.key != "may");
        let teller = Teller::new(scene, failures);
        let public = Perspective(Some(Viewer::Public));
        let mut told = vec![(public, teller.tell(public))];
        for perspective in perspectives(scenario).filter(|&perspective| teller.has_secrets_for(perspective)) {
            let telling = teller.tell(perspective);
            if telling != told[0].1 {
                told.push((perspective, telling));
            }
        }
        Frame { heading, changes, told }
    }

    pub fn add_to(&self, shared: &mut SharedValues) -> Shared {
        let told = self.told.iter().map(|(perspective, own)| (view_id(*perspective), telling(own, shared)));
        let told: Vec<_> = told.collect();
        let fields = [
            ("heading", shared.value(&self.heading)),
            ("changes", changes(&self.changes, shared)),
            ("told", shared.map(&told)),
        ];
        shared.map(&fields)
    }
}

fn kind(scene: &Scene) -> &'static str {
    match scene.kind {
        SceneKind::Start => "start",
        SceneKind::Consequence | SceneKind::Lull => "consequence",
        SceneKind::Action { .. } => "action",
        SceneKind::Refusal { .. } => "refusal",
        SceneKind::Check { .. } => "check",
        SceneKind::Arrival => "arrival",
    }
}

/// Lists of facts, a list for each section of a view. A fact is `[viewer, path, value]`, or `[viewer, path]` if it is gone.
/// A faction has only the facts in which its view differs from the public one.
fn changes(changes: &[FactChange], shared: &mut SharedValues) -> Shared {
    let mut sections = Vec::new();
    for of_section in changes.chunk_by(|a, b| (a.viewer, a.section) == (b.viewer, b.section)) {
        let facts = of_section.iter().map(|change| {
            let mut fact = vec![shared.text(change.viewer.id()), shared.text(&change.section.path(change.key))];
            fact.extend(change.value.map(|value| shared.value(value)));
            shared.list(&fact)
        });
        let facts: Vec<_> = facts.collect();
        sections.push(shared.list(&facts));
    }
    shared.list(&sections)
}

fn telling(Telling { sentences, rules, questions }: &Telling, shared: &mut SharedValues) -> Shared {
    let fields = [
        ("sentences", shared.texts(sentences)),
        ("rules", shared.texts(rules.iter().map(|rule| rule.id()))),
        ("questions", shared.texts(questions.iter().map(|question| question.id()))),
    ];
    shared.map(&fields)
}

/// What the cards of a battle and of a Truthtrance need and no view holds. All of it is public.
fn notes(scene: &Scene) -> Vec<Value> {
    let of_action = match &scene.kind {
        SceneKind::Action { action: Action::Fight { .. } | Action::FightAt(_), .. } => Some(json!({"battle": true})),
        SceneKind::Action { action: Action::FaceDance(_), .. } => Some(json!({"faceDancer": true})),
        SceneKind::Action { faction, action: Action::Truthtrance(asked), .. } => {
            Some(json!({"asker": faction, "asked": asked.ask, "question": question_of(asked)}))
        }
        SceneKind::Action { faction, action: Action::Answer(answer), .. } => {
            let open = scene.before.fact(Some(Viewer::Public), Section::Table, "truthtrance");
            Some(json!({"asker": open["asker"], "asked": faction, "answer": answer}))
        }
        _ => None,
    };
    let of_events =
        scene.events.iter().filter(|event| event.audience == Audience::Public).filter_map(|event| match event.what {
            Happening::Killed { leader } => Some(json!({"killed": leader})),
            Happening::Applied(Rule::CardLasgunExplosion) => Some(json!({"explosion": true})),
            Happening::Totalled(total) => Some(json!({
                "totalOf": total.faction, "forces": total.forces, "countsUndialed": total.counts_undialed,
                "leader": total.leader, "bonus": total.bonus, "sum": total.sum(),
            })),
            _ => None,
        });
    of_action.into_iter().chain(of_events).filter(|_| !scene.is_look_ahead).collect()
}
