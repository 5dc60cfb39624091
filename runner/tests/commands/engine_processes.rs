//! How many copies of another engine run, and that none outlives the runner.

use std::{fs::File, io::Read, os::unix::process::ExitStatusExt, process::Stdio, sync::mpsc, thread, time::Duration};

use nix::{
    sys::signal::{self, Signal},
    unistd::Pid,
};

use crate::support::{Folder, passing};

#[test]
fn no_more_copies_run_than_there_are_jobs() {
    let folder = Folder::new();
    let both_games = passing().replace("game: basic", "game: [basic, advanced]");
    let branches = "branches: {a: [expect: {public: {turn: 1}}], b: [expect: {public: {turn: 1}}]}\n";
    (0..6)
        .for_each(|number| drop(folder.write(&format!("scenarios/{number}.yaml"), format!("{both_games}{branches}"))));
    let engine = format!("echo >> copies; exec '{}' serve", env!("CARGO_BIN_EXE_dune-rules"));
    let copies = |call: &[&str], threads: &str| {
        folder.write("copies", "");
        let ran = folder.command(call).args(["--engine", &engine]).env("RAYON_NUM_THREADS", threads).output().unwrap();
        assert!(ran.status.success(), "{ran:?}");
        folder.read("copies").lines().count()
    };
    assert_eq!(copies(&["run"], "1"), 1);
    assert_eq!(copies(&["run", "--jobs", "1"], "4"), 1);
    assert_eq!(copies(&["compare", "--games", "0", "--jobs", "1"], "4"), 1);
    assert!(copies(&["run", "--jobs", "2"], "6") <= 2);
    folder.run(&["run", "--jobs", "0"]).assert(2, &["--jobs"]);
}

#[test]
fn a_hung_engine_and_its_children_end_with_the_runner() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGKILL] {
        let folder = Folder::new();
        folder.write("a.yaml", passing());
        // The engine and its child hold this pipe open for as long as either lives.
        let pipe = folder.path().join("alive");
        nix::unistd::mkfifo(&pipe, nix::sys::stat::Mode::S_IRWXU).unwrap();
        let engine = "trap '' INT TERM HUP; read -r hello; exec 3> alive; sleep 60 & sleep 60";
        let mut command = folder.command(&["run", "a.yaml", "--timeout", "2", "--engine", engine]);
        let mut runner = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let mut alive = File::open(&pipe).unwrap();

        signal::kill(Pid::from_raw(runner.id().cast_signed()), signal).unwrap();
        let status = runner.wait().unwrap();
        // The runner goes on to its timeout where the tests were started with this signal ignored, as under `nohup`.
        assert!(status.signal() == Some(signal as i32) || status.code() == Some(2), "{signal}: {status}");
        let (ended, has_ended) = mpsc::channel();
        thread::spawn(move || ended.send(alive.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(has_ended.recv_timeout(Duration::from_secs(20)), Ok(true), "the engine outlived {signal}");
    }
}
