//! What the prompt says that needs no game: help, and the words of rules.

use dune_engine::Verb;

use super::command::{COMMANDS, STEPS};
use crate::{
    format::{names::VERBS, verbs},
    mistake::Mistake,
    report::{
        failure::rule_lines,
        style::{FAINT, STRONG, paint},
    },
    sources::{Clause, Sources},
    story::{WIDTH, filled},
    text::{printable, quoted, suggestion},
};

/// Past this many, a search gives ids alone.
const MOST_WORDED: usize = 12;

pub fn help() -> Vec<String> {
    let line = |(usage, about): (&str, &str)| format!("  {} {about}", paint(STRONG, format!("{usage:32}")));
    let mut lines = vec!["Steps, as in a scenario:".to_owned()];
    lines.extend(STEPS.iter().copied().map(line));
    lines.push("Commands:".into());
    lines.extend(COMMANDS.iter().map(|&(_, usage, about)| line((usage, about))));
    lines
}

/// What a verb does, and its arguments.
pub fn verb(word: &str) -> Result<Vec<String>, Mistake> {
    let unknown = || Mistake::new(format!("unknown verb {}", quoted(word))).help(suggestion(word, VERBS.ids()));
    let form = VERBS.id_of(word).and_then(|id| verbs::form(id.parse::<Verb>().ok()?)).ok_or_else(unknown)?;
    let mut lines = vec![format!("{}  {}", paint(STRONG, form.verb), form.about)];
    match form.arguments.map(|shape| (shape, shape.map().map_or(&[][..], |map| map.fields))) {
        None => {}
        Some((shape, [])) => lines.push(format!(
            "  takes {}",
            shape.item().map_or(shape.wanted(), |it| format!("a list, each {}", it.wanted()))
        )),
        Some((_, fields)) => lines.extend(fields.iter().map(|field| {
            let needed = if field.required { ", required" } else { "" };
            format!("  {:18}{} {}", field.key, field.about, paint(FAINT, format!("({}{needed})", field.shape.wanted())))
        })),
    }
    Ok(lines)
}

/// The rule with this id, or else the rules that have every one of these words in their id or text.
pub fn search(words: &str, sources: &Sources) -> Result<Vec<String>, Mistake> {
    let lower = words.to_lowercase();
    let has_all = |clause: &&Clause| {
        let text = format!("{} {}", clause.id, clause.says.to_lowercase());
        lower.split_whitespace().all(|word| text.contains(word))
    };
    let found: Vec<&Clause> =
        sources.clause(words).map_or_else(|| sources.clauses().filter(has_all).collect(), |clause| vec![clause]);
    match found.len() {
        0 => Err(Mistake::new(format!("no rule has the words {}", quoted(words)))),
        1..=MOST_WORDED => Ok(found.iter().flat_map(|clause| rule_lines(&clause.id, sources)).collect()),
        count => {
            let mut lines = filled(found.iter().map(|clause| printable(&clause.id)), WIDTH);
            lines.push(paint(FAINT, format!("{count} rules: add a word, or name one, to read them")));
            Ok(lines)
        }
    }
}
