//! Input scripts: one `TICK DIRECTION` a line, each direction held from its tick on.

use mazechase_core::{Dir, Game, Input};

use crate::Bot;

/// The most characters of a bad line that an error quotes.
const QUOTED_CHARS: usize = 40;

/// What the sticks say at every tick, stored as the ticks at which that changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    changes: Vec<(u64, Input)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ScriptError {
    /// From 1.
    pub line: usize,
    pub fault: ScriptFault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScriptFault {
    #[error("expected a tick and a direction, as in \"42 down\", not {0:?}; # starts a comment")]
    Shape(String),
    #[error("{0:?} is not a tick; ticks are whole numbers from 1")]
    Tick(String),
    #[error("{0:?} is not a direction; the choices are up, down, left, right, none")]
    Direction(String),
    #[error("tick {tick} comes after tick {previous}; the lines must be in order")]
    Order { tick: u64, previous: u64 },
}

impl Script {
    /// The size of the largest script file.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads a script. Of two lines for the same tick, the later one counts.
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        let mut previous = 0;
        for (line, words) in (1..).zip(text.lines()) {
            let words = words.split_once('#').map_or(words, |(before, _)| before).trim();
            if words.is_empty() {
                continue;
            }
            let (tick, stick) = parse_line(words).map_err(|fault| ScriptError { line, fault })?;
            if tick < previous {
                return Err(ScriptError { line, fault: ScriptFault::Order { tick, previous } });
            }
            script.hold(tick, Input::player(stick));
            previous = tick;
        }
        Ok(script)
    }

    pub fn input_at(&self, tick: u64) -> Input {
        self.changes[..self.changes_up_to(tick)].last().map(|&(_, input)| input).unwrap_or_default()
    }

    /// The tick of the last change, or 0 if the sticks are never touched.
    pub fn last_change(&self) -> u64 {
        self.changes.last().map_or(0, |&(tick, _)| tick)
    }

    /// Holds `input` from `tick` on, in place of whatever came from then on.
    pub fn hold(&mut self, tick: u64, input: Input) {
        while self.changes.pop_if(|&mut (from, _)| from >= tick).is_some() {}
        if input != self.changes.last().map(|&(_, held)| held).unwrap_or_default() {
            self.changes.push((tick, input));
        }
    }

    fn changes_up_to(&self, tick: u64) -> usize {
        self.changes.partition_point(|&(from, _)| from <= tick)
    }
}

impl Bot for std::sync::Arc<Script> {
    fn steer(&mut self, game: &Game) -> Option<Dir> {
        self.input_at(game.ticks() + 1).stick(0)
    }
}

fn parse_line(line: &str) -> Result<(u64, Option<Dir>), ScriptFault> {
    let quote = |text: &str| text.chars().take(QUOTED_CHARS).collect();
    let mut words = line.split_whitespace();
    let (Some(tick), Some(stick), None) = (words.next(), words.next(), words.next()) else {
        return Err(ScriptFault::Shape(quote(line)));
    };
    let tick = tick.parse().map_err(|_| ScriptFault::Tick(quote(tick)))?;
    if stick.eq_ignore_ascii_case("none") {
        return Ok((tick, None));
    }
    Ok((tick, Some(stick.parse().map_err(|_| ScriptFault::Direction(quote(stick)))?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sticks(text: &str) -> Vec<Option<Dir>> {
        let script = Script::parse(text).unwrap();
        (1..=5).map(|tick| script.input_at(tick).stick(0)).collect()
    }

    #[test]
    fn a_direction_is_held_from_its_tick_on() {
        let (up, left) = (Some(Dir::Up), Some(Dir::Left));
        assert_eq!(sticks("2 up\n4 none\n5 left"), [None, up, up, None, left]);
        assert_eq!(sticks("0 up\n3 down\n3 left"), [up, up, left, left, left]);
        assert_eq!(sticks(""), [None; 5]);
    }

    #[test]
    fn typing_habits_change_nothing() {
        let typed = "  # a route\r\n\r\n 2\tUP \r\n4   None # let go\r\n05 Left\r\n\r\n";
        assert_eq!(sticks(typed), sticks("2 up\n4 none\n5 left"));
    }

    #[test]
    fn a_bad_line_is_named() {
        for (text, message) in [
            ("1 up\n\n3 sideways", "line 3: \"sideways\" is not a direction"),
            ("-1 up", "line 1: \"-1\" is not a tick"),
            ("99999999999999999999 up", "is not a tick"),
            ("up 1", "\"up\" is not a tick"),
            ("7", "line 1: expected a tick and a direction"),
            ("7 up down", "line 1: expected a tick and a direction"),
            ("9 none\n8 up", "line 2: tick 8 comes after tick 9"),
        ] {
            let error = Script::parse(text).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }
}
