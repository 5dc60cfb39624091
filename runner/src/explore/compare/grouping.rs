//! Sorts many differences by the rule that seems to be behind them.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use dune_engine::Rule;

use super::divergence::Parting;

/// The games that part under the same rules.
pub struct Group {
    /// The rules that every one of them has among its suspects. None for the games without suspects.
    pub rules: Vec<Rule>,
    pub games: Vec<(String, Arc<Parting>)>,
}

/// The rule that most games suspect takes them all, and so on with those that are left.
pub fn grouped(mut games: Vec<(String, Arc<Parting>)>) -> Vec<Group> {
    let mut groups = Vec::new();
    while !games.is_empty() {
        let mut suspected = BTreeMap::<Rule, Vec<usize>>::new();
        for (index, (_, parting)) in games.iter().enumerate() {
            parting.suspects.iter().for_each(|&rule| suspected.entry(rule).or_default().push(index));
        }
        suspected.values_mut().for_each(Vec::dedup);
        let most = suspected.values().min_by_key(|games| Reverse(games.len()));
        let rules: Vec<Rule> =
            suspected.iter().filter(|(_, games)| Some(*games) == most).map(|(&rule, _)| rule).collect();
        let is_taken = |(_, parting): &mut (_, Arc<Parting>)| rules.iter().all(|rule| parting.suspects.contains(rule));
        groups.push(Group { games: games.extract_if(.., is_taken).collect(), rules });
    }
    groups
}
