//! A strip of three small scenes that teaches a mode at a glance.

use mazechase_core::Dir::{Left, Right};
use mazechase_core::{Dir, Mode, Team};

use self::Prop::*;
use super::{BIG, STORM_COLOUR, dot_colour, fallen, half, team_colour};
use crate::colour::WHITE;
use crate::scene::{Lettering, Mood, Scene, Sprite};
use crate::skin::Item;
use crate::{Point, Rect, Rgba, mix, seats};

/// The size of a panel's stage, in tiles.
const STAGE: Point = Point::new(7.0, 5.0);

/// A thing on the stage. The numbers are seats.
#[derive(Clone, Copy)]
pub enum Prop {
    Dot,
    Energizer,
    Player(usize, Dir),
    Big(usize),
    Fallen(usize),
    Shielded(usize),
    /// The computer's.
    Ghost(Dir),
    Steered(usize),
    Blue,
    Follower,
    Sleeper,
    /// It fills the corridor as far as its place.
    Storm,
    /// With the dots that it carries.
    Thief(usize, Dir, u32),
    Guard(usize),
    Points(&'static str),
}

/// Two lines of words, and props along a corridor, each so many tiles from its middle.
pub type Panel = ([&'static str; 2], &'static [(f32, Prop)]);

/// What a mode's picture shows, for a front end that draws it in its own way.
#[rustfmt::skip]
pub fn panels(mode: Mode) -> [Panel; 3] {
    match mode {
        Mode::Solo => [
            (["Eat every", "dot"], &[(-2.0, Player(0, Right)), (0.0, Dot), (1.0, Dot), (2.0, Dot)]),
            (["Keep clear of", "the ghosts"], &[(-1.5, Ghost(Right)), (1.5, Player(0, Right))]),
            (["Power up and", "eat them"], &[(-2.2, Player(0, Right)), (-0.4, Energizer), (2.0, Blue)]),
        ],
        Mode::Coop => [
            (["Clear the maze", "together"], &[(-2.2, Player(0, Right)), (-0.8, Dot), (0.0, Dot), (0.8, Dot), (2.2, Player(1, Left))]),
            (["Caught? Wait", "for a friend"], &[(-0.3, Fallen(1)), (2.1, Ghost(Right))]),
            (["A touch gets", "you back up"], &[(-1.2, Player(0, Right)), (0.8, Shielded(1))]),
        ],
        Mode::Rush => [
            (["Wake ghosts", "into a train"], &[(-2.4, Follower), (-1.4, Follower), (0.4, Player(0, Right)), (2.3, Sleeper)]),
            (["Power up and", "eat the train"], &[(-2.3, Player(1, Right)), (-0.8, Energizer), (2.4, Blue), (1.0, Blue)]),
            (["Touch a friend", "who is down"], &[(-1.8, Player(0, Right)), (1.2, Fallen(1))]),
        ],
        Mode::Battle => [
            (["Power up", "to grow big"], &[(-2.0, Player(0, Right)), (-0.5, Dot), (0.5, Dot), (2.0, Energizer)]),
            (["Eat ghosts", "and rivals"], &[(1.7, Player(1, Right)), (-1.2, Big(0))]),
            (["Flee the storm.", "Last alive wins"], &[(-0.3, Storm), (1.5, Player(0, Right))]),
        ],
        Mode::Capture => [
            (["Cross the line", "and take dots"], &[(1.0, Thief(0, Right, 0)), (2.2, Dot), (2.9, Dot)]),
            (["Bring them", "home to score"], &[(1.4, Thief(0, Left, 5)), (-1.8, Points("+5"))]),
            (["At home you", "catch thieves"], &[(-2.4, Guard(0)), (-0.75, Thief(1, Right, 0))]),
        ],
        Mode::Versus => [
            (["One of you", "runs for points"], &[(-2.0, Player(0, Right)), (0.0, Dot), (1.0, Dot), (2.0, Dot)]),
            (["The others", "steer ghosts"], &[(-2.3, Steered(2)), (-0.4, Steered(1)), (2.2, Player(0, Right))]),
            (["Take turns.", "Top score wins"], &[(-1.5, Steered(0)), (1.5, Player(1, Right))]),
        ],
    }
}

impl Scene<'_> {
    /// Fills the scene's area with a mode's picture. It is best about 2.5 times as wide as tall.
    pub fn explainer(&mut self, mode: Mode) {
        let (area, palette) = (self.area, self.skin.palette());
        let gap = (0.015 * area.width()).round();
        let width = (area.width() - 2.0 * gap) / 3.0;
        let tile = (width / STAGE.x).min(area.height() / (STAGE.y + 2.6)).floor().max(1.0);
        let height = area.height().min((STAGE.y + 3.6) * tile);
        let lettering = Lettering::new(0.72 * tile, palette.text).prose();
        let lines = panels(mode).into_iter().flat_map(|(words, _)| words);
        let widest = lines.max_by_key(|line| self.text_width(line, lettering) as u32).unwrap_or("");
        let lettering = self.sized_for(widest, 0.92 * width, lettering);
        for (place, (words, props)) in (0_u8..).zip(panels(mode)) {
            let corner = Point::new(
                area.left + f32::from(place) * (width + gap),
                area.centre().y - height / 2.0,
            );
            let card = Rect::at(corner, width, height).round();
            self.plate(card, 0.6 * tile, mix(palette.floor, palette.wall, 0.45));
            self.plate(card.grown(-1.0), 0.6 * tile - 1.0, palette.floor);
            let top = card.centre().y - (STAGE.y + 2.6) * tile / 2.0;
            let middle = Point::new(card.centre().x, top + 3.3 * tile).round();
            self.clipped(card.grown(-1.0), |scene| scene.stage(mode, props, middle, tile));
            let step = Lettering::new(0.7 * tile, palette.label);
            self.text(
                &(place + 1).to_string(),
                card.point(0.0, 0.0) + Point::new(0.8, 0.9) * tile,
                step,
            );
            for (down, line) in [5.5, 6.7].into_iter().zip(words) {
                self.text(line, Point::new(middle.x, top + down * tile), lettering);
            }
        }
    }

    /// A corridor across all that shows, with its props.
    fn stage(&mut self, mode: Mode, props: &[(f32, Prop)], middle: Point, tile: f32) {
        let palette = self.skin.palette();
        let corridor = Rect::around(middle, self.clip.width() + 2.0, 2.0 * tile);
        let has_teams = mode == Mode::Capture;
        if has_teams {
            self.territories(corridor, tile);
        }
        for team in Team::ALL {
            let colour = if has_teams { team_colour(team) } else { palette.wall };
            let (side, line) = (half(corridor, team), (0.12 * tile).round().max(1.0));
            self.fill(Rect { top: side.top - line, bottom: side.top, ..side }, colour);
            self.fill(Rect { top: side.bottom, bottom: side.bottom + line, ..side }, colour);
        }
        let dot = if has_teams { dot_colour(Team::Right) } else { palette.dot };
        for &(across, prop) in props {
            let at = middle + Point::new(across * tile, 0.0);
            match prop {
                Dot => {
                    let slot = self.item(Item::Dot, Right, dot, tile);
                    self.stamp(slot, at, 2.0 * tile, Rgba::WHITE);
                }
                Storm => self.clipped(Rect { right: at.x, ..corridor }, |scene| {
                    let tint = mix(palette.floor, STORM_COLOUR, 0.58);
                    for step in 0..=(corridor.width() / tile) as u32 {
                        let at = middle - Point::new(step as f32 * tile, 0.0);
                        scene.stripes(Rect::around(at, tile, tile).round(), 0.5, tint);
                    }
                }),
                Points(words) => _ = self.text(words, at, Lettering::new(tile, WHITE)),
                _ => self.prop(prop, at, tile),
            }
        }
    }

    fn prop(&mut self, prop: Prop, at: Point, tile: f32) {
        let own = |seat| Some(seats::badge(seat).colour);
        let team = |seat| Some(team_colour(Team::of(seat)));
        let (sprite, seat) = match prop {
            Player(seat, facing) => (Sprite::player(facing).in_colour(own(seat)), Some(seat)),
            Big(seat) | Shielded(seat) => (Sprite::player(Right).in_colour(own(seat)), Some(seat)),
            Fallen(seat) => (fallen(seats::badge(seat).colour, 0.6), Some(seat)),
            Thief(seat, facing, _) => (Sprite::player(facing).in_colour(team(seat)), Some(seat)),
            Guard(seat) => (Sprite::ghost(0, team(seat), Right), Some(seat)),
            Steered(seat) => (Sprite::ghost(seat, own(seat), Right), Some(seat)),
            Ghost(facing) => (Sprite::ghost(0, None, facing), None),
            Blue => (
                Sprite::Ghost {
                    index: 0,
                    colour: None,
                    mood: Mood::Blue,
                    facing: Right,
                    stride: 0.0,
                },
                None,
            ),
            Follower => (Sprite::Follower { tint: WHITE, facing: Right, stride: 0.0 }, None),
            Sleeper => (Sprite::Sleeper, None),
            Energizer => (Sprite::Energizer, None),
            Dot | Storm | Points(_) => return,
        };
        let size = if matches!(prop, Big(_)) { BIG * tile } else { tile };
        self.actor(sprite, at, size);
        match prop {
            Shielded(_) => self.shield(at, tile),
            Thief(seat, _, carried) => {
                self.loot(carried, at, tile, dot_colour(Team::of(seat).other()), 0.05)
            }
            Sleeper => self.sprite(Sprite::Snore, at + Point::new(0.6, -0.8) * tile, tile),
            _ => {}
        }
        let Some(seat) = seat else { return };
        let badge = self.wear_badge(seat, at, 0.72 * size, tile);
        if let Fallen(_) = prop {
            self.call_for_help(
                badge - Point::new(0.0, 0.6 * tile),
                tile,
                seats::badge(seat).colour,
            );
        }
    }
}
