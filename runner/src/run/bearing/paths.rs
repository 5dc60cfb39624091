//! Which kind of value each view path shows.

use dune_engine::{Faction, PromptKind};

use crate::{
    scenario::view::ViewPath,
    sources::{
        Decides,
        Subject::{self, *},
    },
};

/// Paths, in which `*` is any key, with the subject of all that lies under each. `prompt` and `may` have none: they
/// show who is asked and what may be played.
const SUBJECTS: &[(&str, Subject)] = &[
    ("turn", Turn),
    ("phase", Phase),
    ("storm", Storm),
    ("next-storm", NextStorm),
    ("next-spice", NextSpice),
    ("order", Order),
    ("queue", Queue),
    ("board.*.spice", MapSpice),
    ("board.*.*", Forces),
    ("shield-wall", ShieldWall),
    ("inflation", Inflation),
    ("discards.treachery", Discards),
    ("discards.size", Discards),
    ("discards.treachery-cards", Discards),
    ("discards.*", SpiceCards),
    ("truthtrance", Truthtrance),
    ("auction.card", AuctionCard),
    ("auction.*", Auction),
    ("battle.voice", Plans),
    ("battle.plans", Plans),
    ("battle.winner", BattleWinner),
    ("battle.traitors", BattleWinner),
    ("battle.audit", Audit),
    ("battle.watched", Plans),
    ("battle.*", Battle),
    ("winners", Winners),
    ("victory", Winners),
    ("mobile-stronghold", MobileStronghold),
    ("sandtrout", SpiceCards),
    ("tech-income", TechTokens),
    ("factions.*.spice", Spice),
    ("factions.*.bribes", Spice),
    ("factions.*.shown-spice", Spice),
    ("factions.*.hand", Hand),
    ("factions.*.hand-size", Hand),
    ("factions.*.traitors", Traitors),
    ("factions.*.traitor-choices", Traitors),
    ("factions.*.prediction", Prediction),
    ("factions.*.reserves", Forces),
    ("factions.*.tanks", Forces),
    ("factions.*.leaders", Leaders),
    ("factions.*.dead-leaders", Leaders),
    ("factions.*.face-down-leaders", Leaders),
    ("factions.*.captives", Leaders),
    ("factions.*.ally", Allies),
    ("factions.*.allies", Allies),
    ("factions.*.battle-losses", KwisatzHaderach),
    ("factions.*.kwisatz-haderach", KwisatzHaderach),
    ("factions.*.cache", Cache),
    ("factions.*.no-field", NoField),
    ("factions.*.last-no-field", NoField),
    ("factions.*.storm-dial", Storm),
    ("factions.*.sealed-bid", Auction),
    ("factions.*.shown-bid", Auction),
    ("factions.*.tech-tokens", TechTokens),
    ("factions.*.card-choices", Hand),
    ("factions.*.face-dancers", FaceDancers),
    ("factions.*.revealed-face-dancers", FaceDancers),
    ("factions.*.gholas", Leaders),
    ("factions.*.revival-limit", RevivalTerms),
    ("factions.*.revival-offer", RevivalTerms),
];

/// The subject of the first row that covers the path. A path that stops above the rows, as in `battle: none`, has the
/// subjects of all of them.
pub fn subjects(path: &ViewPath) -> Vec<Subject> {
    let mut found = Vec::new();
    for &(pattern, subject) in SUBJECTS {
        if pattern.split('.').zip(&path.0).all(|(wanted, &key)| wanted == "*" || wanted == key) {
            found.push(subject);
            if pattern.split('.').count() <= path.0.len() {
                break;
            }
        }
    }
    found
}

/// The faction whose value this is. Captives and gholas are other factions' leaders, so they have none.
pub fn owner(path: &ViewPath) -> Option<Faction> {
    match path.0[..] {
        ["factions", _, "captives" | "gholas"] => None,
        ["factions", faction, ..] | ["board", _, faction, ..] => faction.parse().ok(),
        _ => None,
    }
}

/// Whether a rule could have changed the value at this path. For `prompt` and `may`, that is whether it decides who acts.
pub fn is_decided_by(path: &ViewPath, rule: &Decides) -> bool {
    let is_anothers = rule.of.zip(owner(path)).is_some_and(|(own, owner)| own != owner);
    match subjects(path) {
        none if none.is_empty() => rule.prompts.iter().any(|prompt| prompt.kind() == PromptKind::Decision),
        subjects => !is_anothers && subjects.iter().any(|subject| rule.values.contains(subject)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::format::views::{FACTION, VIEW};

    #[test]
    fn every_path_of_a_view_has_a_subject() {
        let of_factions = FACTION.keys().filter(|&key| key != "may").map(|key| vec!["factions", "guild", key]);
        for path in VIEW.keys().filter(|&key| key != "prompt").map(|key| vec![key]).chain(of_factions).map(ViewPath) {
            assert!(!subjects(&path).is_empty(), "`{path}` needs a row in SUBJECTS");
        }
    }

    #[test]
    fn a_path_has_its_own_subject_or_all_those_below_it() {
        assert_eq!(subjects(&ViewPath(vec!["board", "arrakeen", "spice"])), [MapSpice]);
        assert_eq!(subjects(&ViewPath(vec!["board", "arrakeen", "guild"])), [Forces]);
        assert_eq!(subjects(&ViewPath(vec!["board", "arrakeen"])), [MapSpice, Forces]);
    }
}
