//! The part of the schema for a step, and for each verb's arguments.

use dune_engine::{Faction, Verb};
use serde_json::{Map as Object, Value, json};

use super::{
    SchemaBuilder, described, explained,
    offers::{
        add_condition, key_alone, key_with_value, lacking, offer_after, offer_no_keys_for, unmixed, unoffered, withhold,
    },
};
use crate::{
    input::text::joined,
    scenario::format::{
        Map, Shape,
        file::STEP,
        verbs::{self, VerbSyntax},
    },
};

/// The keys of [`STEP`] that make a step, as an action does. The others, but for [`FIGHT`], stand beside one.
const DIRECTIONS: [&str; 3] = ["expect", "until", "skip"];
/// The key of [`STEP`] that is an action, though it names no faction.
const FIGHT: &str = "fight";

/// Whether the verb may be written with nothing after it.
fn stands_alone(form: &VerbSyntax) -> bool {
    let needs_no_key = |map: &Map| map.fields.iter().all(|field| !field.required);
    form.arguments.is_none_or(|shape| matches!(shape, Shape::Map(map) if needs_no_key(map)))
}

const POWERS_WITH_TWO_KEYS: [[&str; 2]; 2] = [["take", "from"], ["route", "take-spice"]];

/// Whether two of a verb's keys cannot be given together.
fn are_rivals(form: &VerbSyntax, keys: [&str; 2]) -> bool {
    match keys.map(|key| form.bare_purposes.iter().find(|purpose| purpose.key == key)) {
        [Some(_), Some(_)] => true,
        // The other key belongs to another faction's power.
        [Some(purpose), None] | [None, Some(purpose)] => purpose.owner.is_some(),
        [None, None] if form.verb == Verb::SpecialKarama => {
            !POWERS_WITH_TWO_KEYS.iter().any(|power| keys.iter().all(|key| power.contains(key)))
        }
        [None, None] => form.verb == Verb::Voice,
    }
}

/// Each `FACTION VERB`, with its verb.
fn actions() -> impl Iterator<Item = (String, &'static VerbSyntax)> {
    verbs::all().flat_map(|form| Faction::ALL.iter().map(move |faction| (format!("{faction} {}", form.verb), form)))
}

/// Has a step offer actions and directions while it has no key, and then what may stand beside the one that it has.
fn offer_in_turn(step: &mut Value) {
    let mut first = Object::from_iter(DIRECTIONS.map(|key| withhold(step, key)));
    first.extend([withhold(step, FIGHT)]);
    first.extend(actions().map(|(words, form)| {
        (words, if form.arguments.is_some() { key_with_value(form.about) } else { key_alone(form.about) })
    }));
    let beside_any = STEP.keys().filter(|key| !DIRECTIONS.contains(key) && ![FIGHT, "refused"].contains(key));
    let beside_any = Object::from_iter(beside_any.map(|key| withhold(step, key)));
    let beside_action = Object::from_iter([withhold(step, "refused")]);
    let later = json!({ "properties": beside_any, "if": lacking(DIRECTIONS), "then": { "properties": beside_action } });

    let mut is_new = lacking(STEP.keys());
    is_new["patternProperties"][format!(" ({})$", joined(Verb::ALL, "|"))] = json!(false);
    add_condition(step, json!({ "if": is_new, "then": { "properties": first }, "else": later }));
}

impl SchemaBuilder<'_> {
    /// Has a list of steps offer the verbs after a faction's name.
    pub(super) fn offer_verbs(list: &mut Value) {
        let snippets = verbs::all().map(|form| {
            let text = format!("{}{}", form.verb, if form.arguments.is_some() { ": " } else { "" });
            json!({ "label": form.verb.id(), "bodyText": text, "description": form.about })
        });
        offer_after(list, &Shape::Faction.words(), snippets.collect());
    }

    pub(super) fn step(&mut self) -> Value {
        let mut keyed = self.object(&STEP);
        keyed["minProperties"] = json!(1);
        self.narrow_to_two_sides(&mut keyed["properties"][FIGHT]["properties"]["between"]);
        for (words, form) in actions() {
            keyed["properties"][words] = self.define(&format!("verb-{}", form.verb), |builder| builder.arguments(form));
        }
        offer_in_turn(&mut keyed);
        let alone = actions().filter(|(_, form)| stands_alone(form)).map(|(words, form)| (words, form.about.into()));
        let mut alone = unmixed(explained(alone));
        // YAML reads a word on the line below `- guild done` as more of that text. No key can go there.
        offer_no_keys_for(&mut alone, " .+ ");
        // With `anyOf`, the whole of each action would be offered after a faction's name.
        json!({ "if": { "type": "string" }, "then": alone, "else": keyed })
    }

    /// Makes a list of factions one of exactly two that differ.
    fn narrow_to_two_sides(&mut self, list: &mut Value) {
        let about = list["description"].as_str().unwrap_or_default();
        let side = self.shape(&Shape::Faction);
        let sides = json!({ "type": "array", "items": side, "minItems": 2, "maxItems": 2, "uniqueItems": true });
        *list = described(sides, about);
    }

    fn arguments(&mut self, form: &VerbSyntax) -> Value {
        let shapes = form.arguments.iter().flat_map(Shape::alternatives);
        let given = shapes.map(|shape| match *shape {
            Shape::Map(map) => self.verb_keys(form, map),
            _ => self.shape(shape),
        });
        let nothing = stands_alone(form).then(|| unoffered(json!({ "type": ["null", "object"], "maxProperties": 0 })));
        let mut arguments = described(json!({ "anyOf": Value::from_iter(given.chain(nothing)) }), form.about);
        // `offer_in_turn` offers the action.
        arguments["doNotSuggest"] = json!(true);
        arguments
    }

    fn verb_keys(&mut self, form: &VerbSyntax, map: &Map) -> Value {
        let mut object = self.object_with_rivals(map, |keys| are_rivals(form, keys));
        for purpose in form.bare_purposes.iter().filter(|purpose| purpose.is_flag) {
            // `false` would leave the verb with no purpose.
            let forms = json!([{ "const": true }, unoffered(self.shape(&Shape::Flag))]);
            object["properties"][purpose.key]["allOf"] = json!([{ "anyOf": forms }]);
        }
        self.or_bare(object, map)
    }
}
