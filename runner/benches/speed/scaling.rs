//! What ten times the input costs.

use std::{fs, path::Path};

use dune_rules::{explore::soak::script_of, report::style::say, run::suite::discover};

use crate::{Result, games, process::Cost};

/// Enough copies of a script that starting the process does not hide what it costs.
const SCRIPT_COPIES: usize = 20;

pub fn more_files(suite: &Path) -> Result<()> {
    let (folder, files) = (tempfile::tempdir()?, discover(&[suite]).files);
    for (copy, file) in (0..10).flat_map(|copy| files.iter().map(move |file| (copy, file))) {
        let path = folder.path().join(copy.to_string()).join(file.strip_prefix(suite)?);
        fs::create_dir_all(path.parent().ok_or("give a folder of scenarios")?)?;
        fs::copy(file, path)?;
    }
    compare("ten times the files", [&folder.path().join("0"), folder.path()])
}

pub fn longer_script() -> Result<()> {
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    for (folder, turns) in folders.iter().zip([10, 100]) {
        let script = script_of(&games::peaceful(turns)?).ok_or("the game does not replay")?;
        (0..SCRIPT_COPIES).try_for_each(|copy| fs::write(folder.path().join(format!("{copy}.yaml")), &script))?;
    }
    compare("a script of ten times the turns", folders.each_ref().map(|folder| folder.path()))
}

fn compare(measure: &str, folders: [&Path; 2]) -> Result<()> {
    let [small, large] = folders.map(|folder| Cost::median(3, &["run", &folder.to_string_lossy()]));
    let (small, large) = (small?, large?);
    let (wall, cpu) = (large.wall.div_duration_f64(small.wall), large.cpu.div_duration_f64(small.cpu));
    say(format!("{measure}: {wall:.1} times the time ({cpu:.1} times the CPU)\n  from {small}\n  to {large}"));
    Ok(())
}
