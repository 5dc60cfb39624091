//! `reach {...}`: finds a way on from the present point, and adds it to the draft.

use super::{LineError, LineResult, Session, tell, typed};
use crate::{
    cli::{
        seeking::seek,
        workbench::{draft::DraftEdit, interrupt::interruptible},
    },
    input::text::counted,
    report::{
        reached::{no_way_lines, notes, way_lines},
        style::{DOUBTFUL, paint, say},
    },
    scenario::{self, write_start},
};

impl Session<'_> {
    /// `rest` is the line without its command, unless the position is a block of lines under `reach:`.
    pub(super) fn reach(&mut self, rest: &str, line: &str) -> LineResult {
        let keyed = match rest {
            _ if line.contains('\n') => line.to_owned(),
            _ if rest.starts_with('{') => format!("reach: {rest}"),
            _ => format!("reach: {{{rest}}}"),
        };
        let position = scenario::parse_reach(&typed(&keyed), self.draft.seated(), self.sources)?;
        let way = interruptible(|is_interrupted| seek(&self.draft.scenario(), &position, self.timeout, is_interrupted))
            .map_err(|no_way| LineError::Unreached(no_way_lines(&no_way, &position)))?;
        if self.perspective.0.is_some() {
            say("A way was found. `script` shows it, with every faction's secrets.");
        } else {
            tell(write_start::deal(&way.deal).into_iter().filter(|_| way.deal != self.draft.start().deal));
            tell(way_lines(&way));
        }
        tell(notes(&way).chain([String::new()]));
        let (earlier, has_played) = (self.player.history().draws.given.clone(), !self.draft.steps.is_empty());
        self.replay(DraftEdit::Reach(way), line)?;
        let now = &self.player.history().draws.given;
        let changed =
            earlier.iter().filter(|(slot, (draw, _))| now.get(slot).is_some_and(|(other, _)| other != draw)).count();
        if has_played && changed > 0 {
            let changed = counted(changed, "earlier draw");
            say(format!(
                "{} the deal changes {changed}; to keep one, name it in `deal:` or `expect` it first",
                paint(DOUBTFUL, "note:")
            ));
        }
        Ok(())
    }
}
