//! The course of a battle: the reveal, traitors, the totals and the winner.

use dune_engine::{BattleTotal, Card, Faction, Happening, Leader, Phase, Rule, Strength, Territory, Verb, Viewer};
use serde::Deserialize;
use serde_json::Value;

use super::{
    seen::Seen,
    words::{cards, listed, says, territory},
};
use crate::run::recorded_views::{Section, TableViews};

#[derive(Deserialize)]
struct Battle {
    #[serde(rename = "in")]
    territory: Territory,
    aggressor: Faction,
    winner: Option<Faction>,
    traitors: Vec<Leader>,
    audit: Value,
}

pub(super) fn of(seen: &Seen) -> Vec<String> {
    let is_chosen = seen.action().is_some_and(|(_, action)| action.verb() == Verb::Fight);
    if is_chosen || seen.scene.at.phase != Phase::Battle {
        return Vec::new();
    }
    let battles = seen.before::<Battle>(Section::Table, "battle").zip(seen.after::<Battle>(Section::Table, "battle"));
    let Some((old, new)) = battles else { return Vec::new() };
    let totals =
        seen.events.iter().filter_map(|it| if let Happening::Totalled(total) = it { Some(total) } else { None });
    let mut totals: Vec<&BattleTotal> = totals.collect();
    totals.sort_by_key(|total| Some(total.faction) != new.winner);

    let mut lines = Vec::new();
    if new.aggressor != old.aggressor {
        lines.push(format!("{}.", says(new.aggressor, "are now the aggressor")));
    }
    if are_revealed(&seen.scene.after) && !are_revealed(&seen.scene.before) {
        lines.push("Both plans are revealed.".to_owned());
    }
    let betrayers = new.traitors.iter().filter(|leader| !old.traitors.contains(leader));
    lines.extend(betrayers.map(|leader| format!("{} is revealed as a traitor.", leader.name())));
    if let Some(winner) = new.winner.filter(|_| old.winner.is_none()) {
        let score = match totals[..] {
            [own, other] if own.sum() == other.sum() => format!(", on a tie at {}", own.sum()),
            [own, other] => format!(", by {} to {}", own.sum(), other.sum()),
            _ => String::new(),
        };
        lines.push(format!("{} the battle in {}{score}.", says(winner, "win"), territory(new.territory)));
    }
    lines.extend(totals.into_iter().map(sum));
    if seen.events.contains(&Happening::Applied(Rule::CardLasgunExplosion)) {
        lines.push(format!("A Lasgun meets a Shield, and {} explodes.", territory(new.territory)));
    }
    let audited = Vec::<Card>::deserialize(&new.audit).ok().filter(|seen| !seen.is_empty() && new.audit != old.audit);
    lines.extend(audited.map(|seen| format!("The audit shows {}.", cards(&seen))));
    lines
}

fn are_revealed(views: &TableViews) -> bool {
    let battle = views.fact(Some(Viewer::Public), Section::Table, "battle");
    battle["plans"].as_object().is_some_and(|plans| plans.values().all(|plan| plan["spice"] != "hidden"))
}

fn sum(total: &BattleTotal) -> String {
    let forces = format!("{} {}", total.forces, if total.counts_undialed { "undialed" } else { "dialed" });
    let others = [(total.leader, "for the leader"), (total.bonus, "added to the leader")];
    let others = others.into_iter().filter(|(part, _)| *part > Strength::default());
    let parts = [forces].into_iter().chain(others.map(|(part, what)| format!("{part} {what}")));
    format!("{} {}: {}.", says(total.faction, "total"), total.sum(), listed(parts, "and"))
}
