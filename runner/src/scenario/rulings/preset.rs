//! The sets of rulings that come with the command. Each is made from `used_by` in `sources/`, and from nothing else.

use dune_engine::{Mode, Question, Ruling};

use crate::{input::text::same_name, sources::Sources};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Rulebook,
    Revised,
    Landsraad,
    Wbc,
    TreacheryOnline,
}

impl Preset {
    pub const ALL: [Preset; 5] =
        [Preset::Rulebook, Preset::Revised, Preset::Landsraad, Preset::Wbc, Preset::TreacheryOnline];

    /// Its name, which is also that of its source in `used_by`.
    pub fn id(self) -> &'static str {
        match self {
            Preset::Rulebook => "rulebook",
            Preset::Revised => "revised",
            Preset::Landsraad => "landsraad",
            Preset::Wbc => "wbc",
            Preset::TreacheryOnline => "treachery.online",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Preset::Rulebook => "The 2019 rulebook",
            Preset::Revised => "The revised rulebook",
            Preset::Landsraad => "The Landsraad of Las Vegas rules",
            Preset::Wbc => "The World Boardgaming Championships rules",
            Preset::TreacheryOnline => "treachery.online, with house rules off",
        }
    }

    pub fn named(name: &str) -> Option<Preset> {
        let is_path = name.contains(['/', '\\']);
        Preset::ALL.into_iter().find(|preset| !is_path && same_name(preset.id(), name))
    }

    /// The option that its source is known to play in that game. None if `used_by` names it for no option, or for several.
    pub fn position(self, question: Question, game: Mode, sources: &Sources) -> Option<Ruling> {
        let mut followed = question.rulings().filter(|&ruling| {
            let mut followers = sources.option(ruling).into_iter().flat_map(|option| option.followers());
            followers.any(|follower| same_name(follower.source, self.id()) && follower.plays_it_in(game))
        });
        followed.next().filter(|_| followed.next().is_none())
    }
}
