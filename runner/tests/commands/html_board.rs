//! The drawn board of a scenario's page, in headless Chromium. The checks are in `html_board/`: each sets views of its
//! own on the board, and measures what the browser has drawn.

use serde_json::{Value, json};

use crate::{
    html::{browse_in_window, page_of},
    support::{Folder, passing},
};

/// A window, and the width of the figure in it.
#[derive(Clone, Copy)]
struct Screen([u16; 2], u16);

const PHONE: Screen = Screen([500, 844], 374);
const DESKTOP: Screen = Screen([1280, 800], 560);

/// What a script sees on a page that holds only the board.
fn on_board(Screen(window, width): Screen, script: &str) -> Option<Value> {
    let folder = Folder::new();
    folder.write("game.yaml", passing());
    folder.run(&["run", "game.yaml", "--html", "report"]).assert(0, &[]);
    let script = format!("{{ const width = {width};\n{}\n{script} }}", include_str!("html_board/stage.js"));
    browse_in_window(window, &page_of(&folder, "game"), "", &script)
}

#[test]
fn in_chromium_every_piece_of_every_crowd_lies_inside_its_place_and_covers_no_other() {
    let places = dune_engine::Place::ALL.iter().count();
    for screen in [PHONE, DESKTOP] {
        let Some(seen) = on_board(screen, include_str!("html_board/crowds.js")) else { return };
        assert_eq!(seen, json!([{"faults": [], "pieces": places * (1..=14).sum::<usize>()}]));
    }
}

#[test]
fn in_chromium_every_name_lies_inside_its_territory_and_a_lone_piece_leaves_it_clear() {
    let Some(seen) = on_board(DESKTOP, include_str!("html_board/names.js")) else { return };
    assert_eq!(seen, json!([{"faults": [], "names": 42}]));
}

#[test]
fn in_chromium_each_kind_of_force_is_counted_apart_and_a_tap_says_what_is_there() {
    let script = "
        show({
            'board.carthag@11': {emperor: {regular: 5, elite: 2}, 'bene-gesserit': {regular: 1, advisors: 3}, guild: 0, spice: 0},
            'board.polar-sink@0': {fremen: {elite: 1}, spice: 4},
            'factions.richese.no-field': {at: 'polar-sink@0', value: 0},
        });
        see(all('.piece[data-place]').map((it) => [it.dataset.faction, it.classList.value, it.textContent, !!it.querySelector('.star')]));
        see(tap(one('.piece[data-faction=emperor][data-place]')), tap(one('.piece.token')));
        show({'factions.richese.no-field': {at: 'polar-sink@0', value: 'hidden'}});
        see(text('.map-caption'), tap(one('.piece.token')), tap(one('.seat')), tap(place('red-chasm@7')));";
    let Some(seen) = on_board(PHONE, script) else { return };
    let wanted = json!([
        [
            ["bene-gesserit", "forces piece", "1", false],
            ["bene-gesserit", "advisors piece", "3", false],
            ["emperor", "forces piece", "5", false],
            ["emperor", "forces elite piece", "2", true],
            ["fremen", "forces elite piece", "1", true],
            ["spice", "spice piece", "4", false],
            ["richese", "token piece", "0", false],
        ],
        "Carthag: 1 Bene Gesserit force, 3 Bene Gesserit advisors, 5 Emperor regular forces, 2 Emperor elite forces.",
        "Polar Sink: 1 Fremen elite force, 4 spice, the Richese No-Field token (numbered 0).",
        "Polar Sink: the Richese No-Field token (face down).",
        "",
        "The player circle of Atreides, at sector 2.",
        "Red Chasm: nothing.",
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_the_mobile_stronghold_holds_its_forces_beside_the_map_and_points_at_its_place() {
    let Some(seen) = on_board(DESKTOP, include_str!("html_board/stronghold.js")) else { return };
    assert_eq!(seen, json!([[]]));
}

#[test]
fn in_chromium_a_tap_tells_of_the_mobile_stronghold_a_tech_token_and_sandtrout_and_the_key_has_only_what_is_there() {
    let script = "
        const key = () => (fitKey(), [...boardKey.querySelectorAll('[data-shown-with]')].filter((it) => it.offsetWidth).length);
        const crew = {'board.hidden-mobile-stronghold': {ixians: {regular: 3, elite: 1}}};
        show({});
        see(one('.mobile').getBoundingClientRect().width, key());
        show(crew);
        see(tap(one('.hull')), one('.tether').getBoundingClientRect().width, key());
        show({
            ...crew, 'mobile-stronghold': 'red-chasm@7', turn: 2, storm: 7, sandtrout: 'waiting', phase: 'shipment',
            'tech-income': 2, 'factions.atreides.tech-tokens': ['heighliners', 'spice-production'],
        });
        see(text('.map-caption'), ...all('.pointer, .tech, .sandtrout').map((it) => (one('.map-caption').click(), tap(it))), key());";
    let Some(seen) = on_board(DESKTOP, script) else { return };
    let wanted = json!([
        0,
        0,
        "Hidden Mobile Stronghold: 3 Ixian Suboids, 1 Ixian Cyborg. It is not on the map yet.",
        0,
        3,
        "Hidden Mobile Stronghold: 3 Ixian Suboids, 1 Ixian Cyborg. It points at Red Chasm. It is in the storm.",
        "The Spice Production token of Atreides.",
        "The Heighliners token of Atreides, with 2 spice on it.",
        "Sandtrout waits for the next worm.",
        "Red Chasm: the pointer of the Hidden Mobile Stronghold. It is in the storm.",
        4,
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_every_faction_has_a_colour_of_its_own() {
    let script = format!(
        "const colour = (id) => getComputedStyle(document.body.appendChild(make('i', {{'data-faction': id}}))).getPropertyValue('--faction');
        see(new Set(['nobody', ...{}].map(colour)).size);",
        json!(dune_engine::Faction::ALL)
    );
    let Some(seen) = on_board(DESKTOP, &script) else { return };
    assert_eq!(seen, json!([dune_engine::Faction::ALL.len() + 1]));
}

#[test]
fn in_chromium_the_holdings_have_the_words_of_the_ixians_and_the_tleilaxu() {
    let script = "
        const view = asView({
            turn: 2, phase: 'revival', 'tech-income': 1, sandtrout: 'waiting', 'mobile-stronghold': 'basin@9',
            'board.hidden-mobile-stronghold': {ixians: {elite: 1}},
            'factions.ixians.reserves': {regular: 2, elite: 4}, 'factions.ixians.tanks': 1,
            'factions.ixians.revival-offer': {leader: 'ctair-pilru', spice: 0},
            'factions.tleilaxu.traitors': 'hidden', 'factions.tleilaxu.face-dancers': 'hidden',
            'factions.tleilaxu.revealed-face-dancers': ['cheap-hero'], 'factions.tleilaxu.tech-tokens': ['axlotl-tanks'],
        });
        const rows = holdings([['ixians', 2], ['tleilaxu', 5]], view).flatMap((card) => [...card.querySelectorAll('dt')]);
        see(...rows.map((label) => `${label.textContent}: ${label.nextSibling.textContent}`));";
    let Some(seen) = on_board(DESKTOP, script) else { return };
    let wanted = json!([
        "reserves: 2 Suboids, 4 Cyborgs",
        "tanks: 1 Suboid",
        "revival offer: C'tair Pilru for 0 spice",
        "Face Dancers: hidden",
        "revealed Face Dancers: Cheap Hero",
        "Tech Tokens: Axlotl Tanks (1 spice on it)",
        "Hidden Mobile Stronghold: Ixians 1 Cyborg",
        "Hidden Mobile Stronghold points at: Basin",
        "Sandtrout: waiting",
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_the_board_marks_changes_a_destroyed_shield_wall_and_the_storm_once_it_is_placed() {
    let script = "
        const marked = () => all('.place').filter((it) => getComputedStyle(it).stroke !== 'none').map((it) => it.dataset.place).sort();
        const storm = () => [one('.storm').dataset.sector, one('.storm').getBoundingClientRect().width > 0];
        const isRubble = () => getComputedStyle(land('shield-wall')).fill.includes('rubble');
        const token = (at) => ({'factions.richese.no-field': {at, value: 'hidden'}});
        const before = {'board.basin@9': {guild: 2}, 'board.carthag@11': {guild: 1, atreides: 1}, 'board.arrakeen@10': {guild: 1}};
        const after = {'board.carthag@11': {atreides: 1, guild: 1, spice: 0}, 'board.arrakeen@10': {guild: 3}, ...token('meridian@1')};
        show({...after, turn: 0, storm: 1, 'shield-wall': 'standing'});
        see(marked(), storm(), isRubble());
        show({...after, turn: 1, storm: 9, 'shield-wall': 'destroyed'}, before);
        see(marked(), storm(), isRubble(), all('.board .gone').map((it) => placeAt(middle(it))));
        see(tap(place('basin@9')), tap(place('shield-wall@8')));
        show({turn: 1});
        see(storm()[1]);";
    let Some(seen) = on_board(DESKTOP, script) else { return };
    let wanted = json!([
        [],
        ["1", false],
        false,
        ["arrakeen@10", "basin@9", "meridian@1"],
        ["9", true],
        true,
        ["basin@9"],
        "Basin: nothing. Before: 2 Spacing Guild forces. It is in the storm.",
        "Shield Wall, sector 8: nothing. The Shield Wall is destroyed.",
        false,
    ]);
    assert_eq!(seen, wanted);
}

#[test]
fn in_chromium_the_enlarged_map_is_legible_follows_the_game_and_leaves_the_controls_free() {
    let script = "
        const key = (key, shiftKey) => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, shiftKey, bubbles: true}));
        const isInSight = (element) => document.elementsFromPoint(...middle(element)).some((it) => it.matches('.place'));
        const [button, pane] = [one('.enlarge'), one('.map-pane')];
        document.body.style.setProperty('--controls-height', '70px');
        show({'board.red-chasm@7': {spice: 8}}, {});
        see(button.ariaLabel);
        button.click();
        see(button.ariaLabel, Math.min(...printed('.name text').map(fontHeight)) >= 11, innerHeight - pane.getBoundingClientRect().bottom);
        see(isInSight(place('red-chasm@7')), isInSight(place('bight-of-the-cliff@15')));
        show({'board.bight-of-the-cliff@15': {guild: 1}}, {});
        see(isInSight(place('red-chasm@7')), isInSight(one('.piece[data-place]')));
        key('ArrowRight', true);
        see(pane.scrollLeft > 0);
        key('Escape');
        see(pane.clientWidth, document.activeElement === button);
        show({phase: 'battle', battle: {in: 'gara-kulon'}});
        button.click();
        see(isInSight(land('gara-kulon')));
        button.click();
        see(pane.clientWidth);";
    let Some(seen) = on_board(PHONE, script) else { return };
    let (open, close) = ("Enlarge the map", "Close the enlarged map");
    assert_eq!(seen, json!([open, close, true, 70, true, false, false, true, true, 374, true, true, 374]));
}

#[test]
fn in_chromium_the_figure_is_the_largest_square_that_fits_its_box() {
    let script = "
        for (const size of ['width: 300px', 'width: 300px; height: 500px', 'width: 500px; height: 300px']) {
            for (const layout of ['block', 'flex; align-items: start', 'grid; grid-template: 100% / 100%; align-items: start']) {
                figure.parentNode.style = `${size}; display: ${layout}`;
                see([figure.offsetWidth, figure.offsetHeight]);
            }
        }";
    let Some(seen) = on_board(DESKTOP, script) else { return };
    assert_eq!(seen, json!(vec![[300, 300]; 9]));
}
