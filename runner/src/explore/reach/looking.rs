//! What the search reads from a game's views, and its sums of forces.

use std::collections::BTreeMap;

use dune_engine::{Card, Faction, FactionView, Forces, Game, Place, PlaceView, Role, Set, Spice, Territory, Viewer};

pub type Board = BTreeMap<Place, PlaceView>;

/// What a faction knows of itself.
pub fn seat(game: &Game, faction: Faction) -> Option<FactionView> {
    game.view(faction.into()).factions.remove(&faction)
}

pub fn purse(game: &Game, faction: Faction) -> Spice {
    seat(game, faction).and_then(|seat| seat.spice.seen().copied()).unwrap_or_default()
}

pub fn board(game: &Game) -> Board {
    game.view(Viewer::Public).board
}

/// Each place where a faction has forces, with those forces.
pub fn groups(board: &Board, faction: Faction) -> Vec<(Place, Forces)> {
    board.iter().filter_map(|(place, there)| Some((*place, *there.forces.get(&faction)?))).collect()
}

/// The strongholds to which a faction may ship.
pub fn cheap_landings(game: &Game, faction: Faction) -> Set<Territory> {
    let is_open = |it: &Territory| *it != Territory::HiddenMobileStronghold || faction == Faction::Ixians;
    game.map().strongholds().iter().filter(is_open).collect()
}

/// The same tokens, with advisors counted as regular forces, as an action names them.
pub fn tokens(forces: Forces) -> Forces {
    Forces::new(forces.regular.saturating_add(forces.advisors), forces.elite)
}

/// As much of `wanted` as `pool` has.
pub fn out_of(pool: Forces, wanted: Forces) -> Forces {
    wanted - (wanted - pool)
}

/// So many forces out of a pool, the regular ones first.
pub fn some_of(pool: Forces, count: u8) -> Forces {
    let regular = tokens(pool).regular.min(count);
    Forces::new(regular, pool.elite.min(count - regular))
}

pub fn hand(game: &Game, faction: Faction) -> Vec<Card> {
    seat(game, faction).and_then(|seat| seat.hand.seen().cloned()).unwrap_or_default()
}

/// What a faction can play a card as, with no other card beside it.
pub fn plain_roles(game: &Game, faction: Faction, card: Card) -> Set<Role> {
    let second = match card {
        Card::WeirdingWay => Some(Role::ProjectileDefense),
        Card::Chemistry => Some(Role::PoisonWeapon),
        _ => None,
    };
    game.roles(faction, card) - second.into_iter().collect::<Set<Role>>()
}

pub fn cache(game: &Game, faction: Faction) -> Vec<Card> {
    seat(game, faction).and_then(|seat| seat.cache.seen().cloned()).unwrap_or_default()
}
