//! The running copies of another engine's program. Each game in play borrows one, and gives it back for later games.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use super::{connection::Link, support::Support};
use crate::run::engine::Broke;

pub(super) struct Program {
    command: String,
    timeout: Duration,
    pub support: Support,
    idle: Mutex<Vec<Link>>,
}

impl Program {
    /// Starts the first copy, and asks what it supports.
    pub fn open(command: &str, timeout: Duration) -> Result<Program, Broke> {
        let (link, support) = Link::open(command, timeout)?;
        Ok(Program { command: command.to_owned(), timeout, support, idle: Mutex::new(vec![link]) })
    }

    pub fn lend(&self) -> Result<Link, Broke> {
        let idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop();
        idle.map_or_else(|| Ok(Link::open(&self.command, self.timeout)?.0), Ok)
    }

    pub fn take_back(&self, link: Link) {
        link.forget_stderr();
        self.idle.lock().unwrap_or_else(PoisonError::into_inner).push(link);
    }
}
