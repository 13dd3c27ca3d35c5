//! Warns of flags that were given and change nothing. The command still runs, with the same status.

use super::say;
use crate::i18n::{Localizer, Message};
use crate::message;

/// A flag's name, if it was given.
pub type GivenFlag = Option<&'static str>;

/// `context` is the part of the command that makes the flag idle, as it was typed.
pub fn no_effect(flag: &str, context: &str) -> Message {
    message!("warning-idle-flag", flag = flag, context = context)
}

pub fn warn(localizer: Localizer, flags: &[GivenFlag], context: &str) {
    for flag in flags.iter().flatten() {
        say(localizer, &no_effect(flag, context));
    }
}
