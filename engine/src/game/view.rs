//! Builds a view from what the viewer knows.

use std::collections::BTreeMap;

use super::Game;
use crate::factions::atreides;
use crate::phases::auction::may_bid;
use crate::phases::battle::plan;
use crate::prelude::*;

impl Game {
    /// The whole game as this viewer knows it.
    pub fn view(&self, viewer: Viewer) -> View {
        let table = &self.table;
        let sight = Sight::new(table, viewer);
        let foreseen = table.weather.card.filter(|_| sight.is_among(table.weather.foreseen_by));
        let [spice_a, spice_b] = table.decks.spice_discards.each_ref().map(|pile| pile.last().copied());
        let may = |faction| self.verbs(faction).filter(|verb| self.choices(faction, *verb).next().is_some()).collect();
        View {
            turn: table.turn,
            phase: table.phase,
            prompt: self.prompt,
            storm: table.storm,
            next_storm: table.weather.distance.or(foreseen).map_or(Known::Hidden, Known::Seen),
            next_spice: table
                .atreides
                .next_spice
                .filter(|_| sight.is(Faction::Atreides))
                .map_or(Known::Hidden, Known::Seen),
            order: table.order.to_vec(),
            queue: queue(table),
            board: board(table),
            shield_wall: if table.weather.shield_wall_destroyed { ShieldWall::Destroyed } else { ShieldWall::Standing },
            inflation: table.choam.inflation,
            discards: DiscardsView {
                treachery: table.decks.top_discard,
                size: table.decks.discards.len(),
                spice_a,
                spice_b,
                spice_cards: table.decks.spice_discards.concat(),
            },
            truthtrance: truthtrance(table),
            auction: table.auction.as_ref().map(|auction| sight.auction(auction)),
            battle: table.battle.as_ref().map(|battle| sight.battle(battle)),
            winners: table.result.map_or(Set::EMPTY, |(_, winners)| winners),
            victory: table.result.map(|(victory, _)| victory),
            factions: table
                .factions()
                .iter()
                .map(|faction| (faction, sight.faction(faction, || may(faction))))
                .collect(),
        }
    }
}

fn queue(table: &Table) -> Option<QueueView> {
    let once_around = table.auction.as_ref().filter(|auction| auction.method == Method::OnceAround);
    let queue = once_around.map(|auction| auction.circle).or(table.queue)?;
    let mut waiting =
        queue.waiting.each().filter(|faction| once_around.is_none_or(|auction| may_bid(table, auction, *faction)));
    Some(QueueView { done: queue.done.to_vec(), current: Some(waiting.next()?), waiting: waiting.collect() })
}

fn board(table: &Table) -> BTreeMap<Place, PlaceView> {
    let board = &table.board;
    let forces_at = |place: Place, faction| match board.forces[faction][place] {
        Forces::NONE => None,
        forces if board.are_advisors(faction, place.territory()) => {
            Some((faction, Forces { advisors: forces.total(), ..Forces::NONE }))
        }
        forces => Some((faction, forces)),
    };
    let filled = table.factions().iter().map(|faction| board.forces[faction].places()).collect::<Set<Place>>()
        | board.spice.places();
    let at = |place| PlaceView {
        forces: table.factions().iter().filter_map(|faction| forces_at(place, faction)).collect(),
        spice: board.spice[place],
    };
    filled.iter().map(|place| (place, at(place))).collect()
}

fn truthtrance(table: &Table) -> Option<TruthtranceView> {
    let pending =
        table.truthtrances.pending.first().map(|it| TruthtranceView { asker: it.asker, asked: it.asked, answer: None });
    pending.or(table.truthtrances.answered.map(|(asker, asked, answer)| TruthtranceView {
        asker,
        asked,
        answer: Some(answer),
    }))
}

/// One viewer's place at the table.
#[derive(Clone, Copy)]
pub(super) struct Sight<'a> {
    table: &'a Table,
    /// The viewer's faction, or none for an onlooker.
    own: Set<Faction>,
}

impl<'a> Sight<'a> {
    pub fn new(table: &'a Table, viewer: Viewer) -> Self {
        Self { table, own: table.factions().such_that(|faction| viewer == faction.into()) }
    }

    pub fn is(self, faction: Faction) -> bool {
        self.own.contains(faction)
    }

    fn is_among(self, factions: Set<Faction>) -> bool {
        self.own.meets(factions)
    }

    /// Whether these leaders include a captive, living or executed, that is kept from the viewer.
    pub fn misses_any(self, leaders: Set<Leader>) -> bool {
        !self.is(Faction::Harkonnen)
            && (self.table.leaders.secret & leaders).iter().any(|captive| !self.is(captive.faction()))
    }

    fn auction(self, auction: &Auction) -> AuctionView {
        let knows = match auction.lot {
            Lot::Cache(_) => true,
            Lot::Hand(seller) => self.is_among(auction.seen_by.with(seller)),
            Lot::Row => self.is_among(auction.seen_by),
        };
        let (bid, bidder, remaining) = (auction.high_bid(), auction.high_bidder(), self.table.bidding.row.len());
        AuctionView { card: Known::when(knows, || auction.card), bid, bidder, remaining }
    }

    fn battle(self, battle: &Battle) -> BattleView {
        BattleView {
            territory: battle.territory,
            aggressor: battle.aggressor,
            voice: battle.sides.iter().find_map(|side| side.voice),
            plans: battle.factions.iter().map(|faction| (*faction, self.plan(battle, *faction))).collect(),
            winner: battle.notes.winner,
            traitors: battle.notes.traitors,
            audit: Known::when(self.is(Faction::Choam), || battle.notes.audited.iter().collect()),
        }
    }

    fn plan(self, battle: &Battle, faction: Faction) -> PlanView {
        let side = &battle[faction];
        let may_look =
            battle.progress != Progress::Planning || self.is(faction) || side.watched_by.is_some_and(|it| self.is(it));
        let whole = may_look && side.plan.is_some();
        let heard = side.asked.zip(side.told).filter(|_| self.is_among(plan::hearing(self.table, faction)));
        let mut plan = if whole { side.plan() } else { Plan::new() };
        match heard.filter(|_| !whole).map(|(element, told)| (element, told.value)) {
            Some((_, Some(Disclosure::Leader(leader)))) => plan.leader = Some(leader),
            Some((_, Some(Disclosure::Dial(dial)))) => plan.dial = dial,
            Some((Element::Weapon, Some(Disclosure::Card(card)))) => plan.weapon = Some(card),
            Some((_, Some(Disclosure::Card(card)))) => plan.defense = Some(card),
            _ => {}
        }
        let knows = |element| whole || heard.is_some_and(|(asked, _)| asked == element);
        PlanView {
            leader: Known::when(knows(Element::Leader) || plan::is_leaderless(self.table, battle, faction), || {
                plan.leader
            }),
            dial: Known::when(knows(Element::Dial), || plan.dial),
            spice: Known::when(whole, || plan.spice),
            ally: Known::when(whole, || plan.ally),
            weapon: Known::when(knows(Element::Weapon), || plan.weapon),
            defense: Known::when(knows(Element::Defense), || {
                side.late_snooper.then_some(Card::PortableSnooper).or(plan.defense)
            }),
            kwisatz_haderach: Known::when(whole, || plan.kwisatz_haderach),
        }
    }

    fn faction(self, faction: Faction, may: impl FnOnce() -> Vec<Verb>) -> FactionView {
        let (table, own) = (self.table, self.is(faction));
        let (seat, leaders, is_richese) = (&table.seats[faction], &table.leaders, faction == Faction::Richese);
        let knows_leaders = !self.misses_any(leaders.owned_by(faction));
        let kwisatz_haderach = atreides::kwisatz_haderach(table).filter(|_| faction == Faction::Atreides);
        let prediction = table.bene_gesserit.prediction.filter(|_| faction == Faction::BeneGesserit);
        let came_true = prediction.is_some() && table.result.is_some_and(|(victory, _)| victory == Victory::Prediction);
        let token = table.board.token_in(faction, Place::ALL);
        FactionView {
            spice: Known::when(own, || seat.spice),
            bribes: seat.bribes,
            hand: Known::when(own, || seat.hand.iter().collect()),
            hand_size: Known::when(own || table.phase == Phase::Bidding, || seat.hand.len()),
            traitors: Known::when(own, || seat.traitors),
            traitor_choices: Known::when(own, || seat.traitor_choices.clone()),
            prediction: Known::when(own || came_true, || prediction),
            reserves: seat.reserves,
            tanks: seat.tanks,
            leaders: Known::when(knows_leaders, || leaders.at_home(faction)),
            dead_leaders: Known::when(knows_leaders, || leaders.owned_by(faction) & leaders.dead),
            captives: Known::when(!self.misses_any(leaders.captives_of(faction)), || leaders.captives_of(faction)),
            ally: seat.allies.first(),
            allies: seat.allies,
            battle_losses: Known::when(own, || seat.battle_losses),
            kwisatz_haderach: Known::when(
                own || matches!(kwisatz_haderach, None | Some(KwisatzHaderach::Dead)),
                || kwisatz_haderach,
            ),
            cache: Known::when(own, || table.richese.cache.iter().filter(|_| is_richese).collect()),
            no_field: token.map(|token| NoFieldView { at: token.at, value: Known::when(own, || token.value) }),
            last_no_field: table.richese.last_no_field.filter(|_| is_richese && token.is_none()),
            storm_dial: Known::when(own, || table.weather.dials[faction]),
            sealed_bid: Known::when(own, || {
                table.auction.as_ref().and_then(|auction| auction.sealed[faction]).map(|it| it.price)
            }),
            may: Known::when(own, may),
        }
    }
}
