//! Capture's two halves, each in its team's colour, and the line between them.

use mazechase_core::{Rgb, Team};

use crate::colour::WHITE;
use crate::scene::Scene;
use crate::seats::TEAM_COLOURS;
use crate::{Point, Rect, Rgba, mix};

pub fn team_colour(team: Team) -> Rgb {
    TEAM_COLOURS[team as usize]
}

/// The colour of the food that a team defends.
pub fn dot_colour(team: Team) -> Rgb {
    mix(team_colour(team), WHITE, 0.45)
}

/// A team's half of a field.
pub fn half(field: Rect, team: Team) -> Rect {
    match team {
        Team::Left => Rect { right: field.centre().x, ..field },
        Team::Right => Rect { left: field.centre().x, ..field },
    }
}

impl Scene<'_> {
    /// Tints the floor of each half of a field, and draws the line.
    pub(in crate::scene) fn territories(&mut self, field: Rect, tile: f32) {
        for team in Team::ALL {
            self.fill(half(field, team), Rgba::from(team_colour(team)).faded(0.05));
        }
        let (width, colour) = (2.0 * (tile / 16.0).round().max(1.0), self.skin.palette().text);
        for dash in 0..(field.height() / tile).round() as u32 {
            let at = Point::new(field.centre().x.round(), field.top + (dash as f32 + 0.5) * tile);
            self.fill(Rect::around(at, width, 0.56 * tile), Rgba::from(colour).faded(0.75));
        }
    }
}
