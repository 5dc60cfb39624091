//! The JSON Schema of a scenario, made from the tables that the parser reads.
//!
//! It offers and accepts the ids alone, where the parser also takes printed names and any case.

mod views;

use dune_engine::{Faction, Question};
use serde_json::{Map as Object, Value, json};

use super::format::{
    FORCE_KINDS, Map, Shape,
    file::{FILE, STEP},
    verbs::{self, VerbSyntax},
};
use crate::sources::{Clause, Page, Sources};

/// A longer list of names is defined once and referred to.
const MOST_INLINE: usize = 4;

/// The schema, in draft 7: the one that most editors read.
pub fn schema(sources: &Sources) -> Value {
    let mut builder = SchemaBuilder { sources, definitions: Object::new() };
    let mut root = builder.object(&FILE);
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!("A dune-rules scenario, format 1");
    root["oneOf"] = json!([{ "required": ["start"] }, { "required": ["from"] }]);
    root["dependencies"] = json!({ "deal": ["from"] });
    root["definitions"] = builder.definitions.into();
    root
}

struct SchemaBuilder<'a> {
    sources: &'a Sources,
    definitions: Object<String, Value>,
}

/// Draft 7 ignores what stands beside a `$ref`, so a reference is wrapped first.
fn described(schema: Value, about: &str) -> Value {
    let mut schema = if schema.get("$ref").is_some() { json!({ "allOf": [schema] }) } else { schema };
    schema["description"] = about.into();
    schema
}

fn closed(properties: Object<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// A choice of words, each with the text that an editor shows beside it.
fn explained(words: impl IntoIterator<Item = (String, String)>) -> Value {
    let (words, texts): (Vec<String>, Vec<String>) = words.into_iter().unzip();
    json!({ "enum": words, "enumDescriptions": texts })
}

fn about_rule(clause: &Clause) -> String {
    format!("{}\n\n{}", clause.says, clause.pages())
}

/// Whether the verb may be written with nothing after it.
fn stands_alone(form: &VerbSyntax) -> bool {
    form.arguments.is_none_or(|shape| matches!(shape, Shape::Map(map) if map.fields.iter().all(|it| !it.required)))
}

impl SchemaBuilder<'_> {
    /// A reference to a definition, which is built the first time. It may refer to itself.
    fn define(&mut self, name: &str, build: impl FnOnce(&mut Self) -> Value) -> Value {
        if !self.definitions.contains_key(name) {
            self.definitions.insert(name.into(), Value::Null);
            self.definitions[name] = build(self);
        }
        json!({ "$ref": format!("#/definitions/{name}") })
    }

    fn shape(&mut self, shape: &Shape) -> Value {
        match *shape {
            Shape::Text => json!({ "type": ["string", "number", "boolean"] }),
            Shape::Flag => json!({ "enum": [true, false, "yes", "no"] }),
            Shape::Number(least, most) => json!({ "type": "integer", "minimum": least, "maximum": most }),
            Shape::Strength => json!({ "type": "number", "minimum": 0, "multipleOf": 0.5 }),
            Shape::Name(names) if names.id_of("true").is_some() => {
                json!({ "anyOf": [self.words(shape), { "type": "boolean" }] })
            }
            Shape::Name(_) | Shape::Faction | Shape::Place | Shape::Absent(_) => self.words(shape),
            Shape::Forces => self.define(
                "forces",
                |builder| json!({ "anyOf": [builder.shape(&FORCE_KINDS.fields[0].shape), builder.object(&FORCE_KINDS)] }),
            ),
            Shape::Either(shapes) => json!({ "anyOf": Value::from_iter(shapes.iter().map(|it| self.shape(it))) }),
            Shape::List(item) => {
                let item = self.shape(item);
                json!({ "anyOf": [{ "type": ["array", "null"], "items": item }, item] })
            }
            Shape::Claim(keys) => self.define("claim", |builder| builder.object(keys)),
            Shape::Map(map) => match map.fields {
                [first, rest @ ..] if map.bare && rest.iter().all(|field| !field.required) => {
                    json!({ "anyOf": [self.object(map), self.shape(&first.shape)] })
                }
                _ => self.object(map),
            },
            Shape::Rule => self.define("rule", |builder| {
                let clauses = builder.sources.clauses();
                explained(clauses.flat_map(|clause| clause.ids().map(|id| (id.into(), about_rule(clause)))))
            }),
            Shape::Ground => self.define("ground", |builder| {
                let questions = Question::ALL.iter().filter_map(|question| builder.sources.question(question.id()));
                let questions = explained(questions.map(|it| (it.id.clone(), it.question.clone())));
                json!({ "anyOf": [builder.shape(&Shape::Rule), questions] })
            }),
            Shape::Citation => self.define("citation", Self::citation),
            Shape::Rulings => self.rulings(),
            Shape::Step => self.define("step", Self::step),
            Shape::Views => self.views(),
        }
    }

    fn words(&mut self, shape: &Shape) -> Value {
        let words = shape.words();
        if words.is_empty() {
            // An `enum` must list something, and this is the schema that nothing meets.
            return json!({ "not": {} });
        }
        if words.len() <= MOST_INLINE {
            return json!({ "enum": words });
        }
        let wanted = shape.wanted();
        let name = wanted.split(' ').skip(1).collect::<Vec<_>>().join("-");
        self.define(&name, |_| json!({ "enum": words }))
    }

    fn object(&mut self, map: &Map) -> Value {
        let fields =
            map.fields.iter().map(|field| (field.key.into(), described(self.shape(&field.shape), field.about)));
        let mut object = closed(fields.collect());
        let required: Vec<&str> = map.fields.iter().filter(|field| field.required).map(|field| field.key).collect();
        if !required.is_empty() {
            object["required"] = json!(required);
        }
        match &map.others {
            Some((Shape::Text, value)) => object["additionalProperties"] = self.shape(value),
            Some((key, value)) => {
                let value = self.shape(value);
                key.words().into_iter().for_each(|key| object["properties"][key] = value.clone());
            }
            None => {}
        }
        object
    }

    fn citation(&mut self) -> Value {
        let mut rules = Object::new();
        for clause in self.sources.clauses() {
            let mut pages = Vec::new();
            for source in clause.citable() {
                for number in [source.page, None] {
                    let page = json!(Page { doc: source.doc.clone(), number }.to_string());
                    pages.extend((!pages.contains(&page)).then_some(page));
                }
            }
            pages.push(Value::Null);
            let pages = described(json!({ "enum": pages }), &about_rule(clause));
            rules.extend(clause.ids().map(|id| (id.to_owned(), pages.clone())));
        }
        json!({ "anyOf": [self.shape(&Shape::Rule), closed(rules)] })
    }

    fn rulings(&self) -> Value {
        let questions = Question::ALL.iter().filter_map(|question| self.sources.question(question.id()));
        let entries = questions.map(|question| {
            let options = explained(question.options.iter().map(|it| (it.name.clone(), it.says.clone())));
            (question.id.clone(), described(options, &question.question))
        });
        closed(entries.collect())
    }

    fn step(&mut self) -> Value {
        let (mut keyed, mut alone) = (self.object(&STEP), Vec::new());
        keyed["minProperties"] = json!(1);
        for form in verbs::all() {
            let arguments = self.define(&format!("verb-{}", form.verb), |builder| {
                let given = form.arguments.iter().map(|shape| builder.shape(shape));
                let nothing = stands_alone(form).then(|| json!({ "type": ["null", "object"], "maxProperties": 0 }));
                described(json!({ "anyOf": Value::from_iter(given.chain(nothing)) }), form.about)
            });
            for faction in Faction::ALL {
                let words = format!("{faction} {}", form.verb);
                keyed["properties"][&words] = arguments.clone();
                alone.extend(stands_alone(form).then(|| (words, form.about.to_owned())));
            }
        }
        json!({ "anyOf": [keyed, explained(alone)] })
    }
}
