//! `docs/verbs.md` is written from the engine's declarations of verbs, prompts and view paths.

use std::fs;

use dune_engine::{PromptKind, PromptName, Verb};
use dune_rules::scenario::format::{Field, Map, Shape, declared::CLAIM, verbs, views};

use crate::support::workspace;

const HEAD: &str = "\
# Verbs, prompts and view paths

What a script can say, and what it can expect. [The scenario format](scenario-format.md) says how to write them, and in
which order the prompts come. This page is written from the engine's declarations: to bring it up to date, run
`DUNE_RULES_WRITE_DOCS=1 cargo test --test commands verb_reference`.
";

fn code(word: impl std::fmt::Display) -> String {
    format!("`{word}`")
}

/// Words for a value. A list of a few names is spelt out, and a map is described by the lines under it.
fn value(shape: &Shape) -> String {
    match shape {
        Shape::Either(shapes) => shapes.iter().map(value).collect::<Vec<_>>().join(" or "),
        Shape::List(item) => format!("a list, each {}", value(item)),
        Shape::Name(_) if shape.words().len() <= 8 => {
            shape.words().into_iter().map(code).collect::<Vec<_>>().join(" or ")
        }
        Shape::Number(..) => "a whole number".into(),
        Shape::Forces => "forces".into(),
        Shape::Claim(_) => "[a claim](#a-claim)".into(),
        Shape::Map(Map { fields: [], others: Some((key, entry)), .. }) => {
            format!("a map from {} to {}", value(key), value(entry))
        }
        Shape::Map(_) => "a map".into(),
        _ => shape.wanted(),
    }
}

fn key_line(field: &Field) -> String {
    let required = if field.required { ", required" } else { "" };
    format!("`{}` ({}{required}): {}", field.key, value(&field.shape), field.about)
}

fn verb_row(verb: Verb) -> String {
    let (declared, syntax) = (verb.declared(), verbs::syntax(verb));
    let arguments = match syntax.arguments {
        None => String::new(),
        Some(shape) => match shape.map().filter(|map| !map.fields.is_empty()) {
            Some(map) => map.fields.iter().map(key_line).collect::<Vec<_>>().join("<br>"),
            None => value(&shape),
        },
    };
    let cancels = PromptName::all().any(|name| matches!(name, PromptName::Cancel(_)) && name.verbs().contains(&verb));
    let mut times: Vec<String> = declared.prompts.iter().map(code).collect();
    times.extend(cancels.then(|| code("cancel-ABILITY")));
    times.extend(declared.is_any_time.then(|| "any time".into()));
    let ability = declared.declares.map(|ability| format!(" It declares the ability `{ability}`.")).unwrap_or_default();
    format!("| `{verb}` | {}{ability} | {arguments} | {} | {} |\n", declared.about, times.join(", "), declared.audience)
}

fn prompt_row(name: PromptName) -> Option<String> {
    let kind = match name.kind() {
        _ if matches!(name, PromptName::Cancel(_)) => return None,
        PromptKind::Decision => "decision",
        PromptKind::Window => "window",
        _ => "the start of a phase",
    };
    Some(format!("| `{name}` | {kind} | {} |\n", name.verbs().iter().map(code).collect::<Vec<_>>().join(", ")))
}

/// The rows of every path under `above`, which is empty or ends with a dot.
fn path_rows(above: &str, map: &Map) -> String {
    let row = |key: &str, shape: &Shape, about: &str| match shape {
        Shape::Map(map) if about.is_empty() => path_rows(&format!("{above}{key}."), map),
        Shape::Map(map) => format!("| `{above}{key}` | | {about} |\n") + &path_rows(&format!("{above}{key}."), map),
        _ => format!("| `{above}{key}` | {} | {about} |\n", value(shape)),
    };
    let placeholder = |key: &Shape| if matches!(key, Shape::Faction) { "FACTION" } else { "PLACE" };
    let others = map.others.iter().map(|(key, shape)| row(placeholder(key), shape, ""));
    map.fields.iter().map(|field| row(field.key, &field.shape, field.about)).chain(others).collect()
}

fn page() -> String {
    let verbs: String = Verb::ALL.iter().copied().map(verb_row).collect();
    let claims: String = CLAIM.fields.iter().map(|field| format!("- {}\n", key_line(field))).collect();
    let prompts: String = PromptName::all().filter_map(prompt_row).collect();
    let paths = path_rows("", &views::VIEW);
    format!(
        "{HEAD}
## Verbs

| verb | what it does | arguments | when | who hears the arguments |
| --- | --- | --- | --- | --- |
{verbs}
### A claim

A claim has exactly one of these keys.

{claims}
## Prompts

Each ability also has a window `cancel-ABILITY`, which takes `karama`.

| prompt | kind | verbs |
| --- | --- | --- |
{prompts}
## View paths

At any path, `none` and `hidden` may be expected in place of the value.

| path | value | what it is |
| --- | --- | --- |
{paths}"
    )
}

#[test]
fn the_page_says_what_the_engine_declares() {
    let (path, page) = (workspace().join("docs/verbs.md"), page());
    if std::env::var_os("DUNE_RULES_WRITE_DOCS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    let kept = fs::read_to_string(path).unwrap();
    assert!(kept.lines().eq(page.lines()), "docs/verbs.md is out of date; its head says how to write it again");
}
