//! A card for each seat among the scores: its badge, its name, and its points or rounds.

use mazechase_core::{Actor, Phase, Rgb, Team};

use super::{PlayerLook, team_colour};
use crate::scene::{Align, Lettering, Scene, Sprite, View};
use crate::{Point, Rect, mix, seats};

/// What the scores say of one seat.
pub struct SeatCard {
    pub seat: usize,
    pub name: String,
    pub team: Option<Team>,
    pub score: i64,
    /// In battle, the score is shown as so many pips.
    pub rounds_to_win: Option<u32>,
    /// Its player is down, or out of the round.
    pub is_dim: bool,
    /// It is the one who runs.
    pub is_lit: bool,
}

impl SeatCard {
    /// In the order shown, which keeps a team together. With no badges there are none.
    pub fn all(view: &View) -> Vec<Self> {
        let game = view.game;
        let card = |(seat, score)| Self {
            seat,
            name: view.name(seat),
            team: game.capture().map(|_| Team::of(seat)),
            score,
            rounds_to_win: game.battle().map(|battle| battle.rounds_to_win),
            is_dim: game.phase() == Phase::Playing
                && game.versus().is_none()
                && matches!(view.player_look(seat), PlayerLook::Down | PlayerLook::Gone),
            is_lit: game.versus().is_some() && game.actor(seat) == Some(Actor::Player(0)),
        };
        let mut cards =
            Vec::from_iter(game.scores().enumerate().filter(|_| view.has_badges()).map(card));
        cards.sort_by_key(|card| card.team.map(|team| team as usize));
        cards
    }

    pub fn colour(&self) -> Rgb {
        self.team.map_or(seats::badge(self.seat).colour, team_colour)
    }
}

impl Scene<'_> {
    /// The cards side by side.
    pub(in crate::scene) fn roster(&mut self, cards: &[SeatCard], row: Rect, unit: f32) {
        let (count, gap) = (cards.len() as f32, 0.25 * unit);
        let width = ((row.width() + gap) / count).min(13.0 * unit) - gap;
        for (place, card) in cards.iter().enumerate() {
            let left = row.left + (row.width() - width) * place as f32 / (count - 1.0).max(1.0);
            self.seat_card(card, Rect { left, right: left + width, ..row }, unit);
        }
    }

    pub(in crate::scene) fn seat_card(&mut self, card: &SeatCard, rect: Rect, unit: f32) {
        let (floor, colour) = (self.skin.palette().floor, card.colour());
        let edge = (unit / if card.is_lit { 8.0 } else { 18.0 }).round().max(1.0);
        let (rim, wash) = if card.is_lit { (1.0, 0.22) } else { (0.5, 0.1) };
        let strength = if card.is_dim { 0.4 } else { 1.0 };
        self.plate(rect.round(), 0.5 * unit, mix(floor, colour, rim * strength));
        self.plate(
            rect.round().grown(-edge),
            0.5 * unit - edge,
            mix(floor, colour, wash * strength),
        );

        // A wide card has one line, and any other has the score under the name.
        let is_wide = rect.width() > 4.4 * rect.height();
        let size = if is_wide {
            0.5 * rect.height()
        } else {
            (0.4 * rect.height()).min(rect.width() / 4.4).min(1.3 * unit)
        };
        let inner = rect.grown(-0.3 * size);
        let (title, score) = match is_wide {
            true => {
                let split = inner.point(0.6, 0.0).x;
                (Rect { right: split, ..inner }, Rect { left: split, ..inner })
            }
            false => {
                let split = inner.point(0.0, 0.5).y;
                (Rect { bottom: split, ..inner }, Rect { top: split, ..inner })
            }
        };
        self.faded(strength.max(0.55), |scene| {
            scene.seat_title(card, title, size, if is_wide { Align::Left } else { Align::Centre });
            scene.seat_score(card, score, size, if is_wide { Align::Right } else { Align::Centre });
        });
    }

    /// The badge, and the name after it.
    fn seat_title(&mut self, card: &SeatCard, room: Rect, size: f32, align: Align) {
        let badge = 1.15 * size;
        let lettering = self.name_lettering(0.6 * size, self.skin.palette().text);
        let lettering = lettering.aligned(Align::Left).within(room.width() - badge);
        let name = self.fitted_name(&card.name, card.seat, lettering);
        let spare = (lettering.max_width - self.text_width(&name, lettering)).max(0.0);
        let start = Point::new(room.left + spare * align.fraction(), room.centre().y);
        self.sprite(Sprite::Badge(card.seat), start + Point::new(0.45 * size, 0.0), 0.62 * size);
        self.text(&name, start + Point::new(badge, 0.0), lettering);
    }

    fn seat_score(&mut self, card: &SeatCard, room: Rect, size: f32, align: Align) {
        let (at, colour) = (room.point(align.fraction(), 0.54), card.colour());
        let Some(rounds) = card.rounds_to_win else {
            let lettering = Lettering::new(0.72 * size, colour).aligned(align).within(room.width());
            self.text(&card.score.to_string(), at, lettering);
            return;
        };
        let (floor, pitch) = (self.skin.palette().floor, size.min(room.width() / rounds as f32));
        let (first, side) =
            (at.x - pitch * (rounds as f32 * align.fraction() - 0.5), (0.76 * pitch).round());
        for round in 0..rounds {
            let corner =
                Point::new(first + round as f32 * pitch, at.y) - Point::new(side, side) * 0.5;
            let pip = Rect::at(corner.round(), side, side);
            let is_won = i64::from(round) < card.score;
            self.plate(pip, side, mix(floor, colour, if is_won { 1.0 } else { 0.55 }));
            if !is_won {
                self.plate(pip.grown(-(side / 9.0).round().max(1.0)), side, floor);
            }
        }
    }
}
