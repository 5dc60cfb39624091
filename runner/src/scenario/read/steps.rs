//! Reads steps and branches.

use dune_engine::{Action, Faction, Verb};
use serde_json::{Value, json};

use super::reader::{Reader, id_in, items};
use crate::{
    input::{
        diagnostic::Diagnostic,
        limits,
        text::{Span, quoted, same_name, suggestion},
        yaml::{Content, MapEntry, Node, comma_in_number},
    },
    scenario::{
        format::{
            Field, Shape,
            file::STEP,
            names::{FACTIONS, PHASES, PROMPTS, VERBS},
            verbs::{self, BarePurpose},
        },
        model::{Branch, Grounds, ScriptStep, StepKind, Until},
    },
};

/// The words with which a person would turn `known-failure` off. As reasons they would turn it on.
const DENIALS: [&str; 11] = ["false", "no", "n", "off", "none", "0", "null", "nil", "n/a", "never", "disabled"];

impl Reader<'_> {
    pub(super) fn steps(&mut self, node: &Node) -> Option<Vec<ScriptStep>> {
        if let Some(mistake) = items(node).array_windows().find_map(|[first, next]| self.cut_number(first, next)) {
            return self.refuse(mistake);
        }
        self.each(items(node).iter().zip(1..), |reader, (node, number)| reader.step(node, number))
    }

    /// The mistake in `[guild bid: 1,000]`, which is two steps to YAML.
    fn cut_number(&self, first: &Node, next: &Node) -> Option<Diagnostic> {
        next.text()?;
        comma_in_number(self.file, first.entries().last()?.value.span.to(next.span))
    }

    pub(super) fn branches(&mut self, entries: &[MapEntry]) -> Option<Vec<Branch>> {
        self.each(entries, |reader, entry| {
            reader.check_length("the branch's name", &entry.key, entry.key_span, limits::SENTENCE_CHARS)?;
            let steps = reader.steps(&entry.value)?;
            Some(Branch { name: entry.key.to_string(), span: entry.key_span, steps })
        })
    }

    pub(super) fn step(&mut self, node: &Node, number: usize) -> Option<ScriptStep> {
        let (kind, grounds, known_failure) = match &node.content {
            Content::Text(words) => (self.act(words, node.span, None)?, Grounds::default(), None),
            Content::Map(entries) => self.step_with_keys(entries, node.span)?,
            _ => return self.misfit(node, &Shape::Step),
        };
        Some(ScriptStep { file: self.file.clone(), span: node.span, number, kind, grounds, known_failure })
    }

    fn step_with_keys(&mut self, entries: &[MapEntry], span: Span) -> Option<(StepKind, Grounds, Option<String>)> {
        let mut grounds = Grounds::default();
        let (mut kinds, mut refused, mut known_failure) = (Vec::new(), None, None);
        let mut given = Vec::new();
        self.each(entries, |reader, entry| {
            let field = STEP.field(&entry.key);
            if let Some(field) = field {
                if given.contains(&field.key) {
                    return reader.duplicate(entry.key_span, field.key);
                }
                given.push(field.key);
            }
            match field {
                Some(field) if field.key == "refused" => {
                    refused = Some((reader.rule_ids(&entry.value)?, entry.key_span))
                }
                Some(field) if field.key == "applies" => grounds.applies = reader.grounds(&entry.value)?,
                Some(field) if field.key == "without" => grounds.without = reader.grounds(&entry.value)?,
                Some(field) if field.key == "known-failure" => known_failure = Some(reader.reason(&entry.value)?),
                Some(field) => kinds.push((reader.direction(field, &entry.value)?, entry.key_span)),
                None => kinds.push((reader.act(&entry.key, entry.key_span, Some(&entry.value))?, entry.key_span)),
            }
            Some(())
        })?;
        if let Some(&(_, second)) = kinds.get(1) {
            return self.fail(second, "this is a second step inside one", "start it with its own `- `".to_owned());
        }
        let kind = match (kinds.pop(), refused) {
            (Some((kind, _)), None) => kind,
            (Some((kind, _)), Some((rules, _))) if kind.acts() => kind.with_refused(rules)?,
            (_, Some((_, span))) => {
                let help = "write it under the action, in line with the faction's name and with no `- ` of its own";
                return self.fail(span, "`refused` needs an action beside it", help.to_owned());
            }
            (None, None) => return self.fail(span, "this step has no action, `expect`, `until` or `skip`", None),
        };
        if let Some(both) = grounds.applies.iter().find(|ground| grounds.without.contains(ground)) {
            return self.fail(span, format!("`{both}` is in both `applies` and `without`"), None);
        }
        Some((kind, grounds, known_failure))
    }

    /// The value of `known-failure`.
    fn reason(&mut self, node: &Node) -> Option<String> {
        let written = node.text().unwrap_or(self.file.slice(node.span));
        if DENIALS.iter().any(|denial| same_name(denial, written)) {
            let message = format!("`known-failure` takes a reason, so {} does not turn it off", quoted(written.trim()));
            return self.fail(node.span, message, "remove the key if the step should pass".to_owned());
        }
        self.limited_text(node, "the reason", limits::SENTENCE_CHARS)
    }

    /// A step that directs the runner, not a faction.
    pub(super) fn direction(&mut self, field: &Field, node: &Node) -> Option<StepKind> {
        match field.key {
            "expect" => self.expect(node).map(StepKind::Expect),
            "fight" => self.pairing(node).map(|battle| StepKind::Fight { battle, refused: None }),
            "skip" => self.typed(node, &field.shape).map(StepKind::Skip),
            _ if let Some(prompt) =
                node.text().filter(|it| PHASES.id_of(it).is_none()).and_then(|it| PROMPTS.id_of(it)) =>
            {
                self.fail(
                    node.span,
                    format!("`{prompt}` is a prompt, not a phase"),
                    format!("write `until: {{prompt: {prompt}}}`"),
                )
            }
            _ => {
                let point = self.value(node, &field.shape)?;
                let point = if point.is_string() { json!({ "phase": point }) } else { point };
                let until: Until = self.convert(point, node.span)?;
                if until == Until::default() {
                    return self.fail(node.span, "`until` needs a turn, phase, prompt or faction", None);
                }
                Some(StepKind::Until(until))
            }
        }
    }

    fn act(&mut self, words: &str, span: Span, arguments: Option<&Node>) -> Option<StepKind> {
        let (faction, verb) = self.faction_and_verb(words, span)?;
        let nothing = Node { span, content: Content::Empty };
        let arguments = arguments.unwrap_or(&nothing);
        if verb == Verb::Fight {
            self.require_no_pairing(faction, arguments)?;
        }
        let action = match verbs::syntax(verb).arguments {
            None if arguments.is_empty() || matches!(&arguments.content, Content::Map(map) if map.is_empty()) => {
                json!(verb)
            }
            None => {
                return self.fail(arguments.span, format!("`{verb}` takes no arguments"), indentation_help(arguments));
            }
            Some(shape) if arguments.is_empty() && !shape.is_map() => {
                return self.fail(span, format!("`{verb}` needs {}", shape.wanted()), None);
            }
            Some(shape) => json!({ verb.id(): with_its_key(faction, verb, self.value(arguments, &shape)?) }),
        };
        match serde_json::from_value::<Action>(action) {
            Ok(action) => Some(StepKind::Act { faction, action }),
            Err(error) => {
                self.fail(arguments.span, format!("these keys do not make one `{verb}`"), keys_help(verb, &error))
            }
        }
    }

    fn faction_and_verb(&mut self, words: &str, span: Span) -> Option<(Faction, Verb)> {
        // A faction's name as printed may be up to three words: "the Spacing Guild".
        let splits = words.match_indices(char::is_whitespace).take(3).map(|(gap, _)| words.split_at(gap));
        let Some((faction, verb)) = splits.clone().find(|(faction, _)| id_in(&Shape::Faction, faction).is_some())
        else {
            return match splits.last() {
                Some((faction, _)) if STEP.field(faction).is_none() => {
                    self.id(faction, self.part(span, faction), &Shape::Faction).and(None)
                }
                _ => self.fail(span, format!("unknown step {}", quoted(words)), step_help(words)),
            };
        };
        let verb = verb.trim();
        let faction = self.id(faction, self.part(span, faction), &Shape::Faction);
        let verb = match verb.split_once([' ', ':']).and_then(|(first, rest)| Some((VERBS.id_of(first)?, rest))) {
            Some((first, rest)) if VERBS.id_of(verb).is_none() => {
                let help = format!("write {}", quoted(&format!("{first}: {}", rest.trim())));
                self.fail(self.part(span, verb), "a colon and a space go between a verb and its arguments", help)
            }
            _ => self.id(verb, self.part(span, verb), &Shape::Name(&VERBS)),
        };
        Some((faction?.parse().ok()?, verb?.parse().ok()?))
    }

    /// Where `word` is within `span`, or all of the span if it is written in some other way.
    pub(super) fn part(&self, span: Span, word: &str) -> Span {
        let start = self.file.slice(span).find(word).map(|offset| span.range().start + offset);
        start.map_or(span, |start| Span::new(start..start + word.len()))
    }
}

/// Puts a purpose's key on a value that was given without it. Where the value fits several purposes, the actor's own
/// is meant, or else the first.
fn with_its_key(faction: Faction, verb: Verb, bare: Value) -> Value {
    let purposes = verbs::syntax(verb).bare_purposes.iter().filter(|purpose| fits(&bare, &purpose.shape));
    match purposes.min_by_key(|purpose| purpose.owner != Some(faction)) {
        None => bare,
        Some(&BarePurpose { key, is_flag: true, .. }) => json!({ key: true }),
        Some(&BarePurpose { key, shape: Shape::List(_), .. }) if !bare.is_array() => json!({ key: [bare] }),
        Some(&BarePurpose { key, .. }) => json!({ key: bare }),
    }
}

/// Whether a value that has been read is one that this shape could have given.
fn fits(value: &Value, shape: &Shape) -> bool {
    match (value, shape) {
        (Value::Array(_), Shape::List(_)) | (Value::Number(_), Shape::Number(..)) => true,
        (Value::String(word), _) => id_in(shape.item().unwrap_or(shape), word).is_some(),
        _ => false,
    }
}

/// Help for arguments whose keys are each valid, but which the engine's type rejects in this combination.
fn keys_help(verb: Verb, error: &serde_json::Error) -> String {
    match verb {
        Verb::Voice => "give exactly one of `must` and `must-not`".into(),
        Verb::Truthtrance => "give `whether` exactly one key, and join facts with `all` or `any`".into(),
        _ => error.to_string(),
    }
}

fn step_help(words: &str) -> Option<String> {
    let first = words.split_whitespace().next().unwrap_or_default();
    match (STEP.field(first), VERBS.id_of(words), FACTIONS.id_of(words)) {
        (Some(field), ..) => Some(format!("`{}` needs a colon and a value", field.key)),
        (_, Some(verb), _) => Some(format!("say who acts: `FACTION {verb}`")),
        (.., Some(faction)) => Some(format!("write `{faction} VERB`, or indent this under `expect:`")),
        _ if words.eq_ignore_ascii_case("public") => Some("indent this under `expect:`".into()),
        _ => suggestion(words, STEP.keys()),
    }
}

fn indentation_help(arguments: &Node) -> Option<String> {
    let Content::Map(entries) = &arguments.content else { return None };
    let field = entries.iter().find_map(|entry| STEP.field(&entry.key))?;
    Some(format!("indent `{}` in line with the faction's name", field.key))
}
