//! Who fought in a case, and where.

use dune_engine::{Action, Faction, Territory};

use crate::{
    run::outcome::{Exchange, ExchangeKind},
    scenario::view::ViewPath,
};

/// The territory and the two sides of each battle.
pub struct Battles(Vec<(Territory, [Faction; 2])>);

impl Battles {
    pub fn among<'a>(exchanges: impl Iterator<Item = &'a Exchange>) -> Battles {
        let battle = |exchange: &Exchange| match exchange.what {
            ExchangeKind::Acted(faction, Action::Fight { territory, against }) => Some((territory, [faction, against])),
            ExchangeKind::Acted(faction, Action::FightAt(at)) => Some((at.location.territory(), [faction, at.against])),
            _ => None,
        };
        Battles(exchanges.filter_map(battle).collect())
    }

    /// The faction whose forces the path shows, if it fought no battle and no battle was fought in their territory.
    pub fn bystander(&self, path: &ViewPath) -> Option<Faction> {
        let ["board", location, faction, ..] = path.0[..] else { return None };
        let territory: Territory = location.split('@').next()?.parse().ok()?;
        let faction = faction.parse().ok()?;
        self.0.iter().all(|(field, sides)| *field != territory && !sides.contains(&faction)).then_some(faction)
    }
}
