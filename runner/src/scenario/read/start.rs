//! Reads `start` and `deal`.

use dune_engine::{Alliances, Deal, Faction, Mode, Sector, Start};
use serde_json::json;

use super::reader::{Reader, items};
use crate::{
    input::{
        text::{Span, joined},
        yaml::{Content, MapEntry, Node},
    },
    scenario::{
        deal::DealMerge,
        format::{
            Field, Shape,
            file::{CIRCLE, DEAL, NEW_FACTION, START},
        },
        model::Opening,
    },
};

impl Reader<'_> {
    /// Reads `start`, and seats its factions for the rest of the file.
    pub(super) fn opening(&mut self, entry: &MapEntry) -> Option<Opening> {
        let before = self.diagnostics.len();
        let fields = self.fields(&entry.value, &START)?;
        let mut start = Start::new(Mode::Basic, &[]);
        if let Some(seats) = fields.node("factions").and_then(|node| self.seats(node)) {
            self.seated = Some(seats.iter().map(|&(faction, _)| faction).collect());
            start.factions = seats;
        }
        let mut games = Vec::new();
        self.each(&fields.0, |reader, (field, entry)| reader.start_key(field, &entry.value, &mut start, &mut games))?;
        start.game = *games.first()?;
        let keys = fields.0.iter().map(|(field, entry)| (field.key, entry.key_span));
        let keys = [("start", entry.key_span)].into_iter().chain(keys).collect();
        (self.diagnostics.len() == before).then(|| Opening { start, games, file: self.file.clone(), keys })
    }

    fn start_key(&mut self, field: &Field, node: &Node, start: &mut Start, games: &mut Vec<Mode>) -> Option<()> {
        match field.key {
            "game" => {
                *games = self.typed(node, &field.shape)?;
                if games.is_empty() || games.len() > Mode::ALL.len() || games.array_windows().any(|[a, b]| a == b) {
                    return self.fail(node.span, "name each game once", field.about.to_owned());
                }
            }
            "turns" => start.turns = self.typed(node, &field.shape)?,
            "alliances" => {
                let mut alliances = json!(Alliances::default());
                alliances.as_object_mut()?.append(self.value(node, &field.shape)?.as_object_mut()?);
                start.alliances = self.convert(alliances, node.span)?;
            }
            "decks" => start.decks = self.typed(node, &field.shape)?,
            "modules" => start.modules = self.typed(node, &field.shape)?,
            "rulings" => self.extend_rulings(node, &mut start.rulings)?,
            "deal" => start.deal = self.typed(node, &field.shape)?,
            "seed" => start.seed = Some(self.typed(node, &field.shape)?),
            _ => {}
        }
        Some(())
    }

    pub(super) fn seats(&mut self, node: &Node) -> Option<Vec<(Faction, Sector)>> {
        let without_sector = node.entries().iter().find(|entry| entry.value.is_empty() && !entry.key.contains(':'));
        let with_sector = items(node).iter().find(|item| node.entries().is_empty() && !item.entries().is_empty());
        if let Some(span) = without_sector.map(|entry| entry.key_span).or(with_sector.map(|item| item.span)) {
            let help = "as in `{atreides: 5, guild: 11}`, or `[atreides, guild]`".to_owned();
            return self.fail(span, "give every faction a sector, or none", help);
        }
        let seats: Vec<(Faction, Sector, Span)> = match &node.content {
            Content::Map(entries) => self.each(entries.iter(), |reader, entry| {
                let faction = reader.id(&entry.key, entry.key_span, &NEW_FACTION);
                let circle = reader.circle(&entry.value);
                Some((faction?.parse().ok()?, circle?, entry.key_span))
            })?,
            _ => self.each(items(node).iter().zip(Sector::CIRCLES.into_iter().cycle()), |reader, (item, circle)| {
                Some((reader.typed(item, &NEW_FACTION)?, circle, item.span))
            })?,
        };
        if !(2..=Sector::CIRCLES.len()).contains(&seats.len()) {
            return self.fail(node.span, format!("a game has two to six factions, not {}", seats.len()), None);
        }
        self.each(seats.iter().enumerate(), |reader, (index, &(faction, circle, span))| {
            match seats[..index].iter().find(|earlier| earlier.0 == faction || earlier.1 == circle) {
                Some(&(other, ..)) if other == faction => {
                    reader.fail(span, format!("`{faction}` is seated twice"), None)
                }
                Some((other, ..)) => {
                    reader.fail(span, format!("`{other}` already has the circle in sector {circle}"), None)
                }
                None => Some((faction, circle)),
            }
        })
    }

    fn circle(&mut self, node: &Node) -> Option<Sector> {
        let sector: u8 = self.typed(node, &CIRCLE)?;
        Sector::CIRCLES.into_iter().find(|circle| circle.number() == sector).or_else(|| {
            let help = format!("the circles are in sectors {}", joined(Sector::CIRCLES, ", "));
            self.fail(node.span, format!("sector {sector} has no player circle"), help)
        })
    }

    /// Reads the `deal` beside a `from`, and puts its lists after the inherited ones.
    pub(super) fn extend_deal(&mut self, node: &Node, deal: &mut Deal) -> Option<()> {
        DealMerge::Extend.apply(deal, &self.typed(node, &Shape::Map(&DEAL))?);
        Some(())
    }
}
