//! `refused` steps that any ill-timed or any refused action would satisfy, whatever particular rule they name.

use dune_engine::Rule;

use crate::{
    input::{diagnostic::Diagnostic, text::joined},
    scenario::{RuleId, Scenario, ScriptStep},
};

/// A warning for each of the file's own steps that offers `game.out-of-turn`, or an untraced rule, beside another rule.
pub fn unchecked_rules(scenario: &Scenario) -> Vec<Diagnostic> {
    let warning = |step: &ScriptStep| {
        let rules = step.kind.refused_under()?;
        let has_untraced = rules.iter().any(RuleId::is_untraced);
        let widest = (!has_untraced).then_some(Rule::GameOutOfTurn);
        let (general, particular): (Vec<_>, Vec<_>) = rules.iter().partition(|id| id.rule() == widest);
        let (general, _) = general.first().zip(particular.first())?;
        let particular = joined(particular.iter().map(|id| format!("`{id}`")), ", ");
        let message = format!("`refused` offers `{general}` beside {particular}, which then goes unchecked");
        let help = match has_untraced {
            true => format!("`{general}` is untraced, so any refusal passes for it: name only one kind of rule here"),
            false => format!("name the particular rule alone, or `{general}` alone if no other is the reason"),
        };
        Some(Diagnostic::at(&step.file, step.span, message).help(help))
    };
    let own = scenario.steps.iter().chain(scenario.branches.iter().flat_map(|branch| &branch.steps));
    own.filter_map(warning).collect()
}
