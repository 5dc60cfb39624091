//! The rules and open questions of `sources/`, as types. Their words and pages stay in those files.

use crate::pieces::Mode;

include!(concat!(env!("OUT_DIR"), "/rules.rs"));

static SOURCE_LINES: [&[(&str, u32)]; Rule::COUNT] = include!(concat!(env!("OUT_DIR"), "/source_lines.rs"));

/// The rules of one game that are recorded in the other too.
const RECORDED_IN_BOTH_GAMES: &[Rule] = &[
    // Each game's rule is an option of `ally-separation`, so a ruling brings it into the other game.
    Rule::AllianceSeparationBasic,
    Rule::AllianceSeparationAdvanced,
    // The same holds for `emperor-funds-ally-bid`.
    Rule::EmperorAllyFundedBidBasic,
    Rule::EmperorAllyFundedBidAdvanced,
    // The Basic game's rule is an option of `charity-order`.
    Rule::CharityUnordered,
    // It is what refuses a special power in the Basic game.
    Rule::KaramaSpecial,
    // Each of the Advanced game's two blows is drawn in this way.
    Rule::SpiceBlowDraw,
];

impl Rule {
    /// Whether the rule can be recorded as applied in this game: its `applies` in `sources/` includes the game, or it is
    /// one of the few that also decide something in the other. A refusal may name a rule that is not.
    pub fn is_recorded_in(self, mode: Mode) -> bool {
        ONLY_IN[self as usize].is_none_or(|only| only == mode) || RECORDED_IN_BOTH_GAMES.contains(&self)
    }

    /// The lines of this crate that name the rule: a file, relative to the crate, and a line number.
    pub fn source_lines(self) -> &'static [(&'static str, u32)] {
        SOURCE_LINES[self as usize]
    }

    /// The open questions on which every use of this rule rests: those that `sources/` lists for it, except any in
    /// `MARKED_WHERE_THEY_MATTER`.
    pub(crate) fn rests_on(self) -> impl Iterator<Item = Question> {
        let listed = if RESTS_ON_ANY[self as usize] { OPEN[self as usize] } else { &[] };
        listed.iter().copied().filter(|question| !IS_MARKED_WHERE_IT_MATTERS[*question as usize])
    }
}
impl Question {
    /// Its options, including those that the engine does not implement.
    pub fn rulings(self) -> impl Iterator<Item = Ruling> {
        Ruling::ALL.iter().copied().filter(move |ruling| ruling.question() == self)
    }

    /// Our provisional choice, if the question arises in this game.
    pub fn default_in(self, mode: Mode) -> Option<Ruling> {
        let (basic, advanced) = DEFAULTS[self as usize];
        if mode == Mode::Advanced { advanced } else { basic }
    }

    /// The option played where none is chosen. A question that cannot arise in this game has its Advanced default.
    pub(crate) fn played_by_default(self, mode: Mode) -> Option<Ruling> {
        self.default_in(mode).or(self.default_in(Mode::Advanced))
    }
}

impl Ruling {
    /// The question that it answers.
    pub fn question(self) -> Question {
        ASKED[self as usize]
    }

    /// Whether the engine implements this ruling for the Basic or Advanced game given.
    pub fn is_built_for(self, mode: Mode) -> bool {
        !UNBUILT.contains(&self) || self.question().played_by_default(mode) == Some(self)
    }
}

/// The built options of one open question, as an enum on which a match is exhaustive. `Table::ruling` returns one.
pub(crate) trait RulingOptions: Copy {
    const QUESTION: Question;

    /// The option that this ruling stands for, or else the question's first.
    fn of(ruling: Option<Ruling>) -> Self;
}

macro_rules! options {
    ($question:ident { $first:ident = $first_ruling:ident $(, $option:ident = $ruling:ident)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $question {
            $first,
            $($option),*
        }

        impl RulingOptions for $question {
            const QUESTION: Question = Question::$question;

            fn of(ruling: Option<Ruling>) -> Self {
                match ruling {
                    $(Some(Ruling::$ruling) => Self::$option,)*
                    _ => Self::$first,
                }
            }
        }
    };
}

/// An enum of options for each question that has more than one built. The compiler warns of one that is never read.
pub(crate) mod options {
    use super::{Question, Ruling, RulingOptions};

    options_of_each_question!();
}

/// The questions that matter in only some uses of their rules. The engine names each, with `assume` or `given`, at the
/// point where it decides something. Any other question is noted at every use of its rules.
///
/// A question about what is said at the table is here too, and is named nowhere: its unbuilt option would change no view.
const MARKED_WHERE_THEY_MATTER: &[Question] = &[
    Question::AdvisorSector,
    Question::AdvisorsAloneTiming,
    Question::AdvisorsWithAlly,
    Question::AlliedEntryWithoutExit,
    Question::AllyCrossShipmentPayee,
    Question::AllySeparation,
    Question::AllyTraitorCancelTime,
    Question::AmalAmounts,
    Question::AnyTimeAfterADeclaration,
    Question::AuditorAsTraitor,
    Question::AuditorCardsKnown,
    Question::BalisetTiming,
    Question::BattlePartlyInStorm,
    Question::BattleUnderStorm,
    Question::BreakInSameNexus,
    Question::BreakingACommitment,
    Question::BribesInBasic,
    Question::CacheAuctionCancelTime,
    Question::CancelMandatoryFlip,
    Question::CancelledDeclarationDuration,
    Question::CancelledGiftDuration,
    Question::CancelledMoveAsFighters,
    Question::CancelledTradeDuration,
    Question::CharityOrder,
    Question::ChoamCharityShortfall,
    Question::ChoamForcesRounding,
    Question::ContestedStrongholdIncome,
    Question::CyborgFreeRevival,
    Question::CyborgKaramaInAdvanced,
    Question::DeclareBattleDeadline,
    Question::DefaultVictoryAllies,
    Question::EarlyRevivalSecrecy,
    Question::EmperorFundsAllyBid,
    Question::ExplosionEarlierLeaders,
    Question::FirstStormDamage,
    Question::FremenStormLossChoice,
    Question::FreshAdvisorMoving,
    Question::FullHandExchange,
    Question::GamontKindOfPiece,
    Question::GamontUnderStorm,
    Question::GuildOwnShipmentAllyShare,
    Question::InflationInBasic,
    Question::IxianLookAndCacheAuction,
    Question::IxianPutBackSecrecy,
    Question::KaramaDuration,
    Question::KaramaLostBeforePayment,
    Question::KullWahadAvailability,
    Question::KulonWithHajr,
    Question::KwisatzHaderachBystanders,
    Question::KwisatzHaderachRevival,
    Question::LeaderRevivalCycle,
    Question::LossesAcrossStorm,
    Question::NoFieldAllyDiscount,
    Question::NoFieldAllyReveal,
    Question::NoFieldAtreidesKarama,
    Question::NoFieldCrossShipment,
    Question::NoFieldFaceUp,
    Question::NoFieldLossShortReserves,
    Question::NoFieldMixedDial,
    Question::OrnithopterAdvisors,
    Question::OrnithopterWithHajr,
    Question::OrnithopterWithKulon,
    Question::PolarSinkStance,
    Question::PortableSnooperAfterPrescience,
    Question::PortableSnooperWithWorthless,
    Question::ResidualPoisonWithoutVictim,
    Question::RicheseAllyContribution,
    Question::RicheseKaramaGift,
    Question::RicheseTueksInBasic,
    Question::SandtroutFirstTurn,
    Question::SaphoCyclicAuction,
    Question::SaphoFirstVersusGuild,
    Question::SaphoLastInAuction,
    Question::SaphoLateFirst,
    Question::SaphoOtherStartedTurn,
    Question::SaphoOwnStartedTurn,
    Question::SaphoRicheseAuctions,
    Question::SilentAllyFunding,
    Question::SpecialVictoryOrder,
    Question::SpiceReshuffle,
    Question::StoneBurnerMixedForces,
    Question::StoneBurnerVersusTooth,
    Question::StormDeckWithoutFremen,
    Question::StormOnPlayerCircle,
    Question::StormStartSector,
    Question::TechTokensTwoPlayers,
    Question::TleilaxuKaramaDuration,
    Question::TradeOfferChange,
    Question::TraitorCallOrder,
    Question::TraitorOneUseCards,
    Question::UnequalSimultaneousVictory,
    Question::VoiceAgainstOnlyHero,
    Question::WeatherControlTiming,
];

static IS_MARKED_WHERE_IT_MATTERS: [bool; Question::COUNT] = {
    let (mut is_marked, mut rest) = ([false; Question::COUNT], MARKED_WHERE_THEY_MATTER);
    while let [question, others @ ..] = rest {
        is_marked[*question as usize] = true;
        rest = others;
    }
    is_marked
};

/// Whether [`Rule::rests_on`] gives any question. Most rules have none, and this is far quicker to read than their lists.
static RESTS_ON_ANY: [bool; Rule::COUNT] = {
    let (mut rests, mut rule) = ([false; Rule::COUNT], 0);
    while rule < Rule::COUNT {
        let mut listed = OPEN[rule];
        while let [question, others @ ..] = listed {
            rests[rule] |= !IS_MARKED_WHERE_IT_MATTERS[*question as usize];
            listed = others;
        }
        rule += 1;
    }
    rests
};
