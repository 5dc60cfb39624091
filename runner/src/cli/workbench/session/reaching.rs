//! `reach {...}`: finds a way on from the present point, and adds it to the draft.

use std::time::Duration;

use super::{LineError, LineResult, Session, tell, typed};
use crate::{
    cli::{
        seeking::{USUAL_TIMEOUT_SECONDS, seek},
        workbench::draft::DraftEdit,
    },
    report::{
        reached::{no_way_lines, notes, way_lines},
        style::say,
    },
    scenario::{self, write_start},
};

impl Session<'_> {
    /// `rest` is the line without its command, unless the position is a block of lines under `reach:`.
    pub(super) fn reach(&mut self, rest: &str, line: &str) -> LineResult {
        let keyed = if line.contains('\n') { line.to_owned() } else { format!("reach: {rest}") };
        let position = scenario::parse_reach(&typed(&keyed), self.draft.seated(), self.sources)?;
        let way = seek(&self.draft.scenario(), &position, Duration::from_secs(USUAL_TIMEOUT_SECONDS))
            .map_err(|no_way| LineError::Unreached(no_way_lines(&no_way, &position)))?;
        if self.perspective.0.is_some() {
            say("A way was found. `script` shows it, with every faction's secrets.");
        } else {
            tell(write_start::deal(&way.deal).into_iter().filter(|_| way.deal != self.draft.start().deal));
            tell(way_lines(&way));
        }
        tell(notes(&way).chain([String::new()]));
        self.replay(DraftEdit::Reach(way), line)
    }
}
