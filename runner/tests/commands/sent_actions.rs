//! What `docs/protocol.md` says of actions on the line, held to what the runner sends.

use std::fs;

use dune_engine::forms::Form;
use dune_engine::{Action, Verb};
use serde_json::{Map, Value, json};

use crate::support::workspace;

/// The cells of each row of the table under a heading.
fn rows_under(heading: &str) -> Vec<Vec<String>> {
    let page = fs::read_to_string(workspace().join("docs/protocol.md")).unwrap();
    let section = page.lines().skip_while(|line| *line != heading).skip(1).take_while(|line| !line.starts_with('#'));
    let cells = |row: &str| row.split('|').skip(1).map(|cell| cell.trim().to_owned()).collect();
    section.filter(|line| line.starts_with("| `")).map(cells).collect()
}

#[cfg(unix)]
#[test]
fn an_adapter_receives_each_example_as_the_page_prints_it() {
    let examples = rows_under("## Actions");
    assert!(examples.len() > 20);
    // No example is legal at `predict`, where each is tried.
    let branch = |row: &Vec<String>| {
        let action = row[0].trim_matches('`');
        let colon = if action.contains(':') { "" } else { ":" };
        format!("  '{action}':\n    - guild {action}{colon}\n      refused: game.out-of-turn\n")
    };
    let head = "title: A test\nstart: {game: advanced, factions: [bene-gesserit, fremen, guild]}\nbranches:\n";
    let folder = crate::support::Folder::new();
    folder.write("a.yaml", head.to_owned() + &examples.iter().map(branch).collect::<String>());
    let engine = format!("tee -a sent.jsonl | '{}' serve", env!("CARGO_BIN_EXE_dune-rules"));
    let ran = folder.run(&["run", "a.yaml", "-j", "1", "--engine", &engine]);
    assert_ne!(ran.code, 2, "{ran:?}");

    let requests = folder.read("sent.jsonl");
    let requests = requests.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let sent: Vec<Value> = requests.filter_map(|request| request.get("action").cloned()).collect();
    let printed: Vec<Value> =
        examples.iter().map(|row| serde_json::from_str(row[1].trim_matches('`')).unwrap()).collect();
    assert_eq!(sent, printed);
}

/// Any value of a required argument.
fn some_value(form: &Form) -> Value {
    match form {
        Form::Number(_) | Form::Forces => json!(1),
        Form::Faction => json!("guild"),
        Form::Place => json!("carthag"),
        Form::Word(words) => json!((words.list)()[0].0),
        Form::List(item) => json!([some_value(item)]),
        Form::Either(forms) => some_value(&forms[0]),
        _ => panic!("no value is known for {form:?}"),
    }
}

/// The optional arguments of a verb that are sent even when they are 0 or false.
fn sent_when_zero(verb: Verb) -> Vec<String> {
    let Some(Form::Keys(keys)) = verb.declared().arguments else { return Vec::new() };
    let (required, optional): (Vec<_>, Vec<_>) = keys.named.into_iter().partition(|key| key.required);
    let is_sent = |name: &str, form: &Form| {
        let zero = match form {
            Form::Number(_) | Form::Strength | Form::Forces => json!(0),
            Form::Flag => json!(false),
            _ => return false,
        };
        let others = required.iter().map(|key| (key.name.clone(), some_value(&key.form)));
        let arguments: Map<_, _> = others.chain([(name.to_owned(), zero)]).collect();
        let action: Action = serde_json::from_value(json!({verb.id(): arguments})).unwrap();
        json!(action)[verb.id()].get(name).is_some()
    };
    optional.into_iter().filter(|key| is_sent(&key.name, &key.form)).map(|key| key.name).collect()
}

#[test]
fn the_page_says_what_zero_means_for_just_those_optional_arguments_that_are_sent_as_zero() {
    let words = |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>();
    let mut listed = Vec::new();
    for row in rows_under("## Arguments left out").iter().filter(|row| !row[3].is_empty()) {
        for verb in words(&row[1]) {
            listed.extend(words(&row[0]).into_iter().map(|key| format!("{verb}.{key}")));
        }
    }
    let of_verb = |verb: &Verb| sent_when_zero(*verb).iter().map(|key| format!("{verb}.{key}")).collect::<Vec<_>>();
    let mut sent: Vec<String> = Verb::ALL.iter().flat_map(of_verb).collect();
    listed.sort();
    sent.sort();
    assert_eq!(listed, sent);
}
