//! What the next step could be: the options at every prompt that an action can reach from here.

use dune_engine::{Choice, Faction, PromptKind, Set};

use crate::{
    input::text::joined,
    report::{
        failure::option_lines,
        story::{Perspective, filled},
        style::{FAINT, PLACE, paint, width},
    },
    run::{
        engine::{EngineError, GamePoint, catch_engine_panic},
        player::ScriptPlayer,
    },
};

type ByFaction = Vec<(Faction, Vec<Choice>)>;

#[derive(Default)]
pub struct NextOptions {
    /// The open windows in order, then the decision or the end at which an action would stop.
    prompts: Vec<(GamePoint, ByFaction)>,
    any_time: ByFaction,
    /// The next turn, if no decision is left in this one.
    next_turn: Option<u8>,
}

impl NextOptions {
    /// Finds the options, for only those factions whose secrets `perspective` may know.
    pub fn find(
        player: &ScriptPlayer,
        seated: Set<Faction>,
        perspective: Perspective,
    ) -> Result<NextOptions, EngineError> {
        let of = |player: &ScriptPlayer, factions: Set<Faction>, any_time: bool| {
            let own = |faction| {
                let mut choices = player.game().options(faction)?;
                choices.retain(|choice| choice.action.is_any_time() == any_time);
                Ok((faction, choices))
            };
            factions
                .iter()
                .filter(|&faction| perspective.knows_all_of(faction))
                .map(own)
                .collect::<Result<Vec<_>, EngineError>>()
        };
        catch_engine_panic(|| {
            let mut options = NextOptions { any_time: of(&player.settled()?, seated, true)?, ..NextOptions::default() };
            let mut ahead = player.fork()?;
            loop {
                let at = ahead.point();
                if at.turn != player.point().turn && player.point().turn > 0 {
                    return Ok(NextOptions { next_turn: Some(at.turn), ..options });
                }
                if at.kind() != Some(PromptKind::PhaseStart) {
                    options.prompts.push((at, of(&ahead, at.prompt.map(|it| it.factions).unwrap_or_default(), false)?));
                }
                if at.kind().is_none_or(|kind| kind == PromptKind::Decision) {
                    return Ok(options);
                }
                ahead.let_pass()?;
            }
        })?
    }

    pub fn of(&self, faction: Faction) -> impl Iterator<Item = &Choice> {
        let all = self.prompts.iter().flat_map(|(_, options)| options).chain(&self.any_time);
        all.filter(move |(own, _)| *own == faction).flat_map(|(_, choices)| choices)
    }

    /// Whether anyone could play something at this window.
    pub fn can_use(&self, window: &GamePoint) -> bool {
        self.prompts.iter().any(|(at, options)| at == window && options.iter().any(|(_, choices)| !choices.is_empty()))
    }

    /// The prompts with their options: the first few forms of each verb, or `all` of them.
    pub fn lines(&self, all: bool) -> Vec<String> {
        let listed = |options: &[(Faction, Vec<Choice>)]| -> Vec<String> {
            let own = |(faction, choices): &(Faction, Vec<Choice>)| option_lines(*faction, choices, all);
            options.iter().flat_map(own).map(|line| format!("  {line}")).collect()
        };
        let mut lines = Vec::new();
        for (at, options) in &self.prompts {
            let options = listed(options);
            if all || !options.is_empty() || at.kind() != Some(PromptKind::Window) {
                lines.push(paint(PLACE, at));
                lines.extend(options);
            }
        }
        let go_on =
            |turn| paint(PLACE, format!("no decision is left in this turn: go on with `until: {{turn: {turn}}}`"));
        lines.extend(self.next_turn.map(go_on));

        let able = || self.any_time.iter().filter(|(_, choices)| !choices.is_empty());
        if all && able().next().is_some() {
            lines.push(paint(PLACE, "at any time"));
            lines.extend(listed(&self.any_time));
        } else if able().next().is_some() {
            let verbs =
                |choices: &[Choice]| joined(choices.chunk_by(|a, b| a.verb() == b.verb()).map(|it| it[0].verb()), "|");
            let own = able().map(|(faction, choices)| format!("{faction} {}", verbs(choices)));
            let labels = ["any time:"].into_iter().chain(std::iter::repeat(""));
            lines.extend(
                labels.zip(filled(own, width() - 10)).map(|(label, it)| paint(FAINT, format!("{label:10}{it}"))),
            );
        }
        lines
    }
}
