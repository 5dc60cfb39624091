//! YAML as a tree that remembers where each value was written. Scenarios and `sources/` are parsed only through this
//! module.
//!
//! Scalars stay text, since only the format knows whether `3` or `no` is a number, a flag or a name.

mod build;
mod lookalikes;
mod marks;
mod node;
mod syntax;

use std::path::Path;

pub use build::{deserialize, parse, parse_with_aliases};
pub use lookalikes::with_cause;
pub use marks::{comma_in_number, comment};
pub use node::{Alias, Content, MapEntry, Node};

/// Whether the path ends in `.yaml` or `.yml`, in any case, and is not a hidden file.
pub fn is_yaml(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !hidden && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}
