//! A `Set` holds any id of its type, however many there are.

use std::collections::BTreeSet;

use dune_engine::{Question, Rule, Ruling, Set, Verb};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn a_set_of_all_ids_lists_them_all() {
    assert_eq!(Vec::from_iter(Rule::ALL.iter().copied().collect::<Set<Rule>>()), Rule::ALL);
    assert_eq!(Vec::from_iter(Ruling::ALL.iter().copied().collect::<Set<Ruling>>()), Ruling::ALL);
    assert_eq!(Vec::from_iter(Question::ALL.iter().copied().collect::<Set<Question>>()), Question::ALL);
    assert_eq!(Vec::from_iter(Verb::ALL.iter().copied().collect::<Set<Verb>>()), Verb::ALL);
}

fn rules() -> impl Strategy<Value = BTreeSet<Rule>> {
    prop::collection::btree_set(prop::sample::select(Rule::ALL), 0..200)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_set_of_rules_behaves_as_any_ordered_set(one in rules(), other in rules()) {
        let [left, right] = [&one, &other].map(|rules| rules.iter().copied().collect::<Set<Rule>>());
        prop_assert_eq!((left.len(), left.is_empty()), (one.len(), one.is_empty()));
        prop_assert!(Rule::ALL.iter().all(|rule| left.contains(*rule) == one.contains(rule)));
        prop_assert_eq!(Vec::from_iter(left | right), Vec::from_iter(&one | &other));
        prop_assert_eq!(Vec::from_iter(left & right), Vec::from_iter(&one & &other));
        prop_assert_eq!(Vec::from_iter(left - right), Vec::from_iter(&one - &other));
        let written = serde_json::to_string(&left).unwrap();
        prop_assert_eq!(&written, &serde_json::to_string(&one).unwrap());
        prop_assert_eq!(serde_json::from_str::<Set<Rule>>(&written).unwrap(), left);
    }
}
