//! A hook for each [`Moment`]. The variants of that enum say when each one comes.

use super::HOOKS;
use super::hook::{Hook, act_in_order};
use crate::pieces::{Faction, Place, Territory};
use crate::table::{Cause, Lot, Moment, Table};

macro_rules! moments {
    ($($moment:ident => $name:ident $(($($fact:ident: $type:ty),*))?,)*) => {
        hooks! {
            /// The hook of each moment. A function here may change the table and add steps.
            Moments { $($name: Hook<fn(&mut Table $($(, $type)*)?)>,)* }
        }

        /// Lets the rule sets in play act at a moment.
        pub(crate) fn announce(table: &mut Table, moment: Moment) {
            match moment {
                $(Moment::$moment $(($($fact),*))? => {
                    act_in_order(&HOOKS.at.$name, table, |act, table| act(table $($(, $fact)*)?))
                })*
            }
        }
    };
}

moments! {
    SetupOpens => setup_opens,
    Placement => placement,
    LastPlacement => last_placement,
    TurnOpens => turn_opens,
    PhaseOpens => phase_opens,
    PhaseEnds => phase_ends,
    StormAboutToMove => storm_about_to_move,
    StormHasMoved => storm_has_moved,
    StormCardDrawn => storm_card_drawn,
    FurtherWorm => further_worm,
    NexusOver => nexus_over,
    RowDealt => row_dealt,
    CardOffered => card_offered,
    CardSold => card_sold,
    CardUnsold => card_unsold,
    CardBought => card_bought(faction: Faction, lot: Lot),
    RowOver => row_over,
    BetweenTurns => between_turns,
    ShipmentDeclared => shipment_declared(faction: Faction),
    ShipmentPriced => shipment_priced(faction: Faction),
    Entered => entered(faction: Faction, territory: Territory),
    Landed => landed(faction: Faction, place: Place),
    ShippedOnPlanet => shipped_on_planet(faction: Faction),
    Moved => moved(faction: Faction),
    ForcesStirred => forces_stirred(cause: Cause),
    Discarded => discarded,
    Orders => orders,
    Questions => questions,
    Strengths => strengths,
    BeforePlans => before_plans,
    PlansRevealed => plans_revealed,
    LateCardsPlayed => late_cards_played,
    TraitorsCalled => traitors_called,
    LastChance => last_chance,
    SupportPaid => support_paid,
    Spoils => spoils,
    BattleOver => battle_over,
    StrongholdsWon => strongholds_won,
    LastTurnUnwon => last_turn_unwon,
    NoSpecialVictory => no_special_victory,
    WonOtherwise => won_otherwise,
}
