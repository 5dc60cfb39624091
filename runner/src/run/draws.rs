//! What chance gave in one case, position by position of the deal's lists.

use std::collections::BTreeMap;

use dune_engine::{Deal, Draw, Faction, Happening};

use super::engine::ReportedEvent;

/// One list of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DealList {
    Traitors(Faction),
    Hand(Faction),
    Treachery,
    Spice,
    Storm,
    Blind,
    FaceDancers,
    Row,
    TechTokens,
}

/// A position in a list, counted from 0.
pub type DealSlot = (DealList, usize);

/// What was drawn or foreseen in each slot, and whether the deal named it.
pub type Draws = BTreeMap<DealSlot, (Draw, bool)>;

impl DealList {
    pub fn of(draw: Draw) -> Option<DealList> {
        Some(match draw {
            Draw::Traitor(faction, _) => DealList::Traitors(faction),
            Draw::Hand(faction, _) | Draw::Draft(faction, _) => DealList::Hand(faction),
            Draw::Treachery(_) => DealList::Treachery,
            Draw::Spice(_) => DealList::Spice,
            Draw::Storm(_) => DealList::Storm,
            Draw::Blind(_) => DealList::Blind,
            Draw::FaceDancer(_) => DealList::FaceDancers,
            Draw::Row(_) => DealList::Row,
            Draw::TechToken(_) => DealList::TechTokens,
            _ => return None,
        })
    }

    /// The draw from this list of the card or leader with this id. None if the list has no such thing.
    pub fn draw_of(self, id: &str) -> Option<Draw> {
        Some(match self {
            DealList::Traitors(faction) => Draw::Traitor(faction, id.parse().ok()?),
            DealList::Hand(faction) => Draw::Hand(faction, id.parse().ok()?),
            DealList::Treachery => Draw::Treachery(id.parse().ok()?),
            DealList::Spice => Draw::Spice(id.parse().ok()?),
            DealList::Storm => Draw::Storm(id.parse().ok()?),
            DealList::Blind => Draw::Blind(id.parse().ok()?),
            DealList::FaceDancers => Draw::FaceDancer(id.parse().ok()?),
            DealList::Row => Draw::Row(id.parse().ok()?),
            DealList::TechTokens => Draw::TechToken(id.parse().ok()?),
        })
    }

    /// Its key in a deal, and the faction under that key.
    pub fn keys(self) -> (&'static str, Option<Faction>) {
        match self {
            DealList::Traitors(faction) => ("traitors", Some(faction)),
            DealList::Hand(faction) => ("hands", Some(faction)),
            DealList::Treachery => ("treachery", None),
            DealList::Spice => ("spice", None),
            DealList::Storm => ("storm", None),
            DealList::Blind => ("blind", None),
            DealList::FaceDancers => ("face-dancers", None),
            DealList::Row => ("row", None),
            DealList::TechTokens => ("tech-tokens", None),
        }
    }
}

/// The draws of a case so far, those that an `expect` or a `refused` made in its copy included.
#[derive(Clone, Debug, Default)]
pub struct DrawLog {
    pub given: Draws,
    /// How many draws the game itself has made from each list.
    made: BTreeMap<DealList, usize>,
}

impl DrawLog {
    /// How many draws the game itself has made from a list.
    pub fn made(&self, list: DealList) -> usize {
        self.made.get(&list).copied().unwrap_or(0)
    }

    /// Adds the events of one step, each with whether it happened in a copy of the game.
    pub fn add_step<'a>(&mut self, events: impl Iterator<Item = (&'a ReportedEvent, bool)>) {
        let mut made_in_copy = None;
        for (event, on_copy) in events {
            let (Happening::Drew { draw, named } | Happening::Foresaw { draw, named }) = event.what else { continue };
            let Some(list) = DealList::of(draw) else { continue };
            let made = if on_copy { made_in_copy.get_or_insert_with(|| self.made.clone()) } else { &mut self.made };
            let position = made.entry(list).or_default();
            self.given.insert((list, *position), (as_named(draw), named));
            *position += usize::from(matches!(event.what, Happening::Drew { .. }));
        }
    }
}

/// A draw as its list of the deal names it: a card of the draft is one of `hands`.
pub fn as_named(draw: Draw) -> Draw {
    if let Draw::Draft(faction, card) = draw { Draw::Hand(faction, card) } else { draw }
}

/// Each list of a deal. None is a position left open.
pub fn lists(deal: &Deal) -> Vec<(DealList, Vec<Option<Draw>>)> {
    fn list<T: Copy>(named: &[Option<T>], draw: impl Fn(T) -> Draw) -> Vec<Option<Draw>> {
        named.iter().map(|one| one.map(&draw)).collect()
    }
    let traitors =
        deal.traitors.iter().map(|(&to, all)| (DealList::Traitors(to), list(all, |it| Draw::Traitor(to, it))));
    let hands = deal.hands.iter().map(|(&to, all)| (DealList::Hand(to), list(all, |it| Draw::Hand(to, it))));
    let decks = [
        (DealList::Treachery, list(&deal.treachery, Draw::Treachery)),
        (DealList::Spice, list(&deal.spice, Draw::Spice)),
        (DealList::Storm, list(&deal.storm, Draw::Storm)),
        (DealList::Blind, list(&deal.blind, Draw::Blind)),
        (DealList::FaceDancers, list(&deal.face_dancers, Draw::FaceDancer)),
        (DealList::Row, list(&deal.row, Draw::Row)),
        (DealList::TechTokens, list(&deal.tech_tokens, Draw::TechToken)),
    ];
    traitors.chain(hands).chain(decks).collect()
}

/// Names `draw` at this position of its list, or after the list's end if that position is taken.
pub fn name(deal: &mut Deal, position: usize, draw: Draw) {
    fn put<T: Clone>(list: &mut Vec<Option<T>>, position: usize, one: T) {
        list.resize(list.len().max(position + 1), None);
        match &mut list[position] {
            Some(_) => list.push(Some(one)),
            open => *open = Some(one),
        }
    }
    match as_named(draw) {
        Draw::Traitor(faction, leader) => put(deal.traitors.entry(faction).or_default(), position, leader),
        Draw::Hand(faction, card) => put(deal.hands.entry(faction).or_default(), position, card),
        Draw::Treachery(card) => put(&mut deal.treachery, position, card),
        Draw::Spice(card) => put(&mut deal.spice, position, card),
        Draw::Storm(card) => put(&mut deal.storm, position, card),
        Draw::Blind(pick) => put(&mut deal.blind, position, pick),
        Draw::FaceDancer(leader) => put(&mut deal.face_dancers, position, leader),
        Draw::Row(card) => put(&mut deal.row, position, card),
        Draw::TechToken(token) => put(&mut deal.tech_tokens, position, token),
        _ => {}
    }
}

/// The id of the card or leader that was drawn, as a deal writes it.
pub fn id(draw: Draw) -> String {
    match draw {
        Draw::Traitor(_, leader) | Draw::FaceDancer(leader) => leader.to_string(),
        Draw::TechToken(token) => token.to_string(),
        Draw::Hand(_, card) | Draw::Draft(_, card) | Draw::Treachery(card) | Draw::Row(card) => card.to_string(),
        Draw::Spice(card) => card.to_string(),
        Draw::Storm(card) => card.to_string(),
        Draw::Blind(pick) => pick.to_string(),
        _ => String::new(),
    }
}

/// All that a deal names, by slot.
pub fn named(deal: &Deal) -> BTreeMap<DealSlot, Draw> {
    let slots = |(list, items): (DealList, Vec<Option<Draw>>)| {
        items.into_iter().enumerate().filter_map(move |(position, item)| Some(((list, position), item?)))
    };
    lists(deal).into_iter().flat_map(slots).collect()
}
