//! `Rule`, `Question` and `Ruling`, and an enum of each question's options.

use std::collections::HashMap;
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
    applies: Applies,
    #[serde(default)]
    open: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Applies {
    Basic,
    Advanced,
    Both,
}

#[derive(Deserialize)]
struct Question {
    id: String,
    options: Vec<QuestionOption>,
    default: Defaults,
}

#[derive(Deserialize)]
struct QuestionOption {
    name: String,
    unbuilt: Option<String>,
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

/// The macro `options_of_each_question!()`, which declares an enum of each question's built options under the
/// question's name. A question with one built option has none, since there is nothing to read.
fn options_macro(questions: &[Question]) -> Result<String> {
    let mut code = String::from("macro_rules! options_of_each_question { () => {\n");
    for question in questions {
        let built = question.options.iter().filter(|option| option.unbuilt.is_none());
        let options: Vec<String> =
            built.map(|option| format!("{} = {}", variant(&option.name), ruling(question, &option.name))).collect();
        if options.len() > 1 {
            writeln!(code, "options! {{ {} {{ {} }} }}", variant(&question.id), options.join(", "))?;
        }
    }
    Ok(code + "}; }\n")
}

/// The variants of `Ruling` that `sources/` marks as unbuilt.
fn unbuilt(questions: &[Question]) -> String {
    let variants = questions.iter().flat_map(|question| {
        let unbuilt = question.options.iter().filter(|option| option.unbuilt.is_some());
        unbuilt.map(move |option| format!("Ruling::{}", ruling(question, &option.name)))
    });
    variants.collect::<Vec<_>>().join(", ")
}

/// The id of one option of a question.
fn ruling_id(question: &Question, option: &str) -> String {
    format!("{}/{option}", question.id)
}

/// Sorts by the place of each item's id in `numbering.txt`, so that no released id changes its number when another is
/// added to `sources/`. Ids that are not listed there go last, in their present order.
fn number<T>(items: &mut [T], kind: &str, id: impl Fn(&T) -> String) {
    let listed = include_str!("numbering.txt").lines().filter_map(|line| line.strip_prefix(kind)?.strip_prefix(' '));
    let places: HashMap<&str, usize> = listed.zip(0..).collect();
    items.sort_by_cached_key(|item| places.get(id(item).as_str()).copied().unwrap_or(usize::MAX));
}

/// The code, and the id of each rule in order.
pub fn generate(sources: &Path) -> Result<(String, Vec<String>)> {
    let (mut rules, mut questions) = (Vec::new(), Vec::new());
    for path in files(&sources.join("rules"), "yaml")? {
        let topic: Topic = read(&path)?;
        rules.extend(topic.rules);
        questions.extend(topic.questions);
    }
    number(&mut rules, "rule", |rule| rule.id.clone());
    number(&mut questions, "question", |question| question.id.clone());
    let mut rulings: Vec<(&Question, &String)> =
        questions.iter().flat_map(|question| question.options.iter().map(move |it| (question, &it.name))).collect();
    number(&mut rulings, "ruling", |(question, option)| ruling_id(question, option));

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
    for (question, option) in &rulings {
        writeln!(code, "{} = {:?}: {option:?},", ruling(question, option), ruling_id(question, option))?;
    }
    let asked = rulings.iter().map(|(question, _)| &question.id);
    let mut defaults = String::new();
    for question in &questions {
        let default = |option: &Option<String>| match option {
            Some(option) => format!("Some(Ruling::{})", ruling(question, option)),
            None => "None".to_owned(),
        };
        writeln!(defaults, "({}, {}),", default(&question.default.basic), default(&question.default.advanced))?;
    }
    writeln!(code, "}}}}\nstatic ASKED: &[Question] = {};", slice("Question", asked))?;
    writeln!(code, "static DEFAULTS: [(Option<Ruling>, Option<Ruling>); Question::COUNT] = [{defaults}];")?;
    writeln!(code, "static UNBUILT: &[Ruling] = &[{}];", unbuilt(&questions))?;
    code += "static OPEN: [&[Question]; Rule::COUNT] = [\n";
    for rule in &rules {
        writeln!(code, "{},", slice("Question", &rule.open))?;
    }
    code += "];\n";
    code += "static ONLY_IN: [Option<Mode>; Rule::COUNT] = [\n";
    for rule in &rules {
        code += match rule.applies {
            Applies::Basic => "Some(Mode::Basic),\n",
            Applies::Advanced => "Some(Mode::Advanced),\n",
            Applies::Both => "None,\n",
        };
    }
    code += "];\n";
    code += &options_macro(&questions)?;
    Ok((code, rules.into_iter().map(|rule| rule.id).collect()))
}
