//! The games of the report, as the data that `case.js` steps through.
//!
//! Games are much alike, so each value is kept once for the whole report, in `games.js`, and a page refers to it by
//! number. A step holds only the facts that it changed, and a faction's view only what differs from the public one.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use dune_engine::{Card, Faction, Happening, Leader, Phase, Rule, Territory, Viewer};
use serde::Serialize;
use serde_json::{Value, json};

use super::{address, board};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{self, Span, TextFile, joined, printable},
    },
    report::story::{Perspective, chance_of},
    run::outcome::{CaseOutcome, StepSummary},
    scenario::Scenario,
    sources::Sources,
};

/// The values that the pages share, each as JSON with its number.
#[derive(Default)]
pub struct SharedValues {
    values: HashMap<String, usize>,
}

/// The games of one scenario's page. It holds only numbers, most of which refer to [`SharedValues`].
#[derive(Serialize)]
pub struct Replay {
    /// The shared value with the name and text of each file that `from` brings. A [`Frame`] refers to the scenario's
    /// own file by the index after these.
    files: Vec<usize>,
    /// The shared value that lists each faction with the sector of its circle.
    seats: usize,
    steps: Vec<Frame>,
    /// Each case, as two ranges of `steps`: those that it shares with other branches, and its own.
    cases: Vec<[[usize; 2]; 2]>,
}

/// One step of a replay. In order: an index into the files, the step's first and last line in that file, the facts that
/// changed (shared values), the rules applied (indices into [`Rule::ALL`]), and what each viewer is told (shared
/// values). A fact is `[viewer, path, value]` if it is new, and `[viewer, path]` if it is gone.
#[derive(Serialize)]
struct Frame(usize, usize, usize, Vec<usize>, Vec<usize>, Vec<usize>);

impl SharedValues {
    fn number(&mut self, value: Value) -> usize {
        let next = self.values.len();
        *self.values.entry(value.to_string()).or_insert(next)
    }

    /// The text of `games.js`.
    pub fn script(&self, sources: &Sources) -> Result<String, Diagnostic> {
        let mut values: Vec<_> = self.values.iter().collect();
        values.sort_by_key(|&(_, number)| number);
        let rules = Rule::ALL.iter().map(|rule| {
            let (says, pages) = sources.clause(rule.id()).map(|clause| (&clause.says, clause.pages())).unzip();
            json!({"id": rule, "href": address::rule(rule.id()), "says": says, "pages": pages})
        });
        let names: BTreeMap<&str, &str> = (Faction::ALL.iter().map(|it| (it.id(), it.name())))
            .chain(Territory::ALL.iter().map(|it| (it.id(), it.name())))
            .chain(Card::ALL.iter().map(|it| (it.id(), it.name())))
            .chain(Leader::ALL.iter().map(|it| (it.id(), it.name())))
            .collect();
        let phases: BTreeMap<&str, &str> = Phase::ALL.iter().map(|it| (it.id(), it.name())).collect();
        let fixed = json!({
            "board": board::drawn()?,
            "names": names, "phases": phases, "rules": rules.collect::<Vec<_>>(),
        });
        Ok(format!("const GAME = {fixed};\nconst SHARED = [\n{}\n];\n", joined(values.iter().map(|it| it.0), ",\n")))
    }
}

impl Replay {
    pub fn new(scenario: &Scenario, cases: &[CaseOutcome], shared: &mut SharedValues) -> Replay {
        let inherited = scenario.inherited.iter().map(|step| &step.file);
        let mut files: Vec<_> = [&scenario.opening.file].into_iter().chain(inherited).chain([&scenario.file]).collect();
        files.dedup_by(|a, b| Arc::ptr_eq(a, b));
        let name =
            |file: &TextFile| printable(&file.path.file_name().unwrap_or_default().to_string_lossy()).into_owned();
        let mut replay = Replay {
            files: files[..files.len() - 1]
                .iter()
                .map(|it| shared.number(json!([name(it), shown(&it.text)])))
                .collect(),
            seats: shared.number(json!(scenario.opening.start.factions)),
            steps: Vec::new(),
            cases: Vec::new(),
        };
        let mut add = |steps: &[StepSummary]| {
            let first = replay.steps.len();
            replay.steps.extend(steps.iter().map(|step| Frame::new(scenario, &files, step, shared)));
            [first, replay.steps.len()]
        };
        // The cases of a game hold one list of their shared steps, so its address finds the frames already made.
        let mut framed = HashMap::new();
        for CaseOutcome { history, .. } in cases {
            let steps = &history.summary;
            let trunk = *framed.entry(Arc::as_ptr(&steps.shared)).or_insert_with(|| add(&steps.shared));
            replay.cases.push([trunk, add(&steps.own)]);
        }
        replay
    }
}

impl Frame {
    fn new(scenario: &Scenario, files: &[&Arc<TextFile>], step: &StepSummary, shared: &mut SharedValues) -> Frame {
        let (file, [first, last]) = match &step.place {
            Some((file, span)) => (file, lines(file, *span)),
            None => (&scenario.opening.file, start_lines(scenario)),
        };
        let file = files.iter().position(|own| Arc::ptr_eq(own, file)).unwrap_or_default();
        let changed = step.changes.facts().map(|(viewer, path, value)| match value {
            Some(value) => json!([viewer, path, value]),
            None => json!([viewer, path]),
        });
        let changed = changed.map(|fact| shared.number(fact)).collect();
        let told = told(scenario, step).into_iter().map(|line| shared.number(line)).collect();
        Frame(file, first, last, changed, step.rules.iter().map(|&rule| rule as usize).collect(), told)
    }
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

/// `[viewer, line]` for each draw, refusal and open question of the step. A public line is not repeated for the factions.
fn told(scenario: &Scenario, step: &StepSummary) -> Vec<Value> {
    let lines_for = |viewer: Viewer| {
        let seen = step.events.iter().filter(|event| Perspective(Some(viewer)).may_see(event));
        let events: Vec<Happening> = seen.map(|event| event.what).collect();
        let refusals = step.refusals.iter().map(|reason| format!("refused: {}", printable(reason)));
        let open: BTreeSet<_> =
            events.iter().filter_map(|it| if let Happening::Assumed(open) = it { Some(open) } else { None }).collect();
        let open = open.iter().map(|question| format!("open question: {question}"));
        refusals.chain(chance_of(&events)).chain(open).collect::<Vec<_>>()
    };
    let public = lines_for(Viewer::Public);
    let mut told: Vec<Value> = public.iter().map(|line| json!([Viewer::Public, line])).collect();
    for viewer in scenario.opening.start.factions.iter().map(|&(faction, _)| Viewer::from(faction)) {
        told.extend(lines_for(viewer).iter().filter(|line| !public.contains(line)).map(|line| json!([viewer, line])));
    }
    told
}
