//! Leaders, and what can stand in for one.

use std::str::FromStr;

use super::Faction;
use crate::ids::UnknownId;
use crate::set::{Member, Set};

include!(concat!(env!("OUT_DIR"), "/leaders.rs"));

impl Leader {
    /// The faction that owns the disc. For the Cheap Hero card, which nobody owns, it is the Tleilaxu, who are dealt
    /// no traitor cards. [`Leader::owner`] tells that card apart.
    pub fn faction(self) -> Faction {
        LEADERS[self as usize].0
    }

    /// The faction that owns the disc. `None` for the Cheap Hero card.
    pub fn owner(self) -> Option<Faction> {
        (self != Self::CheapHero).then(|| self.faction())
    }

    /// Its printed fighting strength, or 0 where none is printed.
    pub fn strength(self) -> u8 {
        LEADERS[self as usize].1
    }

    /// Every disc that a faction owns, whether or not this game uses it.
    pub(crate) fn all_of(faction: Faction) -> Set<Leader> {
        const DISCS: [<Leader as Member>::Bits; Faction::COUNT] = {
            let (mut discs, mut leader) = ([0; Faction::COUNT], 0);
            while leader < Leader::COUNT {
                discs[LEADERS[leader].0 as usize] |= 1 << leader;
                leader += 1;
            }
            discs
        };
        Set::from_bits(DISCS[faction as usize]).without(Self::CheapHero)
    }

    /// A faction's five ordinary leaders.
    pub(crate) fn five_of(faction: Faction) -> Set<Leader> {
        Self::all_of(faction) - EXTRA_LEADERS
    }

    /// The leader disc with this id.
    pub(crate) fn disc(id: &str) -> Result<Self, UnknownId> {
        id.parse().ok().filter(|leader| *leader != Self::CheapHero).ok_or_else(|| UnknownId::new("leader", id))
    }
}

/// Declares an enum that is either a leader or one other thing that can stand in for a leader.
macro_rules! leader_or {
    ($(#[$meta:meta])* $type:ident, $other:ident = $id:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            /// A leader disc.
            Leader(Leader),
            #[doc = concat!("`", $id, "`")]
            $other,
        }

        impl $type {
            /// The word for it in scenarios, views and saves.
            pub fn id(self) -> &'static str {
                self.leader().map_or($id, Leader::id)
            }

            /// The leader disc, if it is one.
            pub fn leader(self) -> Option<Leader> {
                match self {
                    Self::Leader(leader) => Some(leader),
                    Self::$other => None,
                }
            }
        }

        impl FromStr for $type {
            type Err = UnknownId;

            fn from_str(id: &str) -> Result<Self, UnknownId> {
                if id == $id { Ok(Self::$other) } else { Leader::disc(id).map(Self::Leader) }
            }
        }

        by_id!($type);
    };
}

leader_or! {
    /// Who leads a battle plan.
    Commander, CheapHero = "cheap-hero"
}

impl Commander {
    /// The traitor card that names it.
    pub(crate) fn traitor_card(self) -> Leader {
        self.leader().unwrap_or(Leader::CheapHero)
    }
}

leader_or! {
    /// Who is revived as a leader.
    Revivable, KwisatzHaderach = "kwisatz-haderach"
}
