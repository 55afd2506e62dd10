//! The map itself: a corridor that winds from maze to maze, and scrolls along it.

use egui::scroll_area::{ScrollBarVisibility, ScrollSource};
use egui::style::ScrollAnimation;
use egui::{
    Align, Align2, Color32, CursorIcon, Painter, Pos2, Rect, Role, ScrollArea, Sense, Shadow,
    Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};
use mazechase_audio::Effect;
use mazechase_maze::Document;
use mazechase_render::Sprite;
use mazechase_sim::campaign::{self, Level, Medal};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::input::main_direction;
use mazechase_ui::{theme, widgets};

use super::Journey;
use super::trail::{MEDAL_ROOM, PADDING, Trail};
use crate::medal::paint_medal;

/// The corridor's width as a share of a picture's, and its points for each dot.
const CORRIDOR: f32 = 0.18;
const POINTS_A_DOT: usize = 3;

#[derive(Default)]
pub(super) struct Map {
    /// The size at which it was last shown. At a new one, it jumps to the chosen maze.
    size: Vec2,
    reveal: bool,
}

impl Map {
    /// Has the next frame scroll to the chosen maze. A click does not, as its maze must stay put.
    pub fn reveal_chosen(&mut self) {
        self.reveal = true;
    }

    /// Returns the level that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        journey: &Journey,
        graphics: &mut Graphics,
    ) -> Option<&'static Level> {
        let mut ui = ui.new_child(UiBuilder::new().id_salt("map").max_rect(room));
        ui.set_clip_rect(room);
        ui.style_mut().always_scroll_the_only_direction = true;
        let trail = Trail::new(journey.mazes, room.size());
        let chosen = trail.stops[journey.chosen.number as usize - 1];
        let mut area = ScrollArea::new([!trail.leads_down, trail.leads_down])
            .scroll_source(ScrollSource::ALL)
            .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
        if std::mem::replace(&mut self.size, room.size()) != room.size() {
            let offset = chosen.center().to_vec2() - room.size() / 2.0;
            area = area.scroll_offset(offset.min(trail.size - room.size()).max(Vec2::ZERO));
        }
        let shown = area.show(&mut ui, |ui| {
            let (_, whole) = ui.allocate_space(trail.size.max(Vec2::ZERO));
            let origin = whole.min.to_vec2();
            if std::mem::take(&mut self.reveal) {
                let glide = ScrollAnimation::duration(0.2);
                ui.scroll_to_rect_animation(chosen.translate(origin), Some(Align::Center), glide);
            }
            paint_corridor(ui.painter(), &trail, origin, journey, graphics);
            let mut clicked = None;
            for (level, stop) in campaign::levels().iter().zip(&trail.stops) {
                if show_stop(ui, stop.translate(origin), level, journey, graphics) {
                    clicked = Some(level);
                }
            }
            clicked
        });
        shown.inner
    }
}

fn wall_colour(maze: &Document) -> Color32 {
    maze.details.colours.wall.map_or(theme::LINE, theme::colour)
}

/// The part that has been travelled is lit and eaten bare. The player waits before the next maze.
fn paint_corridor(
    painter: &Painter,
    trail: &Trail,
    origin: Vec2,
    journey: &Journey,
    graphics: &mut Graphics,
) {
    for (index, level) in campaign::levels().iter().enumerate() {
        let width = trail.side * CORRIDOR;
        let way = Vec::from_iter(trail.way_to(index, width / 4.0).iter().map(|&it| it + origin));
        if !painter.clip_rect().intersects(Rect::from_points(&way).expand(width)) {
            continue;
        }
        let open = journey.progress.is_open(level);
        let wall = if open { wall_colour(journey.maze(level)) } else { theme::EDGE };
        if open {
            painter.line(way.clone(), Stroke::new(width + 11.0, wall.gamma_multiply(0.1)));
        }
        painter.line(way.clone(), Stroke::new(width + 4.0, wall));
        painter.line(way.clone(), Stroke::new(width, theme::BACKGROUND));

        let is_next = open && !journey.progress.medals(level).contains(&Medal::Clear);
        let middle = way.len() / 2;
        let eaten = if is_next {
            middle + POINTS_A_DOT
        } else if open {
            way.len()
        } else {
            0
        };
        for &dot in way.iter().skip(eaten).step_by(POINTS_A_DOT) {
            painter.circle_filled(dot, width / 9.0, if open { theme::TEXT } else { theme::DIM });
        }
        if is_next && let Some(&[at, ahead]) = way[middle..].first_chunk() {
            let player = Sprite::gaping(main_direction(ahead - at), 0.8);
            graphics.sprite(painter, player, at, width * 0.72);
        }
    }
}

/// A maze's picture over its medals. Says whether it was clicked.
fn show_stop(
    ui: &Ui,
    rect: Rect,
    level: &Level,
    journey: &Journey,
    graphics: &mut Graphics,
) -> bool {
    let (maze, open) = (journey.maze(level), journey.progress.is_open(level));
    let chosen = level.number == journey.chosen.number;
    // It takes no focus: the arrows choose a maze while that stays on Play.
    let response = ui.interact(rect, ui.scope_id().with(level.number), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, maze.title()));
    if response.clicked() {
        widgets::cue(ui.ctx(), Effect::MenuSelect);
    }
    if !ui.is_rect_visible(rect.expand(16.0)) {
        return false;
    }

    let painter = ui.painter();
    let edge = match (chosen, response.hovered(), open) {
        (true, ..) => Stroke::new(3.0, theme::FOCUS),
        (_, true, _) => Stroke::new(2.0, theme::TEXT),
        (_, _, true) => Stroke::new(2.0, wall_colour(maze)),
        _ => Stroke::new(1.5, theme::EDGE),
    };
    if chosen || open {
        let color = edge.color.gamma_multiply(if chosen { 0.55 } else { 0.18 });
        painter.add(Shadow { blur: 22, spread: 2, color, ..Shadow::NONE }.as_shape(rect, 12));
    }
    let floor = maze.details.colours.floor.map_or(theme::BACKGROUND, theme::colour);
    painter.rect_filled(rect, 12.0, floor);
    let (picture, shelf) = rect.split_top_bottom_at_y(rect.bottom() - MEDAL_ROOM);
    graphics.thumbnail(painter, picture.shrink(PADDING), maze);
    let radius = (rect.width() * 0.095).min(8.5);
    for (place, goal) in (-1i8..).zip(journey.goals(level)) {
        let centre = shelf.center() + vec2(f32::from(place) * radius * 2.9, -4.0);
        paint_medal(painter, centre, radius, &goal);
    }
    if !open {
        painter.rect_filled(rect, 12.0, theme::BACKGROUND.gamma_multiply(0.62));
        paint_padlock(painter, picture.center());
    }
    painter.rect_stroke(rect, 12.0, edge, StrokeKind::Inside);
    paint_number(painter, rect.min + Vec2::splat(2.0), level.number, edge.color);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn paint_number(painter: &Painter, centre: Pos2, number: u32, colour: Color32) {
    painter.circle_filled(centre, 11.0, colour);
    let ink = if colour == theme::EDGE { theme::DIM } else { theme::BACKGROUND };
    painter.text(centre, Align2::CENTER_CENTER, number, theme::display(11.0), ink);
}

fn paint_padlock(painter: &Painter, centre: Pos2) {
    painter.circle_filled(centre, 16.0, theme::BACKGROUND.gamma_multiply(0.9));
    painter.circle_stroke(centre - vec2(0.0, 4.0), 4.0, Stroke::new(2.0, theme::DIM));
    let body = Rect::from_center_size(centre + vec2(0.0, 3.0), vec2(15.0, 11.0));
    painter.rect_filled(body, 2.5, theme::DIM);
}
