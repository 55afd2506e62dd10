//! A game that is sent to a friend, and the name of the player who sent it.

use mazechase_sim::{Holder, Replay, Session};

use crate::game::Shadow;
use crate::saved::{MAX_NAME_CHARS, Settings};

/// The player's own game, under the name that they gave for the high scores, if they gave one.
pub fn signed(replay: Replay, settings: &Settings) -> Replay {
    if !Shadow::can_race(replay.recipe()) {
        return replay;
    }
    let name = Some(settings.name.clone()).filter(|name| *name != Settings::default().name);
    replay.with_holder(0, Holder::Person(name.unwrap_or_default()))
}

/// Who played a recording, if it says. That is a stranger's text, so it is made plain and short.
pub fn sender(recording: &Session) -> Option<String> {
    let Holder::Person(name) = recording.holder(0)? else { return None };
    let is_plain = |it: &char| it.is_alphanumeric() || it.is_ascii_graphic() || *it == ' ';
    let name = String::from_iter(name.chars().filter(is_plain).take(MAX_NAME_CHARS));
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
