//! How a scenario's page tells its games, in headless Chromium.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use crate::{
    html::{browse, browse_in_window, page_of},
    support::{Folder, workspace},
};

/// What the scripts of these tests may call.
const READER: &str = "
    const every = (selector) => [...document.querySelectorAll(selector)];
    const said = () => every('.sentences p').map((it) => it.textContent);
    const piecesIn = (place) => every(`.piece[data-place=\"${place}\"]`).map((it) => `${it.dataset.faction} ${it.textContent}`);
    const rows = (table) => every(`${table} tr`).map((row) => [...row.cells].map((cell) => cell.textContent).join('|'));
    const follow = (address) => { location.hash = address; dispatchEvent(new HashChangeEvent('hashchange')); };
    const pressUntil = (key, isThere) => { for (let left = 200; left && !isThere(); left--) press(key); };";

/// The Guild has 5 spice, and ships 3 forces at half price. Then it wins a battle by 3 + 5 to 1 + 2.
const BATTLE: &str = "title: A battle
cites: [shipment.cost, battle.total]
start:
  game: basic
  factions: [harkonnen, guild]
  deal:
    hands: {guild: [truthtrance]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 3, to: carthag}
  - guild ship: {forces: 1, to: carthag}
    refused: shipment.one
branches:
  they fight:
    - guild done
    - fight: {in: carthag, between: [guild, harkonnen]}
    - guild truthtrance: {ask: harkonnen, whether: {spice-at-least: 10}}
    - harkonnen answer: yes
    - guild plan: {leader: staban-tuek, dial: 3}
    - harkonnen plan: {leader: captain-iakin-nefud, dial: 1}
    - expect:
        public: {battle.winner: guild}
  they only count:
    - expect:
        guild: {spice: 3}
";

fn page_with(text: &str, exit_code: i32) -> (Folder, PathBuf) {
    let folder = Folder::new();
    folder.write("game.yaml", text);
    folder.run(&["run", "game.yaml", "--html", "report"]).assert(exit_code, &[]);
    let page = page_of(&folder, "game");
    (folder, page)
}

fn of_the_suite(path: &str) -> String {
    fs::read_to_string(workspace().join("scenarios").join(path)).unwrap()
}

/// What a script sees on the page of a scenario that passes.
fn read(text: &str, fragment: &str, script: &str) -> Option<Value> {
    browse(&page_with(text, 0).1, fragment, &format!("{{ {READER} {script} }}"))
}

#[test]
fn in_chromium_an_action_shows_its_effect_and_a_later_consequence_has_its_own_moment() {
    let script = "see(said(), piecesIn('meridian@2'));
        pressUntil('ArrowRight', () => !piecesIn('meridian@2').length);
        see(said(), text('output'), text('.own a'));";
    let scenario = of_the_suite("17-bene-gesserit/advisors-die-like-any-force.yaml");
    let Some(seen) = read(&scenario, "case=1&step=3", script) else { return };
    let wanted = json!([
        ["The Bene Gesserit send an advisor to Meridian (sector 2), along with the shipment."],
        ["bene-gesserit 1", "emperor 1"],
        [
            "The storm moves 1 sector, to sector 2.",
            "The Bene Gesserit lose 1 advisor in Meridian (sector 2) to the storm.",
            "The Emperor loses 1 force in Meridian (sector 2) to the storm.",
        ],
        "During step 4 of 5",
        "bene-gesserit.advisors.vulnerable",
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_a_refusal_after_a_check_does_not_bring_back_the_dead() {
    let script = "const there = () => piecesIn('the-minor-erg@5');
        see(there()); press('ArrowRight'); see(there(), said().includes('A Lasgun meets a Shield, and the Minor Erg explodes.'));
        press('ArrowRight'); press('ArrowRight'); see(text('output'), there());";
    let scenario = of_the_suite("22-cards/explosion-clears-the-whole-territory.yaml");
    let Some(seen) = read(&scenario, "case=2&step=14", script) else { return };
    assert_eq!(seen, json!([["atreides 2"], [], true, "Step 16 of 17", []]));
}

#[test]
fn in_chromium_a_step_has_the_sentence_that_explain_gives() {
    let sentence = "The Guild ships 3 forces to Carthag for 2 spice.";
    let (folder, _) = page_with(BATTLE, 0);
    folder.run(&["explain", "game.yaml", "--as", "public"]).assert(0, &[sentence]);
    let Some(seen) = read(BATTLE, "case=1&step=2", "see(said())") else { return };
    assert_eq!(seen, json!([[sentence]]));
}

#[test]
fn in_chromium_a_battle_is_one_card_and_a_truthtrance_shows_its_question() {
    let script = "see(text('.truthtrance p'));
        follow('case=1&step=8'); see(text('.truthtrance p'), rows('.battle')[1]);
        press('v'); press('v'); see(rows('.battle')[1]);
        follow('case=1&step=10'); see(text('.battle h3'), rows('.battle'));";
    let Some(seen) = read(BATTLE, "case=1&step=6", script) else { return };
    let question = "Spacing Guild to Harkonnen: “Do you have at least 10 spice?”";
    let wanted = json!([
        format!("{question} not yet answered"),
        format!("{question} yes"),
        "Leader|not yet chosen|hidden",
        "Leader|not yet chosen|Staban Tuek",
        "Battle in Carthag",
        [
            "|Harkonnenaggressor|Spacing Guild wins",
            "Leader|Captain Iakin Nefud|Staban Tuek",
            "Dial|1|3",
            "Weapon|none|none",
            "Defense|none|none",
            "Total|1 dialed + 2 leader = 3|3 dialed + 5 leader = 8",
        ],
    ]);
    assert_eq!(seen, wanted);
}

/// Our engine, but it hides a plan as a whole, has no `audit`, and does not give the Harkonnen's view.
#[cfg(unix)]
const SPARE_ENGINE: &str = "
import json, subprocess, sys
ours = subprocess.Popen([sys.argv[1], 'serve'], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
for line in sys.stdin:
    print(line, end='', file=ours.stdin, flush=True)
    reply = json.loads(ours.stdout.readline())
    if battle := reply.get('view', {}).get('battle'):
        del battle['audit']
        battle['plans'] = {side: 'hidden' if plan['dial'] == 'hidden' else plan for side, plan in battle['plans'].items()}
    if 'view' in reply and json.loads(line)['viewer'] == 'harkonnen':
        reply = {'unsupported': 'no such view'}
    print(json.dumps(reply), flush=True)
";

#[cfg(unix)]
#[test]
fn in_chromium_the_battle_of_an_engine_with_spare_views_is_told_too() {
    let folder = Folder::new();
    folder.write("game.yaml", BATTLE);
    folder.write("spare.py", SPARE_ENGINE);
    let engine = format!("python3 spare.py '{}'", env!("CARGO_BIN_EXE_dune-rules"));
    folder.run(&["run", "game.yaml", "--engine", &engine, "--html", "report"]).assert(0, &["2 passed"]);
    let script = format!(
        "{{ {READER} see(rows('.battle')[2].split('|').at(-1)); press('ArrowRight'); see(said());
        press('ArrowRight'); see(said()[0]); }}"
    );
    let Some(seen) = browse(&page_of(&folder, "game"), "case=1&step=8", &script) else { return };
    let revealed = ["The Harkonnen commit a battle plan.", "Both plans are revealed."];
    assert_eq!(seen, json!(["hidden", revealed, "The Guild wins the battle in Carthag."]));
}

#[test]
fn in_chromium_an_answer_goes_to_its_own_question_when_two_are_open() {
    let scenario = "title: Two questions
start:
  game: basic
  factions: [harkonnen, guild]
  deal:
    hands: {guild: [truthtrance], harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild truthtrance: {ask: harkonnen, whether: {spice-at-least: 10}}
  - harkonnen truthtrance: {ask: guild, whether: {spice-at-least: 6}}
  - guild answer: no
  - expect: {public: {prompt.factions: [harkonnen]}}
";
    let Some(seen) = read(scenario, "", "see(every('.truthtrance p').map((it) => it.textContent))") else { return };
    let wanted = [
        "Spacing Guild to Harkonnen: “Do you have at least 10 spice?” not yet answered",
        "Harkonnen to Spacing Guild: “Do you have at least 6 spice?” no",
    ];
    assert_eq!(seen, json!([wanted]));
}

#[test]
fn in_chromium_a_long_game_is_entered_by_its_battle_ends_with_its_winner_and_says_its_ruling() {
    let script = "follow('step=99'); see(text('.winners'), text('.verdict .ruled'));
        const entry = every('.controls option').find((it) => it.textContent.includes('Battle in'));
        one('.controls select').value = entry.value; one('.controls select').dispatchEvent(new Event('change'));
        see(entry.textContent, said(), every('.controls optgroup').map((it) => it.label));
        follow('step=0'); let isSaid = false;
        pressUntil('ArrowRight', () => (isSaid ||= text('.told').includes('do not fight at all'))); see(isSaid);";
    let Some(seen) = read(&of_the_suite("10-battle/ruling-battle-under-the-storm.yaml"), "", script) else { return };
    let wanted = json!([
        "Winner: Atreides",
        "its own ruling battle-under-storm is “battle” here, not our default: They fight, with only the forces that they have in that sector.",
        "Turn 2: Battle in Sietch Tabr: Atreides and Fremen",
        ["The Atreides choose to fight the Fremen in Sietch Tabr."],
        ["Set-up", "Turn 1", "Turn 2"],
        false,
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_a_rules_link_opens_at_the_step_that_shows_it_and_marks_that_step() {
    let (folder, page) = page_with(BATTLE, 0);
    let link = format!("{}#rule=shipment.cost\"", page.file_name().unwrap().display());
    assert!(folder.read("report/rules/shipment.cost.html").contains(&link));
    let script = "const marked = () => every('.script .shows').map((it) => it.textContent.trim());
        see(text('output'), text('.own a'), marked(), every('.marks i').length);
        follow('case=2'); see(text('output'));
        follow('rule=battle.total'); see(text('[aria-current]'), said()[0]);";
    let Some(seen) = read(BATTLE, "rule=shipment.cost", script) else { return };
    let wanted = json!([
        "Step 2 of 10",
        "shipment.cost",
        ["- guild ship: {forces: 3, to: carthag}"],
        1,
        "Step 2 of 4",
        "they fight",
        "The Guild wins the battle in Carthag, by 8 to 3.",
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_a_view_hides_another_factions_refusal_and_checks() {
    let script = "see(said(), every('.applied li').length, text('.script p'));
        follow('case=2&step=3&view=harkonnen'); see(said());
        follow('case=2&step=3&view=guild'); see(said()[0], text('.applied a'));
        follow('case=2&step=4'); see(said());
        follow('case=2&step=4&view=all'); see(said());";
    let Some(seen) = read(BATTLE, "case=2&step=3", script) else { return };
    let wanted = json!([
        ["The Guild tries something, in secret."],
        0,
        "The YAML shows everything, whichever view is chosen. So does the verdict.",
        ["The Guild tries something, in secret."],
        "The Guild may not ship 1 force to Carthag.",
        "shipment.one",
        ["The scenario checks what only the Guild may see."],
        ["The Guild has 3 spice."],
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_a_failure_opens_in_its_view_at_its_step_and_is_hidden_from_other_views() {
    let (_folder, page) = page_with(&BATTLE.replace("{spice: 3}", "{spice: 4}"), 1);
    let script = format!(
        "{{ {READER} see(location.hash, text('output'), text('.verdict a'), text('.failure span'), text('.failure ins'));
        see(every('.failure a').some((it) => it.getAttribute('href') === '../rules/shipment.cost.html'), text('.about .terms li'), said());
        follow('case=2&step=4&view=harkonnen'); see(text('.failure')); }}"
    );
    let Some(seen) = browse(&page, "", &script) else { return };
    let wanted = json!([
        "#case=2&step=4&view=guild",
        "Step 4 of 4",
        "at step 4",
        "Step 4 fails, at game.yaml:25",
        "  + spice: 3",
        true,
        "failed The game did not go as the scenario says.",
        ["The scenario expects that the Guild has 4 spice, but the Guild has 3 spice."],
        "The cause of the failure is not for this view to know. Show every secret",
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_the_address_keeps_its_place_through_a_branch_tab_and_the_skip_link() {
    let script = "follow(every('.cases a')[1].hash); see(location.hash);
        one('.skip').click(); see(location.hash, document.activeElement.localName);
        follow('main'); see(location.hash);
        follow('case=99&step=-1&moment=x&view=__proto__&rule=constructor'); see(text('output'));";
    let Some(seen) = read(BATTLE, "case=1&step=2&view=guild", script) else { return };
    let address = "#case=2&step=2&view=guild";
    assert_eq!(seen, json!([address, address, "main", address, "The start"]));
}

#[test]
fn in_chromium_the_controls_the_board_and_the_words_are_in_view_together() {
    let long_title = BATTLE.replace("A battle", &"A battle with a long title ".repeat(8));
    let (_folder, page) = page_with(&long_title, 0);
    let script = "const isInView = (selector) => {
            const {top, bottom, left, right} = one(selector).getBoundingClientRect();
            const covering = document.elementFromPoint((left + right) / 2, bottom - 3);
            return top > -1 && bottom <= innerHeight + 1 && left >= 0 && right <= innerWidth && one(selector).contains(covering);
        };
        see(...['.controls', '.board-box', '.sentences'].map(isInView), document.documentElement.scrollWidth <= innerWidth);";
    for window in [[1280, 800], [500, 844]] {
        let Some(seen) = browse_in_window(window, &page, "case=1&step=2", script) else { return };
        assert_eq!(seen, json!([true, true, true, true]), "{window:?}");
    }
}
