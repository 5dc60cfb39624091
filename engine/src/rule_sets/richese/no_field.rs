//! No-Field tokens.

use super::RICHESE;
use super::types::NoFieldView;
use super::types::RicheseStep;
use crate::phases::deals::require_own_favour;
use crate::phases::{groups, shipment};
use crate::prelude::*;

const TOKENS: [u8; 3] = [0, 3, 5];

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.shipment.add_in_every_game(30, |table, terms| {
        if let Some(refusal) = terms.token.and_then(|value| check(table, value, terms).err()) {
            terms.forbidden = Some(refusal);
        }
    });
    hooks.amend.options.add(30, offer_tokens);
    hooks.on.token_shipped.add(10, ship);
    hooks.on.forces_exposed.add(10, uncover);

    hooks.refuse.arguments.add_in_every_game(30, |_, faction, action| {
        let Action::Permit(Permit { no_field: Some(value), .. }) = action else { return Ok(()) };
        require_own_favour(true, faction, RICHESE, Rule::RicheseAllianceNoField)?;
        require_token(*value)
    });
    hooks
        .on
        .permitted
        .add(20, |table, _, permit| table.richese.lent_no_field = permit.no_field.or(table.richese.lent_no_field));
    hooks.on.left_without_ally.add(20, |table, faction| {
        if faction == RICHESE {
            table.richese.lent_no_field = None;
        }
    });

    attach_secrets(hooks);
}

fn attach_secrets(hooks: &mut Hooks) {
    hooks.secrets.view_rules.add(|sight, rules| {
        let fights =
            sight.table.planning().is_some_and(|battle| sight.table.board.token_in(RICHESE, battle.front).is_some());
        rules.add_for_faction(
            RICHESE,
            &[
                (true, "no-field.value", Rule::RicheseNoFieldShip),
                (fights, "no-field.value", Rule::RicheseNoFieldBattle),
                (true, "last-no-field", Rule::RicheseNoFieldNoRepeat),
            ],
        );
    });
    hooks.secrets.scramble.add(|twin| {
        let is_secret = twin.changes_sealed_secrets && (twin.rivals - twin.being_tested).contains(RICHESE);
        let allies_who_see = twin.real.allies(RICHESE) - twin.rivals;
        let is_known_to_an_ally = || !allies_who_see.is_empty() && ally_may_try_the_hidden_token(&twin.table);
        if let Some(token) = twin.real.board.token.filter(|_| is_secret && !is_known_to_an_ally()) {
            let value = TOKENS[twin.below(TOKENS.len())];
            (twin.table.board.token, twin.table.richese.last_no_field) =
                (Some(FaceDownToken { value, ..token }), Some(value));
        }
    });
}

/// Whether the ally may ship by a lent token while another is face down, and so can tell if the two are the same.
fn ally_may_try_the_hidden_token(table: &Table) -> bool {
    match table.ruling() {
        NoFieldAllyReveal::RevealFirst => false,
        NoFieldAllyReveal::AutomaticReveal => true,
    }
}

/// The view's `factions.FACTION.no-field`.
pub(crate) fn as_seen(sight: Sight, faction: Faction) -> Option<NoFieldView> {
    sight.table.board.token_in(faction, Place::ANYWHERE).map(|token| NoFieldView::of(token, sight.is(faction)))
}

/// The view's `factions.FACTION.last-no-field`. The last token used lies face up once it has left the planet.
pub(crate) fn last_as_seen(sight: Sight, faction: Faction) -> Option<u8> {
    let notes = &sight.table.richese;
    let face_up = if sight.table.board.token.is_none() { notes.last_no_field } else { notes.earlier_no_field };
    face_up.filter(|_| faction == RICHESE)
}

fn require_token(value: u8) -> Checked {
    require!(TOKENS.contains(&value), Rule::RicheseNoFieldShip, "the tokens are numbered 0, 3 and 5");
    Ok(())
}

fn check(table: &Table, value: u8, terms: &mut ShipmentTerms) -> Checked {
    let (shipper, lending) = (terms.shipper, Rule::RicheseAllianceNoField);
    require!(table.is_seated(RICHESE), Rule::RicheseNoFieldShip, "there are no No-Field tokens in this game");
    require!(table.alliance(RICHESE).contains(shipper), Rule::RicheseNoFieldShip => lending, "the tokens are Richese's");
    require_token(value)?;
    if shipper == RICHESE {
        if terms.from_map && terms.forbidden.is_none() && table.board.token.is_some_and(|token| token.value == value) {
            return check_cross_shipment(table, terms);
        }
        require!(
            table.board.token.is_none() || second_token_reveals_the_first(table),
            Rule::RicheseNoFieldOneOnPlanet,
            "reveal the token that is on the planet first"
        );
        terms.rules.push(Rule::RicheseNoFieldShip);
    } else {
        require!(
            terms.off_planet || terms.from_map,
            Rule::RicheseAllianceNoFieldNotFremen,
            "your reserves are not off-planet"
        );
        require!(table.richese.lent_no_field == Some(value), lending, "Richese has not lent you that token");
        require_no_token_in_the_way(table)?;
        terms.rules.extend([lending, Rule::RicheseAllianceNoFieldPrice]);
    }
    require!(
        table.richese.last_no_field != Some(value),
        Rule::RicheseNoFieldNoRepeat,
        "that token was the last one used"
    );
    require!(
        !table.is_denied(shipper, Ability::RicheseNoField),
        Rule::RicheseKaramaNoField,
        "a Karama has stopped that this turn"
    );
    let is_alone = !terms.from_map && (shipper != RICHESE || !terms.with_token.is_some());
    require!(
        is_alone || terms.forbidden.is_some(),
        Rule::RicheseNoFieldShip,
        "a token is shipped alone, from reserves"
    );
    if terms.with_token.is_some() && terms.forbidden.is_none() {
        require_what_it_brings(table, shipper, value, terms.with_token)?;
    }
    if shipper != RICHESE {
        settle_discount(table, terms);
    }
    terms.needs.insert(0, (Ability::RicheseNoField, shipper));
    Ok(())
}

fn second_token_reveals_the_first(table: &Table) -> bool {
    match table.ruling() {
        NoFieldSecondToken::RevealFirst => false,
        NoFieldSecondToken::AutomaticReveal => true,
    }
}

/// Requires that no token on the planet keeps Richese's ally from shipping by another.
fn require_no_token_in_the_way(table: &Table) -> Checked {
    match table.board.token.map(|_| table.ruling()) {
        None | Some(NoFieldAllyReveal::AutomaticReveal) => Ok(()),
        Some(NoFieldAllyReveal::RevealFirst) => Err(Rule::RicheseAllianceNoFieldRevealFirst
            .refuses("Richese must reveal its token first")
            .given(Question::NoFieldAllyReveal)),
    }
}

/// Checks that the Guild's ally may carry its token from one territory to another. That is no new use of the token.
fn check_cross_shipment(table: &Table, terms: &mut ShipmentTerms) -> Checked {
    match table.ruling() {
        NoFieldCrossShipment::FromReservesOnly => Err(Rule::RicheseNoFieldShip
            .refuses("a token is shipped only from reserves")
            .also(Rule::RicheseNoFieldOneOnPlanet)
            .given(Question::NoFieldCrossShipment)),
        NoFieldCrossShipment::AsOneForce => {
            require!(!terms.with_token.is_some(), Rule::RicheseNoFieldShip, "a token is shipped alone");
            terms.rules.push(Rule::RicheseNoFieldCountsAsOne);
            Ok(())
        }
    }
}

/// Takes the Guild's rate off a lent token, where the table has ruled so. To a stronghold either price is 1 spice.
fn settle_discount(table: &Table, terms: &mut ShipmentTerms) {
    let has_discount = terms.half_price || table.seats[terms.shipper].turn.karama_shipment;
    if has_discount && terms.to.is_some_and(|to| !table.is_stronghold(to.territory())) {
        match table.ruling() {
            NoFieldAllyDiscount::OneSpiceToBank => {}
            NoFieldAllyDiscount::PrintedPrice => {
                terms.never_halved = true;
                terms.needs.retain(|(ability, _)| *ability != Ability::HalfPrice);
                terms.rules.retain(|rule| *rule != Rule::GuildHalfPrice);
            }
        }
    }
}

/// Requires that the forces which an ally names are in its reserves, and are as many as the lent token brings.
fn require_what_it_brings(table: &Table, ally: Faction, value: u8, named: Forces) -> Checked {
    let (rule, reserves) = (Rule::RicheseAllianceNoField, table.seats[ally].reserves);
    let count = value.min(reserves.total());
    groups::require_kinds(table, ally, named)?;
    require!(named.total() == count, rule => Rule::RicheseNoFieldShip, "that token brings exactly {count} of your forces");
    require!(reserves.covers(named.tokens()), rule => Rule::ComponentsForces, "your reserves are {reserves}");
    Ok(())
}

/// A faction's shipments by one token: with its forces left unsaid, and with each other mix that its reserves allow.
fn shipments(table: &Table, shipper: Faction, value: u8) -> impl Iterator<Item = Action> {
    let reserves = table.seats[shipper].reserves;
    let unsaid = reserves.cheapest(value);
    let mixes = (unsaid.elite + 1..=reserves.elite.min(unsaid.total()))
        .map(move |elite| Forces::new(unsaid.total() - elite, elite));
    let ship = move |forces| Action::Ship(Ship { forces, no_field: Some(value), ..Ship::new(Destination::Reserves) });
    [Forces::NONE].into_iter().chain(mixes).map(ship)
}

/// Offers Richese and its ally each token to ship, and Richese each token to lend.
fn offer_tokens(table: &Table, faction: Faction, verb: Verb, choices: &mut Vec<Choice>) {
    if verb == Verb::Permit && faction == RICHESE {
        choices.extend(each(TOKENS.map(|value| Action::Permit(Permit { no_field: Some(value), ..Permit::new() }))));
    } else if verb == Verb::Ship
        && table.alliance(RICHESE).contains(faction)
        && shipment::require_shipment_left(table, faction).is_ok()
    {
        let to_area = |area| {
            let shipments = TOKENS.into_iter().flat_map(move |value| shipments(table, faction, value));
            shipments.filter_map(move |ship| ship.with_range(Range::To(area)))
        };
        choices.splice(..0, shipment::landing_areas(table, faction, None).flat_map(to_area));
        choices.extend(cross_shipments(table, faction));
    }
}

/// The ways in which the Guild's ally might carry the token that it has on the planet.
fn cross_shipments(table: &Table, faction: Faction) -> impl Iterator<Item = Choice> {
    let token = table.board.token_in(faction, Place::ANYWHERE).filter(|_| table.are_allied(faction, Faction::Guild));
    token.into_iter().flat_map(move |FaceDownToken { at, value, .. }| {
        let ship =
            Ship { from: Some(Origin::One(at.into())), no_field: Some(value), ..Ship::new(Destination::Reserves) };
        let to_area = move |area| Action::Ship(ship.clone()).with_range(Range::To(area));
        shipment::landing_areas(table, faction, Some(at)).filter_map(to_area)
    })
}

/// Ships a No-Field token. Only Richese's own shipment leaves it face down on the planet. For an ally, the forces that
/// it stands for land at once. A token that is already on the planet is either the one being cross-shipped, or is
/// revealed to make way for the new one.
fn ship(table: &mut Table, shipper: Faction, value: u8, at: Place) {
    match table.board.token {
        Some(carried) if carried.value == value => {
            (table.board.token, table.board.stirred) = (Some(FaceDownToken { at, ..carried }), Some(Cause::Other));
            return table.assume(Question::NoFieldCrossShipment);
        }
        Some(_) => {
            uncover(table, RICHESE, Place::ANYWHERE);
            if shipper == RICHESE {
                table.apply(Rule::RicheseNoFieldOneOnPlanet);
            } else {
                table.apply(Rule::RicheseAllianceNoFieldRevealFirst);
                table.assume(Question::NoFieldAllyReveal);
            }
        }
        None => {}
    }
    let earlier = table.richese.last_no_field.replace(value);
    table.apply_if(earlier.is_some(), Rule::RicheseNoFieldNoRepeat);
    table.richese.earlier_no_field = earlier.filter(|_| shipper == RICHESE && stays_face_up(table));
    table.assume_if(table.richese.earlier_no_field.is_some(), Question::NoFieldFaceUp);
    table.board.token = (shipper == RICHESE).then_some(FaceDownToken { owner: RICHESE, at, value });
}

/// Whether a revealed token stays face up once another has been placed.
fn stays_face_up(table: &Table) -> bool {
    match table.ruling() {
        NoFieldFaceUp::UntilAnotherIsPlaced => false,
        NoFieldFaceUp::UntilAnotherIsRevealed => true,
    }
}

pub(super) fn forces_under(table: &Table, token: FaceDownToken) -> Forces {
    table.seats[token.owner].reserves.cheapest(token.value)
}

/// Swaps a faction's token in these places, if it has one, for its forces.
fn uncover(table: &mut Table, faction: Faction, places: Set<Place>) {
    let Some(token) = table.board.token_in(faction, places) else { return };
    table.board.token = None;
    let forces = forces_under(table, token);
    table.shift(faction, forces, Spot::Reserves, Spot::Map(token.at));
    // If the token was shipped into an ally's territory, or has moved as the first of two Ornithopter groups, its
    // forces now count as having done so.
    let turn = &mut table.seats[faction].turn;
    if turn.guests == [(token.at, Forces::NONE)] {
        turn.guests = Vec::from_iter(forces.is_some().then_some((token.at, forces)));
    }
    if std::mem::take(&mut turn.token_landed) {
        turn.landed.push((token.at, forces));
    }
    table.apply(Rule::RicheseNoFieldMaterialize);
}

pub(crate) const REVEAL_NO_FIELD: VerbRules<()> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| table.board.token_in(faction, Place::ANYWHERE).is_some(),
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::NeverAsAdvantage,
    }),
    judge: |table, faction, ()| reveal(table, faction),
    options: Choices::All(|_, _| each([Action::RevealNoField])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn reveal(table: &Table, faction: Faction) -> Verdict {
    let rule = Rule::RicheseNoFieldRevealVoluntary;
    require_owner(faction, RICHESE, rule)?;
    require!(table.board.token.is_some(), rule, "you have no token on the planet");
    require!(table.phase < Phase::Battle, rule => Rule::RicheseNoFieldBattle, "a token is revealed by choice only before the Battle phase");
    require!(!table.steps.contains(&RicheseStep::Reveal.into()), rule, "that reveal is under way");
    if table.is_denied(RICHESE, Ability::RicheseReveal) {
        let refusal = Rule::KaramaCancel.refuses("a Karama has stopped that reveal this turn");
        return Err(refusal.given(Question::KaramaUnlistedAdvantages));
    }
    accept(|table| table.use_unlisted(Ability::RicheseReveal, RICHESE, RicheseStep::Reveal))
}

pub(super) fn reveal_by_choice(table: &mut Table) {
    uncover(table, RICHESE, Place::ANYWHERE);
    table.apply(Rule::RicheseNoFieldRevealVoluntary);
}
