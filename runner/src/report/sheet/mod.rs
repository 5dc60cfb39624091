//! The sheet that an organiser hands out: each open question in play order, with the option that the table plays.

pub mod html;
mod text;

use std::collections::BTreeSet;

use dune_engine::{Mode, Question, Ruling};

use crate::{
    input::text::{counted, joined, on_one_line, same_name},
    run::coverage::Grade,
    scenario::rulings::{Answer, Authority, Preset, RulingSet},
    sources::{Follower, OpenQuestion, QuestionOption, Source, Sources},
};

/// Said once on every sheet.
const CAUTION: &str = "Unofficial. On these questions print is silent, or the sources disagree. Our defaults are \
    provisional, and not the publisher's rulings. Pages are those of the rules in question, each with how well it is known.";

/// A sheet in words. Its texts are safe to print.
pub struct Sheet {
    title: String,
    /// The paragraphs under the title.
    preamble: Vec<String>,
    topics: Vec<SheetTopic>,
}

/// How a sheet refers to those who play an option.
#[derive(Clone, Copy)]
pub enum Naming {
    /// By id, as the command takes a preset.
    Ids,
    /// By name, for a page that players read.
    Names,
}

/// Puts a set's answers into words.
#[derive(Clone, Copy)]
struct Wording<'a> {
    sources: &'a Sources,
    naming: Naming,
}

struct SheetTopic {
    title: String,
    entries: Vec<Entry>,
}

/// One open question.
struct Entry {
    id: Question,
    question: String,
    pages: String,
    /// The grades that `pages` gives.
    grades: BTreeSet<Grade>,
    /// One, or one for each game and each set where they differ.
    choices: Vec<Choice>,
}

/// One option that is played.
struct Choice {
    /// Which set plays it and in which game, where that needs saying.
    label: Option<String>,
    ruling: Ruling,
    says: String,
    /// Why it is played, unless the table simply chose it.
    authority: Option<String>,
    also_played_by: Option<String>,
    shown_by: Option<String>,
}

impl Sheet {
    /// Every question, as the set answers it.
    pub fn of(set: &RulingSet, sources: &Sources, naming: Naming) -> Sheet {
        let wording = Wording { sources, naming };
        let notes = set.notes.iter().flat_map(|notes| notes.lines().map(on_one_line)).filter(|line| !line.is_empty());
        let preamble = notes.chain([provenance(set, wording), CAUTION.into()]).collect();
        let topics = topics(sources, |question| choices(set, None, question, wording));
        Sheet { title: on_one_line(&set.title), preamble, topics }
    }

    /// Only the questions that two sets play differently, each with both answers.
    pub fn of_differences(one: &RulingSet, other: &RulingSet, sources: &Sources, naming: Naming) -> Sheet {
        let wording = Wording { sources, naming };
        let names = match [one, other].map(|set| on_one_line(&set.title)) {
            [first, second] if first == second => [format!("{first} (the first)"), format!("{second} (the second)")],
            names => names,
        };
        let topics = topics(sources, |question| {
            let played =
                |set: &RulingSet| Vec::from_iter(set.answers(question).into_iter().map(|(_, answer)| answer.ruling));
            let sets = [one, other].into_iter().zip(&names).filter(|_| played(one) != played(other));
            sets.flat_map(|(set, name)| choices(set, Some(name), question, wording)).collect()
        });
        let title = format!("Where these differ: {}", names.join("; "));
        let preamble = match topics.iter().map(|topic| topic.entries.len()).sum() {
            0 => vec!["They play every question alike.".into()],
            count => vec![format!("They disagree on {}.", counted(count, "question")), CAUTION.into()],
        };
        Sheet { title, preamble, topics }
    }
}

impl Wording<'_> {
    fn follower(self, follower: Follower) -> String {
        match self.naming {
            Naming::Ids => follower.to_string(),
            Naming::Names => self.sources.name_of(follower),
        }
    }

    fn preset(self, preset: Preset) -> String {
        self.follower(Follower { source: preset.id(), remark: None })
    }
}

/// How many of the answers are whose.
fn provenance(set: &RulingSet, wording: Wording) -> String {
    let (mut all, mut chosen, mut known) = (0, 0, 0);
    for (_, question, _) in wording.sources.played_questions() {
        let authorities = Vec::from_iter(set.answers(question).into_iter().map(|(_, answer)| answer.authority));
        all += 1;
        if authorities.contains(&Authority::Table) {
            chosen += 1;
        } else if authorities.iter().any(|authority| matches!(authority, Authority::Preset(_))) {
            known += 1;
        }
    }
    let mut parts = Vec::new();
    parts.extend((chosen > 0).then(|| format!("{chosen} chosen by this table")));
    parts.extend(set.preset.map(|preset| format!("{known} as {} is known to play", wording.preset(preset))));
    parts.push(format!("{} by our provisional default", all - chosen - known));
    format!("{}, answered: {}.", counted(all, "open question"), parts.join(", "))
}

/// The questions for which `choices` gives any, by topic.
fn topics(sources: &Sources, choices: impl Fn(Question) -> Vec<Choice>) -> Vec<SheetTopic> {
    let mut topics: Vec<SheetTopic> = Vec::new();
    for (topic, id, text) in sources.played_questions() {
        let placed = pages(text, sources);
        let entry = Entry {
            id,
            question: on_one_line(&text.question),
            pages: if placed.is_empty() { "none is known".into() } else { on_one_line(&joined(&placed, ", ")) },
            grades: placed.into_iter().filter(|source| source.page.is_some()).map(Grade::of).collect(),
            choices: choices(id),
        };
        let title = on_one_line(&topic.title);
        match topics.last_mut() {
            _ if entry.choices.is_empty() => {}
            Some(last) if last.title == title => last.entries.push(entry),
            _ => topics.push(SheetTopic { title, entries: vec![entry] }),
        }
    }
    topics
}

/// The printed pages of the rules that the question affects, each once and at its best grade.
fn pages<'a>(question: &OpenQuestion, sources: &'a Sources) -> Vec<&'a Source> {
    let clauses = question.clauses.iter().filter_map(|id| sources.clause(id));
    let mut placed = Vec::from_iter(clauses.flat_map(|clause| clause.citable()).filter(|it| it.range().is_some()));
    let document = |id: &str| sources.documents().iter().position(|document| document.id == id);
    placed.sort_by_key(|source| (document(&source.doc), source.range(), source.evidence));
    let mut seen = BTreeSet::new();
    placed.retain(|source| seen.insert((&source.doc, source.range())));
    placed
}

/// One choice if the games play the same option, and otherwise one for each.
fn choices(set: &RulingSet, set_name: Option<&String>, question: Question, wording: Wording) -> Vec<Choice> {
    let sources = wording.sources;
    let choice = |alike: &[(Mode, Answer)]| {
        let &(first_game, answer) = alike.first()?;
        let option = sources.option(answer.ruling)?;
        let game = Some(first_game).filter(|_| alike.len() == 1);
        let label = set_name.cloned().into_iter().chain(game.map(|game| format!("{} game", game.name())));
        let in_game = |&(game, answer): &(Mode, Answer)| {
            format!(
                "in {}, {}",
                game.name(),
                authority(answer, option, wording).unwrap_or("chosen by this table".into())
            )
        };
        let has_one_authority = alike.iter().all(|&(_, other)| other == answer);
        let authority = if has_one_authority {
            authority(answer, option, wording)
        } else {
            Some(joined(alike.iter().map(in_game), "; "))
        };
        Some(Choice {
            label: Some(joined(label, ", ")).filter(|label| !label.is_empty()),
            ruling: answer.ruling,
            says: on_one_line(&option.says),
            authority: authority.map(|words| on_one_line(&words)),
            also_played_by: others(alike, option, wording),
            shown_by: sources.shown_by(answer.ruling).map(|path| on_one_line(&format!("scenarios/{path}"))),
        })
    };
    set.answers(question).chunk_by(|(_, one), (_, other)| one.ruling == other.ruling).filter_map(choice).collect()
}

fn authority(answer: Answer, option: &QuestionOption, wording: Wording) -> Option<String> {
    Some(match answer.authority {
        Authority::Table => return None,
        Authority::Preset(preset) => {
            let entry = option.followers().find(|follower| same_name(follower.source, preset.id()))?;
            format!("the position of {}", wording.follower(entry))
        }
        Authority::DefaultForUnbuilt(preset, ruling) => {
            format!("our provisional default: {} plays `{}`, which is not built", wording.preset(preset), ruling.name())
        }
        Authority::DefaultForUnknown(preset) => {
            format!("our provisional default: {} is not known to have a position", wording.preset(preset))
        }
        Authority::Default => "our provisional default".into(),
    })
}

/// Who is known to play the option in any of these games, but for a preset that is already named as its authority.
fn others(answers: &[(Mode, Answer)], option: &QuestionOption, wording: Wording) -> Option<String> {
    let is_named = |source| {
        answers
            .iter()
            .any(|(_, it)| matches!(it.authority, Authority::Preset(preset) if same_name(preset.id(), source)))
    };
    let others =
        option.followers().filter(|it| !is_named(it.source) && answers.iter().any(|&(game, _)| it.plays_it_in(game)));
    Some(on_one_line(&joined(others.map(|it| wording.follower(it)), ", "))).filter(|others| !others.is_empty())
}
