//! Waiting is data: what remains to do is a stack of these. A reaction goes on top of what it interrupts.

use serde::{Deserialize, Serialize};

use super::{Cause, Lot, Pile, Table};
use crate::face::{Element, Inflation, Offer, Purpose, Voice};
use crate::pieces::{Ability, Card, Faction, Forces, Leader, Location, Phase, Place, Spice, Territory};

/// Declares each module's steps, and [`Step`] as their sum.
macro_rules! steps {
    ($($owner:ident($type:ident) { $($variants:tt)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum Step {
            /// Gives every faction its say at a named point.
            Moment(Moment),
            /// Has the step beneath take its cancelled form.
            Cancelled,
            $($owner($type)),*
        }

        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
            pub(crate) enum $type { $($variants)* }

            impl From<$type> for Step {
                fn from(step: $type) -> Self {
                    Self::$owner(step)
                }
            }
        )*
    };
}

steps! {
    Turn(TurnStep) { Begin(Phase), Start, Play, End }
    Setup(SetupStep) { DealTraitors, KeepTraitors, Muster, DealCards }
    Storm(StormStep) { Dial, Cards, Move, Settle }
    SpiceBlow(SpiceBlowStep) { Draw(Pile), Spared(Faction, Territory), PileDone(Pile), Nexus, Close }
    Charity(CharityStep) { Turns }
    Bidding(BiddingStep) { Deal, NextCard, Open, Bid, Sold, Unpaid, Pay, Deliver }
    Revival(RevivalStep) { Turns }
    Shipment(ShipmentStep) { Next, Turn }
    Battle(BattleStep) { Next, Fight, Disclose, Plans, CallTraitors, Resolve, Losses, Discard }
    Mentat(MentatStep) { Victory, DefaultVictory, NextTurn }
    Karama(KaramaStep) {
        /// The chance to cancel the step beneath, which this faction has declared.
        Window(Ability, Faction),
        /// An ability without which this faction's attempt is withdrawn.
        Needed(Ability, Faction),
        /// Carries out the attempt.
        Attempt,
        /// A Karama, or the card that stands for one, takes effect.
        Play(Faction, Card, Purpose),
    }
    Truthtrance(TruthtranceStep) { Answer }
    Card(CardStep) { MirroredTooth, LateCards, StoneBurner, Undialed, Aggressor, SemutaDrug, Search(Faction) }
    Atreides(AtreidesStep) { SeeAuctionCard, SeeSpiceCard, Prescience, Ask(Element), KwisatzHaderach, SeePlan }
    BeneGesserit(BeneGesseritStep) { Predict, Place, Charity, Accompany(Place), Send(Place), Voice, Command(Voice) }
    Advisors(AdvisorsStep) { Alone(Territory, Cause), Intrusion(Territory), Withdraw(Territory), TakeUpArms(Territory) }
    Emperor(EmperorStep) { CardPayment, Gift(Faction, Spice), Revive(Faction, Forces), Sardaukar }
    Fremen(FremenStep) { Place, Foresight, Weather(Place), StormLosses, SendWorm, Worm(Territory), Ride, Strength(Ability) }
    Guild(GuildStep) { Timing, TakeTurn, Wait, StopShipment, Payment }
    Harkonnen(HarkonnenStep) {
        BonusCard, AllyTraitor(Leader), Capture, Seize, Captive(Leader),
        Take(Faction, u8), Return(Faction, u8),
    }
    Choam(ChoamStep) {
        Income, Inflation, Inflate(Inflation), BattleIncome, Audit, BuyOff,
        PhaseEnd, Sell(Card), JubbaCloak, Effect(Worthless),
    }
    Richese(RicheseStep) { BlackMarket, Peddle(Offer), Cache, Announce, Announced, Offer, OnceAround, Silent, Unsold }
}

/// What CHOAM gets from a worthless card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Worthless {
    Baliset(Faction, Territory),
    JubbaCloak(Territory),
    Kulon,
    LaLaLa(Faction),
    TripToGamont(Faction, Location),
}

/// The named points at which a phase asks the factions whether they have anything to add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Moment {
    SetupOpens,
    Placement,
    LastPlacement,
    TurnOpens,
    PhaseOpens,
    PhaseEnds,
    StormAboutToMove,
    StormHasMoved,
    StormCardDrawn,
    /// A worm has been drawn directly after another.
    FurtherWorm,
    NexusOver,
    RowDealt,
    CardOffered,
    CardSold,
    /// Nobody bid on a card that a faction was selling.
    CardUnsold,
    CardBought(Faction, Lot),
    RowOver,
    /// A faction is about to take its Shipment and Movement turn.
    BetweenTurns,
    /// A faction has declared a shipment from off-planet.
    ShipmentDeclared(Faction),
    /// A faction has declared a shipment that it must pay for.
    ShipmentPriced(Faction),
    /// A faction has shipped, moved or ridden into a territory.
    Entered(Faction, Territory),
    /// A faction has shipped from off-planet.
    Landed(Faction, Place),
    /// A faction has shipped forces that were already on the planet.
    ShippedOnPlanet(Faction),
    Moved(Faction),
    ForcesStirred(Cause),
    Discarded,
    Orders,
    Questions,
    Strengths,
    BeforePlans,
    TraitorsCalled,
    LastChance,
    SupportPaid,
    Spoils,
    BattleOver,
    StrongholdsWon,
    LastTurnUnwon,
    NoSpecialVictory,
    WonOtherwise,
}

impl From<Moment> for Step {
    fn from(moment: Moment) -> Self {
        Self::Moment(moment)
    }
}

/// Puts steps on the stack so that they are taken next, in the order written.
macro_rules! next {
    ($table:expr, $($step:expr),+ $(,)?) => {{
        let steps = [$($crate::table::Step::from($step)),+];
        $table.steps.extend(steps.into_iter().rev());
    }};
}
pub(crate) use next;

impl Table {
    /// The step at which the game waits.
    pub fn step(&self) -> Option<Step> {
        self.steps.last().copied()
    }

    pub fn is_at(&self, step: impl Into<Step>) -> bool {
        self.step() == Some(step.into())
    }

    /// Ends the present prompt, without what would happen if it went by unanswered.
    pub fn close_prompt(&mut self) {
        self.steps.pop();
    }

    /// Declares an ability. Its step is taken unless a Karama cancels it first.
    pub fn declare(&mut self, ability: Ability, user: Faction, step: impl Into<Step>) {
        next!(self, KaramaStep::Window(ability, user), step.into());
    }
}
