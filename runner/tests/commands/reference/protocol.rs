//! The tables of prompts in `docs/protocol.md`.

use dune_engine::PromptName;

use super::words::{is_cancel, kind, whom};

pub fn tables_of_prompts() -> String {
    let when_and_whom = |name: PromptName| format!("{} | {}", name.declared().opens, whom(name.declared().names));
    let (cancels, others): (Vec<_>, Vec<_>) = PromptName::all().partition(is_cancel);
    let others = others.into_iter().map(|name| format!("| `{name}` | {} | {} |\n", kind(name), when_and_whom(name)));
    let cancels = cancels.into_iter().map(|name| format!("| `{name}` | {} |\n", when_and_whom(name)));
    let (others, cancels): (String, String) = (others.collect(), cancels.collect());
    format!(
        "
| prompt | kind | opens | names |
| --- | --- | --- | --- |
{others}
| window | opens | names |
| --- | --- | --- |
{cancels}
"
    )
}
