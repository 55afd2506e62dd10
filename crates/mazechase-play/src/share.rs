//! A game that is sent to a friend, and the name of the player who sent it.

use mazechase_sim::{Holder, Replay, Session};

use crate::game::Shadow;
use crate::party::plain_name;
use crate::saved::Settings;

/// The player's own game, under the name that they gave for the high scores, if they gave one.
pub fn signed(replay: Replay, settings: &Settings) -> Replay {
    if !Shadow::can_race(replay.recipe()) {
        return replay;
    }
    let name = Some(settings.name.clone()).filter(|name| *name != Settings::default().name);
    replay.with_holder(0, Holder::Person(name.unwrap_or_default()))
}

/// Who played a recording, if it says.
pub fn sender(recording: &Session) -> Option<String> {
    let Holder::Person(name) = recording.holder(0)? else { return None };
    Some(plain_name(name)).filter(|name| !name.is_empty())
}
