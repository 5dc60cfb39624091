//! `games.js`, which every scenario's page loads: the board, the game's words, the rules, and the games themselves.

use std::collections::BTreeMap;

use dune_engine::{Card, Faction, Leader, Phase, Place, TechToken, Territory};
use serde_json::json;

use super::{
    super::{
        address,
        key::{CaseStanding, Term},
    },
    board,
    shared_values::{Shared, SharedValues},
};
use crate::{
    input::diagnostic::Diagnostic,
    report::story::sentences::{
        earning_in,
        words::{self, capitalized},
    },
    run::coverage::{Grade, RuleStatus},
    sources::{Evidence, Sources},
};

const GRADES: [Term; 4] = [
    Term::Grade(Grade::Page(Evidence::Read)),
    Term::Grade(Grade::Page(Evidence::Reported)),
    Term::Grade(Grade::Page(Evidence::Inferred)),
    Term::Grade(Grade::NoPage),
];
const STANDINGS: [Term; 7] = [
    Term::Case(CaseStanding::Passed),
    Term::Case(CaseStanding::Failed),
    Term::Case(CaseStanding::KnownFailure),
    Term::Case(CaseStanding::Differs),
    Term::Case(CaseStanding::Skipped),
    Term::Case(CaseStanding::Provisional),
    Term::Status(RuleStatus::Untraced),
];

pub fn text(
    shared: &SharedValues,
    replays: &[Shared],
    sources: &Sources,
    is_guided: bool,
) -> Result<String, Diagnostic> {
    let rules = sources.clauses().map(|clause| {
        let questions = Vec::from_iter(sources.questions_on(clause).map(|question| &question.id));
        let rule = json!({
            "href": address::rule(&clause.id), "says": clause.says, "pages": clause.pages(),
            "isUntraced": clause.is_untraced(), "questions": questions,
        });
        (&clause.id, rule)
    });
    let questions = sources.question_ids().filter_map(|id| sources.question(id)).map(|open| {
        let options = BTreeMap::from_iter(open.options.iter().map(|option| (&option.name, &option.says)));
        (&open.id, json!({"href": address::question(&open.id), "asks": open.question, "options": options}))
    });
    let phases = Phase::ALL.iter().map(|phase| (phase.id(), capitalized(&words::spaced(phase.name()))));
    let terms = GRADES.into_iter().chain(STANDINGS);
    let earning_tokens = Phase::ALL.iter().filter_map(|&phase| Some((phase.id(), earning_in(phase)?)));
    let game = json!({
        "board": board::drawn()?, "earningTokens": BTreeMap::from_iter(earning_tokens),
        "names": names(), "phases": BTreeMap::from_iter(phases), "rules": BTreeMap::from_iter(rules),
        "questions": BTreeMap::from_iter(questions), "isGuided": is_guided,
        "terms": BTreeMap::from_iter(terms.map(|term| (term.words(), term.meaning()))), "grades": GRADES.map(Term::words),
    });
    let (entries, replays) = shared.written(replays);
    Ok(format!("const GAME = {game};\nconst SHARED = {entries};\nconst REPLAYS = {};\n", json!(replays)))
}

/// The printed name of each id.
fn names() -> BTreeMap<&'static str, String> {
    let place = |place: Place| match place.territory().places().len() {
        1 => place.territory().name().to_owned(),
        _ => format!("{}, sector {}", place.territory().name(), place.sector()),
    };
    let printed = (Faction::ALL.iter().map(|it| (it.id(), it.name())))
        .chain(Territory::ALL.iter().map(|it| (it.id(), it.name())))
        .chain(Card::ALL.iter().map(|it| (it.id(), it.name())))
        .chain(Leader::ALL.iter().map(|it| (it.id(), it.name())))
        .chain(TechToken::ALL.iter().map(|it| (it.id(), it.name())))
        .chain([("shai-hulud", "Shai-Hulud"), ("sandtrout", "Sandtrout")]);
    printed.map(|(id, name)| (id, name.to_owned())).chain(Place::ALL.iter().map(|it| (it.id(), place(it)))).collect()
}
