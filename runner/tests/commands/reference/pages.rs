//! The generated parts of the pages in `docs/reference/`, as Markdown.

use dune_engine::{PromptName, Verb};
use dune_rules::{
    input::text::joined,
    scenario::format::{Field, Map, Shape, verbs},
    sources::Clause,
};

use super::{
    SOURCES,
    entries::{DeclaredPath, ENTRIES, RulingNote, Topic, declared_paths},
    example::{self, Example},
    suite,
    words::{code, is_cancel, kind, value, whom},
};
use crate::support::anchor;

/// A longer list of rules is folded away.
const MOST_RULES_IN_VIEW: usize = 6;

/// The parts that are not empty, with a blank line between them.
fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    joined(parts.into_iter().filter(|part| !part.is_empty()), "\n\n")
}

fn bullets(items: impl IntoIterator<Item = String>) -> String {
    joined(items.into_iter().map(|item| format!("- {}", item.trim_end().replace('\n', "\n  "))), "\n")
}

/// Nothing, if there is nothing to put under the heading.
fn headed(heading: &str, body: String) -> String {
    if body.is_empty() { body } else { format!("**{heading}**\n\n{body}") }
}

fn table<const N: usize>(head: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows = [head.map(String::from), ["---"; N].map(String::from)].into_iter().chain(rows);
    joined(rows.map(|cells| format!("| {} |", cells.join(" | "))), "\n")
}

fn link(topic: &Topic) -> String {
    let page = match topic {
        Topic::Verb(_) => "verbs",
        Topic::Prompt(_) => "prompts",
        Topic::Path(_) => "views",
    };
    format!("[`{}`]({page}.md#{})", topic.name(), anchor(&topic.name()))
}

fn verb_links(verbs: &[Verb]) -> String {
    joined(verbs.iter().map(|&verb| link(&Topic::Verb(verb))), ", ")
}

/// A whole entry: what the engine declares of the topic, then what `entries.yaml` and `sources/` add.
fn entry(topic: Topic, declared: impl IntoIterator<Item = String>) -> String {
    let unmet = "the test that every verb, prompt and view path has an entry says what to do";
    let written = ENTRIES.of(&topic).unwrap_or_else(|| panic!("{topic} has no entry: {unmet}"));
    let rulings = ENTRIES.rulings.iter().filter(|note| note.topics().any(|own| own == topic));
    let examples = written.examples.iter().map(|name| {
        example_shown(&example::named(&suite(), name, &topic).unwrap_or_else(|why| panic!("{why}: {unmet}")))
    });
    let added = [
        headed("Notes", bullets(written.notes.iter().cloned())),
        headed("Under other rulings", bullets(rulings.map(|note| format!("{}. {}", ruling(note), note.says)))),
        paragraphs(examples),
        rules(&topic),
    ];
    paragraphs([format!("### `{}`", topic.name())].into_iter().chain(declared).chain(added))
}

fn example_shown(Example { file, branch, scenario, excerpt, .. }: &Example) -> String {
    let branch = branch.as_ref().map(|name| format!(", in the branch “{name}”")).unwrap_or_default();
    format!("**Example:** [{}](../../scenarios/{file}){branch}.\n\n```yaml\n{excerpt}```", scenario.title)
}

/// The quoted rules with their words, then every other rule that decides on the topic.
fn rules(topic: &Topic) -> String {
    let cited = |clause: &Clause| format!("`{}`: {}", clause.id, clause.pages());
    let quoted: Vec<&Clause> = topic.quoted_rules().iter().map(|rule| SOURCES.clause(rule.id()).unwrap()).collect();
    let in_full = bullets(quoted.iter().map(|clause| format!("{}. {}", cited(clause), clause.says)));
    let others = SOURCES.clauses().filter(|clause| topic.is_decided_by(&clause.id) && !quoted.contains(clause));
    let others: Vec<String> = others.map(cited).collect();
    let listed = match others.len() {
        0..=MOST_RULES_IN_VIEW => format!("{in_full}\n{}", bullets(others)),
        count => {
            let rules = if quoted.is_empty() { "rules" } else { "more rules" };
            format!("{in_full}\n\n<details><summary>{count} {rules}</summary>\n\n{}\n\n</details>", bullets(others))
        }
    };
    headed("Rules", listed.trim().into())
}

fn ruling(note: &RulingNote) -> String {
    format!("`{}: {}`", note.question, note.option)
}

pub fn verbs() -> String {
    let row = |verb: Verb| {
        let declared = verb.declared();
        let times = declared.prompts.iter().map(code).chain(is_a_cancel(verb).then(|| code("cancel-ABILITY")));
        let times = times.chain(declared.is_any_time.then(|| "any time".into()));
        [link(&Topic::Verb(verb)), declared.about.into(), joined(times, ", ")]
    };
    let index = table(["verb", "what it does", "when"], Verb::ALL.iter().copied().map(row));
    let entries = paragraphs(Verb::ALL.iter().copied().map(verb_entry));
    format!("## Index\n\n{index}\n\n## Each verb\n\n{entries}")
}

fn is_a_cancel(verb: Verb) -> bool {
    PromptName::all().any(|name| is_cancel(&name) && name.verbs().contains(&verb))
}

fn verb_entry(verb: Verb) -> String {
    let declared = verb.declared();
    let cancel = declared.declares.map(|ability| {
        let window = link(&Topic::Prompt(PromptName::Cancel(ability)));
        format!(" It declares the ability `{ability}`, whose window is {window}.")
    });
    let at_prompts = declared.prompts.iter().map(|&name| {
        format!("At the {} {}.\n{}", kind(name), link(&Topic::Prompt(name)), bullets(opens_and_names(name)))
    });
    let at_cancels = is_a_cancel(verb).then(|| "At each [`cancel-ABILITY` window](prompts.md#cancel-windows).".into());
    let any_time = "As [an any-time verb](#any-time-verbs): without a prompt, whenever its rules allow.";
    let times = at_prompts.chain(at_cancels).chain(declared.is_any_time.then(|| any_time.into()));
    let parts = [
        format!("{}{}", declared.about, cancel.unwrap_or_default()),
        headed("When", bullets(times)),
        arguments(verb),
        format!("**Who hears the arguments:** {}.", declared.audience),
    ];
    entry(Topic::Verb(verb), parts)
}

fn arguments(verb: Verb) -> String {
    let syntax = verbs::syntax(verb);
    let Some(shape) = syntax.arguments else { return "**Arguments:** none.".into() };
    let Some(map) = shape.map().filter(|map| !map.fields.is_empty()) else {
        return format!("**Argument:** {}.", value(&shape));
    };
    // A first argument cannot stand alone beside one that is required, nor a Truthtrance's without its question.
    let is_needed = |field: &Field| field.required || matches!(field.shape, Shape::Claim(_));
    let first_alone = (map.bare && !map.fields[1..].iter().any(is_needed)).then_some(map.fields[0].key);
    let bare = joined(syntax.bare_purposes.iter().map(|purpose| purpose.key).chain(first_alone).map(code), " or ");
    let bare = if bare.is_empty() { bare } else { format!("{bare} may be given [bare](#writing-an-action).") };
    let claims = map.fields.iter().filter_map(|field| match field.shape {
        Shape::Claim(claim) => Some(format!("A claim has exactly one of these keys.\n\n{}", keys(claim))),
        _ => None,
    });
    headed("Arguments", paragraphs([keys(map), bare].into_iter().chain(claims)))
}

fn keys(map: &Map) -> String {
    let row = |field: &Field| {
        let required = if field.required { " (required)" } else { "" };
        [format!("`{}`{required}", field.key), value(&field.shape), field.about.into()]
    };
    table(["key", "value", "meaning"], map.fields.iter().map(row))
}

/// They come in the order of `entries.yaml`. The engine's own order has the later additions last.
pub fn prompts() -> String {
    let (cancels, others): (Vec<_>, Vec<_>) = ENTRIES.prompts.iter().map(|entry| entry.name).partition(is_cancel);
    let row = |&name: &PromptName| [link(&Topic::Prompt(name)), kind(name).into(), verb_links(name.verbs())];
    let index = table(["prompt", "kind", "verbs"], others.iter().map(row));
    let cancel_index = joined(cancels.iter().map(|&name| link(&Topic::Prompt(name))), " ·\n");
    let [others, cancels] = [others, cancels].map(|names| paragraphs(names.into_iter().map(prompt_entry)));
    format!(
        "## Index\n\n{index}\n\nThe cancel windows, one for each ability:\n\n{cancel_index}\n\n\
         ## Each prompt\n\n{others}\n\n## Each cancel window\n\n{cancels}"
    )
}

fn opens_and_names(name: PromptName) -> [String; 2] {
    [format!("When it opens: {}", name.declared().opens), format!("Whom it names: {}.", whom(name.declared().names))]
}

fn prompt_entry(name: PromptName) -> String {
    let takes = match name {
        PromptName::Cancel(ability) => format!("[`karama: {{cancel: {ability}}}`](verbs.md#karama)"),
        _ if name.verbs().is_empty() => "none".into(),
        _ => verb_links(name.verbs()),
    };
    let [opens, names] = opens_and_names(name);
    let facts = [format!("Kind: {}.", kind(name)), opens, names, format!("Verbs: {takes}.")];
    entry(Topic::Prompt(name), [bullets(facts)])
}

pub fn view_paths() -> String {
    let paths = declared_paths();
    let row = |DeclaredPath { path, shape, about }: &DeclaredPath| {
        let holds = if shape.is_map() { String::new() } else { value(shape) };
        [link(&Topic::Path(path.clone())), holds, about.to_string()]
    };
    let index = table(["path", "value", "what it is"], paths.iter().map(row));
    let entries = paragraphs(paths.iter().map(|declared| path_entry(declared, &paths)));
    format!("## Index\n\n{index}\n\n## Each path\n\n{entries}")
}

fn path_entry(DeclaredPath { path, shape, about }: &DeclaredPath, all: &[DeclaredPath]) -> String {
    let parts = all.iter().filter(|part| part.path.starts_with(&format!("{path}.")));
    let holds = match joined(parts.map(|part| link(&Topic::Path(part.path.clone()))), ",\n") {
        parts if parts.is_empty() => format!("**Value:** {}.", value(shape)),
        parts => format!("**Parts:** {parts}."),
    };
    entry(Topic::Path(path.clone()), [about.to_string(), holds])
}

pub fn other_rulings() -> String {
    let entry_link = |topic: Topic| format!("{} {}", topic.kind(), link(&topic));
    let row = |note: &RulingNote| [ruling(note), note.says.clone(), joined(note.topics().map(entry_link), ", ")];
    table(["ruling", "what a script meets", "entries"], ENTRIES.rulings.iter().map(row))
}
