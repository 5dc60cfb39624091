//! The names of those who follow an option of an open question, whom `used_by` gives by id.

use super::{Sources, model::Follower};
use crate::input::text::{on_one_line, same_name};

/// The ids that `sources/README.md` lists, each with its name as it stands within a sentence.
const NAMES: [(&str, &str); 8] = [
    ("rulebook", "the 2019 rulebook"),
    ("faq", "the FAQ of November 2020"),
    ("revised", "the unofficial revised rulebook"),
    ("choam-richese", "the CHOAM & Richese rulebook"),
    ("landsraad", "the Landsraad of Las Vegas"),
    ("wbc", "the World Boardgaming Championships"),
    ("treachery.online", "the program treachery.online with house rules off"),
    ("dunezone", "ndelangen’s dunezone project"),
];

impl Sources {
    /// The follower by name, with its remark, and safe to show. A document's id gives its title, and `owner/name` that
    /// owner's project. An id that has no name stands as it is written.
    pub fn name_of(&self, follower: Follower) -> String {
        let id = follower.source;
        let listed = NAMES.iter().find(|(known, _)| same_name(known, id)).map(|&(_, name)| name.to_owned());
        let title = || self.documents().iter().find(|document| document.id == id).map(|it| it.title.clone());
        let name = listed.or_else(title).or_else(|| project(id));
        on_one_line(&Follower { source: name.as_deref().unwrap_or(id), ..follower }.to_string())
    }
}

/// The name of a public repository that is given as `owner/name`.
fn project(id: &str) -> Option<String> {
    let is_a_part =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    let (owner, name) = id.split_once('/').filter(|(owner, name)| is_a_part(owner) && is_a_part(name))?;
    Some(format!("{owner}’s {name} project"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_follower_in_the_built_in_sources_has_a_name() {
        let sources = Sources::built_in();
        let options = sources.played_questions().flat_map(|(_, _, question)| &question.options);
        for follower in options.flat_map(|option| option.followers()) {
            assert_ne!(sources.name_of(follower), follower.to_string());
        }
    }
}
