//! Holds an edited topic to what is compiled into the engine, so that no command shows one thing while another is played.

use std::{collections::BTreeMap, sync::Arc};

use dune_engine::{Mode, Question, Ruling};

use super::model::{Applies, Topic};
use crate::input::{
    diagnostic::Diagnostic,
    text::{Span, TextFile, quoted},
    yaml::{self, Content},
};

/// The `applies` that an earlier release gave a rule, where it has been corrected since.
const RELEASED_GAMES: &[(&str, Applies)] = &[("richese.no-field.explosion", Applies::Advanced)];

/// The questions that an earlier release gave no Basic default, since they could not then arise in that game.
const RELEASED_AS_ADVANCED_ONLY: &[Question] = &[Question::StoneBurnerMixedForces];

/// Refuses a default that is not the one that the engine plays.
pub fn check_defaults(file: &Arc<TextFile>, topic: &Topic) -> Result<(), Diagnostic> {
    for (position, written) in topic.questions.iter().enumerate() {
        let Ok(question) = written.id.parse::<Question>() else { continue };
        for (game, default) in [(Mode::Basic, &written.default.basic), (Mode::Advanced, &written.default.advanced)] {
            let own = question.default_in(game).map(Ruling::name);
            // A question that cannot arise in the Basic game has its Advanced default there.
            let played = own.or(question.default_in(Mode::Advanced).map(Ruling::name));
            let is_as_released =
                game == Mode::Basic && default.is_none() && RELEASED_AS_ADVANCED_ONLY.contains(&question);
            if is_as_released || [own, played].contains(&default.as_deref()) {
                continue;
            }
            let message = format!(
                "the {game} default of `{question}` is changed to {}, but the engine still plays `{}`",
                quoted(default.as_deref().unwrap_or("null")),
                played.unwrap_or("null"),
            );
            let option = question.rulings().find(|it| default.as_deref() == Some(it.name()) && it.is_built_for(game));
            let help = format!(
                "put back `{}`; `--rulings FILE` plays another option, as does a scenario with `rulings` under `start`{}",
                own.unwrap_or("null"),
                match option {
                    Some(option) => format!(": `rulings: {{{question}: {}}}`", option.name()),
                    None => ", if that option is built".into(),
                },
            );
            let span = place(file, "questions", position, &["default", game.id()]);
            return Err(Diagnostic::at(file, span, message).help(help));
        }
    }
    Ok(())
}

/// Refuses an `applies` that is not the one in `compiled`. One that an earlier release wrote is brought up to date.
pub fn settle_games(
    file: &Arc<TextFile>,
    compiled: &BTreeMap<String, Applies>,
    topic: &mut Topic,
) -> Result<(), Diagnostic> {
    for (position, clause) in topic.rules.iter_mut().enumerate() {
        let Some(&played) = compiled.get(&clause.id) else { continue };
        if clause.applies != played && !RELEASED_GAMES.contains(&(&clause.id, clause.applies)) {
            let (id, played) = (&clause.id, played.id());
            let message = format!("the `applies` of `{id}` is changed, but the engine still plays it as `{played}`");
            let help =
                format!("put back `{played}`; a scenario with `known-failure` records a rule that is played wrongly");
            return Err(Diagnostic::at(file, place(file, "rules", position, &["applies"]), message).help(help));
        }
        clause.applies = played;
    }
    Ok(())
}

/// Where an entry of one of the topic's lists has the value at these keys, or as near to it as they lead.
fn place(file: &Arc<TextFile>, list: &str, position: usize, keys: &[&str]) -> Span {
    let Ok(root) = &yaml::parse(file) else { return Span::default() };
    let entry = match root.get(list).map(|node| &node.content) {
        Some(Content::List(entries)) => entries.get(position),
        _ => None,
    };
    keys.iter().fold(entry.unwrap_or(root), |node, key| node.get(key).unwrap_or(node)).span
}
