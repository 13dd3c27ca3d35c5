//! What the calls tell of a run that an exception or a limit has cut short.

use super::ending::{crash_outside_calls, error_with_values, excuse, interrupted};
use super::endless::Loop;
use super::{Case, endless};
use crate::message;
use crate::program::language::ExceptionMeaning;
use crate::program::recording::{Ending, Exception};
use crate::program::{Fault, Verdict};

impl Case<'_> {
    /// `earlier` is a fault that was found before the exception.
    pub(super) fn after_exception(
        self,
        exception: &Exception,
        earlier: Option<&Verdict>,
    ) -> Verdict {
        let recording = &self.tree.recording;
        if let Some(verdict) = earlier.cloned().or_else(|| excuse(exception, recording)) {
            return verdict;
        }
        let crashed = exception.call.and_then(|call| self.tree.call_around(call));
        if recording.language().meaning_of(&exception.kind) == ExceptionMeaning::TooDeep {
            return endless::too_deep(crashed, exception, recording.language());
        }
        let Some(crashed) = crashed else {
            return crash_outside_calls(exception, self.source, recording);
        };
        let line = exception.line.unwrap_or(crashed.last_line());
        if let Some(cause) = self.search_around(crashed).and_then(|it| it.cause_of_crash(crashed)) {
            return cause.because(message!(
                "harm-crash",
                line = line,
                error = exception.told(self.source.language)
            ));
        }
        let headline = message!("fault-crash", call = crashed.number(), line = line);
        let error = error_with_values(exception, self.source, recording);
        Verdict::fault(Fault::Crash, headline)
            .because(error)
            .at_exit(crashed)
            .against_line(Some(line))
    }

    pub(super) fn after_interruption(self, ending: &Ending) -> Verdict {
        let may_be_endless = matches!(ending, Ending::Limit(_) | Ending::Died(_) | Ending::Stopped);
        let endless = may_be_endless.then(|| endless::at_interruption(self.tree)).flatten();
        endless.unwrap_or_else(|| {
            let verdict = interrupted(&self.tree.recording);
            match endless::stuck_in_loop(self.tree).filter(|_| may_be_endless) {
                Some(Loop { call, repeated, line }) => {
                    let doubt = message!("limit-loop", call = call.number(), line = line);
                    verdict.because(doubt).at_entry(repeated)
                }
                None => verdict,
            }
        })
    }
}
