//! Says what came of the search for a position.

use super::{
    failure::drawn,
    style::{BAD, DOUBTFUL, paint},
};
use crate::{
    explore::reach::{NoWay, Proof, Shortfall, Stretch, Way},
    input::text::{counted, joined},
    scenario::{Expected, NamedPosition, write, write_start::under},
};

/// The most values that are listed in one place.
const MOST_LISTED: usize = 20;
const ONE_GAME: &str = "help: `--case basic` or `--case advanced` asks for one game";

/// The items of `steps` that a way adds, with a comment over each stretch.
pub fn way_lines(way: &Way) -> Vec<String> {
    let lines = |Stretch { caption, steps }: &Stretch| {
        Vec::from_iter([format!("# {caption}")].into_iter().chain(steps.iter().map(write::step).flat_map(write::item)))
    };
    way.stretches.iter().flat_map(lines).collect()
}

/// Notes on what a way could not do without.
pub fn notes(way: &Way) -> impl Iterator<Item = String> + use<> {
    let questions = joined(&way.provisional, ", ");
    let notes = [
        way.is_at_a_later_point
            .then(|| "it stops where `until` holds, but not at the first such point of that turn".to_owned()),
        (!questions.is_empty()).then(|| format!("it is provisional on {questions}; no way was found that is not")),
    ];
    notes.into_iter().flatten().map(|note| format!("{} {note}", paint(DOUBTFUL, "note:")))
}

/// Why there is no way to show. Only a count is ever called a proof.
pub fn no_way_lines(no_way: &NoWay, position: &NamedPosition) -> Vec<String> {
    match no_way {
        NoWay::Unplayable => {
            vec![format!("{} the steps before `reach` do not pass", paint(BAD.bold(), "no way found:"))]
        }
        NoWay::Misdeal(draw) => {
            vec![format!(
                "{} `deal` names {}, which is not there to be drawn",
                paint(BAD.bold(), "no way found:"),
                drawn(*draw)
            )]
        }
        NoWay::Impossible(Proof { values, why }, game) => {
            let what = match values.len() {
                0 => "that point cannot come",
                1 => "this value cannot hold",
                _ => "these values cannot hold together",
            };
            let listed = listed(values.iter().filter_map(|index| position.expected.get(*index)).map(value));
            let within = game.map(|game| format!(" in the {game} game")).unwrap_or_default();
            let head = format!("{} {what}{within}", paint(BAD.bold(), "impossible:"));
            [head]
                .into_iter()
                .chain(listed)
                .chain([format!("because {why}")])
                .chain(game.map(|_| ONE_GAME.into()))
                .collect()
        }
        NoWay::GaveUp(shortfall) => gave_up(shortfall, position),
    }
}

fn gave_up(shortfall: &Shortfall, position: &NamedPosition) -> Vec<String> {
    let games = counted(shortfall.games, "game");
    let mut lines = vec![format!(
        "{} the search gave up after {games}, so there may still be one",
        paint(BAD.bold(), "no way found:")
    )];
    let Some(nearest) = shortfall.nearest() else {
        let point = position
            .until
            .as_ref()
            .map_or("a point at which those values could hold".into(), |it| format!("`until: {}`", write::until(it)));
        lines.push(format!("none of them came to {point}"));
        if position.until.is_some_and(|until| until.prompt.is_some()) {
            lines.push("help: reach the phase in which that prompt comes, and write the steps that open it".into());
        }
        return lines;
    };
    let apart = shortfall.never_together();
    if apart.is_empty() {
        if shortfall.has_both_games {
            lines.extend(
                ["it came to the position, but by no script that passes in both games", ONE_GAME].map(String::from),
            );
        } else {
            lines.push("it came to the position, but by no way that it could write as steps".into());
        }
        return lines;
    }
    lines
        .push(if apart.len() == 1 { "it never met this value:" } else { "it never met these values together:" }.into());
    lines.extend(listed(apart.iter().filter_map(|index| position.expected.get(*index)).map(value)));
    let wrong = position.expected.iter().zip(nearest).filter(|(it, actual)| !it.value.is_met_by(actual, &it.path));
    let wrong = wrong.map(|(it, actual)| value(&Expected { value: actual.clone(), ..it.clone() }));
    lines.extend(under(
        "the nearest game met all but these, where it had",
        listed(wrong).map(|it| it.trim().to_owned()),
    ));
    lines.push("help: ask for fewer values, give the hard part as `steps`, or allow a longer `--timeout`".into());
    lines
}

fn value(expected: &Expected) -> String {
    let (path, value) = (write::short_path(expected), write::view_value(&expected.path, &expected.value));
    format!("{}: {{{path}: {value}}}", expected.viewer)
}

fn listed(values: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    let mut values = Vec::from_iter(values);
    if let Some(more) = values.len().checked_sub(MOST_LISTED).filter(|more| *more > 1) {
        values.truncate(MOST_LISTED);
        values.push(format!("and {more} more"));
    }
    values.into_iter().map(|value| format!("  {value}"))
}
