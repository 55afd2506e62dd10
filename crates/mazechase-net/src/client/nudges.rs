//! Hides a correction: each actor is drawn where it was thought to be, and glides to where it is.

use mazechase_core::{Actor, Game, Pixel, TILE};

/// The time in which a nudge shrinks to about a third.
const SECONDS: f32 = 0.08;
/// Whoever is further off than this has been put there, or has gone through a tunnel.
const FURTHEST: f32 = 4.0 * TILE as f32;

/// In pixels of the maze.
#[derive(Default)]
pub(super) struct Nudges(pub Vec<(Actor, [f32; 2])>);

impl Nudges {
    /// Takes in two predictions of one moment.
    pub fn correct(&mut self, old: &Game, new: &Game) {
        let moved = places(old).zip(places(new)).filter(|(old, new)| old.0 == new.0 && old != new);
        for ((actor, old), (_, new)) in moved {
            let at = self.0.iter().position(|&(nudged, _)| nudged == actor);
            let [x, y] = at.map_or([0.0; 2], |at| self.0.swap_remove(at).1);
            let [x, y] = [x + (old.x - new.x) as f32, y + (old.y - new.y) as f32];
            self.0.extend((x.abs() + y.abs() <= FURTHEST).then_some((actor, [x, y])));
        }
    }

    pub fn fade(&mut self, seconds: f64) {
        let left = (-seconds as f32 / SECONDS).exp();
        self.0.iter_mut().for_each(|(_, nudge)| *nudge = nudge.map(|pixels| pixels * left));
        self.0.retain(|(_, [x, y])| x.abs() + y.abs() > 0.05);
    }
}

fn places(game: &Game) -> impl Iterator<Item = (Actor, Pixel)> {
    let players = game.players().enumerate().map(|(at, it)| (Actor::Player(at), it.position));
    players.chain(game.ghosts().enumerate().map(|(at, it)| (Actor::Ghost(at), it.position)))
}
