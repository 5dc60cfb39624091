//! The output of `play` that does not depend on the game: help, and the text of rules.

use dune_engine::Verb;

use super::command::{COMMANDS, STEPS, word};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{printable, quoted, same_name, suggestion},
    },
    report::{
        failure::rule_lines,
        found::brief_lines,
        story::filled,
        style::{FAINT, STRONG, paint, width, wrapped},
    },
    scenario::format::{
        Field, Shape,
        file::{FILE, STEP},
        names::VERBS,
        verbs,
    },
    sources::Sources,
};

/// A query that names more rules than this, as a page may, lists their ids without their text.
const MOST_WORDED: usize = 12;

/// The lines of one help entry: the name padded to `column` characters, with its description wrapped beside it.
fn entry(name: &str, column: usize, about: &str) -> Vec<String> {
    let names = [name].into_iter().chain(std::iter::repeat(""));
    let lines = names.zip(wrapped(about, width() - column - 3));
    lines.map(|(name, line)| format!("  {} {line}", paint(STRONG, format!("{name:column$}")))).collect()
}

fn usage_lines((usage, about): (&str, &str)) -> Vec<String> {
    entry(usage, 32, about)
}

fn commands() -> impl Iterator<Item = (&'static str, &'static str)> {
    COMMANDS.iter().map(|&(_, usage, about)| (usage, about))
}

pub fn overview() -> Vec<String> {
    let mut lines = vec!["Steps, as in a scenario:".to_owned()];
    lines.extend(STEPS.iter().copied().flat_map(usage_lines));
    lines.push("Commands:".into());
    lines.extend(commands().flat_map(usage_lines));
    lines
}

/// What a verb, a step or a command does, and what it takes.
pub fn on(topic: &str) -> Result<Vec<String>, Diagnostic> {
    let headed = |name: &str, about: &str, arguments: Option<Shape>| {
        let heading = format!("{}  {about}", paint(STRONG, name));
        [heading].into_iter().chain(arguments.iter().flat_map(argument_lines)).collect()
    };
    let usages = STEPS.iter().copied().chain(commands()).filter(|(usage, _)| same_name(word(usage), topic));
    let mut lines: Vec<String> = usages.flat_map(usage_lines).collect();
    if let Some(form) = VERBS.id_of(topic).and_then(|id| id.parse::<Verb>().ok()).map(verbs::syntax) {
        // `fight` is both a verb and a step.
        return Ok([headed(form.verb.id(), form.about, form.arguments), lines].concat());
    }
    match STEP.field(topic).or_else(|| FILE.field(topic)) {
        Some(field) if lines.is_empty() => lines = headed(field.key, field.about, Some(field.shape)),
        Some(field) if field.shape.map().is_some_and(|map| !map.fields.is_empty()) => {
            lines.extend(argument_lines(&field.shape));
        }
        _ => {}
    }
    if lines.is_empty() {
        let commands = commands().map(|(usage, _)| word(usage).trim_end_matches(':'));
        let help = suggestion(topic, VERBS.ids().chain(STEP.keys()).chain(commands));
        return Err(Diagnostic::new(format!("unknown verb, step or command {}", quoted(topic))).help(help));
    }
    Ok(lines)
}

fn wanted(shape: &Shape) -> String {
    shape.item().map_or(shape.wanted(), |item| format!("a list, each {}", item.wanted()))
}

fn argument_lines(shape: &Shape) -> Vec<String> {
    let field_lines = |field: &Field| {
        let needed = if field.required { ", required" } else { "" };
        entry(field.key, 17, &format!("{} ({}{needed})", field.about, wanted(&field.shape)))
    };
    match shape.map().map_or(&[][..], |map| map.fields) {
        [] => vec![format!("  takes {}", wanted(shape))],
        fields => fields.iter().flat_map(field_lines).collect(),
    }
}

/// The rule with this id, or else the rules that `trace` finds. `--all` may stand anywhere among the words.
pub fn search(words: &str, sources: &Sources) -> Result<Vec<String>, Diagnostic> {
    let (flags, words): (Vec<&str>, Vec<&str>) = words.split_whitespace().partition(|&word| word == "--all");
    let (all, typed) = (!flags.is_empty(), words.join(" "));
    // A shell would have taken the quotes off.
    let query = typed.trim_matches(['"', '\'', '“', '”']);
    if query.is_empty() {
        let help = "as in `rules storm damage --all`".to_owned();
        return Err(Diagnostic::new("`rules` needs words to search for").help(help));
    }
    if let Some(clause) = sources.clause(query).filter(|_| !all) {
        return Ok(rule_lines(&clause.id, sources));
    }
    let found = sources.find(query)?;
    let count = found.rules.len();
    if all || found.is_ranked || count <= MOST_WORDED {
        return Ok(brief_lines(&found, all, sources));
    }
    let mut lines = filled(found.rules.iter().map(|clause| printable(&clause.id)), width());
    lines.push(paint(FAINT, format!("{count} rules: add a word or `--all`, or name one, to read them")));
    Ok(lines)
}
