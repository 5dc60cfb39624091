//! `dune-rules reach`.

mod opening;

use std::path::{Path, PathBuf};

use super::{exit::Exit, inputs, one_file, search_timeout::SearchTimeout};
use crate::{
    cli::{composing::title_from_name, seeking::seek},
    input::{
        diagnostic::Diagnostic,
        file::read_text,
        paths::is_same_file,
        text::{TextFile, counted, printable},
    },
    report::{
        failure::describe,
        reached::{no_way_lines, notes},
        seal::Sealed,
        style::{DOUBTFUL, GOOD, fit_to_terminal, paint, say, say_verbatim, warn},
    },
    run::player::{self, Settings},
    scenario::{self, Scenario, rewrite},
    sources::Sources,
};

/// Find a legal way to the position that a file names, and write it as a scenario
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReachArgs {
    /// A file with `start` or `from`, perhaps `steps`, and `reach: {until, expect}`
    file: PathBuf,
    /// Write the scenario here [default: standard output]
    #[arg(short, long, value_name = "OPENING")]
    out: Option<PathBuf>,
    /// Replace OPENING even if it is not as `reach` wrote it
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    timeout: SearchTimeout,
    /// For a file of both games, the one to write: basic or advanced [default: one script for both]
    #[arg(long, value_name = "GAME")]
    case: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules reach position.yaml --out opening.yaml   Write a scenario that plays to the position
  dune-rules reach position.yaml --timeout 120        Search for longer, and print the scenario

position.yaml:
  start: {game: basic, factions: [harkonnen, emperor]}
  reach:
    until: revival
    expect: {emperor: {leaders: [], spice: 6}}

Either of `until` and `expect` may be left out.
Exit code: 0 if a way was found, 1 if none was, 2 if the file or the call was invalid.";

impl ReachArgs {
    pub fn execute(mut self) -> Result<Exit, Diagnostic> {
        self.out.take_if(|out| out == Path::new("-"));
        fit_to_terminal();
        let sources = inputs::sources_beside(&self.file)?;
        let (mut given, position) =
            scenario::parse_position(&read_text(&self.file)?, &sources).map_err(inputs::last_mistake)?;
        if given.title.is_empty() {
            given.title = title_from_name(&self.file);
        }
        given.opening.games = one_file::cases(&given, self.case.as_deref())?.iter().map(|case| case.game).collect();
        self.out.iter().try_for_each(|out| self.check_out(out, &given))?;
        if !steps_pass(&given, &sources)? {
            return Ok(Exit::Failed);
        }
        let way = match seek(&given, &position, self.timeout.limit, || false) {
            Ok(way) => way,
            Err(no_way) => {
                no_way_lines(&no_way, &position).into_iter().for_each(warn);
                return Ok(Exit::Failed);
            }
        };
        // The opening must pass under the `sources/` that a run of it will find.
        let path = std::path::absolute(self.out.as_deref().unwrap_or(&self.file)).unwrap_or_default();
        let sources = Sources::beside(&Vec::from_iter(path.ancestors().find(|above| above.exists())))?;
        let opening = opening::compose(&given, &way, &path, &sources).map_err(|mistake| {
            let help = "a rule of your own `sources/` is known only in the folders beside it".to_owned();
            Diagnostic::new(format!("the opening is not written: {}", mistake.message)).help(help)
        })?;
        let text = Sealed::Opening.text(&opening.text);
        match &self.out {
            None => say_verbatim(text.trim_end()),
            Some(out) => {
                self.check_out(out, &given)?;
                let old = out.is_file().then(|| read_text(out)).transpose()?;
                rewrite::replace_or_create(old.as_deref(), &TextFile::new(out, text))?;
                let (shown, steps) = (printable(&out.to_string_lossy()).into_owned(), counted(opening.steps, "step"));
                say(format!("{} {shown}: {steps}, and it passes", paint(GOOD, "wrote")));
            }
        }
        for rule in &opening.uncited {
            warn(format!("{} `{rule}` is not cited, since this way does not apply it", paint(DOUBTFUL, "note:")));
        }
        notes(&way).for_each(warn);
        Ok(Exit::Passed)
    }

    /// Checks that nothing would be lost by writing the opening there.
    fn check_out(&self, out: &Path, given: &Scenario) -> Result<(), Diagnostic> {
        let refuse = |why: &str, help: &str| {
            Err(Diagnostic::new(format!("the opening is not written to {}, {why}", out.display()))
                .help(help.to_owned()))
        };
        let mut read = given.inherited.iter().map(|step| &step.file).chain([&given.file, &given.opening.file]);
        if out.is_dir() {
            refuse("which is a folder", "`--out` takes the name of a file, such as opening.yaml")
        } else if out.is_file() && read.any(|file| is_same_file(&file.path, out)) {
            refuse("from which the position is read", "give `--out` another name")
        } else if out.metadata().is_ok_and(|it| it.len() > 0) && !self.force && !Sealed::Opening.is_at(out) {
            refuse("which holds something other than an opening as `reach` wrote it", "`--force` replaces it")
        } else {
            Ok(())
        }
    }
}

/// Plays the steps that come before `reach`, and tells of any that fails.
fn steps_pass(given: &Scenario, sources: &Sources) -> Result<bool, Diagnostic> {
    if let Some(step) = given.inherited.iter().chain(&given.steps).find(|step| step.known_failure.is_some()) {
        return Err(Diagnostic::at(
            &step.file,
            step.span,
            "a case ends at its `known-failure`, so nothing can be reached after it",
        ));
    }
    let given = Scenario { cites: Vec::new(), ..given.clone() };
    let outcomes = player::play(&given, Settings { replays: false, ..Settings::default() }, |_| true)?;
    let failed =
        outcomes.iter().find_map(|outcome| Some(describe(&given, outcome, outcome.verdict.failure()?, sources)));
    Ok(failed.map(|account| warn(format!("no way found: the steps before `reach` do not pass\n{account}"))).is_none())
}
