//! What the declarations say of a verb or an action.

use super::*;
use crate::api::forms::VerbDeclaration;
use crate::declare::{Choices, ConditionalClauses, Occasion, Reason, Verdict};

static OUTLINE_OF: [Outline; Verb::COUNT] = OUTLINES;

/// An array that begins with the verbs that can be played at any time, and how many of those there are.
const ANY_TIME: ([Verb; Verb::COUNT], usize) = {
    let (mut verbs, mut count, mut index) = ([Verb::ALL[0]; Verb::COUNT], 0, 0);
    while index < Verb::COUNT {
        if OUTLINES[index].any_time.is_some() {
            verbs[count] = Verb::ALL[index];
            count += 1;
        }
        index += 1;
    }
    (verbs, count)
};

impl Verb {
    /// The verbs that can be played without a prompt of their own. `karama` and `special-karama` are included, though
    /// some of their uses do need one.
    pub const ANY_TIME: &'static [Verb] = ANY_TIME.0.split_at(ANY_TIME.1).0;

    pub(crate) fn outline(self) -> &'static Outline {
        &OUTLINE_OF[self as usize]
    }

    /// Its declaration, for the runner's parser, schema, checks and manual.
    #[doc(hidden)]
    pub fn declared(self) -> VerbDeclaration {
        let ((about, arguments), outline) = (self.about_and_arguments(), self.outline());
        let lists_it = |name: &PromptName| !matches!(name, PromptName::Cancel(_)) && name.verbs().contains(&self);
        VerbDeclaration {
            verb: self,
            about,
            arguments,
            prompts: PromptName::all().filter(lists_it).collect(),
            is_any_time: outline.any_time.is_some(),
            audience: outline.audience,
            declares: outline.declares,
            offers_every_action: matches!(outline.options, Choices::All(_)),
        }
    }
}

impl Action {
    pub(crate) fn occasion(&self) -> Occasion {
        by_declaration!(self, |rules, arguments| rules.timing.occasion(arguments))
    }

    /// Whether it needs no prompt of its own, and is legal whenever its rule says so.
    pub fn is_any_time(&self) -> bool {
        matches!(self.occasion(), Occasion::AnyTime | Occasion::Unprompted)
    }

    /// The clauses under which it is refused if no prompt takes it.
    pub(crate) fn timing_clauses(&self, table: &Table, faction: Faction) -> ConditionalClauses {
        by_declaration!(self, |rules, arguments| rules.timing.clauses(table, faction, arguments))
    }

    /// Its verb's own reason, if it has a particular one, for which no prompt takes it.
    pub(crate) fn particular_reason(&self, table: &Table, faction: Faction) -> Option<Reason> {
        by_declaration!(self, |rules, arguments| rules.timing.particular_reason(table, faction, arguments))
    }

    /// What its verb says wherever no prompt lists it.
    pub(crate) fn general_reason(&self) -> Option<&'static str> {
        by_declaration!(self, |rules, _arguments| rules.timing.general_reason())
    }

    pub(crate) fn judge(&self, table: &Table, faction: Faction) -> Verdict {
        by_declaration!(self, |rules, arguments| (rules.judge)(table, faction, arguments))
    }

    /// Who may know its arguments.
    pub(crate) fn audience(&self, table: &Table, faction: Faction) -> Audience {
        by_declaration!(self, |rules, arguments| rules.audience.by(table, faction, arguments))
    }

    /// Requires that an action which is held as the table's attempt is still legal.
    pub(crate) fn require_possible(&self, table: &Table, faction: Faction) -> Checked {
        by_declaration!(self, |rules, arguments| rules.declares.require_possible(table, faction, arguments))
    }

    /// Carries out an action that was held as the table's attempt.
    pub(crate) fn carry_out(&self, table: &mut Table, faction: Faction) -> Option<()> {
        by_declaration!(self, |rules, arguments| rules.declares.carry_out(table, faction, arguments))
    }
}

impl PromptName {
    /// Whether this action is an answer to the prompt, legal or not. An any-time action is one only at a window
    /// that is opened for its verb.
    pub fn lists(self, action: &Action) -> bool {
        match action.occasion() {
            Occasion::AnyPromptThatListsIt | Occasion::AnyTime => self.verbs().contains(&action.verb()),
            Occasion::Prompt(name) => self == name,
            Occasion::EitherPrompt(one, other) => self == one || self == other,
            Occasion::Unprompted => false,
        }
    }
}
