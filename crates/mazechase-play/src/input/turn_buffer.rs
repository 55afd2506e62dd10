//! Turns presses into the direction for each tick, forgiving a turn made a little early.

use mazechase_core::{Dir, Exits, Game};

use super::{Controls, Device};
use crate::clock::tick_rate;

/// How long a released key still counts: about two tiles of travel.
const EARLY_SECONDS: f64 = 0.25;
/// Ghosts choose their way a tile ahead, and cannot turn back to mend a miss.
const GHOST_EARLY_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
struct Press {
    dir: Dir,
    /// In seconds of game time.
    age: f64,
    /// Whether it waits for its turn however long that takes.
    ahead: bool,
}

#[derive(Clone, Debug, Default)]
pub struct TurnBuffer {
    held: Option<Dir>,
    /// The last press, until it is taken or too old.
    press: Option<Press>,
    pub steer_ahead: bool,
}

impl TurnBuffer {
    /// Takes in one frame of these devices, or of all. A swipe is kept until it can be taken.
    pub fn listen(&mut self, controls: &Controls, from: Option<&[Device]>) {
        self.held = controls.direction_held(from);
        let swiped = controls.swiped(from);
        if let Some(dir) = swiped.or(controls.direction_pressed(from)) {
            self.press = Some(Press { dir, age: 0.0, ahead: self.steer_ahead || swiped.is_some() });
        }
    }

    /// Drops a press that has not been taken.
    pub fn forget(&mut self) {
        self.press = None;
    }

    /// The player's direction for the next tick.
    pub fn steer_player(&mut self, game: &Game) -> Option<Dir> {
        // At speed a press must reach no further, or a missed turn would be taken at the next fork.
        let speed = game.rush().map_or(100, |rush| rush.speed.max(100));
        let lifetime = EARLY_SECONDS * 100.0 / f64::from(speed);
        let (facing, open) = (game.player_dir(), game.player_exits());
        let stick = self.steer(facing, open, tick_seconds(game), lifetime);
        // In turns no stick is to stay, but a person expects to run on.
        let runs_on = game.takes_turns() && !stick.is_some_and(|dir| open.contains(dir));
        if runs_on { Some(facing) } else { stick }
    }

    /// The direction of a ghost for the next tick.
    pub fn steer_ghost(&mut self, game: &Game, facing: Dir) -> Option<Dir> {
        self.steer(facing, Exits::NONE, tick_seconds(game), GHOST_EARLY_SECONDS)
    }

    fn steer(&mut self, facing: Dir, open: Exits, tick: f64, lifetime: f64) -> Option<Dir> {
        self.press.take_if(|press| press.age > lifetime && !press.ahead);
        let Some(press) = &mut self.press else { return self.held };
        let (dir, fresh) = (press.dir, press.age == 0.0);
        press.age += tick;
        if dir == facing && !fresh {
            self.press = None;
            return self.held;
        }
        // While the pressed way is blocked, a key that is still down steers.
        self.held.filter(|_| !open.contains(dir)).or(Some(dir))
    }
}

/// How much older a press gets in the next tick. It does not age while the game is frozen.
fn tick_seconds(game: &Game) -> f64 {
    if game.frozen() { 0.0 } else { 1.0 / tick_rate(game.rules()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORRIDOR: Exits = Exits::ALL.without(Dir::Up).without(Dir::Down);

    fn tapped(dir: Dir, ahead: bool) -> TurnBuffer {
        TurnBuffer { press: Some(Press { dir, age: 0.0, ahead }), ..TurnBuffer::default() }
    }

    /// What the stick says at a junction that comes after `ticks` of corridor, going right.
    fn at_junction(stick: &mut TurnBuffer, ticks: u32) -> Option<Dir> {
        let mut steer = |open| stick.steer(Dir::Right, open, 1.0 / 60.0, EARLY_SECONDS);
        for _ in 0..ticks {
            steer(CORRIDOR);
        }
        steer(Exits::ALL)
    }

    #[test]
    fn a_turn_a_little_early_is_taken_and_one_missed_long_ago_is_not() {
        for ticks in 0..=14 {
            assert_eq!(at_junction(&mut tapped(Dir::Up, false), ticks), Some(Dir::Up));
        }
        for ticks in 16..200 {
            assert_eq!(at_junction(&mut tapped(Dir::Up, false), ticks), None);
        }
    }

    #[test]
    fn steering_ahead_waits_for_any_distance_but_turns_only_once() {
        let mut stick = tapped(Dir::Up, true);
        assert_eq!(at_junction(&mut stick, 1000), Some(Dir::Up));
        stick.steer(Dir::Up, Exits::ALL, 1.0 / 60.0, EARLY_SECONDS);
        assert_eq!(at_junction(&mut stick, 0), None);
    }

    #[test]
    fn a_held_key_returns_at_once_but_an_early_tap_still_turns() {
        let mut stick = TurnBuffer { held: Some(Dir::Right), ..tapped(Dir::Up, false) };
        assert_eq!(stick.steer(Dir::Right, CORRIDOR, 0.01, EARLY_SECONDS), Some(Dir::Right));
        assert_eq!(at_junction(&mut stick, 3), Some(Dir::Up));
    }
}
