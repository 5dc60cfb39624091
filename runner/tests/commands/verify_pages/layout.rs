//! Columns, and headings that must be kept whole.

use super::{
    IN_TEXT, NOWHERE, THERE, assert_on_each_page, assert_verdicts,
    books::{book, saved, text, tree},
};

/// The letters in a full line of a column. In Courier at 10 points, each is 6 points wide.
const MEASURE: usize = 16;

#[derive(Clone, Copy)]
enum Order {
    ByColumn,
    ByRow,
    /// Each row is one `TJ`.
    RowAtOnce,
}

/// A page of these columns, `gutter` points apart.
fn columns(columns: &[[&str; 4]], gutter: usize, order: Order) -> String {
    let pitch = 6 * MEASURE + gutter;
    let start = |column: usize, row: usize| format!("1 0 0 1 {} {} Tm", 50 + column * pitch, 700 - 12 * row);
    let cell = |column: usize, row: usize| format!("{} ({}) Tj ", start(column, row), columns[column][row]);
    let row_at_once = |row: usize| {
        let padded = |line: &str| format!("({line}) -{} ", 100 * (pitch - 6 * line.len()));
        format!("{} [{}] TJ ", start(0, row), columns.iter().map(|lines| padded(lines[row])).collect::<String>())
    };
    let across = 0..columns.len();
    let operators: String = match order {
        Order::ByColumn => across.flat_map(|column| (0..4).map(move |row| cell(column, row))).collect(),
        Order::ByRow => (0..4).flat_map(|row| across.clone().map(move |column| cell(column, row))).collect(),
        Order::RowAtOnce => (0..4).map(row_at_once).collect(),
    };
    format!("BT /Mono 10 Tf {operators} ET\n")
}

/// The same columns on a page for each order of drawing and each width of gutter.
fn settings(lines: &[[&str; 4]]) -> Vec<String> {
    let orders = [Order::ByColumn, Order::ByRow, Order::RowAtOnce];
    orders.into_iter().flat_map(|order| [5, 12, 80].map(|gutter| columns(lines, gutter, order))).collect()
}

const LEFT: [&str; 4] = ["Battle Determine", "Whoever has more", "forces there now", "wins the battle."];
const MIDDLE: [&str; 4] = ["Spice Collection", "and Nexus", "A worm comes and", "eats everything."];
const RIGHT: [&str; 4] = ["Storm", "It moves onward.", "Leader Revival", "Pay its strength"];

#[test]
fn headings_on_one_baseline_are_not_merged() {
    let side_by_side = text(50, 700, 18, "Storm") + &text(320, 700, 18, "Spice Blow");
    let contents = text(50, 700, 12, "Storm") + &text(50, 600, 12, "Spice Blow");
    let verdicts = [(2, "Storm", THERE), (2, "Spice Blow", THERE), (2, "Storm Spice Blow", NOWHERE)];
    assert_verdicts(&saved(book(&[contents, side_by_side])), &verdicts);
}

#[test]
fn two_columns_are_parted_in_any_order_and_at_any_gutter() {
    let pages = settings(&[LEFT, RIGHT]);
    let verdicts = [
        ("Battle Determine", THERE),
        ("Storm", THERE),
        ("Leader Revival", THERE),
        ("more forces", IN_TEXT),
        ("Battle Determine Storm", NOWHERE),
        ("now Leader", NOWHERE),
    ];
    assert_on_each_page(&saved(book(&pages)), pages.len(), &verdicts);
}

#[test]
fn a_heading_wraps_within_the_middle_one_of_three_columns() {
    let pages = settings(&[LEFT, MIDDLE, RIGHT]);
    let verdicts = [
        ("Battle Determine", THERE),
        ("Spice Collection and Nexus", THERE),
        ("Storm", THERE),
        ("the battle Spice", IN_TEXT),
        ("Storm and Nexus", NOWHERE),
    ];
    assert_on_each_page(&saved(book(&pages)), pages.len(), &verdicts);
}

#[test]
fn a_space_at_the_end_of_a_line_does_not_bridge_the_gutter() {
    let left = LEFT.map(|line| format!("{line} "));
    let pages = [Order::ByColumn, Order::ByRow].map(|it| columns(&[left.each_ref().map(|it| &**it), RIGHT], 6, it));
    assert_on_each_page(&saved(book(&pages)), pages.len(), &[("Battle Determine", THERE), ("Storm", THERE)]);
}

#[test]
fn a_large_heading_stands_beside_smaller_text_on_other_baselines() {
    let body = |y| text(200, y, 9, "and the other column goes on");
    let page =
        [text(50, 700, 24, "Spice Blow"), body(700), body(689), body(678), text(50, 672, 24, "and Nexus"), body(667)];
    assert_on_each_page(&saved(book(&[page.concat()])), 1, &[("Spice Blow and Nexus", THERE)]);
}

#[test]
fn a_heading_over_both_columns_is_whole_though_its_space_is_over_the_gutter() {
    // `Force` is 61 points wide, so the space is at 146 to 153, and the gutter at 146 to 152.
    let page = text(85, 720, 24, "Force Movement") + &columns(&[LEFT, RIGHT], 6, Order::ByRow);
    let verdicts = [("Force Movement", THERE), ("Movement", IN_TEXT), ("Storm", THERE)];
    assert_on_each_page(&saved(book(&[page])), 1, &verdicts);
}

#[test]
fn spaced_letters_and_small_capitals_are_not_split() {
    let pages = [
        "4 Tc (SPICE BLOW) Tj",
        "18 Tc (SPICE BLOW) Tj",
        "(S P I C E   B L O W) Tj",
        "[(S) -500 (P) -480 (I) -500 (C) -520 (E) -1200 (B) -500 (L) -450 (O) -500 (W)] TJ",
        "(S) Tj /F 13 Tf (PICE ) Tj /F 18 Tf (B) Tj /F 13 Tf (LOW) Tj",
        "3 Tc (S) Tj /F 13 Tf (PICE ) Tj /F 18 Tf (B) Tj /F 13 Tf (LOW) Tj",
        "(S) Tj 48 0 Td (B) Tj /F 13 Tf -36 0 Td (PICE) Tj 48 0 Td (LOW) Tj",
        "/F 40 Tf (S) Tj /F 12 Tf (PICE BLOW) Tj",
        "(SPICE  BLOW) Tj",
        "/Mono 18 Tf (SPICE BLOW) Tj",
    ];
    let pages = pages.map(|it| format!("q BT /F 18 Tf 50 700 Td {it} ET Q ") + &text(400, 700, 18, "Storm"));
    let verdicts = [("Spice Blow", THERE), ("Storm", THERE), ("Spice", IN_TEXT), ("Blow", IN_TEXT)];
    assert_on_each_page(&saved(book(&pages)), pages.len(), &verdicts);
}

#[test]
fn justified_text_makes_no_heading_and_splits_none() {
    let line = |y| text(50, y, 10, "the full lines of this paragraph run across it");
    let paragraph = |loose: &str| format!("{} q BT /F 10 Tf 50 688 Td {loose} ET Q {}", line(700), line(676));
    let pages = [
        paragraph("12 Tw (Storm moves on and on) Tj"),
        paragraph("[(Storm) -800 (moves) -800 (on)] TJ"),
        paragraph("(goes into the) Tj") + &text(50, 664, 10, "storm."),
        paragraph("90 Tw (Spice Blow) Tj"),
        paragraph("90 Tw (Storm moves) Tj"),
    ];
    let mut verdicts = [1, 2, 3, 5].map(|page| (page, "Storm", IN_TEXT)).to_vec();
    verdicts.push((4, "Spice Blow", THERE));
    assert_verdicts(&saved(book(&pages)), &verdicts);
}

#[test]
fn columns_are_found_on_a_turned_page() {
    let page = columns(&[LEFT, MIDDLE, RIGHT], 12, Order::ByRow) + &text(50, 500, 12, "Bribery");
    let turns =
        ["1 0 0 1 0 0", "0 1 -1 0 900 0", "-1 0 0 -1 600 800", "0 -1 1 0 -300 800", "0.9998 0.02 -0.02 0.9998 0 0"];
    let mut pdf = book(&turns.map(|turn| format!("{} {turn} cm {page}", text(20, 20, 12, "Setup"))));
    tree(&mut pdf).set("Rotate", 90);
    let verdicts = ["Spice Collection and Nexus", "Storm", "Bribery", "Setup"].map(|heading| (heading, THERE));
    assert_on_each_page(&saved(pdf), turns.len(), &verdicts);
}
