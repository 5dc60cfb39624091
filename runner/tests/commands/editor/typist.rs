//! Takes each completion as a user would, fills in what it leaves open, and has the parser read the result.

use std::collections::HashMap;

use dune_engine::{Faction, Question, Ruling};
use dune_rules::{input::text::TextFile, scenario, sources::Sources};
use serde_json::Value;

use super::server::Server;

/// Marks the cursor in a place, and then each value that is left for the user.
pub const CURSOR: char = '|';

/// The seats in most places. The schema cannot tell who is seated, so any faction that a completion names joins them.
const SEATS: &str = "[atreides, guild]";

/// What a user might type as a value. One of them must do.
const VALUES: &str = "2; 1; 3; none; true; guild; arrakeen; lasgun; stilgar; first; keep; kill; double; one-group; \
    top; heighliners; leader; normal; clockwise; fighters; auction; voice; basic; base; bidding; storm-cards; storm.order; \
    [atreides, guild]; {arrakeen: 1}; {traitor: stilgar}; {must: lasgun}; {turn: 0}; {public: {turn: 0}}; \
    {expect: {public: {turn: 0}}}; {game: basic, factions: [atreides, guild]}; example.yaml; ";

/// Keys that a user might go on to add, where a Karama's key needs another beside it.
const FURTHER_KEYS: [&str; 4] = ["buy: true", "take: 1", "from: guild", "route: arrakeen"];

/// The protocol's kind of completion for a key.
const KEY: u8 = 10;

pub struct Typist {
    server: Server,
    sources: Sources,
    /// The value that last did after each word, to be tried first.
    last_values: HashMap<String, &'static str>,
    mistakes: Vec<String>,
}

/// The text of a snippet, with what it fills in kept, and a cursor wherever it leaves a value open.
fn expanded(snippet: &str) -> String {
    let mut parts = snippet.split('$');
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        match part.strip_prefix('{').and_then(|part| part.split_once('}')) {
            Some((stop, rest)) => text.extend([stop.split([':', '|', ',']).nth(1).unwrap_or("|"), rest]),
            None => text.extend(["|", part.trim_start_matches(|digit: char| digit.is_ascii_digit())]),
        }
    }
    text.extend(text.ends_with(' ').then_some(CURSOR));
    text
}

fn offset(text: &str, position: &Value) -> usize {
    let [line, column] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
    text.split_inclusive('\n').take(line).map(str::len).sum::<usize>() + column
}

impl Typist {
    pub fn start() -> Option<Typist> {
        let server = Server::start()?;
        Some(Typist { server, sources: Sources::built_in(), last_values: HashMap::new(), mistakes: Vec::new() })
    }

    /// Whether the parser finds nothing wrong, but for keys that the user has yet to come to.
    fn is_valid(&self, text: &str) -> bool {
        let named = Faction::ALL.iter().map(|it| it.id()).filter(|id| text.contains(id));
        let seats = format!("[{}]", named.collect::<Vec<_>>().join(", "));
        let file = TextFile::new(self.server.scenarios().join("a.yaml"), text.replacen(SEATS, &seats, 1));
        let mistakes = match text.lines().any(|line| line.starts_with("reach:")) {
            true => scenario::parse_position(&file, &self.sources).err().unwrap_or_default(),
            false => scenario::parse(&file, &self.sources).diagnostics,
        };
        mistakes.iter().all(|it| it.message.starts_with("the key `") && it.message.ends_with("` is missing"))
    }

    /// A value that makes the text valid when it is typed at each cursor.
    pub fn value_for(&mut self, text: &str) -> Option<&'static str> {
        let before = text.split(CURSOR).next().unwrap();
        let word = before.trim_end_matches([':', ' ']).rsplit([' ', '.', '{']).next().unwrap();
        let options = Question::ALL.iter().filter(|it| it.id() == word).flat_map(|it| it.rulings().map(Ruling::name));
        let mut values = self.last_values.get(word).copied().into_iter().chain(options).chain(VALUES.split("; "));
        let value = values.find(|value| self.is_valid(&text.replace(CURSOR, value)))?;
        self.last_values.insert(word.into(), value);
        Some(value)
    }

    fn can_finish(&mut self, before: &str, inserted: &str, after: &str) -> bool {
        let line = before.rsplit('\n').next().unwrap();
        let gap = if line.contains('{') { ", ".into() } else { format!("\n{}", " ".repeat(line.len())) };
        let further = FURTHER_KEYS.iter().filter(|_| before.contains("karama:")).map(|key| format!("{gap}{key}"));
        [String::new()].into_iter().chain(further).any(|further| {
            let text = format!("{before}{inserted}{further}{after}");
            if inserted.contains(CURSOR) { self.value_for(&text).is_some() } else { self.is_valid(&text) }
        })
    }

    /// Tries every completion at the cursor, of which there must be one that inserts each of `wanted`. Gives all that
    /// they insert.
    pub fn complete(&mut self, place: &str, wanted: &[&str]) -> Vec<String> {
        let (before, after) = place.split_once(CURSOR).unwrap();
        let (text, mut offered, mut wrong) = (format!("{before}{after}"), Vec::new(), Vec::new());
        for item in self.server.completions(before, after) {
            let [start, end] = match item.get("textEdit") {
                Some(edit) => ["start", "end"].map(|end| offset(&text, &edit["range"][end])),
                // An editor then replaces the word that is being typed.
                None => [before.trim_end_matches(char::is_alphabetic).len(), before.len()],
            };
            let (before, after) = (&text[..start], &text[end..]);
            let line = before.rsplit('\n').next().unwrap();
            // An editor gives the lines of a snippet the indentation of the first.
            let new_line = format!("\n{}", &line[..line.len() - line.trim_start().len()]);
            let inserted = expanded(item["insertText"].as_str().unwrap()).replace('\n', &new_line);
            // On a line that has a colon already, the server leaves the colon after a key to the user, whatever the schema.
            let lacks_colon = item["kind"] == KEY && line.contains(':') && !inserted.contains(':');
            let is_sound = (lacks_colon && self.can_finish(before, &format!("{inserted}: {CURSOR}"), after))
                || self.can_finish(before, &inserted, after);
            wrong.extend((!is_sound).then(|| inserted.clone()));
            offered.push(inserted.replace(CURSOR, ""));
        }
        if !wrong.is_empty() {
            let first = &wrong[..wrong.len().min(8)];
            self.mistakes.push(format!("{} invalid, such as {first:?}, in:\n{place}", wrong.len()));
        }
        let lacking: Vec<_> = wanted.iter().filter(|wanted| !offered.iter().any(|it| it == *wanted)).take(8).collect();
        if !lacking.is_empty() {
            self.mistakes.push(format!("{lacking:?} not among {} completions in:\n{place}", offered.len()));
        }
        offered
    }

    #[track_caller]
    pub fn assert_no_mistakes(self) {
        assert!(self.mistakes.is_empty(), "{} mistakes:\n\n{}", self.mistakes.len(), self.mistakes.join("\n\n"));
    }
}
