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

use super::{address, board::BoardDrawing};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{Span, TextFile, joined, printable},
    },
    report::story::{Perspective, chance_of, rules_of},
    run::outcome::{CaseOutcome, ExchangeKind, StepRecord},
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
    /// Each case, as indices into `steps`.
    cases: Vec<Vec<usize>>,
}

/// One step of a replay. In order: an index into the files, the step's first and last line in that file, the facts that
/// changed (shared values), the rules applied (indices into [`Rule::ALL`]), and what each viewer is told (shared
/// values).
#[derive(Serialize)]
struct Frame(usize, usize, usize, Vec<usize>, Vec<usize>, Vec<usize>);

/// The value that a viewer has at a path.
type Facts<'a> = BTreeMap<(Viewer, [&'a str; 3]), &'a Value>;

impl SharedValues {
    fn number(&mut self, value: Value) -> usize {
        let next = self.values.len();
        *self.values.entry(value.to_string()).or_insert(next)
    }

    /// The text of `games.js`.
    pub fn script(&self, sources: &Sources) -> Result<String, Diagnostic> {
        let board =
            BoardDrawing::new().map_err(|cause| Diagnostic::new(format!("the board cannot be drawn: {cause}")))?;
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
            "board": board.to_string(), "spots": board.spots(),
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
        // Branches share one `Arc` for each step that they have in common, so its address finds a frame already made.
        let mut framed = HashMap::new();
        for case in cases {
            let records = &case.history.record;
            let indices = records.iter().enumerate().map(|(position, record)| {
                *framed.entry(Arc::as_ptr(record)).or_insert_with(|| {
                    let before = records[..position].last().map(|before| facts(before)).unwrap_or_default();
                    let (file, [first, last]) = match &record.step {
                        Some(step) => (&step.file, lines(&step.file, step.span)),
                        None => (&scenario.opening.file, start_lines(scenario)),
                    };
                    let file = files.iter().position(|own| Arc::ptr_eq(own, file)).unwrap_or_default();
                    let changed = changes(&before, &facts(record)).map(|fact| shared.number(fact)).collect();
                    let told = told(record).map(|line| shared.number(line)).collect();
                    replay.steps.push(Frame(file, first, last, changed, rules(record), told));
                    replay.steps.len() - 1
                })
            });
            let indices = indices.collect();
            replay.cases.push(indices);
        }
        replay
    }
}

/// A file's text as a page shows it, line for line.
pub fn shown(text: &str) -> String {
    joined(
        text.trim_start_matches('\u{feff}').lines().map(|line| printable(&line.replace('\t', " ")).into_owned()),
        "\n",
    )
}

fn lines(file: &TextFile, span: Span) -> [usize; 2] {
    let first = file.line(span);
    [first, first + file.slice(span).trim_end().matches('\n').count()]
}

/// The line of `start`, and the indented lines under it.
fn start_lines(scenario: &Scenario) -> [usize; 2] {
    let file = &scenario.opening.file;
    let first = scenario.opening.keys.first().map_or(1, |&(_, span)| file.line(span));
    [first, first + file.text.lines().skip(first).take_while(|line| line.starts_with(' ')).count()]
}

/// The views after a step, cut into each place of the board, each field of a faction, and each other field whole.
fn facts(record: &StepRecord) -> Facts<'_> {
    fn entries(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
        value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
    }
    let mut facts = Facts::new();
    for (viewer, view) in &record.views {
        let mut own = BTreeMap::new();
        for (key, value) in entries(&view.0) {
            match key {
                "board" => own.extend(entries(value).map(|(place, pieces)| ([key, place, ""], pieces))),
                "factions" => own.extend(entries(value).flat_map(|(faction, fields)| {
                    entries(fields).map(move |(field, value)| ([key, faction, field], value))
                })),
                _ => own.extend([([key, "", ""], value)]),
            }
        }
        // The public view was handled first. A path that it has and this view lacks is set to null, or the page would
        // fall back on the public value.
        for &(_, path) in facts.keys().take_while(|(own, _)| *own == Viewer::Public) {
            own.entry(path).or_insert(&Value::Null);
        }
        own.retain(|&path, value| facts.get(&(Viewer::Public, path)) != Some(value));
        facts.extend(own.into_iter().map(|(path, value)| ((*viewer, path), value)));
    }
    facts
}

/// `[viewer, path, value]` for a fact that is new, and `[viewer, path]` for one that is gone.
fn changes<'a>(before: &'a Facts, after: &'a Facts) -> impl Iterator<Item = Value> {
    let dotted = |path: &[&str; 3]| joined(path.iter().filter(|key| !key.is_empty()), ".");
    let gone = before.keys().filter(|key| !after.contains_key(key));
    let new = after.iter().filter(|(key, value)| before.get(key) != Some(value));
    (gone.map(move |(viewer, path)| json!([viewer, dotted(path)])))
        .chain(new.map(move |((viewer, path), value)| json!([viewer, dotted(path), value])))
}

/// The rules that the step applied, in the order in which they came, as indices into [`Rule::ALL`].
fn rules(record: &StepRecord) -> Vec<usize> {
    let mut left = record.applied.clone();
    let in_order =
        rules_of(&Perspective(None).known_events(&record.exchanges)).into_iter().filter(|rule| left.remove(rule));
    in_order.collect::<Vec<_>>().into_iter().chain(left).map(|rule| rule as usize).collect()
}

/// `[viewer, line]` for each draw, refusal and open question of the step. A public line is not repeated for the factions.
fn told(record: &StepRecord) -> impl Iterator<Item = Value> {
    let lines_for = |viewer: Viewer| {
        let perspective = Perspective(Some(viewer));
        let events = perspective.known_events(&record.exchanges);
        let refusals = record.exchanges.iter().filter_map(|exchange| match &exchange.what {
            ExchangeKind::Refused(_, _, refusal) => Some(format!("refused: {}", printable(&refusal.reason))),
            _ => None,
        });
        let open: BTreeSet<_> =
            events.iter().filter_map(|it| if let Happening::Assumed(open) = it { Some(open) } else { None }).collect();
        let open = open.iter().map(|question| format!("provisional: {question}"));
        refusals.chain(chance_of(&events)).chain(open).collect::<Vec<_>>()
    };
    let public = lines_for(Viewer::Public);
    record.views.iter().flat_map(move |&(viewer, _)| {
        let own = lines_for(viewer).into_iter().filter(|line| viewer == Viewer::Public || !public.contains(line));
        own.map(|line| json!([viewer, line])).collect::<Vec<_>>()
    })
}
