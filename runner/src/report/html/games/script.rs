//! `games.js`, which every scenario's page loads: the board, the game's words, the rules, and the games themselves.

use std::collections::BTreeMap;

use dune_engine::{Card, Faction, Leader, Phase, Place, Territory};
use serde_json::json;

use super::{super::address, board, shared_values::SharedValues};
use crate::{
    input::diagnostic::Diagnostic,
    report::story::sentences::words::{self, capitalized},
    sources::Sources,
};

pub fn text(shared: &SharedValues, sources: &Sources, is_guided: bool) -> Result<String, Diagnostic> {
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
    let game = json!({
        "board": board::drawn()?,
        "names": names(), "phases": BTreeMap::from_iter(phases), "rules": BTreeMap::from_iter(rules),
        "questions": BTreeMap::from_iter(questions), "isGuided": is_guided,
    });
    Ok(format!("const GAME = {game};\nconst SHARED = {};\n", shared.written()))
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
        .chain([("shai-hulud", "Shai-Hulud")]);
    printed.map(|(id, name)| (id, name.to_owned())).chain(Place::ALL.iter().map(|it| (it.id(), place(it)))).collect()
}
