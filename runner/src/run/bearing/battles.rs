//! Who fought in a case, and where.

use std::collections::BTreeSet;

use dune_engine::{Action, Faction, Territory};

use crate::{
    run::outcome::{Exchange, ExchangeKind},
    scenario::view::ViewPath,
};

/// The territories in which battles were fought, and the factions that fought them.
#[derive(Clone, Default)]
pub struct Battles {
    fields: BTreeSet<Territory>,
    sides: BTreeSet<Faction>,
}

impl Battles {
    /// Adds the battle that this exchange began, if it began one.
    pub fn add(&mut self, exchange: &Exchange) {
        let (field, sides) = match exchange.what {
            ExchangeKind::Acted(faction, Action::Fight { territory, against }) => (territory, [faction, against]),
            ExchangeKind::Acted(faction, Action::FightAt(at)) => (at.location.territory(), [faction, at.against]),
            _ => return,
        };
        self.fields.insert(field);
        self.sides.extend(sides);
    }

    pub fn add_all(&mut self, other: Battles) {
        self.fields.extend(other.fields);
        self.sides.extend(other.sides);
    }

    /// The faction whose forces the path shows, if it fought no battle and no battle was fought in their territory.
    pub fn bystander(&self, path: &ViewPath) -> Option<Faction> {
        let ["board", location, faction, ..] = path.0[..] else { return None };
        let territory: Territory = location.split('@').next()?.parse().ok()?;
        let faction = faction.parse().ok()?;
        (!self.fields.contains(&territory) && !self.sides.contains(&faction)).then_some(faction)
    }
}
