//! The list of a view's paths, each with the value that a viewer has there. Its serde form has the paths of the scenario
//! format, and null is `none`.
//!
//! A view is built from what the viewer knows. It is never a copy of the table with parts taken out.

use std::collections::BTreeMap;

use super::options;
use super::view_parts::*;
use crate::prelude::*;
use crate::rule_sets::public::*;
use crate::rule_sets::*;

views! {
    /// The whole game as one viewer knows it.
    View(table: &Table, sight: Sight) {
        turn: u8 = "The turn; set-up is turn 0." => table.turn,
        phase: Phase = "The phase." => table.phase,
        prompt: Option<Prompt> = "What the game waits for." => table.prompt,
        storm: Sector = "The storm's sector." => table.storm,
        next_storm: Known<u8> = "The storm's distance once it is known, or the card that someone may have foreseen." => next_storm(sight),
        next_spice: Known<SpiceCard> = "The spice card that someone may have foreseen." => atreides::next_spice(sight),
        order: Vec<Faction> = "Storm order, First Player first." => table.order.to_vec(),
        queue: Option<QueueView> = "The ordered turns in progress."
            => turns_in_progress(table).map(|(done, waiting)| QueueView::of(done, waiting)),
        board: BTreeMap<Place, PlaceView> = "Forces and spice; a territory sums its sectors." => board(table),
        shield_wall: ShieldWall = "Whether the Shield Wall stands."
            => if table.weather.shield_wall_destroyed { ShieldWall::Destroyed } else { ShieldWall::Standing },
        inflation: Option<Inflation> = "The side of the Inflation token that is up." => table.choam.inflation,
        discards: DiscardsView = "The discard piles." => DiscardsView::of(table, &table.decks),
        truthtrance: Option<TruthtranceView> = "The latest question of this turn."
            => base_cards::truthtrance::as_seen(sight),
        auction: Option<AuctionView> = "The auction in progress."
            => table.auction.as_ref().map(|auction| AuctionView::of(sight, auction)),
        battle: Option<BattleView> = "The battle in progress, else the last of this turn."
            => table.battle.as_ref().map(|battle| BattleView::of(sight, battle)),
        winners: Set<Faction> = "Who has won." => table.result.map_or(Set::EMPTY, |(_, winners)| winners),
        victory: Option<Victory> = "How they won." => table.result.map(|(victory, _)| victory),
        factions: BTreeMap<Faction, FactionView> = "What each faction has." => {
            let of = |faction| FactionView::of(sight, faction, &table.seats[faction], sight.is(faction));
            map_of(table.factions().iter().map(|faction| (faction, of(faction))))
        },
        mobile_stronghold: Option<Place> = "The place at which the Hidden Mobile Stronghold points."
            => ixians::stronghold::anchor(table),
        sandtrout: Option<Sandtrout> = "Whether Sandtrout lies beside the spice piles, waiting for a worm."
            => ix_tleilaxu_cards::sandtrout::as_seen(table),
        tech_income: Spice = "The spice lying on this phase's Tech Token." => table.tokens.income,
    }

    /// The ordered turns in progress.
    QueueView(done: Line, waiting: Line) {
        done: Vec<Faction> = "The turns taken, in order." => done.to_vec(),
        current: Option<Faction> = "Whose turn it is." => waiting.first().copied(),
        waiting: Vec<Faction> = "The turns to come, in order." => waiting.each().skip(1).collect(),
    }

    /// The discard piles.
    DiscardsView(table: &Table, decks: &Decks) {
        treachery: Option<Card> = "The top treachery discard." => decks.top_discard,
        size: usize = "The number of treachery discards." => decks.discards.len(),
        spice_a: Option<SpiceCard> = "The top card of spice pile A, the only pile in Basic."
            => decks.spice_discards[Pile::A as usize].last().copied(),
        spice_b: Option<SpiceCard> = "The top card of spice pile B."
            => decks.spice_discards[Pile::B as usize].last().copied(),
        spice_cards: Vec<SpiceCard> = "Every discarded spice card, of both piles. Where a ruling closes the piles, only their top cards."
            => spice_discards(table),
        treachery_cards: Known<Vec<Card>> = "Every treachery discard. It is hidden once one is covered, unless a ruling opens the pile."
            => treachery_discards(table),
    }

    /// The auction in progress.
    AuctionView(sight: Sight, auction: &Auction) {
        card: Known<Card> = "The card on offer." => card_on_offer(sight, auction),
        bid: Spice = "The standing bid." => auction.high_bid(),
        bidder: Option<Faction> = "Who made it." => auction.high_bidder(),
        remaining: usize = "The cards still to be offered after this one." => sight.table.bidding.row.len(),
    }

    /// The battle in progress, else the last of this turn.
    BattleView(sight: Sight, battle: &Battle) {
        territory as "in": Territory = "Where it is fought." => battle.territory,
        aggressor: Faction = "Who wins a tie." => battle.aggressor,
        voice: Option<Voice> = "The order given with the Voice." => battle.sides.iter().find_map(|side| side.voice),
        plans: BTreeMap<Faction, PlanView> = "Each part of a plan is hidden or known on its own."
            => battle.factions.iter().map(|faction| (*faction, plan(sight, battle, *faction))).collect(),
        winner: Option<Faction> = "Who won." => battle.notes.winner,
        traitors: Set<Leader> = "The leaders revealed as traitors." => battle.notes.traitors | battle.notes.called_aloud; Form::traitor_cards(),
        audit: Known<Vec<Card>> = "The cards that CHOAM saw." => choam::auditor::as_seen(sight, battle),
        watched: Option<Faction> = "The side whose plan the Atreides see by their special Karama."
            => battle.sides_where(|_, side| side.watched_by.is_some()).first(),
    }

    /// What one faction has.
    FactionView(sight: Sight, faction: Faction, seat: &Seat, is_own: bool) {
        spice: Known<Spice> = "The spice behind its shield." => Known::when(is_own, || seat.spice),
        bribes: Spice = "Bribes received and not yet collected." => seat.bribes,
        hand: Known<Vec<Card>> = "Its treachery cards." => Known::when(is_own, || seat.hand.iter().collect()),
        hand_size: Known<usize> = "How many they are. Rivals see it in Bidding only."
            => Known::when(is_own || sight.table.phase == Phase::Bidding, || seat.hand.len()),
        traitors: Known<Set<Leader>> = "The traitor cards that it kept." => Known::when(is_own, || seat.traitors); Form::traitor_cards(),
        traitor_choices: Known<Vec<Leader>> = "The traitor cards that it was dealt."
            => Known::when(is_own, || seat.traitor_choices.clone()); Form::traitor_cards(),
        prediction: Known<Option<Prediction>> = "The Bene Gesserit prediction."
            => bene_gesserit::prediction::as_seen(sight, faction),
        reserves: Forces = "Its forces in reserve." => seat.reserves,
        tanks: Forces = "Its forces in the tanks." => seat.tanks,
        leaders: Known<Set<Leader>> = "Its own living leaders that it holds."
            => Known::when(sight.knows_leaders_of(faction), || sight.table.leaders.at_home(faction)),
        dead_leaders: Known<Set<Leader>> = "Its leaders in the tanks."
            => Known::when(sight.knows_dead_of(faction), || sight.table.leaders.dead_of(faction)),
        captives: Known<Set<Leader>> = "The leaders that it holds captive."
            => harkonnen::captives::as_seen(sight, faction),
        ally: Option<Faction> = "Its ally." => seat.allies.first(),
        allies: Set<Faction> = "Every ally, where an alliance may be larger than two." => seat.allies,
        battle_losses: Known<u8> = "The forces that it has lost in battles, which wake the Kwisatz Haderach."
            => Known::when(is_own, || seat.battle_losses),
        kwisatz_haderach: Known<Option<KwisatzHaderach>> = "The state of the Kwisatz Haderach."
            => atreides::kwisatz_haderach::as_seen(sight, faction),
        cache: Known<Vec<Card>> = "The Richese cards not yet sold." => richese::cache_as_seen(sight, faction),
        no_field: Option<NoFieldView> = "Its No-Field token on the planet." => richese::no_field::as_seen(sight, faction),
        last_no_field: Option<u8> = "The No-Field token lying face up."
            => richese::no_field::last_as_seen(sight, faction),
        storm_dial: Known<Option<u8>> = "Its storm dial, until both are shown."
            => Known::when(is_own, || sight.table.weather.dials[faction]),
        sealed_bid: Known<Option<Spice>> = "Its bid in a Silent auction."
            => Known::when(is_own, || Some(sight.table.auction.as_ref()?.sealed[faction]?.price)),
        may: Known<Vec<Verb>> = "The verbs open to it now." => Known::when(is_own, || options::may(sight.table, faction)),
        shown_bid: Option<Spice> = "Its bid in this phase's latest Silent auction, once all are in. A pass shows 0."
            => richese::bids::shown(sight.table, faction),
        face_down_leaders: Known<Set<Leader>> = "Those of its dead leaders that lie face down: killed again, or executed."
            => Known::when(sight.knows_dead_of(faction), || sight.table.leaders.face_down(faction)),
        shown_spice: Option<Spice> = "The spice that it held when it claimed ordinary charity this turn, in Advanced."
            => seat.turn.spice_shown,
        tech_tokens: Set<TechToken> = "Its Tech Tokens." => sight.table.tokens.held[faction],
        card_choices: Known<Vec<Card>> = "At `keep-card` and `put-back`, the cards to choose from, in the order drawn."
            => Known::when(is_own, || ixians::card_choices(sight.table, faction)),
        face_dancers: Known<Set<Leader>> = "Its unrevealed Face Dancers."
            => Known::when(is_own, || seat.face_dancers); Form::traitor_cards(),
        revealed_face_dancers: Set<Leader> = "Its Face Dancers that lie face up."
            => tleilaxu::face_dancers::revealed(sight.table, faction); Form::traitor_cards(),
        gholas: Known<Set<Leader>> = "The living leaders of other factions that it has revived as its own, and holds."
            => Known::when(sight.knows_leaders_of(faction), || tleilaxu::gholas::held_by(sight.table, faction)),
        revival_limit: Option<u8> = "In Revival, its limit on forces, if the Tleilaxu have raised that."
            => tleilaxu::limit::as_seen(sight.table, faction),
        revival_offer: Known<Option<RevivalOffer>> = "The price that the Tleilaxu have named for one of its dead leaders."
            => tleilaxu::early_revival::as_seen(sight, faction),
    }
}
