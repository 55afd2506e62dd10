//! What the editor shows of several players: their starts' numbers, and the teams' halves.

use egui::{Align2, Color32, Stroke, Vec2};
use mazechase_core::{Mode, Spot};
use mazechase_maze::edit::Area;
use mazechase_ui::theme;

use super::marks::{DETAILED, Marks};
use crate::modes::start_colour;
use crate::tools::{Tool, Toolbox};

impl Marks<'_> {
    /// In `capture`, each half is tinted in its team's colour, as far as the line.
    pub(super) fn halves(&self) {
        let mode @ Some(Mode::Capture) = self.document.details.mode else { return };
        let maze = self.rect(Area::of(self.document.blueprint()));
        let (left, right) = maze.split_left_right_at_fraction(0.5);
        for (team, half, edge) in [(0, left, left.right() - 1.0), (1, right, right.left() + 1.0)] {
            let colour = start_colour(mode, team);
            self.painter.rect_filled(half, 0.0, colour.gamma_multiply(0.06));
            self.painter.vline(edge, maze.y_range(), Stroke::new(2.0, colour));
        }
    }

    /// Numbers the marked starts, and shows faintly those that the game would find.
    pub(super) fn starts(&self, toolbox: &Toolbox, found: &[(usize, Spot)]) {
        let (mode, marked) = (self.document.details.mode, self.document.players());
        let size = self.board.tile().max(DETAILED);
        let number = |centre, player: usize, size: f32, ink: Color32| {
            self.painter.text(centre, Align2::CENTER_CENTER, player + 1, theme::text(size), ink);
        };
        for &(player, spot) in found {
            let (centre, ink) = (self.board.point(spot.pixel()), start_colour(mode, player));
            let (radius, edge) =
                ((size * 0.65).max(7.0), Stroke::new(1.0, ink.gamma_multiply(0.5)));
            self.painter.circle(centre, radius, theme::BACKGROUND.gamma_multiply(0.8), edge);
            number(centre, player, radius * 1.3, ink.gamma_multiply(0.65));
        }
        if marked.len() + found.len() == 1 {
            return;
        }
        for (player, spot) in marked.into_iter().enumerate() {
            let centre = self.board.point(spot.pixel());
            if toolbox.tool == Tool::Player && toolbox.player == player {
                self.painter.circle_stroke(centre, size * 1.1, Stroke::new(1.5, theme::TEXT));
            }
            let tag = centre + Vec2::splat(size * 0.5 + 3.0);
            self.painter.circle(tag, 7.5, start_colour(mode, player), (1.5, theme::BACKGROUND));
            number(tag, player, 11.0, theme::BACKGROUND);
        }
    }
}
