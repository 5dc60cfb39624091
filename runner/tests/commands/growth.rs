//! Below the limits, time and memory grow no faster than the job. The measures are a call's own CPU time and peak
//! memory. A busy machine can stretch a CPU time, so times are compared only by [`assert_within`].

use std::{env, fs, process::Command};

use nix::sys::{
    resource::{UsageWho, getrusage},
    time::TimeValLike,
};
use serde_json::Value;

use crate::support::{Folder, Ran};

const BINARY: &str = env!("CARGO_BIN_EXE_dune-rules");
/// The variable that holds the arguments of a call to measure, one a line.
const METERED: &str = "DUNE_RULES_METERED_CALL";
const TWO: &str = "atreides, harkonnen";
const SIX: &str = "atreides, bene-gesserit, emperor, fremen, guild, harkonnen";
const TURN_ONE: &str = "expect: {public: {turn: 1}}";
/// How often a time is measured before it counts as too long.
const TRIES: usize = 4;

struct Cost {
    seconds: f64,
    megabytes: f64,
    ran: Ran,
}

/// Not a test, but the parent of one measured call: the system keeps a single peak of memory for all the children of a
/// process.
#[test]
#[ignore = "the other tests of this module start it"]
fn meter() {
    let Ok(arguments) = env::var(METERED) else { return };
    let [out, err] = [".out", ".err"].map(|name| fs::File::create(name).unwrap());
    let status = Command::new(BINARY).args(arguments.lines()).stdout(out).stderr(err).status().unwrap();
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    let kilobytes = usage.max_rss() / if cfg!(target_os = "macos") { 1024 } else { 1 };
    fs::write(".cost", format!("{} {microseconds} {kilobytes}", status.code().unwrap_or(-1))).unwrap();
}

/// What a call costs in a folder where `a.yaml` has this text, and standard input has `input`.
fn cost_with_input(text: &str, arguments: &[&str], input: &str) -> Cost {
    let folder = Folder::new();
    folder.write("a.yaml", text);
    let mut meter = Command::new(env::current_exe().unwrap());
    meter.args(["--exact", "growth::meter", "--ignored"]).current_dir(folder.path());
    meter.env(METERED, arguments.join("\n")).env("NO_COLOR", "1").env_remove("GITHUB_ACTIONS");
    Ran::from(meter.stdin(fs::File::open(folder.write(".in", input)).unwrap()).output().unwrap()).assert(0, &[]);
    let [cost, out, err] = [".cost", ".out", ".err"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    let figures: Vec<f64> = cost.split(' ').map(|figure| figure.parse().unwrap()).collect();
    Cost { seconds: figures[1] / 1e6, megabytes: figures[2] / 1024.0, ran: Ran { code: figures[0] as i32, out, err } }
}

fn cost(text: &str, arguments: &[&str]) -> Cost {
    cost_with_input(text, arguments, "")
}

/// A scenario that idles to the first Shipment and Movement, and goes on with `rest`.
fn scenario(factions: &str, rest: &str) -> String {
    let start = format!("start: {{game: basic, factions: [{factions}], turns: 100}}");
    format!("title: A test\ncites: [storm.first-dial]\n{start}\nsteps:\n  - until: shipment\n{rest}")
}

fn steps(count: usize, step: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| format!("  - {}\n", step(number))).collect()
}

fn branches(count: usize, steps: &str) -> String {
    (0..count).fold("branches:\n".into(), |text, number| format!("{text}  b{number}: [{steps}]\n"))
}

/// A scenario of so many shared steps and so many branches.
fn branching(shared: usize, count: usize) -> String {
    scenario(TWO, &(steps(shared, |_| TURN_ONE.into()) + &branches(count, TURN_ONE)))
}

/// Asserts that a call takes less than `factor` times as long as a baseline. `measure` gives the baseline's seconds and
/// the call's cost. A call that does too much work is over in every try, and one that met a busy moment is not.
/// Returns what the call printed.
#[track_caller]
fn assert_within(factor: f64, measure: impl Fn() -> (f64, Cost)) -> Ran {
    let mut too_long = Vec::new();
    for _ in 0..TRIES {
        let (baseline, cost) = measure();
        if cost.seconds < factor * baseline {
            return cost.ran;
        }
        too_long.push(format!("{baseline} s became {} s", cost.seconds));
    }
    panic!("more than {factor} times as long in every try: {}", too_long.join(", "));
}

/// Asserts that a job of eight times the size takes less than twenty times as long, where its square would take
/// sixty-four. Returns what the larger call printed.
#[track_caller]
fn assert_linear(size: usize, call: impl Fn(usize) -> Cost) -> Ran {
    assert_within(20.0, || (call(size).seconds, call(8 * size)))
}

/// Asserts that `branches` after many shared steps add about as much time as they do after one.
#[track_caller]
fn assert_shared_once(arguments: &[&str], edit: impl Fn(String) -> String) -> Ran {
    let call = |shared, count| cost(&edit(branching(shared, count)), arguments);
    assert_within(3.0, || (call(1000, 1).seconds + call(1, 100).seconds, call(1000, 100)))
}

/// Asserts that a call takes less than 30 MB more than `run` does.
#[track_caller]
fn assert_little_memory(text: &str, arguments: &[&str]) -> Ran {
    let (plain, cost) = (cost(text, &["run", "a.yaml"]), cost(text, arguments));
    let (plain, taken) = (plain.megabytes, cost.megabytes);
    assert!(taken < plain + 30.0, "{arguments:?} takes {taken} MB, and `run` {plain} MB");
    cost.ran
}

#[test]
fn a_long_game_is_explained_in_little_memory() {
    let text = scenario(SIX, "  - until: {turn: 15}\n  - expect: {public: {turn: 15}}\n");
    assert_little_memory(&text, &["explain", "a.yaml"]).assert(0, &["turn 14, bidding", "pass a.yaml"]);
}

#[test]
fn many_steps_are_explained_and_reported_in_little_memory() {
    let text = scenario(SIX, &branches(100, &[TURN_ONE; 20].join(", ")));
    assert_little_memory(&text, &["explain", "a.yaml"]).assert(0, &["pass a.yaml::b99"]);
    assert_little_memory(&text, &["run", "a.yaml", "--html", "report"]).assert(0, &["100 passed"]);
}

#[test]
fn long_branches_are_not_all_kept_at_once() {
    let text = scenario(SIX, &branches(250, "until: {turn: 15}, expect: {public: {turn: 15}}"));
    assert_little_memory(&text, &["trace", "a.yaml"]).assert(0, &["a.yaml::b249  passed"]);
}

#[test]
fn the_scenes_of_long_branches_are_not_all_kept_at_once() {
    let text = scenario(TWO, &branches(60, "until: {turn: 15}, expect: {public: {turn: 15}}"));
    assert_little_memory(&text, &["run", "a.yaml", "--html", "report"]).assert(0, &["60 passed"]);
}

#[test]
fn lint_plays_shared_steps_once() {
    assert_shared_once(&["lint", "a.yaml"], |text| text).assert(0, &["1 file checked: 0 errors"]);
    let uncited = |text: String| text.replace("cites: [storm.first-dial]\n", "");
    assert_shared_once(&["lint", "a.yaml"], uncited).assert(1, &["cites no rule", "it last applies"]);
}

#[test]
fn lint_plays_shared_steps_once_for_branches_that_rely_on_chance() {
    let relying = |text: String| text.replace("turn: 1}}]", "discards.spice-a: broken-land}}]");
    assert_shared_once(&["lint", "a.yaml"], relying).assert(0, &["open chance gave the spice card `broken-land`"]);
}

#[test]
fn coverage_trace_and_the_html_report_read_shared_steps_once() {
    let refused = "- atreides bid: 1\n    refused: game.out-of-turn";
    let refusing = |text: String| text.replace(&format!("- {TURN_ONE}"), refused);
    assert_shared_once(&["coverage", "a.yaml"], refusing).assert(0, &[]);
    assert_shared_once(&["trace", "a.yaml"], refusing).assert(0, &["a.yaml::b99  passed"]);
    assert_shared_once(&["run", "a.yaml", "--html", "report"], |text| text).assert(0, &["100 passed"]);
}

#[test]
fn update_plays_shared_steps_once() {
    let wrong = |text: String| text.replacen("turn: 1}", "turn: 2}", 1);
    assert_shared_once(&["run", "a.yaml", "--update"], wrong).assert(0, &["updated 1 value", "100 passed"]);
}

/// Our engine as another one that names no rules, so that each case's open questions are looked for on the built-in one.
fn ruleless_engine() -> String {
    format!("'{BINARY}' serve | {{ read -r hello; echo \"$hello\" | sed 's/rules\":true/rules\":false/'; cat; }}")
}

#[test]
fn another_engine_is_asked_about_shared_steps_once() {
    let requests = |count| {
        let folder = Folder::new();
        folder.write("a.yaml", branching(500, count));
        let engine = format!("tee -a requests | {}", ruleless_engine());
        folder.run(&["run", "a.yaml", "--engine", &engine]).assert(0, &[&format!("{count} passed")]);
        fs::read_to_string(folder.path().join("requests")).unwrap().lines().count()
    };
    assert_eq!(requests(100), requests(1) + 99, "a further branch needs one view");
}

#[test]
fn our_engine_plays_shared_steps_once_beside_another() {
    let call = |shared, count| cost(&branching(shared, count), &["run", "a.yaml", "--engine", &ruleless_engine()]);
    let ran = assert_within(3.0, || (call(500, 1).seconds + call(1, 100).seconds, call(500, 100)));
    ran.assert(0, &["not checked: the standing checks, citations", "100 passed"]);
}

#[test]
fn expects_that_let_windows_go_by_are_read_in_linear_time() {
    let won = "  - until: {turn: 2, prompt: bid}\n  - harkonnen bid: 1\n  - atreides pass\n";
    let text = |count| scenario(TWO, &(won.to_owned() + &steps(count, |_| "expect: {public: {turn: 2}}".into())));
    assert_linear(2000, |count| cost(&text(count), &["trace", "a.yaml"])).assert(0, &["a.yaml  passed"]);
}

/// An `expect` of so many wrong values, each under another spelling of `turn`.
fn wrong_values(count: usize) -> String {
    let spelling = |number: usize| format!("{number:b}").replace('0', "-").replace('1', "_");
    let values: String = (0..count).map(|number| format!("        t{}urn: 7\n", spelling(number))).collect();
    format!("  - expect:\n      public:\n{values}")
}

#[test]
fn the_differences_of_a_shared_step_are_repeated_up_to_the_limit() {
    let folder = Folder::new();
    folder.write("a.yaml", scenario(TWO, &(wrong_values(2500) + &branches(10, TURN_ONE))));
    let ran = folder.run(&["run", "a.yaml", "--json", "run.json", "--junit", "run.xml", "--html", "report"]);
    ran.assert(1, &["0 passed, 10 failed", "all that differs is shown for a.yaml::b0"]);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for report in [&ran.out, &read("run.xml")] {
        assert_eq!(report.matches("+ turn: 1").count(), 5 * 2500 + 5 * 20);
    }
    let json: Value = serde_json::from_str(&read("run.json")).unwrap();
    for (case, listed, more_in) in [(0, 2500, Value::Null), (4, 2500, Value::Null), (5, 20, "a.yaml::b0".into())] {
        let failure = &json["cases"][case]["failure"];
        assert_eq!(failure["differences"].as_array().unwrap().len(), listed);
        assert_eq!((&failure["message"], &failure["more-in"]), (&"2500 values differ".into(), &more_in));
    }
}

#[test]
fn a_few_differences_of_a_shared_step_are_given_for_every_case() {
    let ran = cost(&scenario(TWO, &(wrong_values(25) + &branches(3, TURN_ONE))), &["run", "a.yaml"]).ran;
    assert_eq!(ran.assert(1, &[]).assert_lacks("is shown for").out.matches("+ turn: 1").count(), 75);
}

fn update(rest: &str) -> Cost {
    cost(&scenario(TWO, rest), &["run", "a.yaml", "--update"])
}

#[test]
fn update_leaves_aliased_values_in_linear_time() {
    let of_value = |n| format!("expect: {{atreides: {{spice: &n{n} 1}}, public: {{turn: *n{n}}}}}");
    let of_until = |n| format!("until: &p{n} {{turn: 1}}");
    let to_until = |n| format!("expect: {{public: *p{n}}}");
    let rest = |count| {
        let (untils, expects) = (steps(count, of_until), steps(count, to_until));
        format!(
            "{}{untils}  - until: {{turn: 2}}\n{expects}  - expect: {{public: {{turn: 9}}}}\n",
            steps(count, of_value)
        )
    };
    let ran = assert_linear(25, |count| update(&rest(count)));
    ran.assert(1, &["updated 1 value"]);
    assert_eq!(ran.err.matches("an alias shares it with another value").count(), 400);
}

#[test]
fn update_changes_an_anchored_value_whose_aliases_are_all_wrong_too() {
    let ran = update(&steps(3, |n| format!("expect: {{atreides: {{spice: &n{n} 7}}, public: {{turn: *n{n}}}}}"))).ran;
    ran.assert(0, &["updated 6 values", "{spice: &n2 10}, public: {turn: 1}"]);
}

#[test]
fn update_gives_the_column_of_a_value_far_along_a_line() {
    let padding = "é".repeat(3000);
    let before =
        format!("branches: {{{}: [{TURN_ONE}], b: [expect: {{atreides: {{spice: &{padding} ", &padding[..1000]);
    let ran = update(&format!("{before}1}}, public: {{turn: *{padding}}}}}]}}\n")).ran;
    ran.assert(1, &[&format!("a.yaml:6:{}\n", before.chars().count() + 1)]);
}

#[test]
fn update_mends_many_values_of_one_expect_in_linear_time() {
    assert_linear(2000, |count| update(&wrong_values(count))).assert(0, &["updated 16000 values"]);
}

#[test]
fn steps_piped_to_play_after_a_long_file_cost_what_they_do_after_a_short_one() {
    let call = |shared, typed| {
        let text = scenario(TWO, &steps(shared, |_| TURN_ONE.into()));
        cost_with_input(&text, &["play", "a.yaml"], &format!("{}quit\ny\n", format!("{TURN_ONE}\n").repeat(typed)))
    };
    let ran = assert_within(2.0, || (call(10_000, 1).seconds + call(1, 200).seconds, call(10_000, 200)));
    assert_eq!(ran.assert(0, &[]).out.matches("That holds").count(), 200);
}
