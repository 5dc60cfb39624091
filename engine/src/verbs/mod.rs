//! The list of all that a faction can say and be asked. A new row goes at the end of its list.
//!
//! A verb's row gives its name and arguments, and points to its rules in the phase or rule set that owns it.

#[macro_use]
mod declare_lists;

use crate::api::forms::{ArgumentValue, Form, HasForm, Key, KeyedPurpose, Keys, PromptDeclaration};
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
    "keep-traitor" KeepTraitor(Leader) in [Form::TRAITOR_CARD] => setup::KEEP_TRAITOR,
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
    /// Keep one of the starting cards.
    "keep-card" KeepCard(Card) => ixians::draft::KEEP_CARD,
    /// Point the Hidden Mobile Stronghold at a place for the first time.
    "place-stronghold" PlaceStronghold(Location) => ixians::stronghold::PLACE_STRONGHOLD,
    /// Move the Hidden Mobile Stronghold.
    "move-stronghold" MoveStronghold(Voyage) => ixians::voyage::MOVE_STRONGHOLD,
    /// Call a worm.
    "thumper" Thumper => ix_tleilaxu_cards::spice_blow::THUMPER,
    /// Double the spice that has just blown.
    "harvester" Harvester => ix_tleilaxu_cards::spice_blow::HARVESTER,
    /// Return one of the cards drawn for auction to the deck.
    "put-back" PutBack(PutBack) => ixians::row::PUT_BACK,
    /// Put this card up for auction, and take the one that was due.
    "technology" Technology(Card) => ixians::technology::TECHNOLOGY,
    /// Discard the card just bought, and draw another.
    "replace-card" ReplaceCard => ixians::ally_card::REPLACE_CARD,
    /// Give up this many surviving Suboids for Cyborgs lost in the battle.
    "replace-cyborgs" ReplaceCyborgs(u8) => ixians::replacement::REPLACE_CYBORGS,
    /// Take one of the loser's Tech Tokens.
    "take-token" TakeToken(TechToken) => tech_tokens::TAKE_TOKEN,
    /// Reveal the winning leader as a Face Dancer, and replace the winner's forces.
    "face-dance" FaceDance(FaceDance) => tleilaxu::face_dance::FACE_DANCE,
    /// Shuffle an unrevealed Face Dancer into the traitor deck, and draw one.
    "exchange-face-dancer" ExchangeFaceDancer(Leader) in [Form::TRAITOR_CARD] => tleilaxu::face_dancers::EXCHANGE,
    /// Make every faction pay the bank half of its spice.
    "amal" Amal => ix_tleilaxu_cards::amal::AMAL,
    /// Let a faction revive five forces this turn.
    "raise-limit" RaiseLimit(Faction) => tleilaxu::limit::RAISE_LIMIT,
    /// Name a price for the early revival of another faction's leader.
    "offer-revival" OfferRevival(RevivalOffer) => tleilaxu::early_revival::OFFER_REVIVAL,
}

special_powers! {
    /// The Emperor revives forces.
    Forces { forces: Forces = "Emperor: the forces revived." } => emperor::REVIVE_FORCES,
    /// The Emperor revives a leader.
    Leader { leader: Revivable = "Emperor: the leader revived." } => emperor::REVIVE_LEADER,
    /// The Guild stops a shipment, or the Tleilaxu a revival.
    Stop { stop: Faction = "Guild: whose shipment is stopped. Tleilaxu: whose revival is." }
        => guild::STOP | tleilaxu::stop::STOP,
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
    /// The Ixians move the Hidden Mobile Stronghold.
    Route {
        route: Vec<Location> = "Ixians: each place that the stronghold enters, in order.",
        #[serde(skip_serializing_if = "Option::is_none")]
        take_spice: Option<bool> = "Ixians: whether it takes the spice on its way. Left out, it does."
    } => ixians::voyage::SPECIAL_VOYAGE,
}

// Above each prompt is when it opens, under the default rulings. After `for` is whom it names, as a `Named`.
prompts! {
    /// At the start of each of a turn's nine phases, before anything in it happens. Set-up has none.
    "phase-start" PhaseStart: PhaseStart [] for Nobody,
    /// First in set-up, before the traitor cards are dealt.
    "predict" Predict: Decision [Predict] for Only(BeneGesserit),
    /// In set-up, once the traitor cards are dealt.
    "keep-traitor" KeepTraitor: Decision [KeepTraitor] for YetToKeepATraitor,
    /// In set-up, between the fixed forces and the starting cards. The Bene Gesserit are asked only in Advanced.
    "place" Place: Decision [Place] for OneAtATime(&[Fremen, BeneGesserit]),
    /// In the first Storm phase, and in Basic in every later one.
    "dial" Dial: Decision [Dial] for Dialers,
    /// From turn 2, once the storm's distance is known and before it moves.
    "storm-cards" StormCards: Window [WeatherControl, FamilyAtomics] for Everyone,
    /// Just before the storm moves, if it would kill forces of CHOAM.
    "jubba-cloak" JubbaCloak: Window [JubbaCloak] for Only(Choam),
    /// In Advanced, after the storm has caught Fremen without shelter or they have shipped into it, while a place has
    /// losses to take.
    "storm-losses" StormLosses: Window [TakeLosses] for Only(Fremen),
    /// In Advanced from turn 2, for each worm that is drawn straight after another on the same pile.
    "send-worm" SendWorm: Window [SendWorm] for Only(Fremen),
    /// From turn 2, once a spice pile that had a worm has its territory card, so up to twice in Advanced. A worm called
    /// with a Karama brings one as the phase ends, unless it can share pile B's.
    "nexus" Nexus: Decision [Ally, BreakAlliance, Done] for YetToBeDone,
    /// After a Nexus, while Fremen who have not ridden are in a territory with one of its worms that nobody has ridden.
    "ride" Ride: Window [Ride] for Only(Fremen),
    /// In every Charity phase, whether or not anyone is poor.
    "charity" Charity: Decision [ClaimCharity, Done] for InTurnOrYetToBeDone,
    /// In Advanced, as Bidding opens, if Richese hold a card and any hand has room.
    "black-market" BlackMarket: Window [BlackMarket] for Only(Richese),
    /// After any Black Market auction and before the row is dealt, if the cache has a card and any hand had room as
    /// Bidding opened.
    "cache-auction" CacheAuction: Decision [CacheAuction] for Only(Richese),
    /// For the cache auction that was announced: once the row is dealt, or once it is sold or all have passed on a card
    /// of it.
    "offer" Offer: Decision [Offer] for Only(Richese),
    /// For each card on offer, until its auction closes. A full hand is skipped, but for Richese's on their own Black
    /// Market card.
    "bid" Bid: Decision [Bid, Pass, Karama] for Bidders,
    /// After a cache auction in which nobody bid more than 0.
    "unsold" Unsold: Decision [Unsold] for Only(Richese),
    /// In every Revival phase, whether or not anyone has dead.
    "revival" Revival: Decision [Revive, Done] for InTurnOrYetToBeDone,
    /// In Advanced, before each other faction's shipment turn, until the Guild begins its own. Not once `any-order` is
    /// cancelled, nor while Juice of Sapho holds the Guild last.
    "guild-timing" GuildTiming: Window [TakeTurn] for Only(Guild),
    /// For each faction's turn to ship and move, and again after each of its actions until `done`.
    "shipment" Shipment: Decision [Ship, Move, Hajr, Ornithopter, Kulon, Wait, Done] for WhoseTurn,
    /// In Advanced, while the Guild's special power is unspent: after another faction's `ship` from off-planet, before
    /// its cancels. Fremen reserves are not off-planet.
    "stop-shipment" StopShipment: Window [SpecialKarama] for Only(Guild),
    /// In Advanced, after another faction ships, moves or rides into a territory with Bene Gesserit fighters, other
    /// than the Polar Sink.
    "intrusion" Intrusion: Window [BecomeAdvisors] for Only(BeneGesserit),
    /// After another faction's shipment from off-planet has landed, and after any `intrusion`, if the Bene Gesserit
    /// have reserves.
    "accompany" Accompany: Window [Accompany] for Only(BeneGesserit),
    /// Before each battle, even if there is only one to choose. A faction keeps the turn while it has a battle left.
    "fight" Fight: Decision [Fight] for WhoseTurn,
    /// After `fight`, if the Bene Gesserit or their ally fight.
    "voice" Voice: Window [Voice] for Only(BeneGesserit),
    /// After `fight` and any Voice, if the Atreides or their ally fight.
    "prescience" Prescience: Window [Prescience] for Only(Atreides),
    /// After a `prescience` that is not cancelled. It comes again before that side's plan if the answer can no longer
    /// be kept.
    "disclose" Disclose: Decision [Disclose] for OpponentOf(Atreides),
    /// In Advanced, while the Atreides' special power is unspent: just before `plan` in every battle, whoever fights.
    "see-plan" SeePlan: Window [SpecialKarama] for Only(Atreides),
    /// In every battle.
    "plan" Plan: Decision [Plan] for YetToPlan,
    /// After the plans are revealed, if Richese is seated or while a Poison Tooth in a plan is unused. A Mirror Weapon
    /// that copies a Tooth has one of its own first, and another follows `stone-burner`.
    "late-cards" LateCards: Window [PortableSnooper, PoisonTooth] for SidesWithLateCards,
    /// After `late-cards`, for each side whose weapon acts as a Stone Burner, a Mirror Weapon first.
    "stone-burner" StoneBurner: Decision [StoneBurner] for SideWielding(Card::StoneBurner),
    /// Under a Stone Burner with no explosion, just before `call-traitor`, if the count of undialed tokens could change
    /// the winner.
    "undialed" Undialed: Window [Undialed] for SidesYetToCount,
    /// In every battle, after the plans are revealed and any late cards are played, even if no leader fights.
    "call-traitor" CallTraitor: Window [CallTraitor] for SidesAndAlly(Harkonnen),
    /// In every battle of a game with Richese, after traitors are shown and before the result.
    "aggressor" Aggressor: Window [PortableSnooper] for Sides,
    /// After a battle that was won without a traitor and with a dial above 0, even if the losses leave no choice.
    "battle-losses" BattleLosses: Window [TakeLosses] for Winner,
    /// After the winner's losses, if it played a card, even one that it may not keep.
    "discard" Discard: Window [Discard] for Winner,
    /// In Advanced, after the Harkonnen have won a battle and settled their cards, if the loser has a leader left that
    /// could fight there, other than the Auditor.
    "capture" Capture: Window [Capture] for Only(Harkonnen),
    /// After a `capture` that is not cancelled.
    "captive" Captive: Decision [Captive] for Only(Harkonnen),
    /// Last in a battle in which the Auditor led CHOAM's plan, whatever the result.
    "audit" Audit: Window [Audit] for Only(Choam),
    /// After an `audit` that is not cancelled.
    "buy-off-audit" BuyOffAudit: Window [BuyOffAudit] for OpponentOf(Choam),
    /// In each Mentat Pause, before `phase-end`, until the token has been placed.
    "inflation" Inflation: Window [Inflation] for Only(Choam),
    /// At the end of each of the nine phases of a game with CHOAM. In the Mentat Pause that is before the test for
    /// victory.
    "phase-end" PhaseEnd: Window [Sell, Trade] for AllianceOf(Choam),
    /// In a game with Richese, straight after any treachery cards are discarded, played ones too.
    "semuta-drug" SemutaDrug: Window [SemutaDrug] for AllButTheDiscarder,
    /// After `truthtrance`, once for each question.
    "answer" Answer: Decision [Answer] for Asked,
    /// After `nullentropy-box`.
    "take-card" TakeCard: Decision [TakeCard] for WhoSaid(Verb::NullentropyBox),
    /// After the Harkonnen's `special-karama` has taken cards.
    "return-cards" ReturnCards: Decision [ReturnCards] for Only(Harkonnen),
    /// After another faction's `move` and its cancels, if closing one territory with CHOAM's forces would stop that
    /// move. Not once a Karama has barred the card's effect for the phase.
    "baliset" Baliset: Window [Baliset] for Only(Choam),
    /// Only under `weather-control-timing: before-distance-known`: from turn 2, before `dial` or the storm card.
    "weather-control" WeatherControl: Window [WeatherControl] for Everyone,
    /// As another faction plays a Karama, in a game with CHOAM whose deck has Kull Wahad. Not once a Karama has barred
    /// the card's effect for the phase.
    "kull-wahad" KullWahad: Window [KullWahad] for Only(Choam),
    /// Last in set-up, once every starting force is placed.
    "keep-card" KeepCard: Decision [KeepCard] for Only(Ixians),
    /// From turn 2, before the storm is dialed or its card shown, if an Ixian force is inside the Hidden Mobile
    /// Stronghold, even under the storm.
    "move-stronghold" MoveStronghold: Window [MoveStronghold] for Only(Ixians),
    /// In the first Storm phase, once the storm has moved and any Tech Tokens are handed out.
    "place-stronghold" PlaceStronghold: Decision [PlaceStronghold] for Only(Ixians),
    /// With the deck `ix-tleilaxu`, in each Spice Blow before the first card is drawn. One play closes it.
    "thumper" Thumper: Window [Thumper] for Everyone,
    /// With the deck `ix-tleilaxu`, after each territory card that placed spice. One play closes it.
    "harvester" Harvester: Window [Harvester] for Everyone,
    /// When the Ixians have looked at the cards drawn for the row, before any cache card is sold.
    "put-back" PutBack: Decision [PutBack] for Only(Ixians),
    /// In Advanced, before each card of the row is offered, while the swap is unused in this phase and the Ixians hold
    /// a card.
    "technology" Technology: Window [Technology] for Only(Ixians),
    /// After an ally of the Ixians has bought a card of the row or of the Black Market, and before any bonus card.
    "replace-card" ReplaceCard: Window [ReplaceCard] for AllyOf(Ixians),
    /// In Advanced, while the Tleilaxu's special power is unspent: after a `revive` or `revive-ally` for any other
    /// faction, before its cancels.
    "stop-revival" StopRevival: Window [SpecialKarama] for Only(Tleilaxu),
    /// After the winner's losses, if the Ixians won, lost a Cyborg and have a Suboid left in the battle.
    "replace-cyborgs" ReplaceCyborgs: Window [ReplaceCyborgs] for Only(Ixians),
    /// After the winner has settled its cards and before any capture, if the loser has a Tech Token. If it goes by, the
    /// winner takes the alphabetically first.
    "take-token" TakeToken: Window [TakeToken] for Winner,
    /// Last in each battle that another faction won with a leader or a Cheap Hero, whatever the Tleilaxu hold.
    "face-dance" FaceDance: Window [FaceDance] for Only(Tleilaxu),
    /// In each Mentat Pause, before `inflation`. One exchange or cancel closes it.
    "exchange-face-dancer" ExchangeFaceDancer: Window [ExchangeFaceDancer] for Only(Tleilaxu),
}

// These two use the macros that the lists above declare.
mod lookup;
mod special_karama;
