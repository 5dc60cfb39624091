//! Writes values, actions and steps in the scenario's own syntax. Reading them back gives the same.

use dune_engine::{Action, Faction};
use serde_json::{Value, json};

use super::{
    format::{
        Map, Shape,
        file::{PAIRING, UNTIL},
        verbs,
    },
    model::{Expected, Pairing, RuleId, ScriptStep, StepKind, Until},
    view::{ViewPath, ViewValue},
};
use crate::input::text::{joined, printable};

/// A viewer's values that take more than this on one line get a line each.
const LONGEST_BLOCK: usize = 96;

/// Text as a double-quoted YAML scalar, safe to show.
pub fn text(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        _ if matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
            || printable(c.encode_utf8(&mut [0; 4])).len() > c.len_utf8() =>
        {
            format!("\\u{:04x}", c as u32)
        }
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// Text as a YAML scalar: unquoted if YAML reads it back unchanged, and otherwise quoted.
pub fn prose(words: &str) -> String {
    let is_plain = words.chars().all(|c| c.is_alphanumeric() || " ,.'()/-".contains(c))
        && serde_yaml::from_str::<serde_yaml::Value>(words).is_ok_and(|read| read.as_str() == Some(words));
    if is_plain { words.to_owned() } else { text(words) }
}

/// A value in flow style, with the keys of each map in the format's order.
pub fn flow(value: &Value, shape: &Shape) -> String {
    let is_id = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-@.".contains(c));
    match value {
        Value::Null => {
            let absent = shape
                .alternatives()
                .iter()
                .find_map(|it| if let Shape::Absent(word) = it { Some(*word) } else { None });
            absent.unwrap_or("none").into()
        }
        Value::String(word) if is_id(word) && !matches!(shape, Shape::Text) => word.clone(),
        Value::String(words) => text(words),
        Value::Array(items) => {
            format!("[{}]", joined(items.iter().map(|it| flow(it, shape.item().unwrap_or(shape))), ", "))
        }
        Value::Object(entries) => {
            let (fields, others) = shape.map().map_or((&[][..], None), |map| (map.fields, map.others));
            let mut entries: Vec<_> = entries.iter().collect();
            entries.sort_by_key(|(key, _)| fields.iter().position(|field| field.key == *key));
            let entry = |(key, value): (&String, &Value)| {
                let own = fields.iter().find(|field| field.key == key).map(|field| field.shape);
                format!("{}: {}", printable(key), flow(value, &own.or(others.map(|it| it.1)).unwrap_or(Shape::Views)))
            };
            format!("{{{}}}", joined(entries.into_iter().map(entry), ", "))
        }
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

/// What a view holds at `path`.
pub fn view_value(path: &ViewPath, value: &ViewValue) -> String {
    flow(&value.0, &path.shape().unwrap_or(Shape::Views))
}

/// An action as a step writes it, without the faction: `bid: 3`, `done`.
pub fn action(action: &Action) -> String {
    let verb = action.verb();
    let syntax = verbs::syntax(verb);
    let Some(shape) = syntax.arguments else { return verb.to_string() };
    let arguments = &json!(action)[verb.id()];
    if let Some(flag) = syntax.bare_purposes.iter().find(|it| it.is_flag && *arguments == json!({ it.key: true })) {
        return format!("{verb}: {}", flag.key);
    }
    // A lone first argument is written without its key only if it is a number. Anything else would be unclear.
    let bare = match shape {
        Shape::Map(Map { fields: [first, ..], bare: true, .. })
            if arguments.as_object().is_some_and(|it| it.len() == 1) =>
        {
            arguments.get(first.key).filter(|value| value.is_number())
        }
        _ => None,
    };
    format!("{verb}: {}", flow(bare.unwrap_or(arguments), &shape))
}

/// An action with its faction: `guild bid: 3`, `guild done`.
pub fn act(faction: Faction, played: &Action) -> String {
    format!("{faction} {}", action(played))
}

/// The value of an `until`: `bidding`, `{turn: 2, phase: storm}`.
pub fn until(until: &Until) -> String {
    match until {
        Until { turn: None, phase: Some(phase), prompt: None, faction: None } => phase.to_string(),
        _ => flow(&json!(until), &Shape::Map(&UNTIL)),
    }
}

/// A battle as a step: `fight: {in: arrakeen, between: [atreides, guild]}`.
pub fn fight(battle: &Pairing) -> String {
    format!("fight: {}", flow(&json!(battle), &Shape::Map(&PAIRING)))
}

fn refused(rules: &[RuleId]) -> String {
    if let [rule] = rules { format!("refused: {rule}") } else { format!("refused: [{}]", joined(rules, ", ")) }
}

/// The lines of a step: the first goes after `- `, and the others in line with it.
pub fn step(kind: &StepKind) -> Vec<String> {
    match kind {
        StepKind::Act { faction, action } => vec![act(*faction, action)],
        StepKind::Refused { faction, action, rules } => {
            let line = act(*faction, action);
            let colon = if line.contains(':') { "" } else { ":" };
            vec![line + colon, refused(rules)]
        }
        StepKind::Fight { battle, refused: rules } => {
            [fight(battle)].into_iter().chain(rules.as_deref().map(refused)).collect()
        }
        StepKind::Until(point) => vec![format!("until: {}", until(point))],
        StepKind::Skip(prompt) => vec![format!("skip: {prompt}")],
        StepKind::Expect(expected) => {
            let mut expected: Vec<&Expected> = expected.iter().collect();
            expected.sort_by_key(|it| it.viewer);
            let blocks = expected.chunk_by(|a, b| a.viewer == b.viewer).flat_map(|block| {
                let values = block.iter().map(|it| format!("{}: {}", short_path(it), view_value(&it.path, &it.value)));
                match format!("  {}: {{{}}}", block[0].viewer, joined(values.clone(), ", ")) {
                    line if line.len() <= LONGEST_BLOCK => vec![line],
                    _ => [format!("  {}:", block[0].viewer)]
                        .into_iter()
                        .chain(values.map(|it| format!("    {it}")))
                        .collect(),
                }
            });
            ["expect:".to_owned()].into_iter().chain(blocks).collect()
        }
    }
}

/// The lines of a step as an item of a list.
pub fn item(lines: Vec<String>) -> impl Iterator<Item = String> + use<> {
    let marks = ["- "].into_iter().chain(std::iter::repeat("  "));
    lines.into_iter().zip(marks).map(|(line, mark)| format!("{mark}{line}"))
}

/// The lines of a step, with its `applies` and `without`.
pub fn with_grounds(ScriptStep { kind, grounds, .. }: &ScriptStep) -> Vec<String> {
    let mut lines = step(kind);
    if let Some(first) = lines.first_mut().filter(|first| !grounds.is_empty() && !first.contains(':')) {
        first.push(':');
    }
    let named = [("applies", &grounds.applies), ("without", &grounds.without)];
    let named = named.into_iter().filter(|(_, ids)| !ids.is_empty());
    lines.extend(named.map(|(key, ids)| format!("{key}: [{}]", joined(ids, ", "))));
    lines
}

/// The path as it is written in its viewer's block: `factions.FACTION.` is left off the viewer's own fields.
pub fn short_path(expected: &Expected) -> String {
    match &expected.path.0[..] {
        ["factions", owner, own @ ..] if *owner == expected.viewer.id() && !own.is_empty() => own.join("."),
        _ => expected.path.to_string(),
    }
}
