//! Runs the command as a whole process in a folder of its own.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

/// The head of a scenario: a Basic game of two factions. Its steps start on line 4.
pub const START: &str = "title: A test\nstart: {game: basic, factions: [atreides, guild]}\nsteps:\n";

/// A scenario that passes.
pub fn passing() -> String {
    format!("{START}  - until: bidding\n  - expect: {{guild: {{spice: 5}}}}\n")
}

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// What follows the `#` in a link to a Markdown heading, as GitHub makes it.
pub fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}

/// A temporary folder, removed when it is dropped.
pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The command, to be run here, with nothing in its environment that changes its output.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dune-rules"));
        command.args(arguments).current_dir(self.path());
        for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "GITHUB_ACTIONS"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// Runs the command with `input` as its standard input.
    pub fn pipe(&self, arguments: &[&str], input: &str) -> Ran {
        let input = fs::File::open(self.write(".input", input)).unwrap();
        self.command(arguments).stdin(input).output().unwrap().into()
    }
}

/// Runs one scenario, saved as `a.yaml`.
pub fn run_text(content: impl AsRef<[u8]>) -> Ran {
    let folder = Folder::new();
    folder.write("a.yaml", content);
    folder.run(&["run", "a.yaml"])
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    /// Asserts the exit code, and that each text is in standard output or standard error.
    #[track_caller]
    pub fn assert(&self, code: i32, texts: &[&str]) -> &Ran {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, code, "the exit code, after:\n{all}");
        for text in texts {
            assert!(all.contains(text), "`{text}` is not in:\n{all}");
        }
        self
    }

    #[track_caller]
    pub fn assert_lacks(&self, text: &str) -> &Ran {
        assert!(!self.out.contains(text) && !self.err.contains(text), "`{text}` is in:\n{}{}", self.out, self.err);
        self
    }
}
