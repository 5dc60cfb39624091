//! A program that answers a line with a line. Nothing that it does can hang or stop the runner.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::shell::{self, Watchdog};

/// The longest request or answer.
pub const LINE_BYTES: u64 = 1 << 20;
/// How much of the end of standard error is kept.
const STDERR_BYTES: usize = 4 << 10;
/// How long a program has to end by itself.
const GRACE: Duration = Duration::from_millis(500);

/// Why no line came back.
#[derive(Debug)]
pub enum NoAnswer {
    Late,
    TooLong,
    /// The program closed its input or its output. If it also ended, this holds its exit status.
    Closed(Option<ExitStatus>),
}

impl NoAnswer {
    pub fn describe(&self, timeout: Duration) -> String {
        match self {
            NoAnswer::Late => format!("gave no answer within {} s", timeout.as_secs_f64()),
            NoAnswer::TooLong => format!("printed a line longer than {} MiB", LINE_BYTES >> 20),
            NoAnswer::Closed(Some(status)) => format!("ended ({status})"),
            NoAnswer::Closed(None) => "closed its input or output".to_owned(),
        }
    }
}

pub struct Process {
    child: Child,
    watchdog: Watchdog,
    /// The requests to write to the program. Dropping this sender closes the program's input.
    requests: Option<Sender<Vec<u8>>>,
    answers: Receiver<Result<Vec<u8>, NoAnswer>>,
    stderr: Arc<Mutex<Vec<u8>>>,
    /// Disconnects once standard error has been read to its end.
    stderr_open: Receiver<()>,
}

impl Process {
    /// Gives `command` to the system's shell.
    pub fn spawn(command: &str) -> io::Result<Process> {
        let mut watchdog = Watchdog::start()?;
        let mut child =
            shell::command(command).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (requests, to_send) = mpsc::channel();
        let (received, answers) = mpsc::channel();
        let (reading, stderr_open) = mpsc::channel();
        let watched = watchdog.watch(&child);
        let process =
            Process { child, watchdog, requests: Some(requests), answers, stderr: Arc::default(), stderr_open };
        watched?;

        thread::Builder::new().spawn(move || converse(input, output, &to_send, &received))?;
        let kept = process.stderr.clone();
        thread::Builder::new().spawn(move || {
            keep_end(errors, &kept);
            drop(reading);
        })?;
        Ok(process)
    }

    /// Sends a line and waits for one.
    pub fn exchange(&mut self, mut line: Vec<u8>, timeout: Duration) -> Result<Vec<u8>, NoAnswer> {
        line.push(b'\n');
        let sent = self.requests.as_ref().is_some_and(|requests| requests.send(line).is_ok());
        match if sent { self.answers.recv_timeout(timeout) } else { Err(RecvTimeoutError::Disconnected) } {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => Err(NoAnswer::Late),
            Err(RecvTimeoutError::Disconnected) => Err(NoAnswer::Closed(self.status_after_grace())),
        }
    }

    /// Forgets what has been written to standard error so far.
    pub fn clear_stderr(&self) {
        self.stderr.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Ends the program, and gives the last of its standard error.
    pub fn stop(mut self) -> String {
        self.end();
        let _ = self.stderr_open.recv_timeout(GRACE);
        String::from_utf8_lossy(&self.stderr.lock().unwrap_or_else(PoisonError::into_inner)).into_owned()
    }

    fn status_after_grace(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + GRACE;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    /// Closes its input, and kills what has not ended by itself soon after.
    fn end(&mut self) {
        if self.requests.take().is_some() {
            self.status_after_grace();
            self.watchdog.kill(&mut self.child);
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

/// Writes each request to the program and reads its answer. Either can block for ever, so this runs on its own thread,
/// which is never joined.
fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    requests: &Receiver<Vec<u8>>,
    answers: &Sender<Result<Vec<u8>, NoAnswer>>,
) {
    let mut output = BufReader::new(output);
    for request in requests {
        let mut line = Vec::new();
        let read = input.write_all(&request).and_then(|()| (&mut output).take(LINE_BYTES).read_until(b'\n', &mut line));
        let answer = match read {
            Ok(0) | Err(_) => return,
            Ok(length) if length as u64 == LINE_BYTES => Err(NoAnswer::TooLong),
            // Any further output that is already buffered is added to this answer, which makes it invalid. Otherwise it
            // would be taken for the answer to the next request.
            Ok(_) => Ok([&line, output.buffer()].concat()),
        };
        output.consume(output.buffer().len());
        if answers.send(answer).is_err() {
            return;
        }
    }
}

fn keep_end(mut stream: impl Read, kept: &Mutex<Vec<u8>>) {
    let mut chunk = [0; STDERR_BYTES];
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.extend_from_slice(&chunk[..length]);
        let excess = kept.len().saturating_sub(STDERR_BYTES);
        kept.drain(..excess);
    }
}
