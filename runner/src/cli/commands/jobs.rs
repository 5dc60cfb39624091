//! `--jobs`, for the commands that work on all cores.

use crate::input::diagnostic::Diagnostic;

#[derive(clap::Args)]
pub struct JobsArgs {
    /// Play at most N games at once, and run at most N copies of another engine [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl JobsArgs {
    /// Sets the number of threads for the rest of the command.
    ///
    /// # Errors
    /// The system will not start so many.
    pub fn apply(&self) -> Result<(), Diagnostic> {
        let Some(jobs) = self.jobs else { return Ok(()) };
        let started = rayon_core::ThreadPoolBuilder::new().num_threads(jobs.into()).build_global();
        started.map_err(|cause| Diagnostic::new(format!("cannot start {jobs} jobs: {cause}")))
    }
}
