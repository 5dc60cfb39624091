//! Engines with one fault each, to show that every check can fail.

use std::cell::Cell;

use dune_engine::{Ability, Action, Card, Choice, Faction, FactionView, Game, Phase, PromptId, PromptName};
use dune_engine::{Audience, Event, Happening, Range, Refusal, RestoreError, Spice, Verb, View, Viewer};

use super::game_under_test::GameUnderTest;

/// State that comparing two games overlooks.
#[derive(Clone, Debug)]
struct Unnoticed(bool);

impl PartialEq for Unnoticed {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Declares a wrapper around the engine that differs in the methods given. It has a count of its own, which no
/// save holds.
macro_rules! planted {
    ($($(#[$doc:meta])* $name:ident { $($method:item)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            game: Game,
            count: u32,
            restored: Unnoticed,
        }

        impl GameUnderTest for $name {
            fn wrap(game: Game) -> Self {
                Self { game, count: 0, restored: Unnoticed(false) }
            }

            fn game(&self) -> &Game {
                &self.game
            }

            fn game_mut(&mut self) -> &mut Game {
                &mut self.game
            }

            $($method)*
        }
    )*};
}

/// The faction whose secrets the leaky engines give away.
pub const RIVAL: Faction = Faction::Harkonnen;

fn own(game: &Game, faction: Faction) -> FactionView {
    game.view(faction.into()).factions[&faction].clone()
}

fn rival_holds_a_karama(game: &Game) -> bool {
    own(game, RIVAL).hand.seen().is_some_and(|hand| hand.contains(&Card::Karama))
}

planted! {
    /// Reports a card missing once bidding begins.
    LosesACard {
        fn audit(&self) -> Result<(), (String, String)> {
            if self.game.phase() == Phase::Bidding { Err(("cards".into(), "one is missing".into())) } else { Ok(()) }
        }
    }

    /// Part of its state is not saved.
    ForgetsOnSave {
        fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
            self.game.answer(prompt, faction, action).inspect(|()| self.count += 1)
        }
    }

    /// Claims that commitments bind, even in a game whose ruling lets them lapse.
    ClaimsToBind {
        fn commitments_bind(&self) -> bool {
            true
        }
    }

    /// Cannot read its own saves.
    CannotRestore {
        fn restore(save: &str) -> Result<Self, RestoreError> {
            Game::restore(&save[1..]).map(Self::wrap)
        }
    }

    /// A refusal leaves a mark.
    CountsRefusals {
        fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
            self.game.answer(prompt, faction, action).inspect_err(|_| self.count += 1)
        }
    }

    /// Takes an answer to any prompt.
    IgnoresPromptIds {
        fn answer(&mut self, _: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
            self.game.apply(faction, action)
        }
    }

    /// Offers a bribe only while the rival holds a Karama.
    OptionsTell {
        fn options(&self, faction: Faction) -> Vec<Choice> {
            let mut options = self.game.options(faction);
            options.retain(|choice| choice.verb() != Verb::Bribe || rival_holds_a_karama(&self.game));
            options
        }
    }

    /// Refuses a bribe in other words when the rival holds a Karama.
    RefusalTells {
        fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
            let tells = action.verb() == Verb::Bribe && rival_holds_a_karama(&self.game);
            self.game.answer(prompt, faction, if tells { &Action::Hajr } else { action })
        }
    }

    /// Opens the window to cancel the Atreides' look at a card only when the rival holds a Karama.
    AsksOnlyKaramaHolders {
        fn let_pass(&mut self) -> Result<(), Refusal> {
            self.game.let_pass()?;
            let window = Some(PromptName::Cancel(Ability::SeeAuctionCard));
            if self.game.prompt().map(|prompt| prompt.name) == window && !rival_holds_a_karama(&self.game) {
                self.game.let_pass()?;
            }
            Ok(())
        }
    }

    /// Offers nothing in a revival, not even `done`.
    StallsAtRevival {
        fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
            if self.game.phase() == Phase::Revival { Vec::new() } else { self.game.options_for(faction, verb) }
        }
    }

    /// Accepts a bribe that it never offers.
    OffersNoBribe {
        fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
            if verb == Verb::Bribe { Vec::new() } else { self.game.options_for(faction, verb) }
        }
    }

    /// Offers a bribe of more spice than there is.
    OffersAFortune {
        fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
            let mut choices = self.game.options_for(faction, verb);
            for choice in choices.iter_mut().filter(|_| verb == Verb::Bribe) {
                choice.ranges[0] = Range::Number { least: 1, most: 999 };
            }
            choices
        }
    }

    /// Also offers a bribe with no amount to choose.
    OffersAnEmptyRange {
        fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
            let mut choices = self.game.options_for(faction, verb);
            if let Some(mut empty) = choices.first().filter(|_| verb == Verb::Bribe).cloned() {
                empty.ranges[0] = Range::Number { least: 2, most: 1 };
                choices.push(empty);
            }
            choices
        }
    }

    /// Offers only the plans that have no weapon.
    OffersNoWeapon {
        fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
            let mut choices = self.game.options_for(faction, verb);
            choices.retain(|choice| !matches!(choice.action, Action::Plan(plan) if plan.weapon.is_some()));
            choices
        }
    }

    /// Its views list bribes, and its options do not.
    ListsMoreThanItOffers {
        fn options(&self, faction: Faction) -> Vec<Choice> {
            self.game.options(faction).into_iter().filter(|choice| choice.verb() != Verb::Bribe).collect()
        }
    }

    /// Never leaves the Mentat Pause.
    NeverEnds {
        fn let_pass(&mut self) -> Result<(), Refusal> {
            if self.game.phase() == Phase::Mentat { Ok(()) } else { self.game.let_pass() }
        }
    }

    /// Panics when a battle is chosen.
    PanicsAtBattle {
        fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
            let fights = self.game.prompt().is_some_and(|prompt| prompt.name == PromptName::Fight);
            assert!(!(fights && action.verb() == Verb::Fight), "planted");
            self.game.answer(prompt, faction, action)
        }
    }

    /// Offers each faction a bribe to itself.
    OffersTooMuch {
        fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
            match verb {
                Verb::Bribe => vec![Action::Bribe { to: faction, spice: Spice(1) }.into()],
                _ => self.game.options_for(faction, verb),
            }
        }
    }

    /// Lets anyone pass for the faction whose turn it is to bid.
    LetsAnyonePass {
        fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
            let bidder = self.game.prompt().and_then(|prompt| prompt.factions.iter().next());
            let stand_in = bidder.filter(|_| *action == Action::Pass && self.game.check(faction, action).is_err());
            self.game.answer(prompt, stand_in.unwrap_or(faction), action)
        }
    }

    /// Once restored, it lets two windows go by for one.
    HurriesWhenRestored {
        fn restore(save: &str) -> Result<Self, RestoreError> {
            Game::restore(save).map(|game| Self { restored: Unnoticed(true), ..Self::wrap(game) })
        }

        fn let_pass(&mut self) -> Result<(), Refusal> {
            self.game.let_pass()?;
            if self.restored.0 { self.game.let_pass() } else { Ok(()) }
        }
    }

    /// Gives some events the wrong audience.
    MisdirectsEvents {
        fn take_events(&mut self) -> Vec<Event> {
            let mut events = self.game.take_events();
            for event in &mut events {
                event.audience = MISDIRECTED.get().and_then(|misdirect| misdirect(event.what)).unwrap_or(event.audience);
            }
            events
        }
    }

    /// Shows everyone one thing that each faction alone should see.
    ShowsASecret {
        fn view(&self, viewer: Viewer) -> View {
            let mut view = self.game.view(viewer);
            for faction in self.game.factions() {
                if let Some(show) = SHOWN.get() {
                    show(&mut view, &self.game.view(faction.into()), faction);
                }
            }
            view
        }
    }
}

/// Copies one secret of a faction from its own view into another.
pub type Show = fn(&mut View, &View, Faction);

/// The wrong audience for a happening, or `None` to leave it the right one.
pub type Misdirect = fn(Happening) -> Option<Audience>;

thread_local! {
    /// The events that [`MisdirectsEvents`] misdirects in this test.
    pub static MISDIRECTED: Cell<Option<Misdirect>> = const { Cell::new(None) };

    /// The secret that [`ShowsASecret`] gives away in this test.
    pub static SHOWN: Cell<Option<Show>> = const { Cell::new(None) };
}
