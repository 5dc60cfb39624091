//! On Unix the shell leads a process group of its own, which Ctrl-C therefore does not reach.

use std::{
    io::{self, Write},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

/// Reads the number of a process group, waits for another line or the end of its input, and kills that group.
const WATCHDOG: &str = r#"trap '' HUP INT TERM; read -r group || exit; read -r rest; kill -s KILL -- "-$group""#;

pub fn command(text: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", text]).process_group(0);
    shell
}

/// A second shell, whose input only the runner holds open. The system closes it however the runner ends, even by
/// SIGKILL. So no signal needs a handler, and one that is ignored, as under `nohup`, stays ignored.
pub struct Watchdog(Child);

impl Watchdog {
    pub fn start() -> io::Result<Watchdog> {
        command(WATCHDOG).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Watchdog)
    }

    pub fn watch(&mut self, shell: &Child) -> io::Result<()> {
        self.tell(&format!("{}\n", shell.id()))
    }

    /// Kills the shell that it watches, and that shell's descendants.
    pub fn kill(&mut self, shell: &mut Child) {
        let _ = self.tell("now\n");
        let _ = self.0.wait();
        let _ = shell.kill();
    }

    fn tell(&mut self, line: &str) -> io::Result<()> {
        self.0.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(line.as_bytes())
    }
}
