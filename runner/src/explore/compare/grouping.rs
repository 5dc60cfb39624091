//! Sorts many differences by the rule that seems to be behind them.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use dune_engine::Rule;

use super::divergence::Divergence;

/// Games whose divergences have the same suspect rules in common.
pub struct DivergenceGroup {
    /// The rules that every one of these games has among its suspects. Empty for the group of games without suspects.
    pub rules: Vec<Rule>,
    pub games: Vec<(String, Arc<Divergence>)>,
}

/// Groups the games greedily: the rule that is a suspect in the most games forms a group of all those games, and the
/// rest are grouped in the same way.
pub fn grouped(mut games: Vec<(String, Arc<Divergence>)>) -> Vec<DivergenceGroup> {
    let mut groups = Vec::new();
    while !games.is_empty() {
        let mut suspected = BTreeMap::<Rule, Vec<usize>>::new();
        for (index, (_, divergence)) in games.iter().enumerate() {
            divergence.suspects.iter().for_each(|&rule| suspected.entry(rule).or_default().push(index));
        }
        suspected.values_mut().for_each(Vec::dedup);
        let most = suspected.values().min_by_key(|games| Reverse(games.len()));
        let rules: Vec<Rule> =
            suspected.iter().filter(|(_, games)| Some(*games) == most).map(|(&rule, _)| rule).collect();
        let is_taken =
            |(_, divergence): &mut (_, Arc<Divergence>)| rules.iter().all(|rule| divergence.suspects.contains(rule));
        groups.push(DivergenceGroup { games: games.extract_if(.., is_taken).collect(), rules });
    }
    groups
}
