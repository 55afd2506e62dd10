//! Crash and turn: heads for the player, and feels its way round whatever blocks it.

use super::greedy::toward_player;
use crate::{Brain, Choice, Dir, Memory, View};

pub struct Crasher;

impl Brain for Crasher {
    fn choose(&self, view: &mut View<'_>, _: &mut Memory) -> Choice {
        view.scatter().unwrap_or_else(|| {
            let ([wanted, _], back) = (toward_player(view), view.heading().opposite());
            let turning = |turn: fn(Dir) -> Dir, from: Dir| {
                std::iter::successors(Some(from), move |&dir| Some(turn(dir)))
                    .take_while(move |&dir| dir != back)
            };
            let rightward = turning(Dir::turned_right, wanted);
            // Swinging back from the way it came, it passes again what it has already tried.
            let leftward = turning(Dir::turned_left, wanted.turned_left());
            let reason = if view.exits().contains(wanted) {
                "heads along the larger gap"
            } else if rightward.clone().any(|dir| view.exits().contains(dir)) {
                "blocked: turns clockwise until open"
            } else {
                "met its track: turns anticlockwise"
            };
            let in_order = rightward.chain(leftward).chain([back]);
            view.first_open(in_order, reason).aimed_at(view.player_tile())
        })
    }
}
