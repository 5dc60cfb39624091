//! The option `--rulings`, and opening the set that it names.

use std::path::{Path, PathBuf};

use super::inputs;
use crate::{
    input::diagnostic::Diagnostic,
    scenario::{self, rulings::RulingSet},
    sources::Sources,
};

#[derive(clap::Args)]
pub struct TableRulingsArgs {
    /// Play under a rulings file, or a preset: rulebook, revised, landsraad, wbc or treachery.online
    #[arg(long, value_name = "NAME|FILE")]
    rulings: Option<PathBuf>,
}

impl TableRulingsArgs {
    /// The set that was asked for, if one was.
    ///
    /// # Errors
    /// As [`open`].
    pub fn open(&self, sources: &Sources) -> Result<Option<RulingSet>, Diagnostic> {
        self.rulings.as_ref().map(|name| open(name, sources)).transpose()
    }

    /// Like [`TableRulingsArgs::open`], for a command that reads no `sources/` otherwise.
    ///
    /// # Errors
    /// As [`open`], or the nearest `sources/` is not sound.
    pub fn open_here(&self) -> Result<Option<RulingSet>, Diagnostic> {
        self.rulings.as_ref().map(|name| open(name, &inputs::sources_beside(".".as_ref())?)).transpose()
    }
}

/// # Errors
/// The name is no preset or file, or the file has mistakes.
pub fn open(name: &Path, sources: &Sources) -> Result<RulingSet, Diagnostic> {
    scenario::load_rulings(name, sources).map_err(inputs::last_mistake)
}
