//! A new rulings file, in which every question stands as a comment with its options.

use dune_engine::{Mode, Question};

use super::style::wrapped;
use crate::{
    input::text::{joined, on_one_line},
    scenario::{rulings::RulingSet, write},
    sources::{OpenQuestion, Sources},
};

/// The width of a comment's text.
const WIDTH: usize = 100;

const HEAD: &str = "\
# A set of rulings for Dune. To choose an option, take the `#` from the start of the line that names
# its question, and write the option after the colon. Each such line begins with what is played if you
# leave it alone. For one option in each game, write {basic: OPTION, advanced: OPTION}.
#
#   dune-rules lint FILE                        checks this file
#   dune-rules rulings FILE --html sheet.html   makes the sheet to print
#   dune-rules run --rulings FILE               shows which cases it changes
format: 1";

/// The text of a file that plays as `base` until it is edited. `extends` is how the file names `base`.
pub fn template(title: &str, base: &RulingSet, extends: Option<&str>, sources: &Sources) -> String {
    let mut lines = vec![HEAD.to_owned(), format!("title: {}", write::prose(title))];
    lines.push(match extends {
        Some(extends) => format!("extends: {}", write::prose(extends)),
        None => {
            format!("# To begin from a preset, name one of: {}\n#extends: landsraad", joined(RulingSet::names(), ", "))
        }
    });
    lines.push("rulings:".into());
    let mut last_topic = None;
    for (topic, question, text) in sources.played_questions() {
        if last_topic.replace(&topic.title) != Some(&topic.title) {
            lines.push(format!("\n  # ==== {} ====", on_one_line(&topic.title)));
        }
        lines.push(String::new());
        lines.extend(comment(question, text, sources).iter().map(|line| format!("  # {line}")));
        lines.push(format!("  #{question}: {}", played(base, question)));
    }
    lines.join("\n") + "\n"
}

/// The question, and each option with who plays it.
fn comment(question: Question, text: &OpenQuestion, sources: &Sources) -> Vec<String> {
    let mut lines = wrapped(&text.question, WIDTH);
    if let [only] = Vec::from_iter(Mode::ALL.iter().filter(|&&game| question.default_in(game).is_some()))[..] {
        lines.push(format!("It arises only in the {} game.", only.name()));
    }
    for option in question.rulings().filter_map(|ruling| sources.option(ruling)) {
        let default = text.default_in(option).map(|games| format!("our default in {games}"));
        let users = (!option.used_by.is_empty()).then(|| format!("played by {}", option.used_by.join(", ")));
        let remarks = joined(default.into_iter().chain(users), "; ");
        let remarks = if remarks.is_empty() { remarks } else { format!("[{remarks}]") };
        let words = wrapped(&format!("{}: {} {remarks}", option.name, option.marked_words()), WIDTH - 4);
        lines.extend(
            words.iter().enumerate().map(|(row, line)| format!("  {} {line}", if row == 0 { '-' } else { ' ' })),
        );
    }
    lines
}

/// What the set plays, as the value of the question's key.
fn played(set: &RulingSet, question: Question) -> String {
    let mut options = Vec::from_iter(set.answers(question).into_iter().map(|(game, it)| (game, it.ruling.name())));
    options.dedup_by_key(|(_, option)| *option);
    match options[..] {
        [(_, option)] => option.to_owned(),
        _ => format!("{{{}}}", joined(options.iter().map(|(game, option)| format!("{game}: {option}")), ", ")),
    }
}
