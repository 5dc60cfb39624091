//! Playing a Karama on an engine that takes it ahead of the ability, where ours takes it in a window afterwards.

use std::collections::VecDeque;

use dune_engine::{
    Ability, Action, Card, Faction, Game, Happening, Karama, PromptKind, PromptName, Purpose, Rule, SpecialKarama, Verb,
};

use super::{
    bridge::{Bridge, Bridged, Halt, Untold},
    going_back::Sent,
};
use crate::{
    run::{
        engine::{GameInput, GamePoint},
        outcome::Fault,
        view::ViewTree,
    },
    scenario::view::ViewPath,
};

/// No faction has a hand limit below this.
const SMALLEST_FULL_HAND: usize = 4;

/// Whether the action stops something that another faction has declared.
pub fn is_a_stop(action: &Action) -> bool {
    matches!(
        action,
        Action::Karama(Karama { purpose: Purpose::Cancel(_), .. }) | Action::SpecialKarama(SpecialKarama::Stop { .. })
    )
}

fn too_early(why: &str) -> Halt {
    Halt::Lacks(format!("a Karama cannot be played ahead {why}"))
}

impl Bridge<'_> {
    /// Whether the action must be sent ahead of what it stops.
    pub fn goes_ahead(&self, action: &Action) -> bool {
        let lacks_the_window = self.guide.at().prompt_name().is_some_and(|window| !self.habits().has(window));
        self.habits().karama_ahead && is_a_stop(action) && lacks_the_window
    }

    /// Takes the other engine back to before the request that brought the ability, plays the Karama, and sends what
    /// followed again.
    pub fn play_ahead(&mut self, faction: Faction, karama: &Action) -> Bridged {
        if let Some(lack) = self.support.lacks_action(karama) {
            return Err(Halt::Lacks(lack));
        }
        let (card, ability) = match karama {
            Action::Karama(Karama { purpose: Purpose::Cancel(ability), with, .. }) => (*with, Some(*ability)),
            _ => (None, None),
        };
        let input = GameInput::Act(faction, karama.clone());
        let effect = Effect::of(&self.guide.game, &input);
        let bringing = self.require_a_place(ability, &effect)?;
        let (first, mut again) = self.tell_ahead(bringing, faction, card, &input)?;

        if let Some(sent @ Sent { input: GameInput::Act(actor, action), .. }) = again.get(bringing - first) {
            if first < bringing && sent.theirs.at().prompt_name().is_some_and(|name| effect.windows.contains(&name)) {
                return Err(too_early("of one of several uses of an ability"));
            }
            // Where ours would accept a withdrawn action on other terms, the other engine would carry it out on those.
            if effect.withdraws && effect.settled.check(*actor, action).is_ok() {
                self.untold = Some(Untold::Withdrawal(*actor));
                again.truncate(bringing - first);
            }
        }
        self.untold = self.untold.or(Some(Untold::LateKarama).filter(|_| !again.is_empty()));
        self.send_again(again.iter())?;
        self.require_withdrawn(again.back().filter(|_| effect.withdraws), &effect)?;
        // What it did unasked and now has not done, it must be asked for.
        if let Some(unasked) = self.guide.last_unasked.clone().filter(|_| self.theirs.unasked().is_empty()) {
            self.tell(&unasked)?;
        }
        self.keep_to_ourselves(&input)
    }

    /// Requires that the other engine has not carried out the action that ours took back, if that was its last request.
    fn require_withdrawn(&self, last: Option<&Sent>, effect: &Effect) -> Bridged {
        let Some(Sent { input: input @ GameInput::Act(actor, action), theirs, .. }) = last else { return Ok(()) };
        let is_accepted = self.sent.0.back().is_some_and(|it| it.input == *input);
        let is_at_a_decision = |at: GamePoint| at.kind() == Some(PromptKind::Decision);
        match effect.settled.check(*actor, action) {
            Err(refusal) if is_accepted && is_at_a_decision(theirs.at()) && is_at_a_decision(self.theirs.at()) => {
                Err(Fault::NotStopped { faction: *actor, action: action.clone(), rules: refusal.rules().collect() }
                    .into())
            }
            _ => Ok(()),
        }
    }

    /// The request that brought the ability, unless a Karama played ahead of it would not mean what ours does.
    fn require_a_place(&self, ability: Option<Ability>, effect: &Effect) -> Bridged<usize> {
        let at = self.guide.at();
        let follows_a_stop = self.sent.0.iter().any(|it| it.action().is_some_and(is_a_stop));
        if ability == Some(Ability::WorthlessAsKarama) && follows_a_stop {
            return Err(too_early("of another that was played ahead"));
        }
        if self.unheard.iter().any(|earlier| Some(earlier.name) == at.prompt_name()) {
            return Err(too_early("of the second use of an ability alone"));
        }
        self.bringing(ability, effect.withdraws).ok_or(too_early("from an earlier phase"))
    }

    /// Plays the Karama before that request or, for as long as the engine says `unsupported`, before an earlier one of the
    /// phase. Returns which it was, and the requests from there on.
    fn tell_ahead(
        &mut self,
        latest: usize,
        faction: Faction,
        card: Option<Card>,
        karama: &GameInput,
    ) -> Bridged<(usize, VecDeque<Sent>)> {
        let mut unsupported = None;
        for (first, sent) in self.sent.0.iter().enumerate().take(latest + 1).rev() {
            let at = sent.theirs.at();
            if at.is_before(&self.guide.at()) {
                break;
            }
            let hand = hand_of(&sent.ours, faction);
            if !hand.contains(&card.unwrap_or(Card::Karama)) {
                return Err(unsupported.unwrap_or(too_early("of being drawn")));
            }
            if at.prompt_name() == Some(PromptName::Bid) && hand.len() >= SMALLEST_FULL_HAND {
                return Err(too_early("where that may make room in a hand to bid"));
            }
            let mut earlier = self.clone();
            let undone = earlier.go_back(Some(first));
            match earlier.tell(karama) {
                Ok(None) => {
                    *self = earlier;
                    return Ok((first, undone));
                }
                // It may be refused for coming too early.
                Ok(Some(_)) if unsupported.is_some() => {}
                Ok(Some(refusal)) => {
                    return Err(Fault::Refused { began: at, at, faction, refusal, options: None, note: None }.into());
                }
                Err(lack @ Halt::Lacks(_)) => unsupported = Some(lack),
                Err(fault) => return Err(fault),
            }
        }
        Err(unsupported.unwrap_or(too_early("from an earlier phase")))
    }

    /// Which of the latest requests brought the ability: the action that declares or needs it, or else the one during
    /// which the engine acted unasked, or else the last.
    fn bringing(&self, ability: Option<Ability>, is_withdrawn: bool) -> Option<usize> {
        let (sent, declares) = (&self.sent.0, |action: &Action| action.verb().declared().declares);
        let may_wait = |action: &&Action| {
            !is_a_stop(action)
                && (!action.is_any_time() || declares(action).is_some() || action.verb() == Verb::ReviveAlly)
        };
        let last_action =
            sent.iter().enumerate().rev().find_map(|(index, it)| Some((index, it.action().filter(may_wait)?)));
        let own = last_action.filter(|(_, action)| is_withdrawn || ability.is_none() || declares(action) == ability);
        let with_unasked = || {
            let answers = sent.iter().skip(1).map(|next| &next.theirs).chain([&self.theirs]);
            let (last, _) = answers.enumerate().filter(|(_, after)| !after.unasked().is_empty()).last()?;
            self.guide.last_unasked.as_ref().map(|_| last)
        };
        with_unasked()
            .or(own.map(|(index, _)| index))
            .or(sent.iter().rposition(Sent::was_ours_too))
            .or(sent.len().checked_sub(1))
    }
}

/// What a Karama leads to in our game, up to the next decision or phase start.
struct Effect {
    /// The windows that go by.
    windows: Vec<PromptName>,
    /// Whether a declared action is taken back.
    withdraws: bool,
    settled: Game,
}

impl Effect {
    fn of(game: &Game, karama: &GameInput) -> Effect {
        let (mut settled, mut windows) = (game.clone(), Vec::new());
        let mut played = karama.on(&mut settled);
        while let Some(window) = settled.prompt().filter(|it| played.is_ok() && it.kind() == PromptKind::Window) {
            windows.push(window.name);
            played = settled.let_pass();
        }
        let withdraws =
            settled.take_events().iter().any(|it| it.what == Happening::Applied(Rule::KaramaCancelReviseAction));
        Effect { windows, withdraws, settled }
    }
}

fn hand_of(game: &Game, faction: Faction) -> Vec<Card> {
    let path = ViewPath(vec!["factions", faction.id(), "hand"]);
    ViewTree(game.view_at(faction.into(), [&path.0[..]])).read(&path).typed().unwrap_or_default()
}
