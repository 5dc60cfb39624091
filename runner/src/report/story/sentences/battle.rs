//! The course of a battle: the reveal, traitors, the totals and the winner.

use std::collections::BTreeMap;

use dune_engine::{BattleTotal, Card, Faction, Happening, Leader, Phase, Rule, Strength, Territory, Verb, Viewer};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{
    seen::Seen,
    words::{capitalized, cards, listed, says, territory, traitor_card},
};
use crate::run::{
    outcome::Scene,
    recorded_views::{Section, TableViews},
};

#[derive(Deserialize)]
struct Battle {
    #[serde(rename = "in")]
    territory: Territory,
    aggressor: Faction,
    winner: Option<Faction>,
    #[serde(default)]
    traitors: Vec<Leader>,
    plans: BTreeMap<Faction, IgnoredAny>,
    #[serde(default)]
    audit: Value,
}

/// The battle before and after the scene, unless the scene starts it.
fn course(seen: &Seen) -> Option<(Battle, Battle)> {
    let is_chosen = seen.verb() == Some(Verb::Fight);
    if is_chosen || seen.scene.at.phase != Phase::Battle {
        return None;
    }
    seen.before(Section::Table, "battle").zip(seen.after(Section::Table, "battle"))
}

/// What comes before the deaths of leaders.
pub(super) fn opening(seen: &Seen) -> Vec<String> {
    let Some((old, new)) = course(seen) else { return Vec::new() };
    let Scene { before, after, .. } = seen.scene;
    // Everyone sees a side take back its plan, though only that side's view shows it.
    let is_withdrawn = |&side: &Faction| is_known(before, side.into(), side) && !is_known(after, side.into(), side);
    let withdrawn = new.plans.keys().copied().filter(is_withdrawn);
    let mut lines = Vec::from_iter(withdrawn.map(|side| format!("{}.", says(side, "take back the committed plan"))));
    if new.aggressor != old.aggressor {
        lines.push(format!("{}.", says(new.aggressor, "are now the aggressor")));
    }
    let are_revealed = |views| new.plans.keys().all(|&side| is_known(views, Viewer::Public, side));
    if are_revealed(after) && !are_revealed(before) {
        lines.push("Both plans are revealed.".to_owned());
    }
    let betrayers = new.traitors.iter().filter(|leader| !old.traitors.contains(leader));
    lines.extend(betrayers.map(|&card| format!("{} is revealed as a traitor.", capitalized(traitor_card(card)))));
    if seen.applies(Rule::CardLasgunExplosion) {
        lines.push(format!("A Lasgun meets a Shield, and {} explodes.", territory(new.territory)));
    }
    lines
}

/// The winner, the totals and an audit.
pub(super) fn result(seen: &Seen) -> Vec<String> {
    let Some((old, new)) = course(seen) else { return Vec::new() };
    let totals =
        seen.events.iter().filter_map(|it| if let Happening::Totalled(total) = it { Some(total) } else { None });
    let mut totals: Vec<&BattleTotal> = totals.collect();
    totals.sort_by_key(|total| Some(total.faction) != new.winner);
    let score = match totals[..] {
        [own, other] if own.sum() == other.sum() => format!(", on a tie at {}", own.sum()),
        [own, other] => format!(", by {} to {}", own.sum(), other.sum()),
        _ => String::new(),
    };
    let winner = new.winner.filter(|_| old.winner.is_none());
    let win =
        winner.map(|winner| format!("{} the battle in {}{score}.", says(winner, "win"), territory(new.territory)));
    let audited = Vec::<Card>::deserialize(&new.audit).ok().filter(|seen| !seen.is_empty() && new.audit != old.audit);
    let audit = audited.map(|seen| format!("The audit shows {}.", cards(&seen)));
    win.into_iter().chain(totals.into_iter().map(sum)).chain(audit).collect()
}

/// Whether the viewer knows all of a side's plan. No advantage discloses its spice alone.
fn is_known(views: &TableViews, viewer: Viewer, side: Faction) -> bool {
    let plan = &views.fact(Some(viewer), Section::Table, "battle")["plans"][side.id()];
    plan.is_object() && plan["spice"] != "hidden"
}

fn sum(total: &BattleTotal) -> String {
    let forces = format!("{} {}", total.forces, if total.counts_undialed { "undialed" } else { "dialed" });
    let others = [(total.leader, "for the leader"), (total.bonus, "for the Kwisatz Haderach")];
    let others = others.into_iter().filter(|(part, _)| *part > Strength::default());
    let parts = [forces].into_iter().chain(others.map(|(part, what)| format!("{part} {what}")));
    format!("{} {}: {}.", says(total.faction, "total"), total.sum(), listed(parts, "and"))
}
