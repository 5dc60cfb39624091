//! `dune-rules board`.

mod map;
mod route;

use dune_engine::{Faction, Location, Place, Question, Rule, Sector, Set, Terrain, Territory};

use super::{exit::Exit, inputs};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{counted, joined},
    },
    report::{
        failure::rule_lines,
        style::{DOUBTFUL, STRONG, paint, say},
    },
    scenario::{parse_location, parse_seats},
    sources::Sources,
};
use map::{MOBILE, Map};
use route::route;

/// Look up the map: a territory's sectors and neighbours, a route, or storm order
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct BoardArgs {
    /// A territory, or `territory@sector`. Left out, every territory is listed
    place: Option<String>,
    /// Show the shortest route from PLACE to here
    to: Option<String>,
    /// The storm's sector
    #[arg(long, value_name = "SECTOR", value_parser = sector)]
    storm: Option<Sector>,
    /// The place at which the Hidden Mobile Stronghold points. Left out, it is not on the map
    #[arg(long, value_name = "PLACE", conflicts_with = "factions")]
    stronghold: Option<String>,
    /// Show storm order for these seats: `atreides,guild` takes the circles in turn, `atreides:8,guild:14` names them
    #[arg(long, value_name = "SEATS", requires = "storm", conflicts_with = "place")]
    factions: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules board                                            Every territory, with its sectors and spice blow
  dune-rules board imperial-basin                             Its sectors, and the neighbours of each
  dune-rules board --storm 10                                 The places in that sector
  dune-rules board arrakeen hagga-basin@13 --storm 11         The shortest route that avoids the storm
  dune-rules board hidden-mobile-stronghold carthag --stronghold arsunt@11
                                                              The route out of it, where it points there
  dune-rules board --storm 7 --factions atreides:2,guild:11   Storm order";

/// The range of ornithopters, in territory borders crossed.
const FLIGHT: u8 = 3;

const NOT_PLACED: &str = "say where the Hidden Mobile Stronghold points with `--stronghold PLACE`";

const MOBILE_RULES: [Rule; 3] =
    [Rule::MobileStrongholdTerritory, Rule::MobileStrongholdShelter, Rule::MobileStrongholdUnderStorm];

fn sector(text: &str) -> Result<Sector, &'static str> {
    Sector::try_from(text.trim().parse().unwrap_or(0u8))
}

impl BoardArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        let sources = inputs::sources_beside(".".as_ref())?;
        let location = |word: &Option<String>| word.as_deref().map(|it| parse_location(it, &sources)).transpose();
        let map = Map::new(self.storm, location(&self.stronghold)?)?;
        let (lines, rules) = match (location(&self.place)?, location(&self.to)?, self.factions, self.storm) {
            (Some(from), Some(to), ..) => way(from, to, map),
            (Some(place), ..) => {
                (neighbours(place, map), if place.territory() == MOBILE { MOBILE_RULES.into() } else { Vec::new() })
            }
            (.., Some(factions), Some(storm)) => {
                (order(&seats(&factions, &sources)?, storm), vec![Rule::StormFirstPlayer, Rule::StormOrder])
            }
            (.., Some(_)) => (table(map.stormy().iter().map(Location::Place)), Vec::new()),
            _ => (table(Territory::ALL.iter().copied().map(Location::Territory)), Vec::new()),
        };
        lines.into_iter().for_each(say);
        if !rules.is_empty() {
            say("");
        }
        rules.iter().flat_map(|rule| rule_lines(rule.id(), &sources)).for_each(say);
        Ok(Exit::Passed)
    }
}

/// Parses the value of `--factions`: `a,b`, `a:2,b:8`, or the value of `factions` as a scenario writes it.
fn seats(text: &str, sources: &Sources) -> Result<Vec<(Faction, Sector)>, Diagnostic> {
    let inner = text.trim().trim_matches(['[', ']', '{', '}']).replace([':', '=', '@'], ": ");
    let yaml = if inner.contains(':') { format!("{{{inner}}}") } else { format!("[{inner}]") };
    parse_seats(&yaml, sources)
}

fn shelter(territory: Territory) -> &'static str {
    match (territory.terrain(), territory.is_behind_shield_wall(), territory.is_sheltered()) {
        (Terrain::Polar, ..) => "never in the storm",
        (_, true, _) => "sheltered while the Shield Wall stands",
        (.., true) => "sheltered from the storm",
        _ => "open to the storm",
    }
}

/// The location's sectors as text, in counterclockwise order, so that 18 comes before 1.
fn sectors(location: Location) -> String {
    let mut sectors: Vec<u8> = location.places().iter().map(|place| place.sector().number()).collect();
    let gap = sectors.array_windows().position(|[a, b]| b - a > 1);
    sectors.rotate_left(gap.map_or(0, |before| before + 1));
    match sectors[..] {
        _ if location.territory() == MOBILE => "not printed".into(),
        [0] => "none".into(),
        _ => joined(sectors, ", "),
    }
}

fn spice_blow(location: Location) -> Option<String> {
    let (place, spice) = location.territory().spice_blow().filter(|(place, _)| location.places().contains(*place))?;
    Some(format!("{} in sector {}", spice.0, place.sector()))
}

fn table(locations: impl Iterator<Item = Location>) -> Vec<String> {
    let row = |[place, terrain, sectors, spice, storm]: [&str; 5]| {
        format!("{place:<26}{terrain:<12}{sectors:<16}{spice:<17}{storm}")
    };
    let rows = locations.map(|location| {
        let (territory, spice) = (location.territory(), spice_blow(location).unwrap_or_default());
        row([location.id(), territory.terrain().id(), &sectors(location), &spice, shelter(territory)])
    });
    [paint(STRONG, row(["place", "terrain", "sectors", "spice blow", "storm"]))].into_iter().chain(rows).collect()
}

fn neighbours(location: Location, map: Map) -> Vec<String> {
    let (territory, stormy) = (location.territory(), map.stormy());
    let named = |place: Place| match Location::from(place) {
        place_name if stormy.contains(place) => format!("{place_name} {}", paint(DOUBTFUL, "(in the storm)")),
        place_name => place_name.to_string(),
    };
    let mut lines = vec![
        format!("{}: {}, {}", paint(STRONG, territory.name()), territory.terrain(), shelter(territory)),
        match territory {
            MOBILE => "a token, not printed on the map: it borders only the place at which it points".into(),
            _ => format!("sectors: {}", sectors(Location::Territory(territory))),
        },
    ];
    lines.extend(spice_blow(Location::Territory(territory)).map(|spice| format!("spice blow: {spice}")));
    for place in location.places().iter() {
        let beyond = map.neighbours(place) - territory.places();
        lines.push(match beyond.is_empty() && territory == MOBILE {
            true => NOT_PLACED.into(),
            false => format!("{} borders {}", named(place), joined(beyond.iter().map(named), ", ")),
        });
    }
    lines
}

/// The lines that describe the shortest route or say why there is none, and the rules that decide the answer.
fn way(from: Location, to: Location, map: Map) -> (Vec<String>, Vec<Rule>) {
    let (stormy, ends_inside) = (map.stormy(), [from, to].iter().any(|end| end.territory() == MOBILE));
    if ends_inside && !map.has_the_stronghold() {
        return (vec![paint(STRONG, format!("no route: {NOT_PLACED}"))], vec![Rule::MobileStrongholdEnter]);
    }
    let Some(found) = route(map, from.places(), to.places(), stormy) else {
        let why = match [from, to].into_iter().find(|end| (end.places() - stormy).is_empty()) {
            Some(end) => format!("{end} is in the storm"),
            None => "the storm cuts every way".into(),
        };
        let is_shut = ends_inside && (MOBILE.places() - stormy).is_empty();
        let rule = if is_shut { Rule::MobileStrongholdUnderStorm } else { Rule::MovementStorm };
        return (vec![paint(STRONG, format!("no route: {why}"))], vec![rule]);
    };
    let (means, rule) = match found.borders {
        0 => ("within one territory", Rule::MovementWithinTerritory),
        1 => ("in range on foot", Rule::MovementOnFoot),
        2..=FLIGHT => ("in range of ornithopters", Rule::MovementOrnithopters),
        _ => ("beyond the range of ornithopters", Rule::MovementOrnithopters),
    };
    let mut lines = vec![
        joined(found.places.iter().map(|&place| Location::from(place)), " -> "),
        paint(STRONG, format!("distance {}: {means}", found.borders)),
    ];
    let mut rules = vec![rule];
    rules.extend(ends_inside.then_some(Rule::MobileStrongholdEnter));
    if let Some(clear) = route(map, from.places(), to.places(), Set::default()).filter(|it| it.borders < found.borders)
    {
        lines.push(format!("without the storm it crosses {}", counted(clear.borders.into(), "border")));
        rules.push(Rule::MovementStorm);
    }
    (lines, rules)
}

/// The seats in the order in which the storm will reach them. A seat in the storm's own sector comes last.
fn storm_order(seats: &[(Faction, Sector)], storm: Sector) -> Vec<(Faction, Sector)> {
    let mut order = seats.to_vec();
    order.sort_by_key(|&(_, circle)| storm.distance_to(circle));
    order
}

fn order(seats: &[(Faction, Sector)], storm: Sector) -> Vec<String> {
    let order = storm_order(seats, storm);
    let seat =
        |(&(faction, circle), number): (&(Faction, Sector), u8)| format!("{number}. {faction} (sector {circle})");
    let mut lines: Vec<String> = order.iter().zip(1..).map(seat).collect();
    if let Some((faction, _)) = order.last().filter(|(_, circle)| *circle == storm) {
        let (mark, question) = (paint(DOUBTFUL, "provisional:"), Question::StormOnPlayerCircle);
        lines.push(format!("{mark} the storm is on the circle of {faction}, which counts as passed ({question})"));
    }
    lines
}
