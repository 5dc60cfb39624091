//! The words that the prompt takes besides steps.

use crate::input::{diagnostic::Diagnostic, text::quoted};

/// What a line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Start,
    Deal,
    Reach,
    Expect,
    Refused,
    Title,
    Cite,
    Undo,
    As,
    Show,
    Options,
    Rules,
    Script,
    Save,
    Help,
    Quit,
}

/// Each command with how it is typed and what it does.
pub const COMMANDS: &[(Command, &str, &str)] = &[
    (Command::Start, "start: {game, factions, ...}", "Replace the whole start and its deal, and play the steps again"),
    (Command::Deal, "deal: {hands, treachery, ...}", "Name what chance gives, and play the steps again"),
    (Command::Reach, "reach {until, expect}", "Find a legal way from here to that position, and play it"),
    (Command::Expect, "expect [VIEWER] PATH...", "Record the present values at these paths"),
    (Command::Refused, "refused [RULE]", "Record the action that was just refused, and cite its rule"),
    (Command::Title, "title TEXT", "Say in one sentence what the scenario shows"),
    (Command::Cite, "cite RULE...", "Cite rules that the steps have applied"),
    (Command::Undo, "undo [N]", "Take back the last line that changed the scenario, or the last N"),
    (Command::As, "as FACTION", "Look as that faction, as `public`, or as `all`"),
    (Command::Show, "show [VIEWER] [PATH...]", "Show the table, or every value under these paths"),
    (Command::Options, "options [FACTION]", "List all that can be played, any-time verbs included"),
    (
        Command::Rules,
        "rules [QUESTION] [--all]",
        "Give the words and pages of the last step's rules, or search all rules",
    ),
    (Command::Script, "script", "Show the scenario so far"),
    (Command::Save, "save [FILE]", "Write the scenario"),
    (Command::Help, "help [WORD]", "Show this list, or explain a verb, step or command"),
    (Command::Quit, "quit", "Leave; so does Ctrl-D"),
];

pub const STEPS: &[(&str, &str)] = &[
    ("FACTION VERB: ARGUMENTS", "Act, as in `guild bid: 3` or `guild done`"),
    ("fight: {in, between: [A, B]}", "Begin a battle, whichever of the two is to choose it"),
    ("until: PHASE", "Play idly up to there; also `until: {turn, phase, prompt, faction}`"),
    ("skip: WINDOW", "Let the next window of that name go by"),
    ("expect: {VIEWER: {PATH: VALUE}}", "Check values that you worked out from the rules"),
];

/// The first word of a command's usage, such as `save` or `start:`.
pub fn word(usage: &str) -> &str {
    usage.split(' ').next().unwrap_or(usage)
}

/// An "unknown command" diagnostic, if the line's first word is one typing error away from a command.
pub fn misspelt(line: &str) -> Option<Diagnostic> {
    let first = line.split_whitespace().next().filter(|first| first.len() < 12)?;
    let near = |known: &&str| !first.starts_with(*known) && strsim::damerau_levenshtein(first, known) == 1;
    let meant = COMMANDS.iter().map(|(_, usage, _)| word(usage)).find(near)?;
    Some(Diagnostic::new(format!("unknown command {}", quoted(first))).help(format!("did you mean `{meant}`?")))
}

impl Command {
    /// Splits a line into its command and the rest. None if the line is not a command, and so is taken for a step.
    pub fn of(line: &str) -> Option<(Command, &str)> {
        let (first, rest) = line.split_at(line.find(|c: char| c.is_whitespace() || c == ':').unwrap_or(line.len()));
        let is_it = |usage| word(usage).trim_end_matches(':').eq_ignore_ascii_case(first);
        let command = match COMMANDS.iter().find(|(_, usage, _)| is_it(usage)) {
            Some((Command::Expect, ..)) if rest.trim_start().starts_with(':') => return None,
            Some(&(command, ..)) => command,
            None if first == "exit" => Command::Quit,
            None if first == "?" => Command::Help,
            None => return None,
        };
        Some((command, rest.trim_start().trim_start_matches(':').trim()))
    }
}
