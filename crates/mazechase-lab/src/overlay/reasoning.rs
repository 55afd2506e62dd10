//! One ghost's thinking as a drawing: its path, its target, how it found that, and its next turn.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Pos2, Rect, Shape, Vec2};
use mazechase_core::{Decision, Dir, Game, Note, Pixel, Rating, Tile};
use mazechase_ui::theme;

use super::painter::{OverlayPainter, along, maze_rect};
use super::{GhostOverlay, words};

/// How far from a junction its exits' figures stand, in units.
const FIGURE_REACH: f32 = 1.55;

impl GhostOverlay<'_> {
    /// The decision whose target is drawn. The figures at its turn come from the same one.
    fn decision(&self) -> Option<&Decision> {
        self.forecast.map(words::shown)
    }

    /// Where the player is that it hunts.
    pub(super) fn prey(&self, game: &Game) -> Pixel {
        game.players().nth(game.ghost(self.index).prey).unwrap_or(game.player()).position
    }

    /// Each ghost keeps to a lane of its own, so that shared paths and targets all show.
    fn lane(&self, pen: &OverlayPainter) -> Vec2 {
        let lane = if self.is_focus { 0.0 } else { (self.index % 4) as f32 - 1.5 };
        Vec2::splat(lane * 0.17 * pen.board.tile().min(pen.unit))
    }
}

/// Scent, distances as the crow flies, waypoints, and a script's marks.
pub(super) fn ranges(pen: &OverlayPainter, subjects: &[GhostOverlay]) {
    let mut scented = 0;
    for subject in subjects.iter().rev() {
        let Some(forecast) = subject.forecast else { continue };
        let colour = subject.colour;
        for note in &forecast.now.notes {
            match note {
                // Ghosts share one scent, and laying it on twice would only bury the maze.
                Note::Scent(tiles) if tiles.len() > scented => {
                    tint(pen, &tiles[scented..], colour.gamma_multiply(0.24));
                    scented = tiles.len();
                }
                Note::Tiles(tiles) => tint(pen, tiles, colour.gamma_multiply(0.3)),
                &Note::Circle { centre, radius } => {
                    let (centre, radius) =
                        (pen.board.centre(centre), radius as f32 * pen.board.tile());
                    let round =
                        |step: u8| centre + Vec2::angled(TAU * f32::from(step) / 96.0) * radius;
                    pen.painter.circle_filled(centre, radius, colour.gamma_multiply(0.06));
                    pen.dashes(
                        &(0..=96).map(round).collect::<Vec<_>>(),
                        1.2,
                        colour.gamma_multiply(0.8),
                    );
                }
                Note::Tour(stops) => {
                    for (number, &stop) in (1..).zip(stops) {
                        let corner = Vec2::angled(TAU * (subject.index as f32 - 0.5) / 4.0);
                        let place = pen.board.centre(stop) + corner * 0.85 * pen.unit;
                        let is_next = forecast.now.choice.target == Some(stop);
                        let text = format!("#{number}");
                        if let Some(place) = pen.room_for_pill(place, corner, &text) {
                            pen.pill(place, &text, is_next, colour);
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

fn tint(pen: &OverlayPainter, tiles: &[Tile], colour: Color32) {
    let mut mesh = Mesh::default();
    for &tile in tiles.iter().filter(|&&tile| pen.game.maze().blueprint().is_floor(tile)) {
        mesh.add_colored_rect(pen.board.tile_rect(tile), colour);
    }
    pen.painter.add(mesh);
}

pub(super) fn path(pen: &OverlayPainter, subject: &GhostOverlay) {
    let Some(forecast) = subject.forecast else { return };
    let (board, lane) = (pen.board, subject.lane(pen));
    let actors = [pen.game.ghost(subject.index).position, subject.prey(pen.game)];
    let actors = actors.map(|actor| pen.actor(actor));
    let maze = maze_rect(board, pen.game).expand(0.3 * board.tile());
    // Cut into quarters of a tile, so that it can stop short of the actors and at a tunnel's mouth.
    let steps = forecast.path.windows(2).filter(|step| step[0].manhattan(step[1]) == 1);
    let quarters = steps.flat_map(|step| {
        let (from, to) = (board.centre(step[0]), board.centre(step[1]));
        [0.0, 0.25, 0.5, 0.75].map(|part| [from.lerp(to, part), from.lerp(to, part + 0.25)])
    });
    let is_clear = |point: &Pos2| {
        maze.contains(*point)
            && actors.iter().all(|actor| actor.distance(*point) > 0.8 * board.tile())
    };
    let mut stretches: Vec<Vec<Pos2>> = Vec::new();
    for [from, to] in quarters.filter(|ends| ends.iter().all(is_clear)) {
        match stretches.last_mut() {
            Some(stretch) if stretch[stretch.len() - 1].distance(from + lane) < 0.1 => {
                stretch.push(to + lane);
            }
            _ => stretches.push(vec![from + lane, to + lane]),
        }
    }
    let width = if subject.is_focus { 0.19 } else { 0.11 } * pen.unit;
    let end = stretches.last().and_then(|stretch| stretch.last_chunk::<2>().copied());
    for stretch in stretches {
        let weight = f32::from(subject.colour.a()) / 255.0;
        stretch.iter().step_by(4).for_each(|&at| pen.take(at, Vec2::splat(board.tile()), weight));
        pen.line(stretch, width, subject.colour);
    }
    if let Some([before, last]) = end {
        let forward = (last - before).normalized();
        pen.arrowhead(last + forward * width, forward, 3.0 * width + 1.0, subject.colour);
    }
}

/// The lines by which the target was worked out.
pub(super) fn construction(pen: &OverlayPainter, subject: &GhostOverlay) {
    for note in subject.decision().iter().flat_map(|decision| &decision.notes) {
        if let &Note::Line(from, to) = note {
            let ends = [from, to].map(|tile| pen.board.centre(tile));
            pen.dashes(&ends, 1.4, subject.colour);
            pen.painter.circle_filled(ends[1], 0.14 * pen.unit, subject.colour);
        }
    }
}

/// A target that is out of sight is marked at the edge, with an arrow toward it.
pub(super) fn target(pen: &OverlayPainter, subject: &GhostOverlay) {
    let Some(decision) = subject.decision() else { return };
    let Some(target) = decision.choice.target else { return };
    let (from, truly) = (pen.board.centre(decision.tile), pen.board.centre(target));
    if target == subject.prey(pen.game).tile() {
        let lane = if subject.is_focus { 0.0 } else { (subject.index % 4) as f32 };
        let radius = 0.95 * pen.board.tile() + 2.5 * lane;
        return pen.cross_hairs(pen.actor(subject.prey(pen.game)), radius, radius, subject.colour);
    }
    let room = pen.painter.clip_rect().shrink(1.1 * pen.unit);
    if !room.contains(truly) && !room.contains(from) {
        return;
    }
    let (way, in_sight) = (truly - from, room.clamp(truly) - from);
    let part = |axis: usize| if way[axis] == 0.0 { 1.0 } else { in_sight[axis] / way[axis] };
    let centre = from + way * part(0).min(part(1));
    pen.cross_hairs(centre, 0.42 * pen.unit, 0.19 * pen.unit, subject.colour);
    if centre.distance(truly) > pen.unit {
        let forward = way.normalized();
        pen.arrowhead(centre + forward * 1.1 * pen.unit, forward, 0.4 * pen.unit, subject.colour);
    }
    pen.take(centre, Vec2::splat(1.5 * pen.unit), 6.0);
}

/// The next junction, with each exit's figure. The winner's is filled.
pub(super) fn turn(pen: &OverlayPainter, subject: &GhostOverlay) {
    let Some(turn) = subject.forecast.and_then(|forecast| forecast.turn.as_ref()) else { return };
    let (board, colour) = (pen.board, subject.colour);
    let centre = board.centre(turn.tile);
    let reach = FIGURE_REACH * pen.unit.max(0.75 * board.tile());
    let by_chance = turn.possible.is_fork();
    if subject.is_focus && !by_chance {
        crow_lines(pen, turn);
    }
    let ghost = pen.actor(pen.game.ghost(subject.index).position);
    if ghost.distance(centre) > 0.9 * board.tile() {
        pen.painter.circle_filled(centre, 0.3 * pen.unit, theme::BACKGROUND);
        pen.ring(centre, 0.3 * pen.unit, 0.12 * pen.unit, colour);
    }
    pen.take(centre, Vec2::splat(2.0 * reach), 3.0);
    // The winner has the first pick of the room.
    let mut exits = Dir::ALL;
    exits.sort_by_key(|&dir| dir != turn.choice.exit);
    for dir in exits {
        let stretch = if dir.is_horizontal() { 1.15 } else { 0.95 };
        let place = centre + along(dir) * reach * stretch;
        let figure = words::rating(turn, dir).map(words::figure);
        let is_open = turn.exits.contains(dir);
        let text = match (is_open, figure) {
            (true, _) if by_chance && turn.possible.contains(dir) => "?".to_owned(),
            (true, Some(figure)) if !by_chance => figure,
            // A way that it would have preferred, had it been open.
            (false, Some(figure)) if subject.is_focus && words::is_missed(turn, dir) => figure,
            _ => continue,
        };
        let Some(place) = pen.room_for_pill(place, along(dir), &text) else { continue };
        if is_open {
            pen.pill(place, &text, !by_chance && dir == turn.choice.exit, colour);
        } else {
            pen.pill(place, &text, false, theme::DIM);
            let strike = Rect::from_center_size(place, Vec2::new(1.5, 0.6) * pen.unit);
            let ends = [strike.left_bottom(), strike.right_top()];
            pen.on_top(Shape::line_segment(ends, (1.5, theme::RED)));
        }
    }
}

/// The straight lines that the arcade's steering compares.
fn crow_lines(pen: &OverlayPainter, turn: &Decision) {
    let Some(target) = turn.choice.target else { return };
    for note in &turn.notes {
        if let &Note::Exit(exit, Rating::CrowFlies(_)) = note {
            let ends = [turn.tile.toward(exit, 1), target].map(|tile| pen.board.centre(tile));
            match exit == turn.choice.exit {
                true => pen.line(ends.into(), 1.3, theme::TEXT),
                false => pen.line(ends.into(), 1.0, theme::DIM.gamma_multiply(0.75)),
            }
        }
    }
}
