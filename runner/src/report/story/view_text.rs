//! A view laid out for a player, under the paths by which an `expect` names its values.

use super::{columns::filled, values::is_bookkeeping};
use crate::{
    report::style::{STRONG, paint, width},
    run::view::ViewTree,
    scenario::{
        view::{ViewPath, ViewValue},
        write,
    },
};

/// Every value of the view.
pub fn whole_view(view: &ViewTree) -> Vec<String> {
    laid_out(&view.values())
}

/// The values that a player would look at: no empty ones, and none that merely says "unknown".
pub fn summary(view: &ViewTree) -> Vec<String> {
    let mut values = view.values();
    values.retain(|(path, value)| match path.0[..] {
        ["turn" | "phase"] | ["factions", _, "spice" | "hand" | "reserves"] => true,
        ["shield-wall"] => value.0 != "standing",
        _ => !(value.is_blank() || value.is_hidden() || is_bookkeeping(path, view)),
    });
    laid_out(&values)
}

/// Lays the values out with a line for each map that holds some, headed by that map's path. Top-level values have no
/// heading.
pub fn laid_out(values: &[(ViewPath, ViewValue)]) -> Vec<String> {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for (path, value) in values {
        let Some((key, above)) = path.0.split_last() else { continue };
        let (name, entry) = (above.join("."), format!("{key}: {}", write::view_value(path, value)));
        match groups.iter_mut().find(|(own, _)| *own == name) {
            Some((_, entries)) => entries.push(entry),
            None => groups.push((name, vec![entry])),
        }
    }
    let column = groups.iter().map(|(name, _)| name.len() + 2).max().unwrap_or_default();
    let lines = |(name, entries): &(String, Vec<String>)| {
        let column = if name.is_empty() { 0 } else { column };
        let mut name = Some(paint(STRONG, format!("{name:column$}")));
        let lines = filled(entries, width() - column.min(width() / 2)).into_iter();
        lines.map(move |line| name.take().unwrap_or_else(|| " ".repeat(column)) + &line)
    };
    groups.iter().flat_map(lines).collect()
}
