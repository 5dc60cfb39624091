//! The clause behind each cancel. A new ability adds a row here.

use crate::pieces::Ability;
use crate::rule::Rule;

impl Ability {
    /// The clause that says what cancelling it does.
    pub(crate) fn cancel_rule(self) -> Rule {
        match self {
            Self::SeeAuctionCard => Rule::KaramaCancelSeeAuctionCard,
            Self::SeeSpiceCard => Rule::KaramaCancelSeeSpiceCard,
            Self::Prescience => Rule::KaramaCancelPrescience,
            Self::KwisatzHaderach => Rule::KaramaCancelKwisatzHaderach,
            Self::Voice => Rule::KaramaCancelVoice,
            Self::SpiritualAdvisor => Rule::KaramaCancelSpiritualAdvisor,
            Self::AdvisorFlip => Rule::KaramaCancelAdvisorFlip,
            Self::Charity => Rule::KaramaCancelCharity,
            Self::WorthlessAsKarama => Rule::KaramaCancelWorthlessAsKarama,
            Self::CardPayment => Rule::KaramaCancelCardPayment,
            Self::EmperorGift => Rule::KaramaCancelEmperorGift,
            Self::EmperorRevival => Rule::KaramaCancelEmperorRevival,
            Self::Sardaukar => Rule::KaramaCancelSardaukar,
            Self::FremenMovement => Rule::KaramaCancelFremenMovement,
            Self::WormImmunity => Rule::KaramaCancelWormImmunity,
            Self::FremenAllyHelp => Rule::KaramaCancelFremenAllyHelp,
            Self::StormForesight => Rule::KaramaCancelStormForesight,
            Self::ExtraWorm => Rule::KaramaCancelExtraWorm,
            Self::StormLosses => Rule::KaramaCancelStormLosses,
            Self::Fedaykin => Rule::KaramaCancelFedaykin,
            Self::FreeSupport => Rule::KaramaCancelFreeSupport,
            Self::ShipmentPayment => Rule::KaramaCancelShipmentPayment,
            Self::HalfPrice => Rule::KaramaCancelHalfPrice,
            Self::SpecialShipment => Rule::KaramaCancelSpecialShipment,
            Self::AnyOrder => Rule::KaramaCancelAnyOrder,
            Self::BonusCard => Rule::KaramaCancelBonusCard,
            Self::AllyTraitor => Rule::KaramaCancelAllyTraitor,
            Self::Capture => Rule::KaramaCancelCapture,
            Self::ChoamCharity => Rule::ChoamKaramaCharity,
            Self::ChoamTreachery => Rule::ChoamKaramaTreachery,
            Self::ChoamRevival => Rule::ChoamKaramaRevival,
            Self::ChoamInflation => Rule::ChoamKaramaInflation,
            Self::ChoamForces => Rule::ChoamKaramaForces,
            Self::ChoamAuditor => Rule::ChoamKaramaAuditor,
            Self::RicheseCacheAuction => Rule::RicheseKaramaCacheAuction,
            Self::RicheseNoField => Rule::RicheseKaramaNoField,
            Self::RicheseBlackMarket => Rule::RicheseKaramaBlackMarket,
        }
    }
}
