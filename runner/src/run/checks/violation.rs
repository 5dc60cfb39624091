//! What a standing check reports.

use std::fmt;

use dune_engine::Viewer;

use super::difference::FieldDifference;

/// One of the standing checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Pieces,
    Save,
    Refusal,
    Secrecy,
    Hearers,
    Progress,
    Options,
    Commitments,
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pieces => "every piece is accounted for",
            Self::Save => "a restored game is the same game",
            Self::Refusal => "a refused action changes nothing",
            Self::Secrecy => "nothing leaks",
            Self::Hearers => "each event has the right audience",
            Self::Progress => "the game can go on",
            Self::Options => "the options match the rules",
            Self::Commitments => "commitments are kept",
        })
    }
}

/// A standing check that failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub check: Check,
    /// Who could learn a secret, or hears the wrong events. The other checks concern the whole game.
    pub viewer: Option<Viewer>,
    pub field: String,
    pub detail: String,
}

impl Violation {
    /// The check, the viewer and the field.
    pub fn headline(&self) -> String {
        let viewer = self.viewer.map(|viewer| format!(" for viewer {viewer}")).unwrap_or_default();
        format!("the standing check \"{}\" failed{viewer} at `{}`", self.check, self.field)
    }

    pub(super) fn new(check: Check, field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { check, viewer: None, field: field.into(), detail: detail.into() }
    }

    /// `sides` says where each of the two values was found.
    pub(super) fn between(check: Check, difference: FieldDifference, sides: [&str; 2]) -> Self {
        let FieldDifference { field, left, right } = difference;
        Self::new(check, field, format!("{left} {}, but {right} {}", sides[0], sides[1]))
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.headline(), self.detail)
    }
}
