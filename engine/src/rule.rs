//! The rules and open questions of `sources/`, as types. Their words and pages stay in those files.

use crate::pieces::Mode;

include!(concat!(env!("OUT_DIR"), "/rules.rs"));

static SITES: [&[(&str, u32)]; Rule::COUNT] = include!(concat!(env!("OUT_DIR"), "/sites.rs"));

impl Rule {
    /// The lines of this crate that name the rule: a file, relative to the crate, and a line number.
    pub fn source_lines(self) -> &'static [(&'static str, u32)] {
        SITES[self as usize]
    }

    /// The open questions on which every use of this rule rests.
    ///
    /// A question that matters in only some uses is named in the code where it does, and is not among these.
    pub(crate) fn rests_on(self) -> &'static [Question] {
        RESTS_ON[self as usize]
    }
}

impl Question {
    /// Its options, built or not.
    pub fn rulings(self) -> impl Iterator<Item = Ruling> {
        Ruling::ALL.iter().copied().filter(move |ruling| ruling.question() == self)
    }

    /// Our provisional choice, if the question arises in this game.
    pub fn default_in(self, mode: Mode) -> Option<Ruling> {
        let (basic, advanced) = DEFAULTS[self as usize];
        if mode == Mode::Advanced { advanced } else { basic }
    }
}

impl Ruling {
    /// The question that it answers.
    pub fn question(self) -> Question {
        ASKED[self as usize]
    }

    /// Whether the engine can play this game with it.
    pub fn is_built_for(self, mode: Mode) -> bool {
        const EVERY_OPTION_BUILT: [Question; 14] = [
            Question::StormDeckWithoutFremen,
            Question::AllySeparation,
            Question::AdvisorsWithAlly,
            Question::EmperorFundsAllyBid,
            Question::KwisatzHaderachRevival,
            Question::ExplosionEarlierLeaders,
            Question::CancelMandatoryFlip,
            Question::BattleUnderStorm,
            Question::LeaderRevivalCycle,
            Question::KaramaDuration,
            Question::SaphoOtherStartedTurn,
            Question::SaphoOwnStartedTurn,
            Question::SaphoFirstVersusGuild,
            Question::ChoamCharityShortfall,
        ];
        let question = self.question();
        EVERY_OPTION_BUILT.contains(&question)
            || question.default_in(mode).or(question.default_in(Mode::Advanced)) == Some(self)
    }
}
