//! Working out which forces and which places an action means, and where a group may stop.

use crate::prelude::*;

/// Forces that travel together from one territory.
pub(crate) struct Group {
    pub territory: Territory,
    pub parts: Vec<(Place, Forces)>,
}

impl Group {
    pub fn forces(&self) -> Forces {
        self.parts.iter().map(|(_, forces)| *forces).sum()
    }

    pub fn places(&self) -> Set<Place> {
        self.parts.iter().map(|(place, _)| *place).collect()
    }

    pub fn journey(&self, to: Place, stance: Option<Stance>) -> Journey<'_> {
        Journey { from: Some(self.territory), parts: &self.parts, to: to.territory(), stance, is_shipment: false }
    }

    pub fn shift(&self, table: &mut Table, faction: Faction, to: Spot) {
        for (place, forces) in &self.parts {
            table.shift(faction, *forces, Spot::Map(*place), to);
        }
    }
}

/// Requires that forces are of kinds that a faction can have in this game.
pub(crate) fn require_kinds(table: &Table, faction: Faction, forces: Forces) -> Checked {
    if !table.is_advanced() {
        let is_told_apart = forces.elite == 0 || !faction.sheet().elites_are_starred;
        require!(is_told_apart, Rule::ComponentsStarredForcesBasic => Rule::GameMode, "the Basic game has no elite forces");
        require!(forces.advisors == 0, Rule::GameMode, "the Basic game has no advisors");
    }
    Ok(())
}

/// The one place that a destination means.
pub(crate) fn place(location: Location, rule: Rule) -> Checked<Place> {
    let ambiguous = || rule.refuses(format!("{location} spans several sectors: name one")).also(Rule::BoardSectors);
    location.places().only().ok_or_else(ambiguous)
}

/// Requires that `forces` names no advisors, unless the forces meant really are advisors.
pub(crate) fn require_stance(forces: Forces, are_advisors: bool) -> Checked {
    require!(forces.advisors == 0 || are_advisors, Rule::ComponentsForces; Obstacle::NotAdvisors, "those forces are not advisors");
    Ok(())
}

/// Finds the forces that an action names on the map. Where it names a whole territory, only the sectors in `likely` are
/// searched, provided that the faction has forces in one of them.
pub(crate) fn locate(
    table: &Table,
    faction: Faction,
    named: &Groups,
    likely: Set<Place>,
    rule: Rule,
) -> Checked<Vec<(Place, Forces)>> {
    let there = &table.board.forces[faction];
    let mut parts: Vec<(Place, Forces)> = Vec::new();
    for (location, forces) in named.iter().filter(|(_, forces)| forces.is_some()) {
        require_kinds(table, faction, *forces)?;
        require_stance(*forces, table.board.are_advisors(faction, location.territory()))?;
        let (forces, held) = (forces.tokens(), there.places() & location.places());
        let places = if held.meets(likely) { held & likely } else { held };
        let present = table.board.forces_in(faction, places);
        require!(present.covers(forces), rule => Rule::ComponentsForces, "you have only {present} in {location}");
        // Take up to the named number from every sector. If that adds up to exactly the named number, there is only one
        // way to find the forces. If it adds up to more, the action is ambiguous.
        let taken = places.iter().map(|place| (place, forces.at_most(there[place]))).filter(|(_, part)| part.is_some());
        let is_clear = taken.clone().map(|(_, part)| part).sum::<Forces>() == forces;
        require!(is_clear, Rule::BoardSectors => rule, "say from which sectors of {location}");
        for (place, part) in taken {
            require!(parts.iter().all(|(other, _)| *other != place), rule, "{place} is named twice");
            parts.push((place, part));
        }
    }
    Ok(parts)
}

/// The group that an action names, which may be empty.
pub(crate) fn gather(table: &Table, faction: Faction, from: &Origin, forces: Forces, rule: Rule) -> Checked<Group> {
    let named = match from {
        Origin::One(location) => &Groups::from([(*location, forces)]),
        Origin::Several(_) if forces.is_some() => {
            return Err(rule.refuses("give `forces`, or forces under `from`, not both"));
        }
        Origin::Several(groups) => groups,
    };
    let territory = named.keys().map(|location| location.territory()).collect::<Set<Territory>>().only();
    let territory =
        territory.ok_or_else(|| rule.refuses("a group starts in one territory").also(Rule::MovementGatherSectors))?;
    Ok(Group { territory, parts: locate(table, faction, named, Place::ANYWHERE, rule)? })
}

/// Whether a faction's group arrives as advisors, and what ability it needs, or the refusal if it may not arrive as it
/// asks.
pub(crate) fn arrival(table: &Table, faction: Faction, journey: &Journey) -> Checked<Arrival> {
    let mut arrival = Ok(Arrival::default());
    amend::arrival(table, faction, journey, &mut arrival);
    arrival
}

/// A faction's forces in a place that may still move: all but those that have just ridden a worm, or gone as the first
/// of an Ornithopter card's two groups.
pub(crate) fn free_to_move(table: &Table, faction: Faction, place: Place) -> Forces {
    let landed = table.seats[faction].turn.landed.iter().filter(|(at, _)| *at == place).map(|(_, forces)| *forces);
    table.board.forces[faction][place] - landed.sum()
}

/// Whether forces are forbidden to stay in a territory with an ally. Fighters always are. For advisors (`as_advisors`) it
/// depends on a ruling.
pub(crate) fn must_separate(table: &Table, as_advisors: bool) -> bool {
    !as_advisors
        || match table.ruling() {
            AdvisorsWithAlly::MustSeparate => true,
            AdvisorsWithAlly::Exempt => false,
        }
}

/// The places where a faction's group may not stay, because an ally holds the territory. `as_advisors` says whether the
/// group is advisors.
pub(crate) fn held_by_ally(table: &Table, faction: Faction, as_advisors: bool) -> Set<Place> {
    if table.allies(faction).is_empty() {
        return Set::EMPTY;
    }
    let held = |places_of: fn(&Board, Faction) -> Set<Place>| {
        let places: Set<Place> = table.allies(faction).iter().map(|ally| places_of(&table.board, ally)).collect();
        places.whole_territories() - Territory::PolarSink.places()
    };
    let counting_advisors = held(Board::presence);
    let exempting_advisors = if as_advisors { Set::EMPTY } else { held(Board::fighters) };
    if counting_advisors != exempting_advisors && must_separate(table, true) {
        counting_advisors
    } else {
        exempting_advisors
    }
}

/// Refuses entry to a stronghold that two other factions occupy.
pub(crate) fn full_stronghold(territory: Territory, rule: Rule) -> Refusal {
    rule.refuses(format!("two other factions occupy {}", territory.name())).because(Obstacle::StrongholdFull(territory))
}
