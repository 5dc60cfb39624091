//! The games of one scenario's page, as the value that `replay.js` reads.

use std::{collections::HashMap, sync::Arc};

use dune_engine::{Faction, Ruling};
use serde_json::{Value, json};

use super::{
    failures::FailurePlace,
    frames::{frame, view_id},
    shared_values::{Shared, SharedValues},
};
use crate::{
    input::text::{self, Span, TextFile, joined, printable},
    report::story::other_options,
    run::{
        outcome::{CaseOutcome, Scene},
        recorded_views::TableViews,
    },
    scenario::{
        Scenario,
        rulings::{self, Departure},
    },
};

/// Adds the games of a scenario to the shared values.
pub fn add(scenario: &Scenario, cases: &[CaseOutcome], table: &[Departure], shared: &mut SharedValues) -> Shared {
    let inherited = scenario.inherited.iter().map(|step| &step.file);
    let mut files: Vec<_> = [&scenario.opening.file].into_iter().chain(inherited).chain([&scenario.file]).collect();
    files.dedup_by(|a, b| Arc::ptr_eq(a, b));
    let seats = &scenario.opening.start.factions;
    let factions = seats.iter().map(|&(faction, _)| faction).collect();
    let mut replay = Replay { scenario, files, factions, parts: HashMap::new() };

    let cases: Vec<_> = cases.iter().map(|outcome| replay.case(outcome, table, shared)).collect();
    let brought = replay.files.iter().rev().skip(1).rev().map(|file| json!([file_name(file), shown(&file.text)]));
    let fields = [
        // The page holds the text of the scenario's own file, which comes after these.
        ("files", shared.value(&brought.collect())),
        ("seats", shared.value(&json!(seats))),
        ("cited", shared.texts(scenario.cites.iter().map(|cite| &cite.rule.0))),
        ("cases", shared.list(&cases)),
    ];
    shared.map(&fields)
}

struct Replay<'a> {
    scenario: &'a Scenario,
    /// Each file that `from` brings, then the scenario's own.
    files: Vec<&'a Arc<TextFile>>,
    factions: Vec<Faction>,
    /// The parts that have been added, by the address of their scenes. Cases that share steps hold one list of them.
    parts: HashMap<*const Scene, Shared>,
}

impl Replay<'_> {
    fn case(&mut self, outcome: &CaseOutcome, table: &[Departure], shared: &mut SharedValues) -> Shared {
        let scenario = self.scenario;
        let (mut parts, mut shown) = (Vec::new(), TableViews::default());
        for scenes in &outcome.history.scenes.parts {
            if scenes.is_empty() {
                continue;
            }
            let known = self.parts.get(&scenes.as_ptr()).copied();
            let part = known.unwrap_or_else(|| self.part(outcome, scenes, &shown, shared));
            self.parts.insert(scenes.as_ptr(), part);
            parts.push(part);
            shown = scenes.iter().fold(&shown, picture_after).clone();
        }
        let own_start = scenario.start(outcome.case.game);
        let ruling = |ruling: Ruling| {
            let is_own = rulings::rules_on(&own_start, ruling.question()) && own_start.rulings.contains(&ruling);
            json!({"question": ruling.question(), "option": ruling.name(), "isOwn": is_own})
        };
        let failure = FailurePlace::of(scenario, outcome).map(|it| json!({"step": it.step, "view": view_id(it.view)}));
        let standing = json!({
            "game": outcome.case.game.name(), "verdict": outcome.verdict.id(), "provisional": outcome.provisional,
            "why": outcome.verdict.why().as_deref().map(printable), "failure": failure,
            "rulings": Value::from_iter(other_options(scenario, outcome, table).into_iter().map(ruling)),
        });
        let branch = scenario.branch(outcome.case).map(|branch| printable(&branch.name));
        let fields = [
            ("branch", shared.value(&json!(branch))),
            ("standing", shared.value(&standing)),
            ("branchFrames", shared.number(outcome.history.scenes.of_the_branch().len())),
            ("parts", shared.list(&parts)),
        ];
        shared.map(&fields)
    }

    /// A run of frames, with three numbers for each step that ends in it: its file, and its first and last line there.
    fn part(&self, outcome: &CaseOutcome, scenes: &[Scene], shown: &TableViews, shared: &mut SharedValues) -> Shared {
        let failures: Vec<_> = outcome.failures().collect();
        let (mut frames, mut shown) = (Vec::new(), shown);
        for scene in scenes {
            let picture = picture_after(shown, scene);
            frames.push(frame(scene, &picture.changes_since(shown), &self.factions, &failures, shared));
            shown = picture;
        }
        let places = scenes.iter().filter(|scene| scene.is_the_steps_own()).flat_map(|scene| self.place_of(scene));
        let places: Vec<_> = places.map(|number| shared.number(number)).collect();
        let fields = [("frames", shared.list(&frames)), ("places", shared.list(&places))];
        shared.map(&fields)
    }

    fn place_of(&self, scene: &Scene) -> [usize; 3] {
        let (file, [first, last]) = match &scene.step {
            Some(step) => (&step.file, lines(&step.file, step.span)),
            None => (&self.scenario.opening.file, start_lines(self.scenario)),
        };
        [self.files.iter().position(|own| Arc::ptr_eq(own, file)).unwrap_or_default(), first, last]
    }
}

/// A look ahead leaves the picture as it is, so that time never runs backwards.
fn picture_after<'a>(shown: &'a TableViews, scene: &'a Scene) -> &'a TableViews {
    if scene.is_look_ahead { shown } else { &scene.after }
}

pub fn file_name(file: &TextFile) -> String {
    printable(&file.path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}

/// A file's text as a page shows it, line for line.
pub fn shown(text: &str) -> String {
    joined(text::lines(text::unmarked(text)).map(|(_, line)| printable(&line.replace('\t', " ")).into_owned()), "\n")
}

fn lines(file: &TextFile, span: Span) -> [usize; 2] {
    let first = file.line(span);
    [first, first + text::lines(file.slice(span).trim_end()).skip(1).count()]
}

/// The line of `start`, and the indented lines under it.
fn start_lines(scenario: &Scenario) -> [usize; 2] {
    let file = &scenario.opening.file;
    let first = scenario.opening.keys.first().map_or(1, |&(_, span)| file.line(span));
    [first, first + file.lines().skip(first).take_while(|&line| file.slice(line).starts_with(' ')).count()]
}
