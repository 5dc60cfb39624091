//! The clauses behind each ability and its cancel. A new ability adds its rows here.

use crate::pieces::Ability;
use crate::rule::Rule;

impl Ability {
    /// The clause that grants it, and so gives a Karama something to cancel. Some stand for several clauses.
    pub(crate) fn granting_rule(self) -> Option<Rule> {
        Some(match self {
            Self::SeeAuctionCard => Rule::AtreidesSeeAuctionCard,
            Self::SeeSpiceCard => Rule::AtreidesSeeSpiceCard,
            Self::Prescience => Rule::AtreidesPrescience,
            Self::KwisatzHaderach => Rule::AtreidesKwisatzHaderachActivation,
            Self::Voice => Rule::BeneGesseritVoice,
            Self::SpiritualAdvisor => Rule::BeneGesseritSpiritualAdvisor,
            Self::Charity => Rule::BeneGesseritCharity,
            Self::WorthlessAsKarama => Rule::BeneGesseritWorthlessAsKarama,
            Self::CardPayment => Rule::EmperorCardPayments,
            Self::EmperorGift => Rule::EmperorAllyGift,
            Self::EmperorRevival => Rule::EmperorAllyRevival,
            Self::Sardaukar => Rule::EmperorSardaukar,
            Self::FremenMovement => Rule::FremenMovement,
            Self::WormImmunity => Rule::FremenWormImmunity,
            Self::StormForesight => Rule::FremenStormForesight,
            Self::ExtraWorm => Rule::FremenExtraWorms,
            Self::StormLosses => Rule::FremenStormLosses,
            Self::Fedaykin => Rule::FremenFedaykin,
            Self::FreeSupport => Rule::FremenFreeSupport,
            Self::ShipmentPayment => Rule::GuildShipmentPayments,
            Self::HalfPrice => Rule::GuildHalfPrice,
            Self::AnyOrder => Rule::GuildAnyOrder,
            Self::BonusCard => Rule::HarkonnenBonusCard,
            Self::AllyTraitor => Rule::HarkonnenAllyTraitor,
            Self::Capture => Rule::HarkonnenCapture,
            Self::ChoamCharity => Rule::ChoamOpeningIncome,
            Self::ChoamRevival => Rule::ChoamRevival,
            Self::ChoamInflation => Rule::ChoamInflationPlace,
            Self::ChoamForces => Rule::ChoamForcesIncome,
            Self::ChoamAuditor => Rule::ChoamAuditorAudit,
            Self::RicheseNoField => Rule::RicheseNoFieldShip,
            Self::RicheseBlackMarket => Rule::RicheseBlackMarketOffer,
            Self::AdvisorFlip | Self::FremenAllyHelp | Self::SpecialShipment => return None,
            Self::ChoamTreachery | Self::RicheseCacheAuction => return None,
        })
    }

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
