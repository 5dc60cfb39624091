//! One game on both engines, in which the other is told only what it understands.

use std::collections::VecDeque;

use dune_engine::{Action, Event, Faction, Game, Happening, Prompt, PromptKind, PromptName, Start};

use super::{
    going_back::{Latest, Sent},
    guide::{Guide, Move},
    lookahead::{Ahead, MOST_BRIDGED, TurnEnd, idle_answer, stand_together},
};
use crate::run::{
    engine::{EngineError, GameInput, ReportedRefusal, RunningGame},
    outcome::{Fault, Unchecked},
    protocol::{Habits, RemoteEngine, RemoteGame, Support, Transcript},
};

#[derive(Clone)]
pub struct Bridge<'a> {
    pub support: &'a Support,
    pub guide: Guide,
    pub theirs: RemoteGame,
    pub transcript: Transcript,
    pub sent: Latest,
    /// The prompts that ours has left since the last request, of which the other engine has therefore heard nothing.
    pub unheard: Vec<Prompt>,
    /// What ours has played and the other engine was not told, for as long as a view may show it.
    pub untold: Option<Untold>,
    /// Whether the other engine is known to wait further on, so that it need not be looked for while ours idles.
    is_further_on: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Untold {
    Disclosure,
    /// This faction's action, which a Karama made it take back.
    Withdrawal(Faction),
    /// That a Karama was discarded last, and not ahead of what it stopped.
    LateKarama,
}

/// Why a game cannot go on.
pub enum Halt {
    Fault(Box<Fault>),
    /// The other engine cannot be told what comes next, for this reason.
    Lacks(String),
}

pub type Bridged<T = ()> = Result<T, Halt>;

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Halt {
        Halt::Fault(Box::new(fault))
    }
}

impl From<EngineError> for Halt {
    fn from(error: EngineError) -> Halt {
        match error {
            EngineError::Unsupported(why) => Halt::Lacks(why),
            broke => Fault::EngineError(broke).into(),
        }
    }
}

fn strayed() -> Halt {
    Halt::Lacks(Unchecked::Strayed.words().into())
}

impl<'a> Bridge<'a> {
    /// Starts our game from `start`, and the other engine's from `told`.
    pub fn start(engine: &'a RemoteEngine, start: &Start, told: &Start, transcript: Transcript) -> Bridged<Self> {
        let mut guide = Guide::new(Game::new(start).map_err(|error| Halt::Lacks(error.to_string()))?);
        let theirs = engine.game(told, transcript.clone())?;
        let events = guide.take_events();
        transcript.our_state(&guide.game, &events, None);
        guide.await_unasked(theirs.unasked(), theirs.at());
        let (support, sent, unheard) = (engine.support(), Latest::default(), Vec::new());
        Ok(Bridge { support, guide, theirs, transcript, sent, unheard, untold: None, is_further_on: false })
    }

    pub fn habits(&self) -> &'a Habits {
        &self.support.habits
    }

    /// A copy that is to be played on separately.
    pub fn fork(&self) -> Bridged<Self> {
        Ok(Bridge { theirs: self.theirs.fork()?, ..self.clone() })
    }

    pub fn stands_together(&self) -> bool {
        stand_together(self.guide.at(), self.theirs.at())
    }

    /// Lets the window or phase start go by in both games.
    pub fn let_pass(&mut self) -> Bridged {
        self.keep_up()?;
        if self.stands_together() {
            self.send(&GameInput::LetPass)
        } else {
            self.keep_to_ourselves(&GameInput::LetPass)
        }
    }

    /// Whether the move is still to be played, and has not been played before its time.
    pub fn is_due(&mut self, next: &Move) -> Bridged<bool> {
        if self.guide.spends_early(next) {
            return Ok(false);
        }
        if self.guide.admits(next) { Ok(true) } else { Err(strayed()) }
    }

    /// Takes the other engine back to before one of the latest requests, and returns those from there on.
    pub fn go_back(&mut self, to: Option<usize>) -> VecDeque<Sent> {
        let undone = to.map(|index| self.sent.0.split_off(index)).unwrap_or_default();
        if let Some(first) = undone.front() {
            self.transcript.note(|| "The next action belongs before the last requests.".into());
            self.theirs = first.theirs.clone();
        }
        undone
    }

    /// Sends those of the requests again for which the other engine stands at the same prompt as before. It may refuse one.
    pub fn send_again<'s>(&mut self, undone: impl Iterator<Item = &'s Sent>) -> Bridged {
        // What the engine does unasked on its way, it has done before.
        let guide = self.guide.clone();
        for sent in undone {
            if sent.theirs.at().prompt_name() == self.theirs.at().prompt_name() {
                self.tell(&sent.input)?;
            }
        }
        self.guide = guide;
        Ok(())
    }

    /// Forgets where the other engine waits, since ours is about to do more than idle.
    pub fn lose_track(&mut self) {
        self.is_further_on = false;
    }

    /// Before an idle move of ours, brings the other engine up to it unless that is known to be further on.
    pub fn keep_up(&mut self) -> Bridged {
        if !self.is_further_on && !self.stands_together() {
            self.is_further_on = self.catch_up(TurnEnd::MayBeUnsaid, |_| false)?.is_found;
        }
        self.is_further_on &= !self.stands_together();
        Ok(())
    }

    /// Takes the other engine past prompts that ours does not have, up to one that is `wanted` or that ours will come to.
    pub fn catch_up(&mut self, turn_end: TurnEnd, is_wanted: impl Fn(&Prompt) -> bool) -> Bridged<Ahead> {
        for _ in 0..MOST_BRIDGED {
            let (ours, theirs) = (self.guide.at(), self.theirs.at());
            let ahead = Ahead::find(&self.guide, theirs, self.habits(), turn_end);
            let Some(prompt) = theirs.prompt.filter(|_| !ahead.is_found) else { return Ok(ahead) };
            let input = match prompt.kind() {
                PromptKind::Decision if theirs.is_before(&ours) => {
                    // Like idle play, this leaves a Nexus to the script.
                    let answer = idle_answer(prompt.name).filter(|_| prompt.name != PromptName::Nexus);
                    let (faction, action) =
                        prompt.factions.iter().next().zip(answer).ok_or(Fault::OutOfStep { ours, theirs })?;
                    GameInput::Act(faction, action)
                }
                PromptKind::Decision => return Ok(ahead),
                _ if ahead.end().at().is_before(&theirs) || (!theirs.is_before(&ours) && is_wanted(&prompt)) => {
                    return Ok(ahead);
                }
                _ => GameInput::LetPass,
            };
            self.transcript.note(|| "Our engine does not stop here.".into());
            if self.tell(&input)?.is_some() {
                return Err(Fault::OutOfStep { ours, theirs }.into());
            }
        }
        Err(EngineError::Broke(format!("the game stalled: it passed {} prompts that ours lacks", MOST_BRIDGED)).into())
    }

    /// Plays the input on the other engine alone.
    pub fn tell(&mut self, input: &GameInput) -> Bridged<Option<ReportedRefusal>> {
        let before = self.theirs.clone();
        let refusal = input.tell(&mut self.theirs)?;
        if refusal.is_none() {
            self.theirs.take_events();
            self.guide.await_unasked(self.theirs.unasked(), self.theirs.at());
            self.sent.add(Sent { input: input.clone(), theirs: before, ours: self.guide.game.clone() });
            self.unheard.clear();
            self.is_further_on = false;
        }
        Ok(refusal)
    }

    /// Plays the input on both engines.
    pub fn send(&mut self, input: &GameInput) -> Bridged {
        let at = self.theirs.at();
        let refusal = self.tell(input)?;
        let events = self.guide.play(input).map_err(|_| strayed())?;
        self.transcript.our_state(&self.guide.game, &events, None);
        if let GameInput::Act(faction, action) = input {
            if let Some(refusal) = refusal {
                return Err(
                    Fault::Refused { began: at, at, faction: *faction, refusal, options: None, note: None }.into()
                );
            }
            let has_revealed =
                matches!(action, Action::Plan(_)) && self.guide.at().prompt_name() != Some(PromptName::Plan);
            self.untold.take_if(|untold| match untold {
                Untold::Disclosure => has_revealed,
                Untold::Withdrawal(actor) => actor == faction,
                Untold::LateKarama => true,
            });
        }
        self.require_no_card_played_unasked(input, &events)?;
        self.require_the_deal_kept()
    }

    /// Plays the input on our engine alone.
    pub fn keep_to_ourselves(&mut self, input: &GameInput) -> Bridged {
        let declined = self.guide.game.prompt().map(|prompt| match input {
            GameInput::Act(faction, _) => Prompt::new(prompt.name, [*faction].into_iter().collect()),
            GameInput::LetPass => prompt,
        });
        self.unheard.extend(declined);
        let events = self.guide.play(input).map_err(|_| strayed())?;
        self.require_no_card_played_unasked(input, &events)
    }

    /// Ours plays a promised card when its last window goes by, which an engine without promises would not.
    fn require_no_card_played_unasked(&self, input: &GameInput, events: &[Event]) -> Bridged {
        let has_acted = || events.iter().any(|event| matches!(event.what, Happening::Acted { .. }));
        if !self.habits().promises && *input == GameInput::LetPass && !self.guide.has_strayed && has_acted() {
            return Err(Halt::Lacks(Unchecked::Promise.words().into()));
        }
        Ok(())
    }

    fn require_the_deal_kept(&self) -> Bridged {
        let Some(draw) = self.theirs.misdeal() else { return Ok(()) };
        let ahead = Ahead::find(&self.guide, self.theirs.at(), self.habits(), TurnEnd::MayBeUnsaid);
        if ahead.end().game.misdeal().is_some() { Ok(()) } else { Err(Fault::Misdeal(draw).into()) }
    }
}
