//! The fields of each struct and variant, with their types.
//!
//! Written by `.ci/write-api-client`. Never edit it to make a change compile.

use super::*;

const _: fn(Action) = |it| match it {
    Action::Predict(f0) => { let _: Prediction = f0; }
    Action::KeepTraitor(f0) => { let _: Leader = f0; }
    Action::Place(f0) => { let _: Groups = f0; }
    Action::Dial(f0) => { let _: u8 = f0; }
    Action::WeatherControl(f0) => { let _: u8 = f0; }
    Action::FamilyAtomics => { }
    Action::JubbaCloak(f0) => { let _: Territory = f0; }
    Action::TakeLosses(f0) => { let _: Groups = f0; }
    Action::SendWorm(f0) => { let _: Territory = f0; }
    Action::Ally(f0) => { let _: Faction = f0; }
    Action::BreakAlliance => { }
    Action::Done => { }
    Action::Ride(f0) => { let _: Ride = f0; }
    Action::ClaimCharity => { }
    Action::BlackMarket(f0) => { let _: Offer = f0; }
    Action::CacheAuction(f0) => { let _: Position = f0; }
    Action::Offer(f0) => { let _: Offer = f0; }
    Action::Bid(f0) => { let _: Bid = f0; }
    Action::Pass => { }
    Action::Unsold(f0) => { let _: Unsold = f0; }
    Action::Revive(f0) => { let _: Revival = f0; }
    Action::TakeTurn => { }
    Action::Ship(f0) => { let _: Ship = f0; }
    Action::Move(f0) => { let _: Move = f0; }
    Action::Hajr => { }
    Action::Ornithopter(f0) => { let _: Flight = f0; }
    Action::Kulon => { }
    Action::Wait => { }
    Action::BecomeAdvisors => { }
    Action::Accompany(f0) => { let _: Location = f0; }
    Action::Fight { territory: f0, against: f1 } => { let _: Territory = f0; let _: Faction = f1; }
    Action::Voice(f0) => { let _: Voice = f0; }
    Action::Prescience(f0) => { let _: Element = f0; }
    Action::Disclose(f0) => { let _: Option<Disclosure> = f0; }
    Action::Plan(f0) => { let _: Plan = f0; }
    Action::PortableSnooper => { }
    Action::PoisonTooth => { }
    Action::StoneBurner(f0) => { let _: Burn = f0; }
    Action::Undialed(f0) => { let _: u8 = f0; }
    Action::CallTraitor => { }
    Action::Discard(f0) => { let _: Vec<Card> = f0; }
    Action::Capture => { }
    Action::Captive(f0) => { let _: Fate = f0; }
    Action::Audit => { }
    Action::BuyOffAudit => { }
    Action::Inflation(f0) => { let _: Inflation = f0; }
    Action::Sell(f0) => { let _: Vec<Card> = f0; }
    Action::Trade(f0) => { let _: Card = f0; }
    Action::SemutaDrug(f0) => { let _: Card = f0; }
    Action::Karama(f0) => { let _: Karama = f0; }
    Action::SpecialKarama(f0) => { let _: SpecialKarama = f0; }
    Action::Answer(f0) => { let _: Answer = f0; }
    Action::TakeCard(f0) => { let _: Card = f0; }
    Action::ReturnCards(f0) => { let _: Vec<Card> = f0; }
    Action::Bribe { to: f0, spice: f1 } => { let _: Faction = f0; let _: Spice = f1; }
    Action::Permit(f0) => { let _: Permit = f0; }
    Action::Give { spice: f0, to: f1 } => { let _: Spice = f0; let _: Option<Faction> = f1; }
    Action::ReviveAlly { forces: f0, to: f1 } => { let _: Forces = f0; let _: Option<Faction> = f1; }
    Action::BecomeFighters(f0) => { let _: Territory = f0; }
    Action::TleilaxuGhola(f0) => { let _: Revival = f0; }
    Action::Truthtrance(f0) => { let _: Truthtrance = f0; }
    Action::JuiceOfSapho { mode: f0, scope: f1 } => { let _: SaphoMode = f0; let _: SaphoScope = f1; }
    Action::NullentropyBox => { }
    Action::Distrans { card: f0, to: f1 } => { let _: Card = f0; let _: Faction = f1; }
    Action::ResidualPoison => { }
    Action::RevealNoField => { }
    Action::GiveCard { card: f0, to: f1 } => { let _: Card = f0; let _: Option<Faction> = f1; }
    Action::Baliset { against: f0, territory: f1 } => { let _: Faction = f0; let _: Territory = f1; }
    Action::LaLaLa(f0) => { let _: Faction = f0; }
    Action::TripToGamont { faction: f0, from: f1 } => { let _: Faction = f0; let _: Location = f1; }
    Action::KullWahad => { }
    Action::KeepCard(f0) => { let _: Card = f0; }
    Action::PlaceStronghold(f0) => { let _: Location = f0; }
    Action::MoveStronghold(f0) => { let _: Voyage = f0; }
    Action::Thumper => { }
    Action::Harvester => { }
    Action::PutBack(f0) => { let _: PutBack = f0; }
    Action::Technology(f0) => { let _: Card = f0; }
    Action::ReplaceCard => { }
    Action::ReplaceCyborgs(f0) => { let _: u8 = f0; }
    Action::TakeToken(f0) => { let _: TechToken = f0; }
    Action::FaceDance(f0) => { let _: FaceDance = f0; }
    Action::ExchangeFaceDancer(f0) => { let _: Leader = f0; }
    Action::Amal => { }
    Action::RaiseLimit(f0) => { let _: Faction = f0; }
    Action::OfferRevival(f0) => { let _: RevivalOffer = f0; }
    Action::FightAt(f0) => { let _: Fight = f0; }
    Action::TripToGamontFor(f0) => { let _: Trip = f0; }
    _ => {}
};
const _: fn(Alliances) = |it| match it {
    Alliances { members: f0, strongholds: f1 } => { let _: Option<u8> = f0; let _: u8 = f1; }
};
const _: fn(AuctionView) = |it| match it {
    AuctionView { card: f0, bid: f1, bidder: f2, remaining: f3, .. } => { let _: Known<Card> = f0; let _: Spice = f1; let _: Option<Faction> = f2; let _: usize = f3; }
};
const _: fn(Audience) = |it| match it {
    Audience::Public => { }
    Audience::Only(f0) => { let _: Set<Faction> = f0; }
};
const _: fn(BattleTotal) = |it| match it {
    BattleTotal { faction: f0, forces: f1, counts_undialed: f2, leader: f3, bonus: f4, .. } => { let _: Faction = f0; let _: Strength = f1; let _: bool = f2; let _: Strength = f3; let _: Strength = f4; }
};
const _: fn(BattleView) = |it| match it {
    BattleView { territory: f0, aggressor: f1, voice: f2, plans: f3, winner: f4, traitors: f5, audit: f6, watched: f7, .. } => { let _: Territory = f0; let _: Faction = f1; let _: Option<Voice> = f2; let _: BTreeMap<Faction, PlanView> = f3; let _: Option<Faction> = f4; let _: Set<Leader> = f5; let _: Known<Vec<Card>> = f6; let _: Option<Faction> = f7; }
};
const _: fn(Bid) = |it| match it {
    Bid { spice: f0, ally: f1, karama: f2, with: f3, .. } => { let _: Spice = f0; let _: Option<Spice> = f1; let _: bool = f2; let _: Option<Card> = f3; }
};
const _: fn(Blind) = |it| match it {
    Blind::Leader(f0) => { let _: Leader = f0; }
    Blind::Card(f0) => { let _: Card = f0; }
    _ => {}
};
const _: fn(Breach) = |it| match it {
    Breach { field: f0, detail: f1, .. } => { let _: String = f0; let _: String = f1; }
};
const _: fn(Choice) = |it| match it {
    Choice { action: f0, ranges: f1, .. } => { let _: Action = f0; let _: Vec<Range> = f1; }
};
const _: fn(Claim) = |it| match it {
    Claim::Traitor(f0) => { let _: Leader = f0; }
    Claim::Holds(f0) => { let _: Kind = f0; }
    Claim::SpiceAtLeast(f0) => { let _: Spice = f0; }
    Claim::All(f0) => { let _: Vec<Claim> = f0; }
    Claim::Any(f0) => { let _: Vec<Claim> = f0; }
    Claim::Not(f0) => { let _: Box<Claim> = f0; }
    Claim::WillPlay(f0) => { let _: Kind = f0; }
    Claim::WillClaimCharity(f0) => { let _: bool = f0; }
    Claim::WillShipTo(f0) => { let _: Territory = f0; }
    Claim::FaceDancer(f0) => { let _: Leader = f0; }
    _ => {}
};
const _: fn(Commander) = |it| match it {
    Commander::Leader(f0) => { let _: Leader = f0; }
    Commander::CheapHero => { }
    _ => {}
};
const _: fn(Deal) = |it| match it {
    Deal { traitors: f0, hands: f1, treachery: f2, spice: f3, storm: f4, blind: f5, face_dancers: f6, row: f7, tech_tokens: f8, .. } => { let _: BTreeMap<Faction, Vec<Option<Leader>>> = f0; let _: BTreeMap<Faction, Vec<Option<Card>>> = f1; let _: Vec<Option<Card>> = f2; let _: Vec<Option<SpiceCard>> = f3; let _: Vec<Option<u8>> = f4; let _: Vec<Option<Blind>> = f5; let _: Vec<Option<Leader>> = f6; let _: Vec<Option<Card>> = f7; let _: Vec<Option<TechToken>> = f8; }
};
const _: fn(Destination) = |it| match it {
    Destination::Map(f0) => { let _: Location = f0; }
    Destination::Reserves => { }
    _ => {}
};
const _: fn(DiscardsView) = |it| match it {
    DiscardsView { treachery: f0, size: f1, spice_a: f2, spice_b: f3, spice_cards: f4, treachery_cards: f5, .. } => { let _: Option<Card> = f0; let _: usize = f1; let _: Option<SpiceCard> = f2; let _: Option<SpiceCard> = f3; let _: Vec<SpiceCard> = f4; let _: Known<Vec<Card>> = f5; }
};
const _: fn(Disclosure) = |it| match it {
    Disclosure::Leader(f0) => { let _: Commander = f0; }
    Disclosure::Card(f0) => { let _: Card = f0; }
    Disclosure::Dial(f0) => { let _: Strength = f0; }
    _ => {}
};
const _: fn(Draw) = |it| match it {
    Draw::Traitor(f0, f1) => { let _: Faction = f0; let _: Leader = f1; }
    Draw::Hand(f0, f1) => { let _: Faction = f0; let _: Card = f1; }
    Draw::Treachery(f0) => { let _: Card = f0; }
    Draw::Spice(f0) => { let _: SpiceCard = f0; }
    Draw::Storm(f0) => { let _: u8 = f0; }
    Draw::Blind(f0) => { let _: Blind = f0; }
    Draw::Draft(f0, f1) => { let _: Faction = f0; let _: Card = f1; }
    Draw::FaceDancer(f0) => { let _: Leader = f0; }
    Draw::Row(f0) => { let _: Card = f0; }
    Draw::TechToken(f0) => { let _: TechToken = f0; }
    _ => {}
};
const _: fn(Event) = |it| match it {
    Event { what: f0, audience: f1, .. } => { let _: Happening = f0; let _: Audience = f1; }
};
const _: fn(FaceDance) = |it| match it {
    FaceDance { forces: f0, from: f1, to: f2, .. } => { let _: Forces = f0; let _: Groups = f1; let _: Option<Location> = f2; }
};
const _: fn(FactionView) = |it| match it {
    FactionView { spice: f0, bribes: f1, hand: f2, hand_size: f3, traitors: f4, traitor_choices: f5, prediction: f6, reserves: f7, tanks: f8, leaders: f9, dead_leaders: f10, captives: f11, ally: f12, allies: f13, battle_losses: f14, kwisatz_haderach: f15, cache: f16, no_field: f17, last_no_field: f18, storm_dial: f19, sealed_bid: f20, may: f21, shown_bid: f22, face_down_leaders: f23, shown_spice: f24, tech_tokens: f25, card_choices: f26, face_dancers: f27, revealed_face_dancers: f28, gholas: f29, revival_limit: f30, revival_offer: f31, .. } => { let _: Known<Spice> = f0; let _: Spice = f1; let _: Known<Vec<Card>> = f2; let _: Known<usize> = f3; let _: Known<Set<Leader>> = f4; let _: Known<Vec<Leader>> = f5; let _: Known<Option<Prediction>> = f6; let _: Forces = f7; let _: Forces = f8; let _: Known<Set<Leader>> = f9; let _: Known<Set<Leader>> = f10; let _: Known<Set<Leader>> = f11; let _: Option<Faction> = f12; let _: Set<Faction> = f13; let _: Known<u8> = f14; let _: Known<Option<KwisatzHaderach>> = f15; let _: Known<Vec<Card>> = f16; let _: Option<NoFieldView> = f17; let _: Option<u8> = f18; let _: Known<Option<u8>> = f19; let _: Known<Option<Spice>> = f20; let _: Known<Vec<Verb>> = f21; let _: Option<Spice> = f22; let _: Known<Set<Leader>> = f23; let _: Option<Spice> = f24; let _: Set<TechToken> = f25; let _: Known<Vec<Card>> = f26; let _: Known<Set<Leader>> = f27; let _: Set<Leader> = f28; let _: Known<Set<Leader>> = f29; let _: Option<u8> = f30; let _: Known<Option<RevivalOffer>> = f31; }
};
const _: fn(Fight) = |it| match it {
    Fight { location: f0, against: f1, .. } => { let _: Location = f0; let _: Faction = f1; }
};
const _: fn(Forces) = |it| match it {
    Forces { regular: f0, elite: f1, advisors: f2, .. } => { let _: u8 = f0; let _: u8 = f1; let _: u8 = f2; }
};
const _: fn(Groups) -> BTreeMap<Location, Forces> = |it| it;
const _: fn(Happening) = |it| match it {
    Happening::Applied(f0) => { let _: Rule = f0; }
    Happening::Assumed(f0) => { let _: Question = f0; }
    Happening::Acted { faction: f0, verb: f1 } => { let _: Faction = f0; let _: Verb = f1; }
    Happening::Drew { draw: f0, named: f1 } => { let _: Draw = f0; let _: bool = f1; }
    Happening::Foresaw { draw: f0, named: f1 } => { let _: Draw = f0; let _: bool = f1; }
    Happening::Discarded { faction: f0, card: f1 } => { let _: Faction = f0; let _: Card = f1; }
    Happening::Recovered { faction: f0, card: f1 } => { let _: Faction = f0; let _: Card = f1; }
    Happening::Removed { card: f0 } => { let _: Card = f0; }
    Happening::Killed { leader: f0 } => { let _: Leader = f0; }
    Happening::Paid(f0) => { let _: Payment = f0; }
    Happening::Lapsed { faction: f0 } => { let _: Faction = f0; }
    Happening::Totalled(f0) => { let _: BattleTotal = f0; }
    Happening::PutBack { faction: f0, end: f1 } => { let _: Faction = f0; let _: DeckEnd = f1; }
    Happening::PriceAccepted { faction: f0, leader: f1, spice: f2 } => { let _: Faction = f0; let _: Revivable = f1; let _: Spice = f2; }
    _ => {}
};
const _: fn(Karama) = |it| match it {
    Karama { purpose: f0, with: f1, .. } => { let _: Purpose = f0; let _: Option<Card> = f1; }
};
const _: fn(Kind) = |it| match it {
    Kind::PoisonWeapon => { }
    Kind::ProjectileWeapon => { }
    Kind::PoisonDefense => { }
    Kind::ProjectileDefense => { }
    Kind::Worthless => { }
    Kind::Card(f0) => { let _: Card = f0; }
    _ => {}
};
const _: fn(Known<Faction>) = |it| match it {
    Known::Seen(f0) => { let _: Faction = f0; }
    Known::Hidden => { }
};
const _: fn(Location) = |it| match it {
    Location::Territory(f0) => { let _: Territory = f0; }
    Location::Place(f0) => { let _: Place = f0; }
};
const _: fn(Move) = |it| match it {
    Move { from: f0, to: f1, forces: f2, stance: f3, no_field: f4, .. } => { let _: Origin = f0; let _: Location = f1; let _: Forces = f2; let _: Option<Stance> = f3; let _: bool = f4; }
};
const _: fn(NoFieldView) = |it| match it {
    NoFieldView { at: f0, value: f1, .. } => { let _: Place = f0; let _: Known<u8> = f1; }
};
const _: fn(Offer) = |it| match it {
    Offer { card: f0, method: f1, direction: f2, .. } => { let _: Card = f0; let _: Method = f1; let _: Option<Direction> = f2; }
};
const _: fn(Origin) = |it| match it {
    Origin::One(f0) => { let _: Location = f0; }
    Origin::Several(f0) => { let _: Groups = f0; }
};
const _: fn(Payment) = |it| match it {
    Payment { purpose: f0, payer: f1, payee: f2, amount: f3, .. } => { let _: PaymentPurpose = f0; let _: Purse = f1; let _: Purse = f2; let _: Spice = f3; }
};
const _: fn(Permit) = |it| match it {
    Permit { spice: f0, free_revival: f1, worm_protection: f2, no_field: f3, revival_discount: f4, .. } => { let _: Option<Spice> = f0; let _: Option<bool> = f1; let _: Option<bool> = f2; let _: Option<u8> = f3; let _: Option<bool> = f4; }
};
const _: fn(PlaceView) = |it| match it {
    PlaceView { forces: f0, spice: f1, .. } => { let _: BTreeMap<Faction, Forces> = f0; let _: Spice = f1; }
};
const _: fn(Plan) = |it| match it {
    Plan { leader: f0, dial: f1, spice: f2, ally: f3, weapon: f4, defense: f5, kwisatz_haderach: f6, undialed: f7, .. } => { let _: Option<Commander> = f0; let _: Strength = f1; let _: Spice = f2; let _: Spice = f3; let _: Option<Card> = f4; let _: Option<Card> = f5; let _: bool = f6; let _: Option<u8> = f7; }
};
const _: fn(PlanView) = |it| match it {
    PlanView { leader: f0, dial: f1, spice: f2, ally: f3, weapon: f4, defense: f5, kwisatz_haderach: f6, .. } => { let _: Known<Option<Commander>> = f0; let _: Known<Strength> = f1; let _: Known<Spice> = f2; let _: Known<Spice> = f3; let _: Known<Option<Card>> = f4; let _: Known<Option<Card>> = f5; let _: Known<bool> = f6; }
};
const _: fn(Prediction) = |it| match it {
    Prediction { faction: f0, turn: f1, .. } => { let _: Faction = f0; let _: u8 = f1; }
};
const _: fn(Prompt) = |it| match it {
    Prompt { name: f0, factions: f1, .. } => { let _: PromptName = f0; let _: Set<Faction> = f1; }
};
const _: fn(PromptName) = |it| match it {
    PromptName::PhaseStart => { }
    PromptName::Predict => { }
    PromptName::KeepTraitor => { }
    PromptName::Place => { }
    PromptName::Dial => { }
    PromptName::StormCards => { }
    PromptName::JubbaCloak => { }
    PromptName::StormLosses => { }
    PromptName::SendWorm => { }
    PromptName::Nexus => { }
    PromptName::Ride => { }
    PromptName::Charity => { }
    PromptName::BlackMarket => { }
    PromptName::CacheAuction => { }
    PromptName::Offer => { }
    PromptName::Bid => { }
    PromptName::Unsold => { }
    PromptName::Revival => { }
    PromptName::GuildTiming => { }
    PromptName::Shipment => { }
    PromptName::StopShipment => { }
    PromptName::Intrusion => { }
    PromptName::Accompany => { }
    PromptName::Fight => { }
    PromptName::Voice => { }
    PromptName::Prescience => { }
    PromptName::Disclose => { }
    PromptName::SeePlan => { }
    PromptName::Plan => { }
    PromptName::LateCards => { }
    PromptName::StoneBurner => { }
    PromptName::Undialed => { }
    PromptName::CallTraitor => { }
    PromptName::Aggressor => { }
    PromptName::BattleLosses => { }
    PromptName::Discard => { }
    PromptName::Capture => { }
    PromptName::Captive => { }
    PromptName::Audit => { }
    PromptName::BuyOffAudit => { }
    PromptName::Inflation => { }
    PromptName::PhaseEnd => { }
    PromptName::SemutaDrug => { }
    PromptName::Answer => { }
    PromptName::TakeCard => { }
    PromptName::ReturnCards => { }
    PromptName::Baliset => { }
    PromptName::WeatherControl => { }
    PromptName::KullWahad => { }
    PromptName::KeepCard => { }
    PromptName::MoveStronghold => { }
    PromptName::PlaceStronghold => { }
    PromptName::Thumper => { }
    PromptName::Harvester => { }
    PromptName::PutBack => { }
    PromptName::Technology => { }
    PromptName::ReplaceCard => { }
    PromptName::StopRevival => { }
    PromptName::ReplaceCyborgs => { }
    PromptName::TakeToken => { }
    PromptName::FaceDance => { }
    PromptName::ExchangeFaceDancer => { }
    PromptName::Cancel(f0) => { let _: Ability = f0; }
    _ => {}
};
const _: fn(Purpose) = |it| match it {
    Purpose::Cancel(f0) => { let _: Ability = f0; }
    Purpose::Ship(f0) => { let _: Faction = f0; }
    Purpose::Buy => { }
    _ => {}
};
const _: fn(Purse) = |it| match it {
    Purse::Bank => { }
    Purse::Of(f0) => { let _: Faction = f0; }
    Purse::InFrontOf(f0) => { let _: Faction = f0; }
    Purse::At(f0) => { let _: Place = f0; }
    _ => {}
};
const _: fn(PutBack) = |it| match it {
    PutBack { card: f0, end: f1, .. } => { let _: Card = f0; let _: Option<DeckEnd> = f1; }
};
const _: fn(QueueView) = |it| match it {
    QueueView { done: f0, current: f1, waiting: f2, .. } => { let _: Vec<Faction> = f0; let _: Option<Faction> = f1; let _: Vec<Faction> = f2; }
};
const _: fn(Range) = |it| match it {
    Range::Number { least: f0, most: f1 } => { let _: u16 = f0; let _: u16 = f1; }
    Range::Forces { pool: f0, limit: f1 } => { let _: Forces = f0; let _: u8 = f1; }
    Range::To(f0) => { let _: Set<Place> = f0; }
    Range::Territory(f0) => { let _: Set<Territory> = f0; }
    Range::Faction(f0) => { let _: Set<Faction> = f0; }
    Range::Cards { pool: f0, least: f1, most: f2 } => { let _: Vec<Card> = f0; let _: usize = f1; let _: usize = f2; }
    Range::Leader(f0) => { let _: Vec<Commander> = f0; }
    Range::Support(f0) => { let _: Vec<(Strength, Spice)> = f0; }
    Range::Spread { places: f0, pool: f1, total: f2 } => { let _: Set<Place> = f0; let _: Forces = f1; let _: u8 = f2; }
    _ => {}
};
const _: fn(RestoreError) = |it| match it {
    RestoreError::Damaged(f0) => { let _: String = f0; }
    RestoreError::Newer { format: f0 } => { let _: u32 = f0; }
    RestoreError::Impossible(f0) => { let _: String = f0; }
    _ => {}
};
const _: fn(Revivable) = |it| match it {
    Revivable::Leader(f0) => { let _: Leader = f0; }
    Revivable::KwisatzHaderach => { }
    _ => {}
};
const _: fn(Revival) = |it| match it {
    Revival { forces: f0, leader: f1, .. } => { let _: Forces = f0; let _: Option<Revivable> = f1; }
};
const _: fn(RevivalOffer) = |it| match it {
    RevivalOffer { leader: f0, spice: f1, .. } => { let _: Revivable = f0; let _: Spice = f1; }
};
const _: fn(Ride) = |it| match it {
    Ride { from: f0, to: f1, forces: f2, .. } => { let _: Origin = f0; let _: Location = f1; let _: Forces = f2; }
};
const _: fn(Ship) = |it| match it {
    Ship { to: f0, forces: f1, from: f2, ally: f3, no_field: f4, .. } => { let _: Destination = f0; let _: Forces = f1; let _: Option<Origin> = f2; let _: Option<Spice> = f3; let _: Option<u8> = f4; }
};
const _: fn(SpecialKarama) = |it| match it {
    SpecialKarama::Forces { forces: f0 } => { let _: Forces = f0; }
    SpecialKarama::Leader { leader: f0 } => { let _: Revivable = f0; }
    SpecialKarama::Stop { stop: f0 } => { let _: Faction = f0; }
    SpecialKarama::See { see: f0 } => { let _: Faction = f0; }
    SpecialKarama::Worm { worm: f0 } => { let _: Territory = f0; }
    SpecialKarama::Take { take: f0, from: f1 } => { let _: u8 = f0; let _: Faction = f1; }
    SpecialKarama::Sell { sell: f0 } => { let _: Vec<Card> = f0; }
    SpecialKarama::Buy { buy: f0 } => { let _: Card = f0; }
    SpecialKarama::Route { route: f0, take_spice: f1 } => { let _: Vec<Location> = f0; let _: Option<bool> = f1; }
    _ => {}
};
const _: fn(Spice) = |it| match it {
    Spice(f0) => { let _: u16 = f0; }
};
const _: fn(SpiceCard) = |it| match it {
    SpiceCard::Territory(f0) => { let _: Territory = f0; }
    SpiceCard::Sandtrout => { }
    SpiceCard::ShaiHulud => { }
    _ => {}
};
const _: fn(Start) = |it| match it {
    Start { game: f0, factions: f1, turns: f2, alliances: f3, decks: f4, modules: f5, rulings: f6, deal: f7, seed: f8, .. } => { let _: Mode = f0; let _: Vec<(Faction, Sector)> = f1; let _: u8 = f2; let _: Alliances = f3; let _: Vec<CardSet> = f4; let _: Vec<Module> = f5; let _: Vec<Ruling> = f6; let _: Deal = f7; let _: Option<u64> = f8; }
};
const _: fn(StartError) = |it| match it {
    StartError { key: f0, reason: f1, .. } => { let _: &'static str = f0; let _: String = f1; }
};
const _: fn(Trip) = |it| match it {
    Trip { faction: f0, from: f1, forces: f2, no_field: f3, .. } => { let _: Faction = f0; let _: Location = f1; let _: Forces = f2; let _: bool = f3; }
};
const _: fn(Truthtrance) = |it| match it {
    Truthtrance { ask: f0, whether: f1, text: f2, .. } => { let _: Faction = f0; let _: Option<Claim> = f1; let _: Option<String> = f2; }
};
const _: fn(TruthtranceView) = |it| match it {
    TruthtranceView { asker: f0, asked: f1, answer: f2, .. } => { let _: Faction = f0; let _: Faction = f1; let _: Option<Answer> = f2; }
};
const _: fn(UnknownId) = |it| match it {
    UnknownId { wanted: f0, given: f1, .. } => { let _: &'static str = f0; let _: String = f1; }
};
const _: fn(View) = |it| match it {
    View { turn: f0, phase: f1, prompt: f2, storm: f3, next_storm: f4, next_spice: f5, order: f6, queue: f7, board: f8, shield_wall: f9, inflation: f10, discards: f11, truthtrance: f12, auction: f13, battle: f14, winners: f15, victory: f16, factions: f17, mobile_stronghold: f18, sandtrout: f19, tech_income: f20, .. } => { let _: u8 = f0; let _: Phase = f1; let _: Option<Prompt> = f2; let _: Sector = f3; let _: Known<u8> = f4; let _: Known<SpiceCard> = f5; let _: Vec<Faction> = f6; let _: Option<QueueView> = f7; let _: BTreeMap<Place, PlaceView> = f8; let _: ShieldWall = f9; let _: Option<Inflation> = f10; let _: DiscardsView = f11; let _: Option<TruthtranceView> = f12; let _: Option<AuctionView> = f13; let _: Option<BattleView> = f14; let _: Set<Faction> = f15; let _: Option<Victory> = f16; let _: BTreeMap<Faction, FactionView> = f17; let _: Option<Place> = f18; let _: Option<Sandtrout> = f19; let _: Spice = f20; }
};
const _: fn(Viewer) = |it| match it {
    Viewer::Public => { }
    Viewer::Faction(f0) => { let _: Faction = f0; }
};
const _: fn(Voice) = |it| match it {
    Voice::Must(f0) => { let _: Kind = f0; }
    Voice::MustNot(f0) => { let _: Kind = f0; }
};
const _: fn(Voyage) = |it| match it {
    Voyage { route: f0, take_spice: f1, .. } => { let _: Vec<Location> = f0; let _: Option<bool> = f1; }
};
