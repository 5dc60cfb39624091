//! Rare positions in which it is easy to tell the wrong faction of an event, or to suspect a leak that is none.

use crate::support::{Folder, workspace};

#[test]
fn rare_positions_pass_the_check_on_who_hears_each_event() {
    let positions = workspace().join("runner/tests/commands/hearers");
    Folder::new().run(&["run", positions.to_str().unwrap()]).assert(0, &["3 passed, 0 failed"]);
}
