//! `Rule`, `Question` and `Ruling`, and an enum of each question's options.

use std::fmt::Write;
use std::path::Path;

use serde::Deserialize;

use crate::{Result, files, read, slice, variant};

#[derive(Deserialize)]
struct Topic {
    rules: Vec<Rule>,
    #[serde(default)]
    questions: Vec<Question>,
}

#[derive(Deserialize)]
struct Rule {
    id: String,
    #[serde(default)]
    open: Vec<String>,
}

#[derive(Deserialize)]
struct Question {
    id: String,
    options: Vec<Named>,
    default: Defaults,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Deserialize)]
struct Defaults {
    basic: Option<String>,
    advanced: Option<String>,
}

/// The variant of `Ruling` for one option of a question.
fn ruling(question: &Question, option: &str) -> String {
    variant(&format!("{} {option}", question.id))
}

/// The macro `options_of!(QUESTION)`, which declares an enum of that question's options under the question's name.
fn options_macro(questions: &[Question]) -> Result<String> {
    let mut code = String::from("macro_rules! options_of {\n");
    for question in questions {
        let options =
            question.options.iter().map(|Named { name }| format!("{} = {}", variant(name), ruling(question, name)));
        let (name, options) = (variant(&question.id), options.collect::<Vec<_>>().join(", "));
        writeln!(code, "({name}) => {{ options! {{ {name} {{ {options} }} }} }};")?;
    }
    Ok(code + "}\n")
}

/// The code, and the id of each rule in order.
pub fn generate(sources: &Path) -> Result<(String, Vec<String>)> {
    let (mut rules, mut questions) = (Vec::new(), Vec::new());
    for path in files(&sources.join("rules"), "yaml")? {
        let topic: Topic = read(&path)?;
        rules.extend(topic.rules);
        questions.extend(topic.questions);
    }

    let mut code = String::from("ids! {\n/// One clause of `sources/rules/`.\npub enum Rule(\"rule\") {\n");
    for rule in &rules {
        writeln!(code, "{} = {:?},", variant(&rule.id), rule.id)?;
    }
    code += "}}\nids! {\n/// A point on which the printed rules are unclear or disagree.\npub enum Question(\"open question\") {\n";
    for question in &questions {
        writeln!(code, "{} = {:?},", variant(&question.id), question.id)?;
    }
    code +=
        "}}\nids! {\n/// One option of one open question. Its name is the option's.\npub enum Ruling(\"ruling\") {\n";
    let (mut asked, mut defaults) = (Vec::new(), String::new());
    for question in &questions {
        for Named { name } in &question.options {
            writeln!(code, "{} = \"{}/{name}\": {name:?},", ruling(question, name), question.id)?;
            asked.push(&question.id);
        }
        let default = |option: &Option<String>| match option {
            Some(option) => format!("Some(Ruling::{})", ruling(question, option)),
            None => "None".to_owned(),
        };
        writeln!(defaults, "({}, {}),", default(&question.default.basic), default(&question.default.advanced))?;
    }
    writeln!(code, "}}}}\nstatic ASKED: &[Question] = {};", slice("Question", asked))?;
    writeln!(code, "static DEFAULTS: [(Option<Ruling>, Option<Ruling>); Question::COUNT] = [{defaults}];")?;
    code += "static OPEN: [&[Question]; Rule::COUNT] = [\n";
    for rule in &rules {
        writeln!(code, "{},", slice("Question", &rule.open))?;
    }
    code += "];\n";
    code += &options_macro(&questions)?;
    Ok((code, rules.into_iter().map(|rule| rule.id).collect()))
}
