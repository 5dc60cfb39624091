//! The scenarios and sessions in the READMEs and docs/ are real, and their links work where each is shown.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

use crate::support::{Folder, anchor, workspace};

/// A fenced block: the words after its opening fence, and its text.
struct Block {
    info: String,
    text: String,
}

impl Block {
    fn has_key(&self, key: &str) -> bool {
        self.text.lines().any(|line| line.strip_prefix(key).is_some_and(|rest| rest.starts_with(':')))
    }
}

fn blocks(page: &Path) -> Vec<Block> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for line in fs::read_to_string(page).unwrap().lines() {
        match (line.trim_start().strip_prefix("```"), &mut open) {
            (Some(info), None) => {
                open = Some((line.find('`').unwrap(), Block { info: info.into(), text: String::new() }))
            }
            (Some(_), _) => blocks.extend(open.take().map(|(_, block)| block)),
            (None, Some((indent, block))) => block.text += &format!("{}\n", line.get(*indent..).unwrap_or_default()),
            (None, None) => {}
        }
    }
    blocks
}

fn pages() -> Vec<PathBuf> {
    let docs = walkdir::WalkDir::new(workspace().join("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = docs.chain(["README.md", "runner/README.md"].map(|name| workspace().join(name)));
    pages.filter(|page| page.is_file() && page.extension().is_some_and(|end| end == "md")).collect()
}

/// The target of each link and image on a page that is neither a whole address nor a part of that page.
fn relative_links(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let starts = ["](", "]: ", "href=\"", "src=\""].into_iter().flat_map(|opening| text.split(opening).skip(1));
    let targets = starts.filter_map(|rest| rest.split([')', '"', '#', ' ', '\n']).next());
    targets.filter(|target| !target.is_empty() && !target.starts_with("https://")).map(String::from).collect()
}

/// crates.io drops a relative link unless the crate names its repository, and docs.rs resolves none.
#[test]
fn no_packaged_readme_has_a_relative_link_or_image() {
    let mut cargo = Command::new(env!("CARGO"));
    let listed = cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&listed.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    assert_eq!(packages.len(), 2);
    for package in packages {
        let [manifest, readme] = ["manifest_path", "readme"].map(|key| package[key].as_str().unwrap());
        assert_eq!(relative_links(&Path::new(manifest).with_file_name(readme)), [""; 0], "in {}", package["name"]);
    }
}

#[test]
fn every_link_of_the_checkouts_readme_leads_to_a_file() {
    let links = relative_links(&workspace().join("README.md"));
    assert!(links.contains(&"docs/report.png".into()));
    assert_eq!(Vec::from_iter(links.iter().filter(|link| !workspace().join(link).is_file())), [""; 0]);
}

/// The anchor of each heading on a page.
fn anchors(page: &Path) -> BTreeSet<String> {
    let text = fs::read_to_string(page).unwrap();
    let prose = text.split("```").step_by(2).flat_map(str::lines);
    prose.filter(|line| line.starts_with('#')).map(|line| anchor(line.trim_start_matches('#').trim())).collect()
}

#[test]
fn every_link_in_the_docs_leads_to_a_file_and_to_its_heading() {
    let (mut headings, mut broken) = (BTreeMap::new(), Vec::new());
    for page in pages().into_iter().chain([workspace().join("sources/README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').map_or((link, None), |(file, heading)| (file, Some(heading)));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has = |heading| headings.entry(target.clone()).or_insert_with(|| anchors(&target)).contains(heading);
            if !(target.exists() && heading.is_none_or(has)) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(headings.len() >= 10, "links to headings of only {} pages were found", headings.len());
    assert_eq!(broken, [""; 0]);
}

/// A scenario is a block with a `title` and no `extends` or `reach`. It must pass, unless its fence ends with `fails`.
#[test]
fn every_scenario_in_the_docs_runs() {
    let folder = Folder::new();
    folder.run(&["init", "."]).assert(0, &[]);
    let mut count = 0;
    for page in pages() {
        for block in blocks(&page)
            .iter()
            .filter(|block| block.has_key("title") && !block.has_key("extends") && !block.has_key("reach"))
        {
            count += 1;
            let name = format!("scenarios/{}-{count}.yaml", page.file_stem().unwrap().display());
            folder.write(&name, &block.text);
            folder.run(&["run", &name]).assert(i32::from(block.info.ends_with(" fails")), &[]);
        }
    }
    assert!(count >= 3, "only {count} scenarios were found");
}

/// A position is a block with `reach`.
#[test]
fn every_position_in_the_docs_is_reached() {
    let folder = Folder::new();
    let positions = Vec::from_iter(pages().iter().flat_map(|page| blocks(page)).filter(|block| block.has_key("reach")));
    for Block { text, .. } in &positions {
        folder.write("position.yaml", text);
        folder.run(&["reach", "position.yaml", "--out", "opening.yaml", "--timeout", "300"]).assert(0, &[]);
        folder.run(&["run", "opening.yaml"]).assert(0, &["1 passed"]);
    }
    assert!(positions.len() >= 2, "only {} positions were found", positions.len());
}

#[test]
fn an_organiser_gets_from_nothing_to_a_sheet() {
    let folder = Folder::new();
    for block in blocks(&workspace().join("docs/rulings.md")) {
        if block.has_key("extends") {
            folder.write("club.yaml", &block.text);
        }
        for command in block.text.lines().filter_map(|line| line.strip_prefix("dune-rules ")) {
            folder.run(&Vec::from_iter(command.split(' '))).assert(0, &[]);
        }
    }
    assert!(folder.read("sheet.html").contains("<h1>Club night</h1>"));
    assert_eq!(folder.read("changes.html").matches("<article").count(), 2);
}

/// Follows the tutorial in an empty folder. Each line of output that it shows must come, in that order; `…` stands
/// for the rest of a line. A block whose fence names a file is what `play` saved there, or else is saved there.
#[test]
fn the_tutorial_can_be_followed() {
    let folder = Folder::new();
    let mut commands: Vec<(String, Vec<String>)> = Vec::new();
    let follow = |commands: &mut Vec<(String, Vec<String>)>| {
        for (command, shown) in commands.drain(..) {
            let typed = shown.iter().filter_map(|line| Some(format!("{}\n", typed_in(line)?))).collect::<String>();
            let ran = folder.pipe(&command.split(' ').collect::<Vec<_>>(), &typed);
            let said = if ran.out.is_empty() { &ran.err } else { &(ran.err.clone() + &ran.out) };
            let mut lines = said.lines();
            for line in shown.iter().filter(|line| !matches!(line.trim(), "" | "…")) {
                let fits = |said: &str| line.strip_suffix('…').map_or(said == line, |start| said.starts_with(start));
                assert!(lines.any(fits), "`dune-rules {command}` did not go on to say\n{line}\nin:\n{said}");
            }
        }
    };
    for Block { info, text } in blocks(&workspace().join("docs/writing-scenarios.md")) {
        if let Some(name) = info.split(' ').find(|word| word.ends_with(".yaml")) {
            follow(&mut commands);
            match fs::read_to_string(folder.path().join(name)) {
                Ok(saved) => assert_eq!(saved, text, "what {name} holds"),
                Err(_) => drop(folder.write(name, text)),
            }
        } else if info == "console" {
            for line in text.lines() {
                match line.strip_prefix("$ dune-rules ") {
                    Some(command) => commands.push((command.into(), Vec::new())),
                    None => commands.last_mut().unwrap().1.push(line.into()),
                }
            }
        }
    }
    follow(&mut commands);
    let saved =
        ["scenarios/who-is-next.yaml", "scenarios/tie.yaml", "scenarios/full-hand.yaml", "scenarios/auction.yaml"];
    folder.run(&[&["lint"], &saved[..]].concat()).assert(0, &["4 files checked: 0 errors, 0 warnings"]);
}

/// What follows the prompt of `play`.
fn typed_in(line: &str) -> Option<&str> {
    let (prompt, typed) = line.split_once("> ")?;
    (prompt.is_empty() || prompt.starts_with("as ")).then_some(typed)
}
