//! The HTML report: its files, and its pages in headless Chromium.

use std::{
    env, fs,
    io::{ErrorKind, Write, stderr},
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::{
    small_suite::{AWKWARD, storm},
    support::Folder,
};

/// Atreides ship 2 of their 10 reserves to the Imperial Basin for 4 of their 10 spice. The second branch fails on line 18.
const SHIPMENT: &str = "title: A shipment
cites: [shipment.cost]
start: {game: basic, factions: [atreides, harkonnen]}
steps:
  - until: storm
  - atreides dial: 3
  - harkonnen dial: 0
  - until: {phase: shipment, faction: atreides}
branches:
  they ship:
    - atreides ship: {forces: 2, to: imperial-basin@9}
    - expect:
        atreides: {spice: 6}
  they do not:
    - expect:
        atreides:
          reserves: 10
          spice: 6
";

fn reported() -> Folder {
    let folder = Folder::new();
    folder.write("scenarios/ship.yaml", format!("\u{feff}{}", SHIPMENT.replace('\n', "\r\n")));
    let text = json!(AWKWARD);
    let branch = format!("notes: {text}\nbranches:\n  {text}: [expect: {{public: {{turn: 2}}}}]\n");
    folder.write("scenarios/odd #1 100%.yaml", storm(AWKWARD, 8) + &branch);
    folder.write("scenarios/later.yaml", "title: Later\nfrom: opening.yaml\nsteps: [expect: {public: {storm: 8}}]\n");
    folder.write("scenarios/opening.yaml", storm("An opening", 8));
    folder.write("scenarios/invalid.yaml", format!("{text}: 1\n"));
    folder.run(&["run", "--html", "report"]).assert(2, &["3 passed, 2 failed"]);
    folder
}

pub fn page_of(folder: &Folder, stem: &str) -> PathBuf {
    let mut pages = fs::read_dir(folder.path().join("report/cases")).unwrap().map(|entry| entry.unwrap().path());
    pages.find(|page| page.file_name().unwrap().to_string_lossy().starts_with(stem)).unwrap()
}

/// Opens a copy of the page from disk at `fragment`, in a phone's width and with no network, then runs `script` in it.
/// Gives what the script passed to `see`, and any error of the page's own. None if there is no Chromium.
pub fn browse(page: &Path, fragment: &str, script: &str) -> Option<Value> {
    browse_in_window([500, 900], page, fragment, script)
}

/// As [`browse`], in a window of this width and height. Chromium makes none narrower than 500.
pub fn browse_in_window([width, height]: [u16; 2], page: &Path, fragment: &str, script: &str) -> Option<Value> {
    const BEFORE: &str = "<!doctype html><script>const seen = []; onerror = (error) => seen.push(error);
        const see = (...values) => seen.push(...values), one = (selector) => document.querySelector(selector);
        const text = (selector) => one(selector)?.textContent;
        const press = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
        </script>";
    const AFTER: &str = "<script>onload = () => document.body.replaceChildren(
        'SEEN' + JSON.stringify(seen).replace(/[<>&\\u00a0]/g, (c) => '\\\\u00' + c.charCodeAt().toString(16)) + 'SEEN')</script>";
    let probe = page.with_file_name("probe.html");
    fs::write(&probe, format!("{BEFORE}{}<script>{script}</script>{AFTER}", fs::read_to_string(page).unwrap()))
        .unwrap();
    let (named, profile) = (env::var_os("CHROMIUM"), Folder::new());
    // Chrome comes first, as in `.ci/run`.
    let has_chrome = named.is_none() && Command::new("google-chrome").arg("--version").output().is_ok();
    let usual = if has_chrome { "google-chrome" } else { "chromium" };
    // Chromium will not start as root with its sandbox on.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    let ran = Command::new(named.as_deref().unwrap_or(usual.as_ref()))
        .args(is_root.then_some("--no-sandbox"))
        .args(["--headless", "--disable-gpu", &format!("--window-size={width},{height}"), "--dump-dom"])
        .args(["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"])
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .arg(format!("file://{}#{fragment}", probe.display()))
        .output();
    if named.is_none() && ran.as_ref().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        // Not `eprintln!`, which the test harness would swallow.
        stderr()
            .write_all(b"skipped: no `google-chrome` or `chromium` on PATH; set CHROMIUM to either to run this test\n")
            .unwrap();
        return None;
    }
    let ran = ran.unwrap();
    let dom = String::from_utf8_lossy(&ran.stdout);
    let seen = dom.split("SEEN").nth(1).unwrap_or_else(|| panic!("{dom}\n{}", String::from_utf8_lossy(&ran.stderr)));
    Some(serde_json::from_str(seen).unwrap())
}

#[test]
fn every_link_leads_to_a_file_and_no_page_has_a_users_markup() {
    let folder = reported();
    let files = WalkDir::new(folder.path().join("report")).into_iter().map(|entry| entry.unwrap().into_path());
    let mut links = 0;
    for page in files.filter(|file| file.extension().is_some_and(|end| end == "html")) {
        let html = fs::read_to_string(&page).unwrap();
        assert!(!html.contains("<img") && !html.contains("src=\"http"), "{}", page.display());
        for link in html.split(" href=\"").skip(1).chain(html.split(" src=\"").skip(1)) {
            let target = link.split(['"', '#']).next().unwrap();
            if !target.is_empty() && !target.starts_with("https://") {
                assert!(page.parent().unwrap().join(target).is_file(), "{target} in {}", page.display());
                links += 1;
            }
        }
    }
    assert!(links > 1000, "{links}");
}

#[test]
fn a_rules_page_has_its_graded_sources_questions_and_scenarios() {
    let html = fs::read_to_string(reported().path().join("report/rules/storm.first-dial.html")).unwrap();
    for text in [
        "Dune-Rulebook.pdf#page=7\"",
        "tag inferred",
        // The revised rulebook's PDF has two pages before its first.
        "Get the PDF, and see its page 6",
        "id=\"first-storm-damage\"",
        "our default in",
        "An opening</a>",
        "engine/src/",
    ] {
        assert!(html.contains(text), "`{text}` is not in:\n{html}");
    }
}

#[test]
fn a_report_replaces_an_earlier_one_and_nothing_else() {
    let folder = reported();
    let (stale, notes) = (page_of(&folder, "ship"), folder.write("report/notes.txt", "Mine"));
    folder.run(&["run", "scenarios/opening.yaml", "--html", "report"]).assert(0, &[]);
    assert!(!stale.exists() && notes.exists());

    let own = folder.write("site/index.html", "Mine");
    folder.run(&["run", "--html", "site"]).assert(2, &["index.html is in the way"]);
    assert_eq!(fs::read_to_string(own).unwrap(), "Mine");
}

#[test]
fn in_chromium_the_keys_step_through_a_game_and_switch_the_view() {
    let script = "const forces = () => text('[data-place=\"imperial-basin@9\"][data-faction=atreides] text');
        const spice = (faction) => text(`.holdings [data-faction=${faction}] dd`);
        see(text('output'), forces(), spice('atreides'));
        press('v'); see(spice('atreides'), spice('harkonnen'));
        press('ArrowLeft'); see(text('.now').trim(), text('.own a'), location.hash);
        press('ArrowLeft'); see(forces(), spice('atreides'), one('.storm').getAttribute('transform'));
        see(document.querySelectorAll('.sector').length, document.documentElement.scrollWidth <= innerWidth);";
    let folder = reported();
    let Some(seen) = browse(&page_of(&folder, "ship"), "case=1&step=6", script) else { return };
    let (step, address) = ("- atreides ship: {forces: 2, to: imperial-basin@9}", "#case=1&step=5&view=atreides");
    // Sector 11 is at the top, so the middle of sector 4 is 50 degrees below due east.
    let storm = "rotate(50)";
    let wanted = json!([
        "Step 6 of 6",
        "2",
        "hidden",
        "6",
        "hidden",
        step,
        "shipment.cost",
        address,
        null,
        "10",
        storm,
        18,
        true
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_a_page_opens_at_its_failure_and_shows_inherited_steps() {
    let folder = reported();
    let script = "see(text('[aria-current]'), text('.failure del'), text('ins'),
        [...document.querySelectorAll('.now.broke')].map((line) => line.textContent.trim()))";
    let Some(seen) = browse(&page_of(&folder, "ship"), "", script) else { return };
    let lines = ["- expect:", "atreides:", "reserves: 10", "spice: 6"];
    assert_eq!(seen, json!(["they do not", "  - spice: 6", "  + spice: 10", lines]));

    let seen = browse(&page_of(&folder, "later"), "step=2&view=nobody", "see(text('.script h2'), text('.now'))");
    assert_eq!(seen, Some(json!(["opening.yaml", "  - atreides dial: 7"])));
}

#[test]
fn in_chromium_the_search_finds_rules_and_scenarios_and_text_stays_text() {
    let folder = reported();
    let script = "const links = () => [...document.querySelectorAll('#found a')].map((link) => link.textContent);
        see(links().includes('storm.first-dial'), links().includes('setup.decks'));
        one('#search').value = 'muad onerror'; one('#search').dispatchEvent(new Event('input'));
        see(links(), text('#count'), document.images.length);";
    let Some(seen) = browse(&folder.path().join("report/index.html"), "q=rulebook+p7", script) else { return };
    assert_eq!(seen, json!([true, false, [AWKWARD], "0 rules and 1 scenario", 0]));

    let seen = browse(&page_of(&folder, "odd"), "", "see(document.title, text('.notes'), document.images.length)");
    assert_eq!(seen, Some(json!([AWKWARD, AWKWARD, 0])));
}
