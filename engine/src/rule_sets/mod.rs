//! Whatever adds to the common rules: the factions, the sets of cards and the modules. Each has a folder of its own.
//!
//! A rule set reaches the common rules through hooks, and imports only from rule sets that are listed before it.
//! Where two meet, either may cite the clause that says how.

pub(crate) mod atreides;
pub(crate) mod base_cards;
pub(crate) mod bene_gesserit;
pub(crate) mod choam;
pub(crate) mod choam_richese_cards;
pub(crate) mod double_factions;
pub(crate) mod emperor;
pub(crate) mod fremen;
pub(crate) mod guild;
pub(crate) mod harkonnen;
pub(crate) mod ix_tleilaxu_cards;
pub(crate) mod ixians;
pub(crate) mod richese;
pub(crate) mod richese_cards;
pub(crate) mod tech_tokens;
pub(crate) mod tleilaxu;

/// The list of rule sets: each one's folder, its steps, and its field of the table. Saves use these names.
///
/// It invokes the macro `$then`, passing `$before` followed by the list. The list's order has no effect on play.
macro_rules! every_rule_set {
    ($then:ident $before:tt) => {
        $then! {
            $before
            base_cards { steps: [Truthtrance(TruthtranceStep)], notes: truthtrances(Truthtrances) }
            atreides { steps: [Atreides(AtreidesStep)], notes: atreides(AtreidesNotes) }
            bene_gesserit {
                steps: [BeneGesserit(BeneGesseritStep), Advisors(AdvisorsStep)],
                notes: bene_gesserit(BeneGesseritNotes)
            }
            emperor { steps: [Emperor(EmperorStep)] }
            fremen { steps: [Fremen(FremenStep)], notes: fremen(FremenNotes) }
            guild { steps: [Guild(GuildStep)], notes: guild(GuildNotes) }
            harkonnen { steps: [Harkonnen(HarkonnenStep)] }
            choam_richese_cards { steps: [] }
            richese_cards { steps: [Card(CardStep)], notes: sapho(SaphoNotes) }
            choam { steps: [Choam(ChoamStep)], notes: choam(ChoamNotes) }
            richese { steps: [Richese(RicheseStep)], notes: richese(RicheseNotes) }
            double_factions { steps: [] }
            ix_tleilaxu_cards { steps: [BlowCard(BlowCardStep)], notes: blow_cards(BlowCardNotes) }
            ixians { steps: [Ixians(IxiansStep)], notes: ixians(IxiansNotes) }
            tleilaxu { steps: [Tleilaxu(TleilaxuStep)], notes: tleilaxu(TleilaxuNotes) }
            tech_tokens { steps: [Token(TokenStep)], notes: tokens(TokenNotes) }
        }
    };
}
pub(crate) use every_rule_set;

macro_rules! rule_sets {
    ({} $($folder:ident $parts:tt)*) => {
        pub(crate) const RULE_SETS: &[&crate::declare::RuleSet] = &[$(&$folder::RULES),*];
    };
}
every_rule_set!(rule_sets {});

/// The rule sets' own types that a client meets in actions and views.
pub(crate) mod public {
    pub use super::atreides::types::KwisatzHaderach;
    pub use super::base_cards::truthtrance::TruthtranceView;
    pub use super::base_cards::types::{Answer, Claim, Truthtrance};
    pub use super::bene_gesserit::types::Prediction;
    pub use super::choam::types::{Inflation, Trip};
    pub use super::fremen::types::Ride;
    pub use super::harkonnen::types::Fate;
    pub use super::ix_tleilaxu_cards::types::Sandtrout;
    pub use super::ixians::types::{PutBack, Voyage};
    pub use super::richese::types::{Direction, NoFieldView, Offer, Unsold};
    pub use super::richese_cards::types::{SaphoMode, SaphoScope};
    pub use super::tleilaxu::types::{FaceDance, RevivalOffer};
}
