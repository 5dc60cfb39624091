//! The options of an open question, and how a page shows each.

use askama::Template;
use dune_engine::{Mode, Question, Ruling};

use crate::{
    input::text::joined,
    scenario::rulings::{Authority, RulingSet},
    sources::{OpenQuestion, QuestionOption, Sources, games_in_words},
};

/// An option, with what the engine and the built-in `sources/` add to a user's text of it.
#[derive(Clone, Copy)]
pub struct KnownOption<'a> {
    question: &'a OpenQuestion,
    pub text: &'a QuestionOption,
    /// None for a user's own option, which the engine does not play.
    pub ruling: Option<Ruling>,
    /// The scenario that shows it, by its path within `scenarios/`.
    pub shown_by: Option<&'a str>,
}

/// An option in words, with whose it is. The page puts it into an element of its [`class`](OptionCard::class).
#[derive(Template)]
#[template(path = "option.html")]
pub struct OptionCard<'a> {
    pub option: KnownOption<'a>,
    /// The games in which it is our default.
    pub default_in: Option<&'static str>,
    /// The games in which the run's rulings chose it.
    pub chosen_in: Option<&'static str>,
    /// Those who follow it, by name.
    followers: String,
}

/// The options that the question lists, then any of the engine's that are newer than the user's copy of it.
pub fn options_of<'a>(question: &'a OpenQuestion, sources: &'a Sources) -> Vec<KnownOption<'a>> {
    let rulings = Vec::from_iter(question.id.parse().into_iter().flat_map(Question::rulings));
    let is_listed = |ruling: &&Ruling| question.options.iter().any(|option| option.name == ruling.name());
    let newer = rulings.iter().filter(|ruling| !is_listed(ruling)).filter_map(|&ruling| sources.option(ruling));
    let known = |text: &'a QuestionOption| {
        let ruling = rulings.iter().copied().find(|ruling| ruling.name() == text.name);
        let shown_by = text.shown_by.as_deref().or_else(|| sources.shown_by(ruling?));
        KnownOption { question, text, ruling, shown_by }
    };
    question.options.iter().chain(newer).map(known).collect()
}

impl<'a> KnownOption<'a> {
    /// The question's id and the option's name.
    pub fn key(&self) -> (&'a str, &'a str) {
        (&self.question.id, &self.text.name)
    }
}

impl<'a> OptionCard<'a> {
    pub fn each(question: &'a OpenQuestion, table: Option<&RulingSet>, sources: &'a Sources) -> Vec<Self> {
        let card = |option: KnownOption<'a>| OptionCard {
            option,
            default_in: question.default_in(option.text),
            chosen_in: table.zip(option.ruling).and_then(|(table, ruling)| chosen_in(table, ruling)),
            followers: joined(option.text.followers().map(|follower| sources.name_of(follower)), "; "),
        };
        options_of(question, sources).into_iter().map(card).collect()
    }

    pub fn class(&self) -> &'static str {
        if self.default_in.is_some() { "option default" } else { "option" }
    }
}

impl askama::filters::HtmlSafe for OptionCard<'_> {}

/// The games in which the set itself chooses this option, and does not just leave our default to stand.
fn chosen_in(table: &RulingSet, ruling: Ruling) -> Option<&'static str> {
    let mut answers = table.answers(ruling.question());
    answers.retain(|(_, it)| it.ruling == ruling && matches!(it.authority, Authority::Table | Authority::Preset(_)));
    games_in_words(|game: Mode| answers.iter().any(|&(answered, _)| answered == game))
}
