//! What an action does, as the words that follow its faction: `ship 3 forces to Carthag`.

use dune_engine::{
    Action, Answer, Bid, Burn, DeckEnd, Destination, Disclosure, Element, Faction, Fate, Flight, Forces, Groups,
    Happening, Inflation, Karama, Location, Method, Move, Offer, Origin, PaymentPurpose, Permit, Place, Plan,
    PromptName, Purpose, Revival, SaphoMode, SaphoScope, Ship, SpecialKarama, Spice, Unsold, Voice,
};
use serde::Deserialize;

use super::{
    auctions::StandingBid,
    claims::question_of,
    ixians,
    seen::Seen,
    tech_tokens, tleilaxu,
    words::{self, cards, forces, listed, of_the, place, spaced, territory, the, traitor_card},
};
use crate::{input::text::counted, run::recorded_views::Section, scenario::write};

#[derive(Deserialize, PartialEq)]
pub(super) struct TokenOnTheMap {
    pub at: Place,
}

/// An accepted action, without its arguments if they are secret.
pub(super) fn as_heard(seen: &Seen, faction: Faction, action: &Action) -> String {
    let deed =
        if seen.hears(faction, action) { in_full(seen, faction, action) } else { in_secret(seen, faction, action) };
    deed + &price(seen, action).map(|price| format!(" for {price} spice")).unwrap_or_default()
}

/// What was paid for an action. A fare follows from what everyone sees, so all are told it, though not who paid which part.
fn price(seen: &Seen, action: &Action) -> Option<Spice> {
    let fares = seen.scene.events.iter().filter_map(|event| match (event.what, action) {
        (Happening::Paid(payment), Action::Ship(_)) if is_a_fare(payment.purpose) => Some(payment.amount),
        _ => None,
    });
    fares.reduce(|sum, share| sum + share)
}

pub(super) fn is_a_fare(purpose: PaymentPurpose) -> bool {
    matches!(purpose, PaymentPurpose::Shipment | PaymentPurpose::KaramaShipment)
}

fn in_secret(seen: &Seen, faction: Faction, action: &Action) -> String {
    let standing = seen.after::<StandingBid>(Section::Table, "auction").filter(|it| it.bidder == faction);
    let token = seen.change::<Option<TokenOnTheMap>>(Section::Faction(faction), "no-field").and_then(|(_, new)| new);
    match action {
        Action::Bid(_) if let Some(standing) = standing => format!("bid {} spice", standing.bid),
        Action::Ship(_) if let Some(token) = token => format!("ship a face-down No-Field token to {}", place(token.at)),
        Action::Ship(Ship { no_field: Some(_), .. }) => "ship with a No-Field token".into(),
        Action::Bid(_) | Action::Pass => "make a secret bid".into(),
        Action::Predict(_) => "make a secret prediction".into(),
        Action::KeepTraitor(_) => "keep a traitor, in secret".into(),
        Action::Dial(_) => "dial the storm, in secret".into(),
        Action::BlackMarket(_) => "offer a face-down card on the Black Market".into(),
        Action::Disclose(_) => "answer Prescience, in secret".into(),
        Action::Plan(_) => "commit a battle plan".into(),
        Action::Undialed(_) => "name a number of undialed forces, in secret".into(),
        Action::CallTraitor => "decide in secret whether to call a traitor".into(),
        Action::Trade(_) => "offer a card in trade, in secret".into(),
        Action::SpecialKarama(_) => "play a Karama for its special power, naming a card in secret".into(),
        Action::TakeCard(_) => "take a card from the discard pile, in secret".into(),
        Action::ReturnCards(_) => "hand back cards, in secret".into(),
        Action::Permit(_) => "make an offer within the alliance, in secret".into(),
        Action::Distrans { .. } => "play Distrans to give a card, in secret".into(),
        Action::GiveCard { .. } => "give an ally a card, in secret".into(),
        Action::KeepCard(_) => "keep one of the starting cards, in secret, and deal out the rest".into(),
        Action::PutBack(_) => ixians::put_back("one of the cards", ixians::end_seen(seen)),
        Action::Technology(_) => ixians::technology("a card from their hand"),
        Action::ExchangeFaceDancer(_) => "exchange a Face Dancer, in secret".into(),
        Action::OfferRevival(_) => "name a price for a dead leader, in secret".into(),
        _ => format!("play `{}`, in secret", action.verb()),
    }
}

/// An action with all its arguments. One that has no words yet is given as a script writes it, in backticks.
pub(super) fn in_full(seen: &Seen, faction: Faction, action: &Action) -> String {
    let ally = |to: &Option<Faction>| to.map_or("an ally".into(), the);
    let battle = |location: Location, against| format!("choose to fight {} in {}", the(against), place(location));
    match action {
        Action::Predict(it) => format!("predict that {} will win in turn {}", the(it.faction), it.turn),
        Action::KeepTraitor(leader) => format!("keep {} as a traitor", traitor_card(*leader)),
        Action::Place(groups) => format!("place {}", groups_of(faction, groups)),
        Action::Dial(sectors) => format!("dial {sectors} for the storm"),
        Action::WeatherControl(sectors) => {
            format!("play Weather Control, for a storm of {}", counted((*sectors).into(), "sector"))
        }
        Action::FamilyAtomics => "play Family Atomics".into(),
        Action::JubbaCloak(sheltered) => format!("play Jubba Cloak over {}", territory(*sheltered)),
        Action::TakeLosses(groups) => format!("choose to lose {}", groups_of(faction, groups)),
        Action::SendWorm(to) => format!("send a worm to {}", territory(*to)),
        Action::Ally(other) => format!("name {} as an ally", the(*other)),
        Action::BreakAlliance => "leave the alliance".into(),
        Action::Done => done(seen.scene.at.prompt_name()).into(),
        Action::Ride(ride) => {
            format!("ride the worm with {} to {}", group(faction, ride.forces, &ride.from), place(ride.to))
        }
        Action::ClaimCharity => "claim CHOAM Charity".into(),
        Action::BlackMarket(offered) => offer(offered, "on the Black Market"),
        Action::CacheAuction(position) => format!("announce that the cache card is sold {position}"),
        Action::Offer(offered) => offer(offered, "from the cache"),
        Action::Bid(offered) => bid(offered),
        Action::Pass => "pass".into(),
        Action::Unsold(Unsold::Keep) => "keep the unsold card".into(),
        Action::Unsold(Unsold::Remove) => "remove the unsold card from the game".into(),
        Action::Revive(revival) => {
            let ghola = if tleilaxu::is_of_a_ghola(faction, revival) { " as a ghola" } else { "" };
            format!("revive {}{ghola}", revived(faction, revival))
        }
        Action::TakeTurn => "choose to ship and move now".into(),
        Action::Ship(shipment) => ship(faction, shipment),
        Action::Move(movement) => march(seen, faction, movement),
        Action::Hajr => "play Hajr for a second move".into(),
        Action::Ornithopter(Flight::OneGroup) => "play Ornithopter to fly one group".into(),
        Action::Ornithopter(Flight::TwoGroups) => "play Ornithopter to move two groups".into(),
        Action::Kulon => "play Kulon to move one territory further".into(),
        Action::Wait => "put off shipping and moving".into(),
        Action::BecomeAdvisors => "turn the fighters that were intruded on into advisors".into(),
        Action::BecomeFighters(at) => format!("turn the advisors in {} into fighters", territory(*at)),
        Action::Accompany(to) => {
            let sent = if super::forces::advisors_arrived(seen, faction) { "an advisor" } else { "a force" };
            format!("send {sent} to {}, along with the shipment", place(*to))
        }
        Action::Fight { territory, against } => battle(Location::Territory(*territory), *against),
        Action::FightAt(fight) => battle(fight.location, fight.against),
        Action::Voice(Voice::Must(kind)) => format!("use the Voice: the opponent must play {}", words::kind(*kind)),
        Action::Voice(Voice::MustNot(kind)) => {
            format!("use the Voice: the opponent must not play {}", words::kind(*kind))
        }
        Action::Prescience(Element::Dial) => "use Prescience to ask for the opponent’s dial".into(),
        Action::Prescience(element) => format!("use Prescience to ask for the opponent’s {element}"),
        Action::Disclose(answer) => format!("answer Prescience with {}", disclosed(*answer)),
        Action::Plan(committed) => plan(committed),
        Action::PortableSnooper => "add a Portable Snooper to the revealed plan".into(),
        Action::PoisonTooth => "use the Poison Tooth".into(),
        Action::StoneBurner(Burn::Kill) => "have the Stone Burner kill both leaders".into(),
        Action::StoneBurner(Burn::Ignore) => "have the Stone Burner spare both leaders".into(),
        Action::Undialed(count) => format!("count {} as undialed", counted((*count).into(), "force")),
        Action::CallTraitor => "call a traitor".into(),
        Action::Discard(played) if played.is_empty() => "discard nothing".into(),
        Action::Discard(played) => format!("discard {}", cards(played)),
        Action::Capture => "capture one of the loser’s leaders".into(),
        Action::Captive(Fate::Keep) => "keep the captive".into(),
        Action::Captive(Fate::Kill) => "kill the captive".into(),
        Action::Audit => "audit the opponent’s cards".into(),
        Action::BuyOffAudit => "buy off the audit".into(),
        Action::Inflation(Inflation::Double) => "place the Inflation token with Double up".into(),
        Action::Inflation(Inflation::Cancel) => "place the Inflation token with Cancel up".into(),
        Action::Sell(sold) => format!("sell {}", cards(sold)),
        Action::Trade(card) => format!("offer {} in trade", card.name()),
        Action::SemutaDrug(card) => format!("play Semuta Drug to take {}", card.name()),
        Action::Karama(played) if let Some(words) = karama(played) => words,
        Action::SpecialKarama(power) if let Some(words) = special_power(faction, power) => {
            format!("play a Karama to {words}")
        }
        Action::Answer(Answer::Unknown) => "answer the Truthtrance with “I do not know”".into(),
        Action::Answer(answer) => format!("answer the Truthtrance with “{answer}”"),
        Action::TakeCard(card) => format!("take {} from the discard pile", card.name()),
        Action::ReturnCards(returned) => format!("hand back {}", cards(returned)),
        Action::Bribe { to, spice } => format!("bribe {} with {spice} spice", the(*to)),
        Action::Permit(offer) => permit(offer),
        Action::Give { spice, to } => format!("give {} {spice} spice", ally(to)),
        Action::ReviveAlly { forces: count, to } => {
            let count = to.map_or(counted(count.total().into(), "force"), |ally| forces(ally, *count));
            format!("pay to revive {count} for {}", ally(to))
        }
        Action::TleilaxuGhola(revival) => format!("play Tleilaxu Ghola to revive {}", revived(faction, revival)),
        Action::Truthtrance(asked) => format!("play Truthtrance to ask {}: “{}”", the(asked.ask), question_of(asked)),
        Action::JuiceOfSapho { mode, scope } => format!("play Juice of Sapho to {}", sapho(*mode, *scope)),
        Action::NullentropyBox => "play Nullentropy Box to search the discard pile".into(),
        Action::Distrans { card, to } => format!("play Distrans to give {} to {}", card.name(), the(*to)),
        Action::ResidualPoison => "play Residual Poison against the opponent’s leaders".into(),
        Action::RevealNoField => "reveal the No-Field token".into(),
        Action::GiveCard { card, to } => format!("give {} to {}", card.name(), ally(to)),
        Action::Baliset { against, territory: barred } => {
            format!("play Baliset to bar {} from moving into {}", the(*against), territory(*barred))
        }
        Action::LaLaLa(denied) => format!("play La, La, La to deny {} free revival", the(*denied)),
        Action::TripToGamont { faction, from } => gamont(format!("one of {} forces", of_the(*faction)), *from),
        Action::TripToGamontFor(trip) if trip.no_field => gamont("the No-Field token".into(), trip.from),
        Action::TripToGamontFor(trip) => {
            gamont(format!("{} of {}", forces(trip.faction, trip.forces), the(trip.faction)), trip.from)
        }
        Action::KullWahad => "play Kull Wahad to stop the Karama".into(),
        Action::KeepCard(card) => format!("keep {} of the starting cards, and deal out the rest", card.name()),
        Action::PlaceStronghold(at) => format!("point the Hidden Mobile Stronghold at {}", place(*at)),
        Action::MoveStronghold(voyage) => ixians::voyage(&voyage.route, voyage.take_spice),
        Action::Thumper => "play Thumper to call a worm".into(),
        Action::Harvester => "play Harvester to double the spice that has just blown".into(),
        Action::PutBack(returned) => ixians::put_back(returned.card.name(), Some(returned.end.unwrap_or(DeckEnd::Top))),
        Action::Technology(card) => ixians::technology(card.name()),
        Action::ReplaceCard => "discard the card just bought, to draw another".into(),
        Action::ReplaceCyborgs(count) => ixians::exchange(*count),
        Action::TakeToken(token) => format!("take {} from the loser", tech_tokens::the_token(*token)),
        Action::FaceDance(dance) => tleilaxu::face_dance(seen, faction, dance),
        Action::ExchangeFaceDancer(card) => format!("exchange {} for another Face Dancer", traitor_card(*card)),
        Action::Amal => "play Amal, so that every faction pays the bank half of its spice".into(),
        Action::RaiseLimit(reviver) => format!("raise {} revival limit to 5 forces", of_the(*reviver)),
        Action::OfferRevival(offer) => format!("offer the early revival of {}", tleilaxu::priced(*offer)),
        _ => format!("play `{}`", write::action(action)),
    }
}

fn done(at: Option<PromptName>) -> &'static str {
    match at {
        Some(PromptName::Nexus) => "finish with the Nexus",
        Some(PromptName::Charity) => "finish with charity",
        Some(PromptName::Revival) => "finish reviving",
        Some(PromptName::Shipment) => "finish shipping and moving",
        _ => "finish a turn",
    }
}

fn groups_of(faction: Faction, groups: &Groups) -> String {
    listed(groups.iter().map(|(&at, &count)| format!("{} in {}", forces(faction, count), place(at))), "and")
}

/// `3 forces from Carthag`.
fn group(faction: Faction, count: Forces, from: &Origin) -> String {
    let leaving = |count, from: Location| format!("{} from {}", forces(faction, count), place(from));
    match from {
        Origin::One(from) => leaving(count, *from),
        Origin::Several(groups) => listed(groups.iter().map(|(&from, &count)| leaving(count, from)), "and"),
    }
}

/// What travels, where a No-Field token may go with the forces or alone.
fn travellers(faction: Faction, count: Forces, from: Option<&Origin>, token: Option<String>) -> String {
    match (token, from) {
        (Some(token), None) if count.total() == 0 => token,
        (Some(token), Some(Origin::One(from))) if count.total() == 0 => format!("{token} from {}", place(*from)),
        (token, from) => {
            let forces = from.map_or(forces(faction, count), |from| group(faction, count, from));
            token.map_or(forces.clone(), |token| format!("{token} with {forces}"))
        }
    }
}

fn ship(faction: Faction, shipment: &Ship) -> String {
    let token = shipment.no_field.map(|number| format!("the No-Field token {number}"));
    let to = if let Destination::Map(to) = shipment.to { place(to) } else { "reserves".into() };
    format!("ship {} to {to}", travellers(faction, shipment.forces, shipment.from.as_ref(), token))
}

fn march(seen: &Seen, faction: Faction, movement: &Move) -> String {
    let token = movement.no_field.then(|| "the No-Field token".to_owned());
    let stance = movement.stance.map(|stance| format!(", as {stance}")).unwrap_or_default();
    let count = match movement.from {
        Origin::One(from) => super::forces::as_they_stand(seen, faction, from, movement.forces),
        Origin::Several(_) => movement.forces,
    };
    format!("move {} to {}{stance}", travellers(faction, count, Some(&movement.from), token), place(movement.to))
}

fn offer(offered: &Offer, market: &str) -> String {
    let method = match offered.method {
        Method::OnceAround => "a Once Around".into(),
        Method::Silent => "a Silent".into(),
        other => format!("a {}", spaced(other.id())),
    };
    let direction = offered.direction.map(|direction| format!(", {direction}")).unwrap_or_default();
    format!("offer {} {market} in {method} auction{direction}", offered.card.name())
}

fn bid(offered: &Bid) -> String {
    let ally = offered.ally.filter(|share| share.0 > 0).map(|share| format!(", {share} of it from the ally"));
    let karama = if offered.karama { ", to be paid with a Karama" } else { "" };
    format!("bid {} spice{}{karama}", offered.spice, ally.unwrap_or_default())
}

fn revived(faction: Faction, revival: &Revival) -> String {
    let has_forces = revival.forces.total() > 0 || revival.leader.is_none();
    let leader = revival.leader.map(|leader| words::revivable(leader).to_owned());
    listed(has_forces.then(|| forces(faction, revival.forces)).into_iter().chain(leader), "and")
}

fn disclosed(answer: Option<Disclosure>) -> String {
    match answer {
        Some(Disclosure::Leader(leader)) => words::commander(leader).into(),
        Some(Disclosure::Card(card)) => card.name().into(),
        Some(Disclosure::Dial(dial)) => format!("a dial of {dial}"),
        Some(_) => "`something else`".into(),
        None => "“none”".into(),
    }
}

fn plan(plan: &Plan) -> String {
    let share = if plan.ally.0 > 0 { format!(" ({} from the ally)", plan.ally) } else { String::new() };
    let parts = [
        Some(plan.leader.map_or("no leader", words::commander).to_owned()),
        plan.kwisatz_haderach.then(|| "the Kwisatz Haderach".into()),
        Some(format!("a dial of {}", plan.dial)),
        (plan.spice.0 > 0 || plan.ally.0 > 0).then(|| format!("{} spice{share}", plan.spice)),
        plan.undialed.map(|count| format!("{count} undialed")),
        plan.weapon.map(|card| format!("{} as the weapon", card.name())),
        plan.defense.map(|card| format!("{} as the defense", card.name())),
    ];
    format!("commit a battle plan with {}", listed(parts.into_iter().flatten(), "and"))
}

fn karama(played: &Karama) -> Option<String> {
    let card = played.with.map_or("a Karama".into(), |card| format!("{} as a Karama", card.name()));
    let purpose = match played.purpose {
        Purpose::Cancel(ability) => format!("cancel {}", words::ability(ability)?),
        Purpose::Ship(shipper) => format!("halve the price of {} shipment", of_the(shipper)),
        Purpose::Buy => "take the card up for auction".into(),
        _ => return None,
    };
    Some(format!("play {card} to {purpose}"))
}

fn special_power(faction: Faction, power: &SpecialKarama) -> Option<String> {
    Some(match power {
        SpecialKarama::Forces { forces: count } => format!("revive {} for free", forces(faction, *count)),
        SpecialKarama::Leader { leader } => format!("revive {} for free", words::revivable(*leader)),
        SpecialKarama::Stop { stop } if faction == Faction::Tleilaxu => format!("stop {} revival", of_the(*stop)),
        SpecialKarama::Stop { stop } => format!("stop {} shipment", of_the(*stop)),
        SpecialKarama::See { see } => format!("see {} whole battle plan", of_the(*see)),
        SpecialKarama::Worm { worm } => format!("call a worm to {}", territory(*worm)),
        SpecialKarama::Take { take, from } => {
            format!("take {} blind from {}", counted((*take).into(), "card"), the(*from))
        }
        SpecialKarama::Sell { sell } => format!("sell {}", cards(sell)),
        SpecialKarama::Buy { buy } => format!("buy {} from the cache", buy.name()),
        SpecialKarama::Route { route, take_spice } => ixians::voyage(route, *take_spice),
        _ => return None,
    })
}

fn permit(offer: &Permit) -> String {
    let favour = |is_granted: bool, favour: &str| format!("{} {favour}", if is_granted { "with" } else { "without" });
    let terms = [
        offer.spice.map(|spice| format!("with up to {spice} spice for one payment")),
        offer.free_revival.map(|it| favour(it, "more free revival")),
        offer.worm_protection.map(|it| favour(it, "protection from worms")),
        offer.revival_discount.map(|it| favour(it, "revival at half price")),
        offer.no_field.map(|number| format!("with the No-Field token {number}")),
    ];
    format!("set the offer to the ally, {}", listed(terms.into_iter().flatten(), "and"))
}

fn sapho(mode: SaphoMode, scope: SaphoScope) -> String {
    let scope = match scope {
        SaphoScope::Auction => "this auction".into(),
        SaphoScope::BattleOrder => "the choice of battles".into(),
        SaphoScope::Truthtrance => "the order of Truthtrances".into(),
        SaphoScope::Battle => "this battle".into(),
        SaphoScope::Shipment => "Shipment and Movement".into(),
        _ => words::capitalized(&spaced(scope.id())),
    };
    match mode {
        SaphoMode::Aggressor => format!("be the aggressor in {scope}"),
        _ => format!("go {mode} in {scope}"),
    }
}

fn gamont(piece: String, from: Location) -> String {
    format!("play Trip to Gamont to send {piece} home from {}", place(from))
}
