//! On Windows the shell is `cmd`.

use std::{
    io,
    os::windows::{io::AsRawHandle, process::CommandExt},
    process::{Child, Command},
};

use win32job::{ExtendedLimitInfo, Job};

use super::windows_command::with_backslashes_in_program;

pub fn command(text: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{}\"", with_backslashes_in_program(text)));
    shell
}

/// A job object that only the runner holds. The system kills its processes when it is closed, however the runner ends.
pub struct Watchdog(Option<Job>);

impl Watchdog {
    pub fn start() -> io::Result<Watchdog> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        job.map(|job| Watchdog(Some(job))).map_err(io::Error::other)
    }

    pub fn watch(&mut self, shell: &Child) -> io::Result<()> {
        self.0.iter().try_for_each(|job| job.assign_process(shell.as_raw_handle() as isize)).map_err(io::Error::other)
    }

    /// Kills the shell that it watches, and that shell's descendants.
    pub fn kill(&mut self, shell: &mut Child) {
        self.0 = None;
        let _ = shell.kill();
    }
}
