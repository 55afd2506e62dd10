//! What a mode for friends does to a player: it may lie fallen, be big, or guard its half.

use std::f32::consts::TAU;

use mazechase_core::{Dir, Event, Phase, Rgb};

use crate::colour::BLACK;
use crate::scene::actors::Stance;
use crate::scene::effects::overshoot;
use crate::scene::view::is_ending;
use crate::scene::{Lettering, Mood, Scene, Sprite, View};
use crate::{Camera, Point, Rect, mix};

/// The size of a big player, beside a plain one's.
pub const BIG: f32 = 1.75;
/// Its least size as it throbs, before it shrinks.
const DEFLATED: f32 = 1.35;
const GROWTH_TICKS: f32 = 18.0;
/// A warning comes and goes in this time, which is twice a second.
const WARNING_PERIOD: f32 = 30.0;
/// How long one who is caught in a contest takes to vanish.
const VANISH_TICKS: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerLook {
    Plain,
    /// It is out of play, and does not show.
    Gone,
    /// It lies where it fell, and waits for a friend.
    Down,
    Big {
        /// It is about to shrink.
        ending: bool,
    },
    /// In capture, it is at home, and so a ghost.
    Guard(Mood),
}

impl View<'_> {
    pub fn player_look(&self, index: usize) -> PlayerLook {
        let game = self.game;
        if game.players().nth(index).is_some_and(|player| player.hidden) {
            return PlayerLook::Gone;
        }
        if let Some(capture) = game.capture().filter(|capture| !capture.thief[index]) {
            return PlayerLook::Guard(match capture.blue_ticks[index] {
                0 => Mood::Hunting,
                left if is_ending(game, left) && self.swell(WARNING_PERIOD) > 0.5 => Mood::Flashing,
                _ => Mood::Blue,
            });
        }
        let in_play = game.players().nth(index).is_some_and(|player| player.in_play);
        match (game.battle().map(|battle| battle.big_ticks[index]), game.phase()) {
            (Some(_), _) if !in_play => PlayerLook::Gone,
            (Some(left @ 1..), _) => PlayerLook::Big { ending: is_ending(game, left) },
            (_, Phase::Playing) if !in_play && game.player_count() > 1 => PlayerLook::Down,
            (_, Phase::Playing | Phase::Cleared { .. } | Phase::RoundOver { .. }) if !in_play => {
                PlayerLook::Gone
            }
            _ => PlayerLook::Plain,
        }
    }

    /// A player's size, beside a plain one's.
    pub(in crate::scene) fn player_scale(&self, index: usize) -> f32 {
        let latest = |kind| {
            let mut events = self.recent(kind, GROWTH_TICKS).filter(|_| !self.logic);
            events.find(|(event, ..)| event.player == Some(index)).map_or(1.0, |(.., age)| age)
        };
        match self.player_look(index) {
            PlayerLook::Big { ending: true } => BIG + (DEFLATED - BIG) * self.swell(WARNING_PERIOD),
            PlayerLook::Big { .. } => {
                DEFLATED + (BIG - DEFLATED) * overshoot(latest(Event::EnergizerEaten))
            }
            _ => 1.0,
        }
    }
}

/// One who lies on its back, dim, and cries out with its mouth so wide.
pub(in crate::scene) fn fallen(colour: Rgb, mouth: f32) -> Sprite {
    Sprite::gaping(Dir::Up, mouth).in_colour(Some(mix(colour, BLACK, 0.45)))
}

impl Scene<'_> {
    /// In a contest, one who is caught dies quickly, with no pause for it.
    pub(in crate::scene) fn knockouts(&mut self, view: &View, camera: Camera) {
        let goes_on = matches!(view.game.phase(), Phase::Playing | Phase::RoundOver { .. });
        if !(goes_on && view.has_badges() && view.game.setup().mode.is_contest()) || view.logic {
            return;
        }
        for (event, at, age) in view.recent(Event::PlayerHit, VANISH_TICKS) {
            let colour = event.player.and_then(|index| view.player_colour(index));
            self.in_maze(view, camera, Sprite::dying(age).in_colour(colour), at, Stance::PLAIN);
        }
    }

    /// A speech bubble over one who has fallen at `at`.
    pub(super) fn call_for_help(&mut self, at: Point, tile: f32, colour: Rgb) {
        let lettering = Lettering::new(0.62 * tile, self.skin.palette().floor);
        let (width, height) = (self.text_width("HELP!", lettering) + 0.7 * tile, 1.2 * tile);
        let bubble =
            self.kept_inside(Rect::around(at - Point::new(0.0, height / 2.0), width, height));
        self.plate(bubble.round().grown(1.0), 0.45 * tile + 1.0, BLACK);
        self.plate(bubble, 0.45 * tile, colour);
        self.text("HELP!", bubble.centre(), lettering);
    }

    /// The dots that a thief carries circle it, `turn` of the way round.
    pub(super) fn loot(&mut self, count: u32, at: Point, tile: f32, colour: Rgb, turn: f32) {
        const MOST_SHOWN: u32 = 10;
        let shown = count.min(MOST_SHOWN);
        for dot in 0..shown {
            let (sin, cos) = (TAU * (turn + dot as f32 / shown as f32)).sin_cos();
            let at = at + Point::new(cos, sin) * (0.98 * tile);
            let square = |side: f32| Rect::around(at.round(), side, side);
            let side = 2.0 * (0.17 * tile).round().max(1.0);
            self.plate(square(side + 2.0), side, BLACK);
            self.plate(square(side), side, colour);
        }
    }
}
