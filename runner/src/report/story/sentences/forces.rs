//! What became of forces in a scene, from the board, the reserves and the tanks before and after it.

use std::collections::BTreeMap;

use dune_engine::{Action, Faction, Forces, Happening, Location, Phase, Place, Rule, Spice, Verb};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    ixians,
    seen::Seen,
    words::{self, capitalized, listed, of_the, place, says},
};
use crate::run::recorded_views::Section;

/// What lies in one place.
#[derive(Default)]
pub(super) struct Contents {
    pub spice: Spice,
    forces: BTreeMap<Faction, Forces>,
}

/// A place whose contents changed.
pub(super) struct ChangedPlace {
    pub place: Place,
    pub before: Contents,
    pub after: Contents,
}

pub(super) fn changed_places(seen: &Seen) -> Vec<ChangedPlace> {
    let changed = |key: &str| {
        let [before, after] = [seen.before(Section::Board, key), seen.after(Section::Board, key)].map(Contents::read);
        Some(ChangedPlace { place: key.parse().ok()?, before, after })
    };
    seen.changed_in(Section::Board).filter_map(changed).collect()
}

impl Contents {
    /// Anything that is neither spice nor a faction's forces is passed over.
    fn read(place: Option<Map<String, Value>>) -> Contents {
        let place = place.unwrap_or_default();
        let forces =
            place.iter().filter_map(|(key, value)| Some((key.parse().ok()?, Deserialize::deserialize(value).ok()?)));
        let spice = place.get("spice").and_then(|spice| Spice::deserialize(spice).ok());
        Contents { spice: spice.unwrap_or_default(), forces: forces.collect() }
    }
}

impl ChangedPlace {
    fn of(&self, faction: Faction) -> [Forces; 2] {
        [&self.before, &self.after].map(|contents| contents.forces.get(&faction).copied().unwrap_or_default())
    }
}

pub(super) fn advisors_arrived(seen: &Seen, faction: Faction) -> bool {
    changed_places(seen).iter().map(|changed| changed.of(faction)).any(|[old, new]| new.advisors > old.advisors)
}

/// A script counts advisors as plain forces. This gives them their kind, if that is what stands there before the scene.
pub(super) fn as_they_stand(seen: &Seen, faction: Faction, at: Location, count: Forces) -> Forces {
    let has_advisors = |place: Place| {
        let contents = Contents::read(seen.before(Section::Board, place.id()));
        contents.forces.get(&faction).is_some_and(|own| own.advisors > 0)
    };
    if count.advisors == 0 && count.elite == 0 && at.places().iter().any(has_advisors) { flipped(count) } else { count }
}

/// What destroyed forces and spice, if the rules applied name one thing only.
pub(super) fn cause(seen: &Seen) -> &'static str {
    let of_rule = |event: &Happening| match event {
        Happening::Applied(
            Rule::StormKillsForces | Rule::StormRemovesSpice | Rule::FremenStormLosses | Rule::FremenShipIntoStorm,
        ) => Some(" to the storm"),
        Happening::Applied(Rule::SpiceBlowWormDevours) => Some(" to Shai-Hulud"),
        Happening::Applied(Rule::CardLasgunExplosion) => Some(" in the explosion"),
        Happening::Applied(Rule::CardFamilyAtomicsBlast) => Some(" in the blast"),
        _ => None,
    };
    let mut causes = seen.events.iter().filter_map(of_rule);
    causes.next().filter(|&first| causes.all(|other| other == first)).unwrap_or_default()
}

/// The sentences for one faction. Those that would only repeat the scene's action are left out.
pub(super) fn of(seen: &Seen, faction: Faction, places: &[ChangedPlace]) -> Vec<String> {
    let own_verb = seen.verb_of(faction);
    let (mut lines, mut left, mut arrived) = (Vec::new(), Vec::new(), Vec::new());
    for changed in places {
        let [old, new] = changed.of(faction);
        let is_flipped = old.total() > 0 && new.total() > 0 && (old.advisors > 0) != (new.advisors > 0);
        if is_flipped && !matches!(own_verb, Some(Verb::BecomeAdvisors | Verb::BecomeFighters)) {
            let (was, is) = if new.advisors > 0 { ("fighters", "advisors") } else { ("advisors", "fighters") };
            lines.push(format!("{} {was} in {} become {is}.", capitalized(&of_the(faction)), place(changed.place)));
        }
        let old = if is_flipped { flipped(old) } else { old };
        left.extend(Some((changed.place, old - new)).filter(|(_, count)| count.total() > 0));
        arrived.extend(Some((changed.place, new - old)).filter(|(_, count)| count.total() > 0));
    }
    let count = |forces| words::forces(faction, forces);
    let groups = |groups: &[(Place, Forces)], word: &str| {
        listed(groups.iter().map(|&(at, forces)| format!("{} {word} {}", count(forces), place(at))), "and")
    };
    let (buried, revived) = match seen.change::<Forces>(Section::Faction(faction), "tanks") {
        Some((old, new)) => (new - old, old - new),
        None => Default::default(),
    };
    // Those that a No-Field token stood for die without having been on the map, so more may be buried than have left it.
    let (gone, dead) = (left.iter().map(|(_, count)| u32::from(count.total())).sum::<u32>(), u32::from(buried.total()));
    let are_all_lost = gone <= dead;
    if faction == Faction::Ixians && buried.regular > 0 && revived.elite > 0 && seen.scene.at.phase == Phase::Battle {
        let exchange = || format!("{}.", says(faction, &ixians::exchange(revived.elite)));
        return Vec::from_iter((own_verb != Some(Verb::ReplaceCyborgs)).then(exchange));
    }
    let is_own_journey = match seen.action() {
        Some((_, Action::Ship(shipment))) if shipment.no_field.is_some() => false,
        _ => matches!(
            own_verb,
            Some(Verb::Ship | Verb::Move | Verb::Ride | Verb::Accompany | Verb::Place | Verb::FaceDance)
        ),
    };
    let journey = match (&left[..], &arrived[..]) {
        _ if is_own_journey => None,
        (_, [_, ..]) if seen.scene.at.turn == 0 => Some(format!("start with {}", groups(&arrived, "in"))),
        ([_, ..], [(to, _)]) if !are_all_lost => Some(format!("move {} to {}", groups(&left, "from"), place(*to))),
        (_, [_, ..]) => Some(format!("land {}", groups(&arrived, "in"))),
        ([_, ..], []) if !are_all_lost => Some(format!("take {} back to reserves", groups(&left, "from"))),
        _ => None,
    };
    let loss = (dead > 0).then(|| match gone == dead {
        true => format!("lose {}{}", groups(&left, "in"), cause(seen)),
        false => format!("lose {}{}", count(buried), cause(seen)),
    });
    let is_own_revival = matches!(own_verb, Some(Verb::Revive | Verb::TleilaxuGhola | Verb::SpecialKarama));
    let revival =
        (revived.total() > 0 && !is_own_revival).then(|| format!("get {} back from the tanks", count(revived)));
    let deeds = [journey, loss.filter(|_| own_verb != Some(Verb::TakeLosses)), revival].into_iter().flatten();
    deeds.map(|deed| format!("{}.", says(faction, &deed))).chain(lines).collect()
}

/// The same tokens with their other side up.
fn flipped(forces: Forces) -> Forces {
    let mut flipped = Forces::new(forces.advisors, 0);
    flipped.advisors = forces.regular;
    flipped
}
