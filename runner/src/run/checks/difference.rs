//! Names the first field in which two things differ. Only a check that has already failed comes here.

use std::fmt::Debug;

use serde::Serialize;
use serde_json::Value;

/// A field, and what each side holds there.
pub struct FieldDifference {
    pub field: String,
    pub left: String,
    pub right: String,
}

impl FieldDifference {
    /// Compares by the paths that scenarios use.
    pub fn of_views(left: &impl Serialize, right: &impl Serialize) -> Self {
        let (left, right) = (serde_json::json!(left), serde_json::json!(right));
        let (mut path, mut left, mut right) = (Vec::new(), &left, &right);
        while let (Value::Object(ours), Value::Object(theirs)) = (left, right)
            && let Some(key) = ours.keys().chain(theirs.keys()).find(|key| left[key] != right[key])
        {
            path.push(key.as_str());
            (left, right) = (&left[key], &right[key]);
        }
        let shown = |value: &Value| if value.is_null() { "none".into() } else { value.to_string().replace('"', "") };
        Self { field: path.join("."), left: shown(left), right: shown(right) }
    }

    /// Compares by the engine's own field names, which reach what a save leaves out.
    pub fn of_states(left: &impl Debug, right: &impl Debug) -> Self {
        let (left, right) = (format!("{left:#?}"), format!("{right:#?}"));
        let mut path: Vec<Option<&str>> = Vec::new();
        let mut differing = ("", "");
        for (ours, theirs) in left.lines().zip(right.lines()) {
            path.resize((ours.len() - ours.trim_start().len()) / 4, None);
            path.push(ours.trim_start().split_once(": ").map(|(name, _)| name));
            if ours != theirs {
                differing = (ours, theirs);
                break;
            }
        }
        let shown = |line: &str| line.rsplit(": ").next().unwrap_or(line).trim_matches([' ', ',', '(', '{']).to_owned();
        let field = path.into_iter().flatten().collect::<Vec<_>>().join(".");
        Self { field, left: shown(differing.0), right: shown(differing.1) }
    }
}
