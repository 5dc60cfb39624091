//! Sorts many differences by the rule that seems to be behind them.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use dune_engine::Rule;

use super::divergence::Divergence;

/// The games that part under the same rules.
pub struct DivergenceGroup {
    /// The rules that every one of them has among its suspects. None for the games without suspects.
    pub rules: Vec<Rule>,
    pub games: Vec<(String, Arc<Divergence>)>,
}

/// The rule that most games suspect takes them all, and so on with those that are left.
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
