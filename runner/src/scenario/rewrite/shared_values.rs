//! Finds the expected values that cannot be changed, because an alias would change with them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, TextEdit, bounds};
use crate::input::{
    text::{Span, TextFile, same_name},
    yaml::{Alias, Content, Node},
};

/// For each change to an expected value, whether an alias shares what it changes with a value that is to stay. The
/// changes must be in the order of the file.
pub fn are_shared(file: &TextFile, root: &Node, aliases: &[Alias], changes: &[Change]) -> Vec<bool> {
    let mut unexpected = BTreeSet::new();
    add_outside_expect(root, &mut unexpected);
    // For each anchored value, where those of its aliases start that no change writes out.
    let mut left = BTreeMap::<(usize, usize), BTreeSet<usize>>::new();
    for alias in aliases {
        left.entry(bounds(&alias.anchored)).or_default().insert(alias.span.range().start);
    }
    let anchored: BTreeMap<usize, Span> = aliases.iter().map(|it| (it.span.range().start, it.anchored)).collect();

    // An alias comes after its anchor, so going backwards settles what becomes of it first.
    let is_shared = |change: &Change| {
        let edits = || change.edits.iter().filter(|edit| file.slice(edit.span) != edit.text);
        let written_out = edits().filter(|edit| !edit.text.contains('*'));
        let written_out: BTreeMap<_, _> = written_out.flat_map(|edit| anchored.range(edit.span.range())).collect();
        let replaced = |edit: &TextEdit| {
            let (start, end) = bounds(&edit.span);
            left.range((start, 0)..(end, 0)).filter(move |&(&(_, own_end), _)| own_end <= end).map(|(_, it)| it)
        };
        // A list or a map may be edited part by part.
        let whole = if let [target] = &change.targets[..] { left.get(&bounds(target)) } else { None };
        let is_shared = change.targets.iter().any(|target| unexpected.contains(&bounds(target)))
            || edits().flat_map(replaced).chain(whole).flatten().any(|alias| !written_out.contains_key(alias));
        if !is_shared {
            for (alias, value) in written_out {
                left.get_mut(&bounds(value)).map(|aliases| aliases.remove(alias));
            }
        }
        is_shared
    };
    let mut shared: Vec<bool> = changes.iter().rev().map(is_shared).collect();
    shared.reverse();
    shared
}

/// Adds the place of each key and value that is read as something other than an expected value. An `expect` can have
/// the same place only through an alias, as in `until: &point {turn: 2}` and `expect: {public: *point}`.
fn add_outside_expect(node: &Node, places: &mut BTreeSet<(usize, usize)>) {
    if let Content::List(items) = &node.content {
        items.iter().for_each(|item| add_outside_expect(item, places));
    }
    for entry in node.entries().iter().filter(|entry| !same_name(&entry.key, "expect")) {
        places.extend([entry.key_span, entry.value.span].iter().map(bounds));
        add_outside_expect(&entry.value, places);
    }
}
