//! A bot in each seat of a game.

use mazechase_core::{Actor, Dir, Game, Input, Scratch};

use crate::{Bot, BotKind, GameResult, Limits};

pub struct BotSeats(Vec<Box<dyn Bot>>);

impl BotSeats {
    /// A new bot for each of the game's seats. The kinds go round, so one fills them all.
    pub fn spawn(kinds: &[BotKind], game: &Game) -> Self {
        let seats = (0..game.seat_count()).zip(kinds.iter().cycle());
        Self(seats.map(|(seat, kind)| kind.spawn_for_seat(game.seed(), seat)).collect())
    }

    /// The next tick's input. Each bot is shown the game from its own seat.
    pub fn input(&mut self, game: &mut Game) -> Input {
        let (own_seat, mut input) = (game.seat(), Input::default());
        for (seat, bot) in self.0.iter_mut().enumerate() {
            game.view_from(seat);
            input = input.with_stick(seat, steer_seat(&mut **bot, game));
        }
        game.view_from(own_seat);
        input
    }

    /// Plays to the end.
    pub fn play(&mut self, game: &mut Game, scratch: &mut Scratch, limits: Limits) -> GameResult {
        while limits.outcome(game).is_none() {
            let input = self.input(game);
            game.tick(input, scratch);
        }
        limits.result(game)
    }
}

/// A bot's stick for whatever is steered by the seat from which the game is seen.
pub fn steer_seat(bot: &mut dyn Bot, game: &Game) -> Option<Dir> {
    match game.actor(game.seat())? {
        Actor::Player(_) => bot.steer(game),
        Actor::Ghost(ghost) => bot.steer_ghost(game, ghost),
    }
}
