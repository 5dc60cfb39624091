//! `Rule`, `Question` and `Ruling`, and the lines of the engine that name each rule.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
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

/// Where the engine's code names a variant of `Rule`, `Question` or `Ruling`.
struct Mention {
    path: String,
    file: String,
    line: usize,
}

fn mentions() -> Result<Vec<Mention>> {
    let mut found = Vec::new();
    for file in files(Path::new("src"), "rs")? {
        let text = fs::read_to_string(&file)?;
        let file = file.to_string_lossy().replace('\\', "/");
        let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
        for (index, line) in code.enumerate().filter(|(_, line)| !line.trim_start().starts_with("//")) {
            for path in line.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != ':') {
                if ["Rule::", "Question::", "Ruling::"].iter().any(|kind| path.starts_with(kind)) {
                    found.push(Mention { path: path.to_owned(), file: file.clone(), line: index + 1 });
                }
            }
        }
    }
    Ok(found)
}

pub fn generate(sources: &Path) -> Result<(String, String)> {
    let (mut rules, mut questions) = (Vec::new(), Vec::new());
    for path in files(&sources.join("rules"), "yaml")? {
        let topic: Topic = read(&path)?;
        rules.extend(topic.rules);
        questions.extend(topic.questions);
    }
    let mentions = mentions()?;
    let named: BTreeSet<&str> = mentions.iter().map(|mention| mention.path.as_str()).collect();
    let ruling = |question: &Question, option: &str| variant(&format!("{} {option}", question.id));
    let marked_by_hand: BTreeSet<&String> = questions
        .iter()
        .filter(|question| {
            named.contains(format!("Question::{}", variant(&question.id)).as_str())
                || question
                    .options
                    .iter()
                    .any(|it| named.contains(format!("Ruling::{}", ruling(question, &it.name)).as_str()))
        })
        .map(|question| &question.id)
        .collect();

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
    code += "static RESTS_ON: [&[Question]; Rule::COUNT] = [\n";
    for rule in &rules {
        writeln!(code, "{},", slice("Question", rule.open.iter().filter(|id| !marked_by_hand.contains(id))))?;
    }
    code += "];\n";

    let mut sites = String::from("[\n");
    for rule in &rules {
        let path = format!("Rule::{}", variant(&rule.id));
        let lines: Vec<_> = mentions.iter().filter(|it| it.path == path).map(|it| (&it.file, it.line)).collect();
        writeln!(sites, "&{lines:?},")?;
    }
    Ok((code, sites + "]"))
}
