//! The public face of a game in progress.

mod audit;
mod flow;
mod options;
mod save;
mod start;
mod timing;
#[cfg(feature = "checks")]
mod twin;
mod verbs;
mod view;
mod view_rules;

#[cfg(feature = "checks")]
pub use audit::Breach;
pub use save::RestoreError;
#[cfg(feature = "checks")]
pub use twin::Secrets;

use crate::prelude::*;

/// A game of Dune. Two games are equal if they would play on alike; their untaken events do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    table: Table,
    /// What the step on top of the stack asks.
    prompt: Option<Prompt>,
}

impl Game {
    /// Begins set-up, and goes on to its first choice.
    pub fn new(start: &Start) -> Result<Game, StartError> {
        let mut table = start::lay_out(start)?;
        let prompt = flow::advance(&mut table);
        Ok(Game { table, prompt })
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

    /// What the game waits for; `None` once it is over.
    pub fn prompt(&self) -> Option<Prompt> {
        self.prompt
    }

    /// The id with which to [`answer`](Self::answer) the present prompt.
    pub fn prompt_id(&self) -> PromptId {
        self.table.prompt_id
    }

    /// All that the faction could do now, any-time verbs included.
    pub fn options(&self, faction: Faction) -> Vec<Choice> {
        self.verbs(faction).flat_map(|verb| self.choices(faction, verb)).collect()
    }

    /// The same for one verb, which is much cheaper.
    pub fn options_for(&self, faction: Faction, verb: Verb) -> Vec<Choice> {
        if self.verbs(faction).any(|open| open == verb) { self.choices(faction, verb).collect() } else { Vec::new() }
    }

    /// Whether [`apply`](Self::apply) would accept the action.
    pub fn check(&self, faction: Faction, action: &Action) -> Result<(), Refusal> {
        verbs::judge(&self.table, self.prompt, faction, action).map(drop)
    }

    /// Plays the action at the present prompt, and goes on to the next prompt. It lets no window go by.
    pub fn apply(&mut self, faction: Faction, action: &Action) -> Result<(), Refusal> {
        let deed = verbs::judge(&self.table, self.prompt, faction, action)?;
        let audience = verbs::audience(&self.table, faction, action);
        self.table.report(audience, Happening::Acted { faction, verb: action.verb() });
        deed(&mut self.table);
        self.go_on();
        Ok(())
    }

    /// [`apply`](Self::apply), refused unless `prompt` is the present prompt's id.
    pub fn answer(&mut self, prompt: PromptId, faction: Faction, action: &Action) -> Result<(), Refusal> {
        require!(prompt == self.prompt_id(), Rule::GameOutOfTurn, "that answers an earlier prompt");
        self.apply(faction, action)
    }

    /// Lets the open window or phase start go by. Refused at a decision and after the end.
    pub fn let_pass(&mut self) -> Result<(), Refusal> {
        let prompt = self.prompt.ok_or_else(timing::game_over)?;
        require!(prompt.kind() != PromptKind::Decision, Rule::GameOutOfTurn, "`{}` must be answered", prompt.name);
        flow::take_step(&mut self.table);
        self.go_on();
        Ok(())
    }

    fn go_on(&mut self) {
        self.table.prompt_id.0 = self.table.prompt_id.0.wrapping_add(1);
        self.prompt = flow::advance(&mut self.table);
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.table.trail.0.drain(..).collect()
    }

    /// The open questions whose ruling this game has read since it was started or restored: in play, or for a
    /// verdict, a view or a list of options. Another option of any other question would have changed none of those.
    pub fn questions_read(&self) -> Set<Question> {
        self.table.readings.questions()
    }

    /// The first outcome that the deal named and that was not there to be drawn. Open chance took its place.
    pub fn misdeal(&self) -> Option<Draw> {
        self.table.chance.misdeal
    }
}
