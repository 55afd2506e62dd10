//! Decides when each event is shown and heard, so that it is so once, whatever is taken back.
//!
//! A member's own deeds, and what befalls the whole maze, are told as soon as they are predicted.
//! Others' deeds wait for the host's word.

use mazechase_core::{Actor, Event, Game, GameEvent};

/// The host's word on a foretold event comes within so many ticks of it, or never.
const SLACK_TICKS: u64 = 45;

#[derive(Default)]
pub(super) struct Teller {
    /// Told, and yet to be confirmed.
    foretold: Vec<GameEvent>,
    /// Confirmed, and yet to be told.
    due: Vec<GameEvent>,
}

impl Teller {
    /// Takes in a tick that the host has played.
    pub fn confirm(&mut self, game: &Game) {
        for event in game.events() {
            match self.foretold.iter().position(|told| is_same(told, &event)) {
                Some(at) => _ = self.foretold.remove(at),
                None => self.due.push(event),
            }
        }
        // What a hidden window has missed is not told in a burst.
        let is_recent = |event: &GameEvent| event.tick + SLACK_TICKS >= game.ticks();
        self.foretold.retain(is_recent);
        self.due.retain(is_recent);
    }

    /// Takes in a tick that has been predicted for the first time.
    pub fn foretell(&mut self, game: &Game, own_seats: &[usize]) -> Vec<GameEvent> {
        let is_own =
            |player| game.seat_of(Actor::Player(player)).is_some_and(|it| own_seats.contains(&it));
        let is_new = |event: &GameEvent| !self.foretold.iter().any(|told| is_same(told, event));
        let fresh =
            Vec::from_iter(game.events().filter(|it| it.player.is_none_or(is_own)).filter(is_new));
        self.foretold.extend(&fresh);
        [self.take_due(game), fresh].concat()
    }

    /// They are dated to the present, so that their effects play from the start.
    pub fn take_due(&mut self, game: &Game) -> Vec<GameEvent> {
        self.due.drain(..).map(|event| GameEvent { tick: game.ticks(), ..event }).collect()
    }
}

/// A correction may move an event by a few ticks and pixels, or give it to another player.
fn is_same(a: &GameEvent, b: &GameEvent) -> bool {
    a.kind == b.kind
        && match a.kind {
            Event::DotEaten | Event::EnergizerEaten => {
                a.at.map(|at| at.tile()) == b.at.map(|at| at.tile())
            }
            Event::GhostEaten | Event::GhostRevived if a.ghost.is_some() => a.ghost == b.ghost,
            Event::Bounced => {
                (a.player, a.other) == (b.player, b.other)
                    || (a.player, a.other) == (b.other, b.player)
            }
            Event::Rescued | Event::Banked | Event::BlueEnded => a.player == b.player,
            Event::FruitEaten => true,
            _ => (a.player, a.count) == (b.player, b.count),
        }
}

#[cfg(test)]
mod tests {
    use mazechase_core::{Dir, Input, Scratch};
    use mazechase_sim::Recipe;

    use super::*;

    #[test]
    fn a_dot_is_told_once_though_a_correction_moves_it_to_a_later_tick() {
        let start = Recipe::default().start(&mazechase_maze::builtin::classic()).unwrap();
        let play = |detour: u64| {
            let (mut game, scratch) = (start.clone(), &mut Scratch::default());
            let way = |tick| if tick < detour { Dir::Right } else { Dir::Left };
            let mut tick = |tick| (game.tick(Input::from(way(tick)), scratch), game.clone()).1;
            Vec::from_iter((0..40).map(&mut tick))
        };
        let (guessed, real, mut teller) = (play(0), play(3), Teller::default());
        let mut told =
            Vec::from_iter(guessed[..15].iter().flat_map(|it| teller.foretell(it, &[0])));
        assert!(!told.is_empty());
        for (confirmed, shown) in real.iter().zip(&real[15..]) {
            teller.confirm(confirmed);
            told.extend(teller.foretell(shown, &[0]));
        }
        let places = Vec::from_iter(real.iter().flat_map(Game::events).map(|event| event.at));
        assert_eq!(Vec::from_iter(told.iter().map(|event| event.at)), places);
    }
}
