//! `dune-rules play`.

use std::path::PathBuf;

use dune_engine::{CardSet, Faction, Mode, Module, Start, Viewer};

use super::{exit::Exit, inputs, one_file, search_timeout::SearchTimeout, table_rulings::TableRulingsArgs};
use crate::{
    cli::workbench::{Draft, Session},
    input::{
        diagnostic::Diagnostic,
        text::{printable, suggestion},
    },
    report::{
        story::Perspective,
        style::{fit_to_terminal, say},
    },
    scenario::format::names::{DECKS, FACTIONS, GAMES, MODULES, Names},
};

/// Play at a prompt, from a new game or a scenario's end, and save it as a scenario
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PlayArgs {
    /// The scenario from whose end to go on
    file: Option<PathBuf>,
    /// The case of FILE to go on from, by its branch or game [default: the first]
    #[arg(long, value_name = "TEXT", requires = "file")]
    case: Option<String>,
    /// The game to begin: basic or advanced
    #[arg(long, default_value = "basic", conflicts_with = "file", value_parser = |word: &str| named::<Mode>(&GAMES, word))]
    game: Mode,
    /// The factions to seat, two to six
    #[arg(long, value_name = "FACTION,...", value_delimiter = ',', conflicts_with = "file")]
    #[arg(default_value = "atreides,bene-gesserit,emperor,fremen,guild,harkonnen")]
    #[arg(value_parser = |word: &str| named::<Faction>(&FACTIONS, word))]
    factions: Vec<Faction>,
    /// The sets of cards beside the base set: choam-richese, ix-tleilaxu [default: those of the seated factions]
    #[arg(long, value_name = "DECK,...", value_delimiter = ',', conflicts_with = "file")]
    #[arg(value_parser = |word: &str| named::<CardSet>(&DECKS, word))]
    decks: Vec<CardSet>,
    /// The optional modules to play with, such as tech-tokens
    #[arg(long, value_name = "MODULE,...", value_delimiter = ',', conflicts_with = "file")]
    #[arg(value_parser = |word: &str| named::<Module>(&MODULES, word))]
    modules: Vec<Module>,
    /// Show only what this faction knows, or `public` for what all know
    #[arg(long = "as", value_name = "FACTION", value_parser = one_file::viewer)]
    viewer: Option<Viewer>,
    #[command(flatten)]
    rulings: TableRulingsArgs,
    #[command(flatten)]
    timeout: SearchTimeout,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules play --factions atreides,guild       Begin a Basic game of two
  dune-rules play --game advanced                 Begin an Advanced game of six
  dune-rules play --decks ix-tleilaxu             Add the cards of Ixians & Tleilaxu
  dune-rules play --modules tech-tokens           Play with Tech Tokens
  dune-rules play scenarios/example.yaml          Go on from the end of a scenario
  dune-rules play --rulings landsraad             Play under another table's rulings
  dune-rules play < lines.txt                     Take the lines from a file

At the prompt, `help` lists the steps and commands.
Exit code: 0, or 2 if the call was invalid. With piped lines, also 1 if a step failed and 2 if a line was invalid.";

fn named<T: std::str::FromStr>(names: &'static Names, word: &str) -> Result<T, String> {
    names.id_of(word).and_then(|id| id.parse().ok()).ok_or_else(|| suggestion(word, names.ids()).unwrap_or_default())
}

impl PlayArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        fit_to_terminal();
        let sources = inputs::sources_beside(self.file.as_deref().unwrap_or(".".as_ref()))?;
        let table = self.rulings.open(&sources)?.unwrap_or_default();
        let mut draft = match &self.file {
            None => {
                let mut start = Start::new(self.game, &self.factions);
                (start.decks, start.modules) = (self.decks, self.modules);
                if !start.decks.is_empty() && !start.decks.contains(&CardSet::Base) {
                    start.decks.insert(0, CardSet::Base);
                }
                Draft::new(start)
            }
            Some(path) => {
                let scenario = one_file::open(path, &sources)?;
                let case = one_file::cases(&scenario, self.case.as_deref())?[0];
                say(format!("Going on from {}: {}", scenario.case_name(case), printable(&scenario.title)));
                if self.case.is_none() && scenario.cases().count() > 1 {
                    say(format!("`--case` chooses among {}.", one_file::case_names(&scenario)));
                }
                Draft::after(scenario, case)
            }
        };
        draft.table = table.departures().into();
        let troubles = Session::begin(draft, Perspective(self.viewer), &sources, self.timeout.limit)?.run();
        Ok(match (troubles.invalid, troubles.failed) {
            (1.., _) => Exit::Invalid,
            (_, 1..) => Exit::Failed,
            _ => Exit::Passed,
        })
    }
}
