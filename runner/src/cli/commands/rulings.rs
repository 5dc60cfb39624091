//! `dune-rules rulings`.

use std::path::{Path, PathBuf};

use super::{exit::Exit, inputs, table_rulings};
use crate::{
    input::{diagnostic::Diagnostic, paths::way_to, text::printable, yaml::is_yaml},
    report::{
        output::ReportFile,
        rulings_template::template,
        sheet::{Naming, Sheet},
        style::{fit_to_terminal, say},
    },
    scenario::{
        rewrite,
        rulings::{DEFAULT_NAME, Preset, RulingSet},
    },
    sources::Sources,
};

/// Print the sheet of a table's rulings: each open question, with the option that is played
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct RulingsArgs {
    /// A preset, or a rulings file
    #[arg(value_name = "NAME|FILE", default_value = DEFAULT_NAME)]
    rulings: PathBuf,
    /// Show only the questions on which this other preset or file disagrees
    #[arg(long, value_name = "OTHER")]
    diff: Option<PathBuf>,
    /// Write the sheet as a page to print
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write a commented rulings file to edit, which extends NAME|FILE
    #[arg(long, value_name = "FILE", conflicts_with_all = ["diff", "html"])]
    new: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Presets: rulebook, revised, landsraad, wbc, treachery.online. `default` is our own provisional choices.

Examples:
  dune-rules rulings landsraad                     Show a preset
  dune-rules rulings landsraad --new club.yaml     Begin a file of your own from it
  dune-rules rulings club.yaml --html sheet.html   Make the sheet to hand out
  dune-rules rulings club.yaml --diff rulebook     Show only where two sets disagree

Exit code: 0, or 2 if a file or the call was invalid.";

impl RulingsArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        let sources = inputs::sources_beside(".".as_ref())?;
        let set = table_rulings::open(&self.rulings, &sources)?;
        if let Some(path) = &self.new {
            return write_new(path, &set, &sources).map(|()| Exit::Passed);
        }
        let naming = if self.html.is_some() { Naming::Names } else { Naming::Ids };
        let sheet = match &self.diff {
            Some(other) => Sheet::of_differences(&set, &table_rulings::open(other, &sources)?, &sources, naming),
            None => Sheet::of(&set, &sources, naming),
        };
        if let Some(path) = &self.html {
            if let Some(preset) = path.to_str().and_then(Preset::named).map(Preset::id) {
                let help = format!("as in `dune-rules rulings {preset} --html sheet.html`");
                return Err(Diagnostic::new("`--html` takes the file to write, and a preset goes before it").help(help));
            }
            sheet.write_html(&mut ReportFile::create(path)?)?;
            say(format!(
                "Wrote {}. Open it in a browser, and print it from there.",
                printable(&path.to_string_lossy())
            ));
        } else {
            fit_to_terminal();
            say(sheet.lines().join("\n"));
        }
        Ok(Exit::Passed)
    }
}

fn write_new(path: &Path, base: &RulingSet, sources: &Sources) -> Result<(), Diagnostic> {
    let shown = printable(&path.to_string_lossy()).into_owned();
    if path.symlink_metadata().is_ok() {
        return Err(Diagnostic::new(format!("{shown} exists, and is left as it is")).help("name a new file".to_owned()));
    }
    if !is_yaml(path) {
        let help = "as in `--new club.yaml`; a preset to begin from goes before `--new`".to_owned();
        return Err(
            Diagnostic::new(format!("the name of a rulings file ends in .yaml, and {shown} does not")).help(help)
        );
    }
    let extends = match base.files.first() {
        Some(file) => {
            let no_way = || Diagnostic::new(format!("no relative path leads from {shown} to {}", file.display()));
            Some(way_to(file, path).ok_or_else(|| no_way().help("put it in a folder that exists".to_owned()))?)
        }
        None => base.preset.map(|preset| preset.id().to_owned()),
    };
    let title = path.file_stem().unwrap_or_default().to_string_lossy().replace(['-', '_'], " ");
    let title = Some(title.trim()).filter(|title| !title.is_empty()).unwrap_or("Our rulings");
    rewrite::create(path, &template(title, base, extends.as_deref(), sources))?;
    say(format!("Wrote {shown}. Edit it, then check it with `dune-rules lint`."));
    Ok(())
}
