//! Tab completion, from the format's own tables and the game as it stands.

use std::collections::BTreeMap;

use dune_engine::{Faction, Verb};
use rustyline::{
    Context, Helper,
    completion::{Completer, FilenameCompleter},
    highlight::Highlighter,
    hint::Hinter,
    validate::Validator,
};

use super::command::{COMMANDS, Command, word};
use crate::scenario::format::{
    Shape,
    file::{FILE, REACH, STEP},
    names::VERBS,
    verbs,
};

/// The completions that depend on the state of the game.
#[derive(Default)]
pub struct Vocabulary {
    /// Each seated faction, with the verbs that it could play next.
    pub verbs: BTreeMap<Faction, Vec<Verb>>,
    pub paths: Vec<String>,
    /// The rules applied so far.
    pub rules: Vec<String>,
}

impl Vocabulary {
    /// Where the last word of `line` starts, and what could stand there.
    fn candidates(&self, line: &str) -> (usize, Vec<String>) {
        let start = line.rfind([' ', '{', '[', ',']).map_or(0, |gap| gap + 1);
        let (before, begun) = line.split_at(start);
        let before = before.trim_start().trim_start_matches("- ");
        let fitting = |mut words: Vec<String>| {
            words.retain(|word| word.starts_with(begun));
            words.sort();
            words.dedup();
            words
        };
        let factions = || self.verbs.keys().map(|faction| format!("{faction} "));
        let words = match (Command::of(before), before.split_once(':')) {
            _ if before.is_empty() => {
                let commands = COMMANDS.iter().map(|(_, usage, _)| word(usage)).chain(["fight:", "until:", "skip:"]);
                factions().chain(commands.map(|word| format!("{word} "))).collect()
            }
            (Some((Command::Expect | Command::Show, _)), _) => {
                let to_next_dot = |path: &String| match path.get(begun.len()..).and_then(|rest| rest.find('.')) {
                    Some(dot) => path[..=begun.len() + dot].to_owned(),
                    None => path.clone(),
                };
                self.paths.iter().map(to_next_dot).chain(factions()).chain(["public ".into()]).collect()
            }
            (Some((Command::As, _)), _) => factions().chain(["public".into(), "all".into()]).collect(),
            (Some((Command::Options, _)), _) => factions().collect(),
            (Some((Command::Cite | Command::Rules, _)), _) => self.rules.clone(),
            (Some((Command::Help, _)), _) => VERBS.ids().map(str::to_owned).collect(),
            (Some((Command::Reach, typed)), _) => self.within(Shape::Map(&REACH), typed),
            (_, Some((key, typed))) => shape_of(key).map(|shape| self.within(shape, typed)).unwrap_or_default(),
            (_, None) if let Some(open) = before.trim().parse().ok().and_then(|it: Faction| self.verbs.get(&it)) => {
                let typed = |verb: &Verb| match verbs::syntax(*verb).arguments {
                    Some(_) => format!("{verb}: "),
                    None => verb.to_string(),
                };
                let open = fitting(open.iter().map(typed).collect());
                if open.is_empty() { Verb::ALL.iter().map(typed).collect() } else { open }
            }
            _ => Vec::new(),
        };
        (start, fitting(words))
    }

    /// What could follow `typed`, which is the beginning of a value of this shape.
    fn within(&self, whole: Shape, typed: &str) -> Vec<String> {
        // `open` holds the maps and lists that are not yet closed. `next` is the shape of the value that comes next, or
        // None if a key comes next.
        let (mut open, mut next) = (Vec::new(), Some(whole));
        for part in typed.split_inclusive(['{', '}', '[', ']', ',', ':']) {
            let (text, mark) = part.split_at(part.floor_char_boundary(part.len() - 1));
            match mark {
                "{" => open.push((next.take(), true)),
                "[" => {
                    next = next.and_then(|shape| shape.item().copied());
                    open.push((next, false));
                }
                "}" | "]" => drop(open.pop()),
                "," => next = open.last().and_then(|&(item, is_map)| item.filter(|_| !is_map)),
                ":" => {
                    let map = open.last().and_then(|(shape, _)| (*shape)?.map());
                    next = map.and_then(|map| map.field(text.trim()).map(|it| it.shape).or(map.others.map(|it| it.1)));
                }
                _ => {}
            }
        }
        match (next, open.last().and_then(|&(shape, is_map)| shape.filter(|_| is_map)?.map())) {
            (Some(shape), _) => {
                let brace = shape.is_map().then(|| "{".into());
                self.words(shape.item().unwrap_or(&shape)).into_iter().chain(brace).collect()
            }
            (None, Some(map)) => {
                let others = map.others.iter().flat_map(|(key, _)| self.words(key));
                map.keys().map(str::to_owned).chain(others).map(|key| key + ": ").collect()
            }
            (None, None) => Vec::new(),
        }
    }

    fn words(&self, shape: &Shape) -> Vec<String> {
        let of = |shape: &Shape| -> Vec<String> {
            match shape {
                Shape::Faction => self.verbs.keys().map(Faction::to_string).collect(),
                _ => shape.words().into_iter().map(str::to_owned).collect(),
            }
        };
        shape.alternatives().iter().flat_map(of).collect()
    }
}

/// The shape of what follows `until:`, `deal:` or `guild ship:`.
fn shape_of(key: &str) -> Option<Shape> {
    let field = STEP.field(key).or(FILE.field(key)).map(|field| field.shape);
    field.or_else(|| verbs::syntax(key.split_whitespace().last()?.parse().ok()?).arguments)
}

impl Completer for Vocabulary {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        if line[..cursor].starts_with("save ") {
            let (start, files) = FilenameCompleter::new().complete_path(line, cursor)?;
            return Ok((start, files.into_iter().map(|file| file.replacement).collect()));
        }
        Ok(self.candidates(&line[..cursor]))
    }
}

impl Hinter for Vocabulary {
    type Hint = String;
}

impl Highlighter for Vocabulary {}
impl Validator for Vocabulary {}
impl Helper for Vocabulary {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_in_a_line_offers_the_words_that_fit_there() {
        let vocabulary = Vocabulary {
            verbs: [(Faction::Atreides, vec![Verb::Ship, Verb::Done]), (Faction::Guild, vec![])].into(),
            paths: ["storm", "factions.guild.spice", "factions.guild.hand"].map(str::to_owned).into(),
            rules: vec!["storm.shelter".into()],
        };
        let cases: &[(&str, &[&str])] = &[
            ("a", &["as ", "atreides "]),
            ("atreides ", &["done", "ship: "]),
            ("atreides bi", &["bid: "]),
            ("atreides ship: {f", &["forces: ", "from: "]),
            ("atreides ship: {forces: {elite: 1}, to: tue", &["tueks-sietch", "tueks-sietch@5"]),
            ("atreides fight: {against: ", &["atreides", "guild"]),
            ("fi", &["fight: "]),
            ("fight: {in: arrakeen, b", &["between: "]),
            ("fight: {in: arrakeen, between: [atreides, g", &["guild"]),
            ("until: {phase: bi", &["bidding"]),
            ("deal: {hands: {guild: [karama, lasg", &["lasgun"]),
            ("deal: {hands: {guild: [karama]}, t", &["tech-tokens: ", "traitors: ", "treachery: "]),
            ("expect fa", &["factions."]),
            ("expect guild factions.guild.", &["factions.guild.hand", "factions.guild.spice"]),
            ("reach {until: rev", &["revival"]),
            ("cite st", &["storm.shelter"]),
            ("atreides ship: }]é: {é", &[]),
        ];
        for (line, words) in cases {
            assert_eq!(vocabulary.candidates(line).1, *words, "after `{line}`");
        }
    }
}
