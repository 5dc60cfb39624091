//! A game in progress, as a client uses it.

mod audit;
mod cancels;
mod flow;
mod judge;
mod merits;
mod narrowing;
mod options;
mod promised_cards;
#[cfg(feature = "checks")]
mod replay;
mod save;
#[cfg(feature = "checks")]
mod standing;
mod start;
#[cfg(feature = "checks")]
mod supply;
mod timing;
mod trial;
#[cfg(feature = "checks")]
mod twin;
mod view;
mod view_parts;
mod view_rules;
mod wrong_time;

use judge::judge;
pub use save::RestoreError;
#[cfg(feature = "checks")]
pub use twin::Secrets;
pub use view::*;
pub use view_parts::{PlaceView, PlanView};

use crate::prelude::*;

/// A game of Dune. Two games are equal if they would play on alike; events not yet taken are ignored in comparing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    table: Table,
}

impl Game {
    /// Begins set-up, and goes on to its first choice.
    ///
    /// # Errors
    /// The start is not a valid game, or chooses a ruling that the engine does not implement. The error names the field
    /// at fault.
    pub fn new(start: &Start) -> Result<Game, StartError> {
        let mut table = start::lay_out(start)?;
        flow::advance(&mut table);
        Ok(Game { table })
    }

    /// The turn, which is 0 during set-up.
    pub fn turn(&self) -> u8 {
        self.table.turn
    }

    /// The phase, or the stage of set-up.
    pub fn phase(&self) -> Phase {
        self.table.phase
    }

    /// The factions in the game.
    pub fn factions(&self) -> Set<Faction> {
        self.table.factions()
    }

    /// The map as it stands in this game.
    pub fn map(&self) -> MapInPlay {
        self.table.map()
    }

    /// What this faction could play a card as in this game. A card that is played only by a verb of its own has no role.
    /// A role that needs another card beside it in the plan is included.
    pub fn roles(&self, holder: Faction, card: Card) -> Set<Role> {
        card.rules().second_role.into_iter().fold(self.table.roles(holder, card), Set::with)
    }

    /// What the game waits for; `None` once it is over.
    pub fn prompt(&self) -> Option<Prompt> {
        self.table.prompt
    }

    /// The id with which to [`answer`](Self::answer) the present prompt.
    pub fn prompt_id(&self) -> PromptId {
        self.table.prompt_id
    }

    /// The whole game as this viewer knows it.
    pub fn view(&self, viewer: Viewer) -> View {
        View::of(&self.table, Sight::new(&self.table, viewer))
    }

    /// The rules that decide what this viewer sees now, each with the full dotted path that it decides.
    pub fn view_rules(&self, viewer: Viewer) -> Vec<(String, Rule)> {
        view_rules::of(Sight::new(&self.table, viewer)).0
    }

    /// All that the faction could do now, any-time verbs included.
    pub fn options(&self, faction: Faction) -> Vec<Choice> {
        options::verbs(&self.table, faction).flat_map(|verb| judge::choices(&self.table, faction, verb)).collect()
    }

    /// Like [`options`](Self::options) for one verb only, which is much cheaper.
    pub fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
        if options::is_worth_trying(&self.table, faction, verb) {
            judge::choices(&self.table, faction, verb).collect()
        } else {
            Vec::new()
        }
    }

    /// Whether [`apply`](Self::apply) would accept the action.
    ///
    /// # Errors
    /// The refusal that `apply` would give.
    pub fn check(&self, faction: Faction, action: &Action) -> Result<(), Refusal> {
        judge(&self.table, faction, action).map(drop)
    }

    /// Plays the action at the present prompt, and goes on to the next prompt. It lets no window go by.
    ///
    /// # Errors
    /// The rules forbid the action, or forbid it now. The game is then unchanged.
    pub fn apply(&mut self, faction: Faction, action: &Action) -> Result<(), Refusal> {
        let deed = judge(&self.table, faction, action)?;
        let audience = action.audience(&self.table, faction);
        self.table.report(audience, Happening::Acted { faction, verb: action.verb() });
        self.table.forget_immunities(action, audience);
        notify::acting(&mut self.table, faction, action);
        deed(&mut self.table);
        self.go_on();
        Ok(())
    }

    /// Like [`apply`](Self::apply), for a client that may be behind: it says which prompt it is answering.
    ///
    /// # Errors
    /// `prompt` is not the present prompt's id, or `apply` refuses the action. The game is then unchanged.
    pub fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
        require!(prompt == self.prompt_id(), Rule::GameOutOfTurn, "that answers an earlier prompt");
        self.apply(faction, action)
    }

    /// Lets the open window or phase start go by. If it is a faction's last chance to play a card that it has promised,
    /// that card is played instead.
    ///
    /// # Errors
    /// The game waits at a decision, or is over. It is then unchanged.
    pub fn let_pass(&mut self) -> Result<(), Refusal> {
        let prompt = self.table.prompt.ok_or_else(timing::game_over)?;
        require!(prompt.kind() != PromptKind::Decision, Rule::GameOutOfTurn, "`{}` must be answered", prompt.name);
        if let Some((faction, action)) = promised_cards::due_now(&self.table) {
            self.table.assume(Question::BreakingACommitment);
            return self.apply(faction, &action);
        }
        flow::take_step(&mut self.table);
        self.go_on();
        Ok(())
    }

    fn go_on(&mut self) {
        self.table.prompt_id.0 = self.table.prompt_id.0.wrapping_add(1);
        flow::advance(&mut self.table);
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.table.trail.0)
    }

    /// The open questions whose ruling this game has read since it was started or restored, whether in play, in
    /// checking an action, or in building a view or options. A different ruling on any other question would have
    /// changed nothing so far.
    pub fn questions_read(&self) -> Set<Question> {
        self.table.readings.questions()
    }

    /// The first outcome that the deal named but that could not be drawn. The draw was then made as if the deal had
    /// left it open.
    pub fn misdeal(&self) -> Option<Draw> {
        self.table.chance.misdeal
    }
}
