//! The list of all that a faction can say and be asked. A new row goes at the end of its list.
//!
//! A verb's row gives its name and arguments, and points to its rules in the phase or rule set that owns it.

#[macro_use]
mod declare_lists;

use crate::api::forms::{ArgumentValue, Form, HasForm, Key, KeyedPurpose, Keys};
use crate::api::*;
use crate::declare::Outline;
use crate::ids::UnknownId;
use crate::phases::*;
use crate::pieces::*;
use crate::rule_sets::public::*;
use crate::rule_sets::*;
use crate::table::Table;

verbs! {
    /// Name who will win, and when.
    "predict" Predict(Prediction) => bene_gesserit::prediction::PREDICT,
    /// Keep one of the four traitor cards.
    "keep-traitor" KeepTraitor(Leader) => setup::KEEP_TRAITOR,
    /// Place starting forces.
    "place" Place(Groups) => setup::PLACE,
    /// Dial the storm.
    "dial" Dial(u8) => storm::DIAL,
    /// Set the storm's distance.
    "weather-control" WeatherControl(u8) => base_cards::storm::WEATHER_CONTROL,
    /// Destroy the Shield Wall.
    "family-atomics" FamilyAtomics => base_cards::storm::FAMILY_ATOMICS,
    /// Shelter CHOAM's forces in a territory.
    "jubba-cloak" JubbaCloak(Territory) => choam::jubba_cloak::JUBBA_CLOAK,
    /// Choose which forces are lost.
    "take-losses" TakeLosses(Groups) => battle::aftermath::TAKE_LOSSES,
    /// Place an additional worm.
    "send-worm" SendWorm(Territory) => fremen::worms::SEND_WORM,
    /// Name an ally. It holds once each has named the other.
    "ally" Ally(Faction) => nexus::ALLY,
    /// Leave an alliance.
    "break-alliance" BreakAlliance => nexus::BREAK_ALLIANCE,
    /// End one's nexus, charity, revival or shipment turn.
    "done" Done => DONE,
    /// Ride a worm.
    "ride" Ride(Ride) => fremen::worms::RIDE,
    /// Claim CHOAM Charity.
    "claim-charity" ClaimCharity => charity::CLAIM_CHARITY,
    /// Offer a card from the hand.
    "black-market" BlackMarket(Offer) => richese::auctions::BLACK_MARKET,
    /// Say when the cache card is sold.
    "cache-auction" CacheAuction(Position) => richese::auctions::CACHE_AUCTION,
    /// Offer a card from the cache.
    "offer" Offer(Offer) => richese::auctions::OFFER,
    /// Bid on the card up for auction.
    "bid" Bid(Bid) => bidding::BID,
    /// Do not bid.
    "pass" Pass => bidding::PASS,
    /// Keep or remove a cache card that nobody bid on.
    "unsold" Unsold(Unsold) => richese::auctions::UNSOLD,
    /// Revive forces or a leader.
    "revive" Revive(Revival) => revival::REVIVE,
    /// Take the Guild's turn now.
    "take-turn" TakeTurn => guild::timing::TAKE_TURN,
    /// Ship forces.
    "ship" Ship(Ship) => shipment::SHIP,
    /// Move a group.
    "move" Move(Move) => movement::MOVE,
    /// Gain a second move.
    "hajr" Hajr => base_cards::hajr::HAJR,
    /// Play the Ornithopter card for the coming move.
    "ornithopter" Ornithopter(Flight) => richese_cards::ornithopter::ORNITHOPTER,
    /// Lengthen CHOAM's move.
    "kulon" Kulon => choam::worthless::KULON,
    /// Put off the Guild's turn.
    "wait" Wait => guild::timing::WAIT,
    /// Turn the fighters that were intruded on into advisors.
    "become-advisors" BecomeAdvisors => bene_gesserit::advisors::BECOME_ADVISORS,
    /// Send a free force with another faction's shipment.
    "accompany" Accompany(Location) => bene_gesserit::ACCOMPANY,
    /// Choose the next battle.
    "fight" Fight {
        required territory as "in": Territory = "Where.",
        required against: Faction = "The opponent.",
    } or FightAt(Fight) => battle::FIGHT,
    /// Use the Voice.
    "voice" Voice(Voice) => bene_gesserit::voice::VOICE,
    /// Ask for one element of the opposing plan.
    "prescience" Prescience(Element) => atreides::prescience::PRESCIENCE,
    /// Answer Prescience. `none` is no card, or no leader.
    "disclose" Disclose(Option<Disclosure>) => atreides::prescience::DISCLOSE,
    /// Commit a battle plan.
    "plan" Plan(Plan) => battle::plan::PLAN,
    /// Add a Portable Snooper to a revealed plan.
    "portable-snooper" PortableSnooper => richese_cards::portable_snooper::PORTABLE_SNOOPER,
    /// Use the Poison Tooth of a revealed plan.
    "poison-tooth" PoisonTooth => choam_richese_cards::POISON_TOOTH,
    /// Choose what the Stone Burner does to the leaders.
    "stone-burner" StoneBurner(Burn) => richese_cards::stone_burner::STONE_BURNER,
    /// Commit to a number of undialed tokens.
    "undialed" Undialed(u8) => richese_cards::undialed::UNDIALED,
    /// Reveal a traitor.
    "call-traitor" CallTraitor => battle::traitors::CALL_TRAITOR,
    /// Discard cards that the winner played.
    "discard" Discard(Vec<Card>) => battle::aftermath::DISCARD,
    /// Take one of the loser's leaders.
    "capture" Capture => harkonnen::captives::CAPTURE,
    /// Keep or kill the leader just taken.
    "captive" Captive(Fate) => harkonnen::captives::CAPTIVE,
    /// Look at the opponent's cards.
    "audit" Audit => choam::auditor::AUDIT,
    /// Pay to call the audit off.
    "buy-off-audit" BuyOffAudit => choam::auditor::BUY_OFF_AUDIT,
    /// Place the Inflation token.
    "inflation" Inflation(Inflation) => choam::charity::INFLATION,
    /// Sell duplicate or worthless cards.
    "sell" Sell(Vec<Card>) => choam::sales::SELL,
    /// Offer a card in the swap between CHOAM and its ally.
    "trade" Trade(Card) => choam::trade::TRADE,
    /// Take a card just discarded.
    "semuta-drug" SemutaDrug(Card) => richese_cards::discards::SEMUTA_DRUG,
    /// Play a Karama.
    "karama" Karama(Karama) => base_cards::karama::KARAMA,
    /// Spend a Karama on the faction's own power.
    "special-karama" SpecialKarama(SpecialKarama) => special_karama::SPECIAL_KARAMA,
    /// Answer a Truthtrance.
    "answer" Answer(Answer) => base_cards::truthtrance::ANSWER,
    /// Take a card from the discard pile.
    "take-card" TakeCard(Card) => richese_cards::discards::TAKE_CARD,
    /// Hand back as many cards as were taken.
    "return-cards" ReturnCards(Vec<Card>) => harkonnen::swap::RETURN_CARDS,
    /// Pay a bribe.
    "bribe" Bribe {
        required to: Faction = "Who is paid.",
        required spice: Spice = "How much.",
    } => deals::BRIBE,
    /// Set what the ally may draw on. A key left out keeps its value.
    "permit" Permit(Permit) => deals::PERMIT,
    /// Give the Emperor's ally spice.
    "give" Give {
        required spice: Spice = "How much.",
        optional to: Option<Faction> = "Which ally receives it, in an alliance of more than two.",
    } => emperor::GIVE,
    /// Pay for extra revivals of the Emperor's ally.
    "revive-ally" ReviveAlly {
        required forces: Forces = "The forces revived.",
        optional to: Option<Faction> = "Which ally receives it, in an alliance of more than two.",
    } => emperor::REVIVE_ALLY,
    /// Turn advisors into fighters.
    "become-fighters" BecomeFighters(Territory) => bene_gesserit::advisors::BECOME_FIGHTERS,
    /// Revive forces or a leader for free.
    "tleilaxu-ghola" TleilaxuGhola(Revival) => base_cards::ghola::TLEILAXU_GHOLA,
    /// Put a question to another faction.
    "truthtrance" Truthtrance(Truthtrance) => base_cards::truthtrance::TRUTHTRANCE,
    /// Go first, go last or be the aggressor.
    "juice-of-sapho" JuiceOfSapho {
        required mode: SaphoMode = "Which of the three.",
        required scope: SaphoScope = "In what.",
    } => richese_cards::sapho::JUICE_OF_SAPHO,
    /// Search the discard pile.
    "nullentropy-box" NullentropyBox => richese_cards::discards::NULLENTROPY_BOX,
    /// Give a card to any faction.
    "distrans" Distrans {
        required card: Card = "The card given.",
        required to: Faction = "Who receives it.",
    } => richese_cards::distrans::DISTRANS,
    /// Kill one of the opponent's leaders at random.
    "residual-poison" ResidualPoison => richese_cards::residual_poison::RESIDUAL_POISON,
    /// Reveal the No-Field token.
    "reveal-no-field" RevealNoField => richese::no_field::REVEAL_NO_FIELD,
    /// Give Richese's ally a Richese card.
    "give-card" GiveCard {
        required card: Card = "The card.",
        optional to: Option<Faction> = "Which ally receives it, in an alliance of more than two.",
    } => richese::gift::GIVE_CARD,
    /// Bar a faction from moving into a territory.
    "baliset" Baliset {
        required against: Faction = "Who is barred.",
        required territory as "in": Territory = "From where.",
    } => choam::baliset::BALISET,
    /// Deny a faction its free revival.
    "la-la-la" LaLaLa(Faction) => choam::worthless::LA_LA_LA,
    /// Send one force home.
    "trip-to-gamont" TripToGamont {
        required faction: Faction = "Whose force.",
        required from: Location = "From where.",
    } or TripToGamontFor(Trip) => choam::gamont::TRIP_TO_GAMONT,
    /// Stop the Karama that another faction is playing.
    "kull-wahad" KullWahad => choam::kull_wahad::KULL_WAHAD,
}

special_powers! {
    /// The Emperor revives forces.
    Forces { forces: Forces = "Emperor: the forces revived." } => emperor::REVIVE_FORCES,
    /// The Emperor revives a leader.
    Leader { leader: Revivable = "Emperor: the leader revived." } => emperor::REVIVE_LEADER,
    /// The Guild stops a shipment.
    Stop { stop: Faction = "Guild: whose shipment is stopped." } => guild::STOP,
    /// The Atreides see a whole plan.
    See { see: Faction = "Atreides: whose plan is seen." } => atreides::prescience::SEE_PLAN,
    /// The Fremen call a worm.
    Worm { worm: Territory = "Fremen: where the worm comes." } => fremen::worms::CALL_WORM,
    /// The Harkonnen take cards blind.
    Take {
        take: u8 = "Harkonnen: how many cards are taken blind.",
        from: Faction = "Harkonnen: from whom."
    } => harkonnen::swap::TAKE,
    /// CHOAM sells any cards.
    Sell { sell: Vec<Card> = "CHOAM: the cards sold." } => choam::sales::SELL_ANY,
    /// Richese buy from their cache.
    Buy { buy: Card = "Richese: the cache card bought." } => richese::BUY,
}

prompts! {
    "phase-start" PhaseStart: PhaseStart [],
    "predict" Predict: Decision [Predict],
    "keep-traitor" KeepTraitor: Decision [KeepTraitor],
    "place" Place: Decision [Place],
    "dial" Dial: Decision [Dial],
    "storm-cards" StormCards: Window [WeatherControl, FamilyAtomics],
    "jubba-cloak" JubbaCloak: Window [JubbaCloak],
    "storm-losses" StormLosses: Window [TakeLosses],
    "send-worm" SendWorm: Window [SendWorm],
    "nexus" Nexus: Decision [Ally, BreakAlliance, Done],
    "ride" Ride: Window [Ride],
    "charity" Charity: Decision [ClaimCharity, Done],
    "black-market" BlackMarket: Window [BlackMarket],
    "cache-auction" CacheAuction: Decision [CacheAuction],
    "offer" Offer: Decision [Offer],
    "bid" Bid: Decision [Bid, Pass, Karama],
    "unsold" Unsold: Decision [Unsold],
    "revival" Revival: Decision [Revive, Done],
    "guild-timing" GuildTiming: Window [TakeTurn],
    "shipment" Shipment: Decision [Ship, Move, Hajr, Ornithopter, Kulon, Wait, Done],
    "stop-shipment" StopShipment: Window [SpecialKarama],
    "intrusion" Intrusion: Window [BecomeAdvisors],
    "accompany" Accompany: Window [Accompany],
    "fight" Fight: Decision [Fight],
    "voice" Voice: Window [Voice],
    "prescience" Prescience: Window [Prescience],
    "disclose" Disclose: Decision [Disclose],
    "see-plan" SeePlan: Window [SpecialKarama],
    "plan" Plan: Decision [Plan],
    "late-cards" LateCards: Window [PortableSnooper, PoisonTooth],
    "stone-burner" StoneBurner: Decision [StoneBurner],
    "undialed" Undialed: Window [Undialed],
    "call-traitor" CallTraitor: Window [CallTraitor],
    "aggressor" Aggressor: Window [PortableSnooper],
    "battle-losses" BattleLosses: Window [TakeLosses],
    "discard" Discard: Window [Discard],
    "capture" Capture: Window [Capture],
    "captive" Captive: Decision [Captive],
    "audit" Audit: Window [Audit],
    "buy-off-audit" BuyOffAudit: Window [BuyOffAudit],
    "inflation" Inflation: Window [Inflation],
    "phase-end" PhaseEnd: Window [Sell, Trade],
    "semuta-drug" SemutaDrug: Window [SemutaDrug],
    "answer" Answer: Decision [Answer],
    "take-card" TakeCard: Decision [TakeCard],
    "return-cards" ReturnCards: Decision [ReturnCards],
    "baliset" Baliset: Window [Baliset],
    "weather-control" WeatherControl: Window [WeatherControl],
    "kull-wahad" KullWahad: Window [KullWahad],
}

// These two use the macros that the lists above declare.
mod lookup;
mod special_karama;
