//! An engine's command in the system's shell. It is killed with all that it started, and never outlives the runner.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(any(windows, test))]
mod windows_command;

#[cfg(unix)]
pub use unix::{Watchdog, command};
#[cfg(windows)]
pub use windows::{Watchdog, command};
