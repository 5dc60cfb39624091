//! The games in which two engines part, in a player's words.

use dune_engine::Viewer;

use super::{
    failure::rule_lines,
    style::{BAD, FAINT, GOOD, PLACE, paint},
};
use crate::{
    explore::{
        bots::Play,
        compare::{Group, How, Parting},
    },
    input::text::{counted, joined, printable},
    run::engine::{Broke, Refused},
    scenario::write,
    sources::Sources,
};

/// Unless all are asked for: the games shown for a group, the rules given in words, and the paths shown for a game.
const MOST_GAMES: usize = 3;
const MOST_IN_WORDS: usize = 3;
const MOST_PATHS: usize = 4;

pub fn describe(Group { rules, games }: &Group, sources: &Sources, verbose: bool) -> String {
    let under = if rules.is_empty() { "where no rule is named" } else { "under:" };
    let mut lines = vec![format!("{} {} {under}", paint(BAD.bold(), "DIFFER"), counted(games.len(), "game"))];
    let wanted = if verbose || rules.len() <= MOST_IN_WORDS { usize::MAX } else { 1 };
    lines.extend(indented(rules.iter().flat_map(|rule| rule_lines(rule.id(), sources).into_iter().take(wanted))));
    for (name, parting) in games.iter().take(if verbose { usize::MAX } else { MOST_GAMES }) {
        lines.extend(indented([name.clone()].into_iter().chain(indented(account(parting, verbose)))));
    }
    if let Some(more @ 1..) = games.len().checked_sub(MOST_GAMES).filter(|_| !verbose) {
        lines.push(paint(FAINT, format!("  and {} (--verbose shows all)", counted(more, "more game"))));
    }
    lines.join("\n") + "\n"
}

fn indented(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {line}"))
}

fn account(Parting { place, after, how, .. }: &Parting, verbose: bool) -> Vec<String> {
    let mut lines = Vec::from_iter(place.iter().map(|place| paint(PLACE, place)));
    lines.extend(after.iter().map(|(at, play)| match play {
        Play::Act(faction, action) => format!("at {at}, after `{}`", write::act(*faction, action)),
        Play::LetPass => format!("at {at}, after that goes by"),
    }));
    let sides = |[ours, theirs]: [String; 2]| {
        [paint(BAD, format!("- that engine: {theirs}")), paint(GOOD, format!("+ this engine: {ours}"))]
    };
    let broke = |whose: &str, Broke(how): &Broke| {
        let how = indented(how.lines().map(|line| printable(line).into_owned()));
        Vec::from_iter([paint(BAD, format!("{whose} engine broke"))].into_iter().chain(how))
    };
    match how {
        How::Verdicts(verdicts) => lines.extend(sides(verdicts.each_ref().map(verdict))),
        How::Positions(positions) => lines.extend(sides(positions.map(|at| at.to_string()))),
        How::Views(unlike) => {
            let shown = if verbose { unlike.len() } else { unlike.len().min(MOST_PATHS) };
            for it in &unlike[..shown] {
                lines.push(match it.viewer {
                    Viewer::Public => format!("{}, in the public view:", it.path),
                    viewer => format!("{}, in the view of {viewer}:", it.path),
                });
                lines.extend(indented(sides(it.values.each_ref().map(|value| write::view_value(&it.path, value)))));
            }
            lines.extend((shown < unlike.len()).then(|| format!("and {}", counted(unlike.len() - shown, "more path"))));
        }
        How::OursBroke(how) => lines.extend(broke("this", how)),
        How::TheirsBroke(how) => lines.extend(broke("that", how)),
    }
    lines
}

fn verdict(refusal: &Option<Refused>) -> String {
    match refusal {
        None => "accepted".into(),
        Some(Refused { rules, reason, .. }) if rules.is_empty() => format!("refused: {}", printable(reason)),
        Some(Refused { rules, reason, .. }) => format!("refused under {}: {}", joined(rules, ", "), printable(reason)),
    }
}
