//! What is doubtful in a rulings file.

use std::sync::Arc;

use dune_engine::{Mode, Question};

use crate::{
    input::{diagnostic::Diagnostic, text::TextFile, yaml::Node},
    scenario::format::names::QUESTIONS,
};

/// A warning for each option that is chosen for a game in which its question cannot arise.
pub fn without_effect(file: &Arc<TextFile>, root: &Node) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for entry in root.get("rulings").map(Node::entries).unwrap_or_default() {
        let Some(question) = QUESTIONS.id_of(&entry.key).and_then(|id| id.parse::<Question>().ok()) else { continue };
        for &game in Mode::ALL.iter().filter(|&&game| question.default_in(game).is_none()) {
            let message = format!("`{question}` cannot arise in the {} game, so this changes nothing", game.name());
            warnings.extend(entry.value.get(game.id()).map(|option| Diagnostic::at(file, option.span, message)));
        }
    }
    warnings
}
