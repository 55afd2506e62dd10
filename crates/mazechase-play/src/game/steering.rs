//! Gathers each tick's input from a party: the people's buffered turns, and the bots' choices.

use mazechase_core::{Actor, Game, Input, MAX_MODE_SEATS};
use mazechase_sim::BotSeats;

use crate::input::{Controls, TurnBuffer};
use crate::party::{Party, Strength};

#[derive(Default)]
pub(super) struct Steering {
    /// By seat.
    pub turns: [TurnBuffer; MAX_MODE_SEATS],
    /// The buttons that have been pressed since the last tick.
    buttons: [bool; MAX_MODE_SEATS],
    bots: Option<BotSeats>,
}

impl Steering {
    /// Call this whenever a seat passes between a person and a bot.
    pub fn seat_bots(&mut self, party: &Party, game: &Game) {
        let strengths = Vec::from_iter((0..party.seats().len()).map(|seat| party.bot(seat)));
        self.bots = strengths.iter().any(Option::is_some).then(|| Strength::bots(&strengths, game));
    }

    /// Takes in one frame. Buttons count only while the game is `running`.
    pub fn listen(&mut self, party: &Party, controls: &Controls, steer_ahead: bool, running: bool) {
        for seat in 0..party.seats().len() {
            let devices = party.steering(seat);
            self.turns[seat].steer_ahead = steer_ahead;
            self.turns[seat].listen(controls, devices.as_deref());
            self.buttons[seat] |= running && controls.button_pressed(devices.as_deref());
        }
    }

    pub fn input(&mut self, party: &Party, game: &Game) -> Input {
        let mut game = game.clone();
        let mut input = self.bots.as_mut().map_or_else(Input::default, |it| it.input(&mut game));
        for seat in (0..party.seats().len()).filter(|&seat| party.bot(seat).is_none()) {
            game.view_from(seat);
            let (turns, button) = (&mut self.turns[seat], std::mem::take(&mut self.buttons[seat]));
            input = match game.actor(seat) {
                Some(Actor::Player(_)) => input.with_stick(seat, turns.steer_player(&game)),
                Some(Actor::Ghost(ghost)) => input
                    .with_stick(seat, turns.steer_ghost(&game, game.ghost(ghost).dir))
                    .with_button(seat, button),
                // Its button may find it a ghost.
                None => input.with_button(seat, button),
            };
        }
        input
    }
}
