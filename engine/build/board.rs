//! The territories, their places and borders, and the leaders.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use serde::Deserialize;

use crate::{Result, read, slice, variant};

/// The factions that the engine can seat. Leaders are numbered row by row, and alphabetically within a row, so new
/// factions go in a new row and the released leaders keep their numbers.
const FACTIONS: &[&[&str]] = &[
    &["atreides", "bene-gesserit", "choam", "emperor", "fremen", "guild", "harkonnen", "richese"],
    &["ixians", "tleilaxu"],
];

/// The traitor card that names no disc, and the faction in whose row it is numbered.
const CHEAP_HERO: (&str, &str, &str) = ("cheap-hero", "Cheap Hero", "tleilaxu");

#[derive(Deserialize)]
struct Board {
    territories: Vec<Territory>,
    mobile_territories: Vec<Territory>,
    fremen_reserve_territories: Vec<String>,
    shield_wall_adjacent: Vec<String>,
    adjacency: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
struct Territory {
    id: String,
    name: String,
    kind: String,
    #[serde(default)]
    sectors: Vec<u8>,
    sheltered: bool,
    shield_wall: bool,
    spice_blow: Option<Blow>,
}

#[derive(Deserialize)]
struct Blow {
    sector: u8,
    amount: u16,
}

#[derive(Deserialize)]
struct Factions {
    factions: Vec<Faction>,
}

#[derive(Deserialize)]
struct Faction {
    id: String,

    leaders: Vec<Leader>,
    #[serde(default)]
    extra_leaders: Vec<Leader>,
}

#[derive(Deserialize)]
struct Leader {
    id: String,
    name: String,
    strength: Option<u8>,
}

pub fn map(sources: &Path) -> Result<String> {
    let mut board: Board = read(&sources.join("data/board.yaml"))?;
    board.territories.sort_by(|a, b| a.id.cmp(&b.id));
    let mut places = Vec::new();
    for territory in &mut board.territories {
        territory.sectors.sort_unstable();
        places.extend(territory.sectors.iter().map(|sector| (territory.id.clone(), *sector)));
    }
    let mut ids: Vec<String> = places.iter().map(|(territory, sector)| format!("{territory}@{sector}")).collect();
    // A territory that is not printed on the map is one place, in no sector and with no border.
    let (printed_places, printed_territories) = (ids.len(), board.territories.len());
    for territory in std::mem::take(&mut board.mobile_territories) {
        places.push((territory.id.clone(), 0));
        ids.push(territory.id.clone());
        board.adjacency.insert(territory.id.clone(), Vec::new());
        board.territories.push(territory);
    }
    let index = |id: &str| ids.iter().position(|it| it == id).ok_or_else(|| format!("board.yaml: no place {id}"));
    let bits = |keep: &dyn Fn(usize) -> bool| (0..ids.len()).filter(|at| keep(*at)).map(|at| 1u128 << at).sum::<u128>();

    let mut code = String::from("ids! {\n/// A territory of the map.\npub enum Territory(\"territory\") {\n");
    for Territory { id, name, .. } in &board.territories {
        writeln!(code, "{} = {id:?}: {name:?},", variant(id))?;
    }
    code += "}}\nstatic TERRITORIES: [TerritoryFacts; Territory::COUNT] = [\n";
    for Territory { id, kind, sheltered, spice_blow, .. } in &board.territories {
        let blow = match spice_blow {
            Some(Blow { sector, amount }) => {
                format!("Some((Place({}), Spice({amount})))", index(&format!("{id}@{sector}"))?)
            }
            None => "None".to_owned(),
        };
        writeln!(
            code,
            "TerritoryFacts {{ terrain: Terrain::{}, places: Set::from_bits({}), sheltered: {sheltered}, \
             spice_blow: {blow} }},",
            variant(kind),
            bits(&|at| places[at].0 == *id),
        )?;
    }
    writeln!(code, "];\nconst PRINTED_PLACES: usize = {printed_places};")?;
    writeln!(code, "const PLACE_COUNT: usize = {};\nstatic PLACES: [PlaceFacts; PLACE_COUNT] = [", ids.len())?;
    for ((territory, sector), id) in places.iter().zip(&ids) {
        let touching = board.adjacency.get(id).ok_or_else(|| format!("board.yaml: no adjacency for {id}"))?;
        writeln!(
            code,
            "PlaceFacts {{ id: {id:?}, territory: Territory::{}, sector: Sector({sector}), touches: Set::from_bits({}) }},",
            variant(territory),
            bits(&|at| touching.contains(&ids[at])),
        )?;
    }
    let territories = |keep: fn(&Territory) -> bool| {
        (0..printed_territories)
            .zip(&board.territories)
            .filter(|(_, territory)| keep(territory))
            .map(|(at, _)| 1 << at)
            .sum::<u128>()
    };
    writeln!(
        code,
        "];\nconst STRONGHOLDS: Set<Territory> = Set::from_bits({});",
        territories(|it| it.kind == "stronghold")
    )?;
    writeln!(
        code,
        "const BEHIND_THE_SHIELD_WALL: Set<Territory> = Set::from_bits({});",
        territories(|it| it.shield_wall)
    )?;
    code += "static SECTORS: [Set<Place>; 19] = [\n";
    for sector in 0..=18 {
        writeln!(code, "Set::from_bits({}),", bits(&|at| at < printed_places && places[at].1 == sector))?;
    }
    writeln!(
        code,
        "];\nstatic NEAR_THE_GREAT_FLAT: &[Territory] = {};",
        slice("Territory", &board.fremen_reserve_territories)
    )?;
    writeln!(
        code,
        "static BESIDE_THE_SHIELD_WALL: &[Territory] = {};",
        slice("Territory", &board.shield_wall_adjacent)
    )?;
    Ok(code)
}

pub fn leaders(sources: &Path) -> Result<String> {
    let Factions { factions } = read(&sources.join("data/factions.yaml"))?;
    let row_of = |faction: &str| FACTIONS.iter().position(|row| row.contains(&faction));
    let mut leaders: Vec<(&Leader, &String)> = factions
        .iter()
        .filter(|faction| row_of(&faction.id).is_some())
        .flat_map(|faction| faction.leaders.iter().chain(&faction.extra_leaders).map(|leader| (leader, &faction.id)))
        .collect();
    let (id, name, beside) = CHEAP_HERO;
    let (hero, beside) = (Leader { id: id.into(), name: name.into(), strength: None }, beside.to_owned());
    leaders.push((&hero, &beside));
    leaders.sort_by_key(|(leader, faction)| (row_of(faction), &leader.id));
    let mut code = String::from(
        "ids! {\n/// A leader disc, and the traitor card that names it. `CheapHero` is a traitor card without a disc, \
         and is not in `ALL`.\npub enum Leader(\"leader\") {\n",
    );
    for (Leader { id, name, .. }, _) in &leaders {
        writeln!(code, "{} = {id:?}: {name:?},", variant(id))?;
    }
    let discs = leaders.iter().map(|(leader, _)| &leader.id).filter(|id| **id != hero.id);
    writeln!(code, "}} listing {} }}\nconst LEADERS: [(Faction, u8); Leader::COUNT] = [", slice("Leader", discs))?;
    for (leader, faction) in &leaders {
        writeln!(code, "(Faction::{}, {}),", variant(faction), leader.strength.unwrap_or(0))?;
    }
    let is_extra =
        |leader: &Leader| factions.iter().flat_map(|faction| &faction.extra_leaders).any(|it| it.id == leader.id);
    let extras: u128 = (0..).zip(&leaders).filter(|(_, (leader, _))| is_extra(leader)).map(|(at, _)| 1 << at).sum();
    writeln!(code, "];\nconst EXTRA_LEADERS: Set<Leader> = Set::from_bits({extras});")?;
    Ok(code)
}
