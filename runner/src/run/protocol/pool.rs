//! The running copies of another engine's program. Each game in play borrows one, and gives it back for later games.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use super::{connection::Connection, support::Support};
use crate::run::engine::EngineError;

pub(super) struct ProcessPool {
    command: String,
    timeout: Duration,
    pub support: Support,
    idle: Mutex<Vec<Connection>>,
}

impl ProcessPool {
    /// Starts the first copy, and asks what it supports.
    pub fn open(command: &str, timeout: Duration) -> Result<ProcessPool, EngineError> {
        let (connection, support) = Connection::open(command, timeout)?;
        Ok(ProcessPool { command: command.to_owned(), timeout, support, idle: Mutex::new(vec![connection]) })
    }

    pub fn lend(&self) -> Result<Connection, EngineError> {
        let idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner).pop();
        idle.map_or_else(|| Ok(Connection::open(&self.command, self.timeout)?.0), Ok)
    }

    pub fn take_back(&self, connection: Connection) {
        connection.forget_stderr();
        self.idle.lock().unwrap_or_else(PoisonError::into_inner).push(connection);
    }
}
