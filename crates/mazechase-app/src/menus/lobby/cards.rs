//! The row of seats. A seat's player looks the way that its holder steers, so each finds their own.

use egui::{Align2, Color32, Label, Rect, RichText, Stroke, Ui, UiBuilder, Vec2, pos2, vec2};
use mazechase_core::Dir;
use mazechase_play::input::{Action, Controls, Device, KeySet};
use mazechase_play::lobby::Lobby;
use mazechase_play::party::Seat;
use mazechase_play::saved::Settings;
use mazechase_render::Sprite;
use mazechase_render::seats::{TEAM_COLOURS, TEAM_NAMES, badge};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::input::hardware;
use mazechase_ui::theme;
use mazechase_ui::widgets::{self, Control, fitted_text};

/// The gap between two teams.
const BETWEEN_TEAMS: f32 = 14.0;
/// A lower card has no line for the way to leave it.
const TALL: f32 = 130.0;

pub(super) enum Chosen {
    Seat(usize),
    /// A toucher wants this seat.
    Join(usize),
    AddBot,
}

pub(super) fn show(
    ui: &mut Ui,
    lobby: &Lobby,
    settings: &Settings,
    controls: &Controls,
    graphics: &mut Graphics,
) -> Option<Chosen> {
    let (party, touch) = (lobby.party(settings), ui.input(|input| input.has_touch_screen()));
    let window = ui.ctx().content_rect();
    let height = match theme::is_low(ui.ctx()) {
        true => 52.0,
        false => (0.25 * window.height()).min(0.3 * window.width()).clamp(84.0, 190.0),
    };
    let mut order = Vec::from_iter(0..lobby.table().most_seats().max(party.seats().len()));
    let team = |seat| lobby.team(seat).map(|team| team as usize);
    order.sort_by_key(|&seat| team(seat));
    let (gap, parting) = (
        if theme::is_narrow(ui.ctx()) { 4.0 } else { 10.0 },
        team(0).map_or(0.0, |_| BETWEEN_TEAMS),
    );
    let (_, row) = ui.allocate_space(vec2(ui.available_width().max(0.0), height));
    let width = ((row.width() - parting + gap) / order.len() as f32 - gap).max(1.0);

    // Online, a phone is one person's, whose seat it has from the start.
    let is_shared = !lobby.is_online() || !theme::is_narrow(ui.ctx()) && !theme::is_low(ui.ctx());
    let (joins, mut chosen) = (touch && is_shared && lobby.free_side().is_some(), None);
    for (place, &index) in order.iter().enumerate() {
        let left = place as f32 * (width + gap) + team(index).unwrap_or(0) as f32 * parting;
        let rect = Rect::from_min_size(row.min + vec2(left, 0.0), vec2(width, height));
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(place).max_rect(rect));
        let words = match party.seats().get(index) {
            Some(seat) => Words::of(index, seat, lobby, settings, touch),
            None => Words::empty(joins, lobby.arranges()),
        };
        let team_name = team(index).map(|team| format!("{} team. ", TEAM_NAMES[team]));
        let spoken = format!("{}{}, {}", team_name.unwrap_or_default(), words.name, words.holder);
        let control =
            widgets::described_button(ui, rect.size(), &format!("Seat {}", index + 1), &spoken);
        let seat = party.seats().get(index);
        let held = seat.and_then(|seat| controls.direction_held(Some(seat.devices())));
        let is_taken =
            lobby.delay(index).is_some() || seat.is_some_and(|it| !it.devices().is_empty());
        Card { index, seat, is_taken, team: team(index), held, words }
            .paint(ui, &control, graphics);
        if control.response.clicked() {
            chosen = match seat {
                Some(seat) if joins && seat.is_open() && !lobby.is_online() => {
                    Some(Chosen::Join(index))
                }
                Some(_) => Some(Chosen::Seat(index)),
                None if joins => Some(Chosen::Join(index)),
                None => lobby.arranges().then_some(Chosen::AddBot),
            };
        }
    }
    let small = if row.width() < 320.0 { 12.0 } else { 13.0 };
    let (is_wrong, size) = (lobby.problem().is_some(), if height < TALL { small } else { 17.0 });
    let text = RichText::new(lobby.advice(settings, hardware(ui.ctx()))).font(theme::text(size));
    let text = text.color(if is_wrong { theme::RED } else { theme::CYAN });
    ui.vertical_centered(|ui| ui.add(Label::new(text).truncate()));
    ui.add_space(if height < TALL { -2.0 } else { 8.0 });
    chosen
}

struct Words {
    name: String,
    holder: String,
    more: String,
}

impl Words {
    fn of(index: usize, seat: &Seat, lobby: &Lobby, settings: &Settings, touch: bool) -> Self {
        let (keys, speed, delay) =
            (&settings.bindings, lobby.speed(index, settings), lobby.delay(index));
        let holder = match (seat.is_open(), delay) {
            (true, Some(delay)) => format!("You · {delay}"),
            (true, None) if touch => "Tap to join".to_owned(),
            (_, Some(delay)) if seat.is_local() => {
                format!("{} · {delay}", seat.occupant.name(keys))
            }
            (_, delay) => delay.unwrap_or_else(|| seat.occupant.name(keys)),
        };
        let more = match seat.devices().first() {
            Some(&Device::Keys(set)) if set != KeySet::One => {
                format!("{} leaves", keys.key_name(Action::NextGhost(set)))
            }
            Some(Device::Pad(_)) => "B leaves".to_owned(),
            _ => String::new(),
        };
        let holder = if speed == 100 { holder } else { format!("{holder} · {speed}%") };
        Self { name: seat.name.clone(), holder, more }
    }

    fn empty(joins: bool, adds: bool) -> Self {
        let holder = [(joins, "Tap to join"), (adds, "Add a bot")].into_iter().find(|it| it.0);
        let holder = holder.map_or("", |it| it.1).to_owned();
        Self { name: "Empty".to_owned(), holder, more: String::new() }
    }
}

struct Card<'a> {
    index: usize,
    seat: Option<&'a Seat>,
    /// Whether a person has it.
    is_taken: bool,
    team: Option<usize>,
    held: Option<Dir>,
    words: Words,
}

impl Card<'_> {
    fn paint(&self, ui: &Ui, control: &Control, graphics: &mut Graphics) {
        let (painter, rect) = (ui.painter(), control.rect);
        let rgb = self.team.map_or(badge(self.index).colour, |team| TEAM_COLOURS[team]);
        let colour = theme::colour(rgb);
        let lit = ui.ctx().animate_bool(control.response.id.with("lit"), self.is_taken);
        let lean = ui.ctx().animate_bool(control.response.id.with("held"), self.held.is_some());
        let ground = if self.seat.is_some() { theme::PANEL } else { theme::BACKGROUND };
        control.plate_of(painter, ground.lerp_to_gamma(colour, 0.03 + 0.14 * lit + 0.12 * lean));
        // A ring would pass for the focus.
        let bar = Rect::from_center_size(
            rect.center_bottom() - vec2(0.0, 1.5),
            vec2(lit * (rect.width() - 20.0), 3.0),
        );
        painter.rect_filled(bar, 1.5, colour.gamma_multiply(lit));

        let (inside, is_flat) = (rect.shrink(4.0), rect.height() < 70.0);
        let (picture, words) = match is_flat {
            true => inside
                .split_left_right_at_x(inside.left() + inside.height().min(0.36 * inside.width())),
            false => inside.split_top_bottom_at_fraction(0.55),
        };
        let tile = (picture.size().min_elem() / 2.3).min(36.0);
        let centre =
            picture.center() + vec2(0.0, if is_flat { 0.0 } else { 0.1 * picture.height() });
        if self.seat.is_some() {
            let (dx, dy) = self.held.map_or((0, 0), Dir::delta);
            let at = centre + vec2(dx as f32, dy as f32) * 0.2 * tile * lean;
            let player = Sprite::player(self.held.unwrap_or(Dir::Right)).in_colour(Some(rgb));
            graphics.sprite(painter, player, at, tile);
            let size = (0.36 * tile).max(8.0);
            graphics.sprite(
                painter,
                Sprite::Badge(self.index),
                rect.min + Vec2::splat(4.0 + size),
                size,
            );
        } else {
            let stroke =
                Stroke::new((tile / 10.0).max(1.5), theme::EDGE.lerp_to_gamma(colour, 0.35));
            painter.circle_stroke(centre, 0.75 * tile, stroke);
            for arm in [vec2(0.35 * tile, 0.0), vec2(0.0, 0.35 * tile)] {
                painter.line_segment([centre - arm, centre + arm], stroke);
            }
        }
        if let Some(team) = self.team.filter(|_| rect.width() > 130.0 && !is_flat) {
            let corner = pos2(inside.right() - 6.0, inside.top() + 6.0);
            painter.text(corner, Align2::RIGHT_TOP, TEAM_NAMES[team], theme::display(11.0), colour);
        }
        self.paint_words(
            ui,
            words,
            if self.seat.is_some() { colour } else { theme::DIM },
            rect.height() >= TALL,
        );
    }

    fn paint_words(&self, ui: &Ui, room: Rect, colour: Color32, is_tall: bool) {
        let Words { name, holder, more } = &self.words;
        let large = is_tall && room.width() > 110.0;
        let lines = [
            (name, if large { theme::display(18.0) } else { theme::text(14.0) }, colour),
            (
                holder,
                theme::text(if large { 16.0 } else { 12.0 }),
                if self.seat.is_some() { theme::TEXT } else { theme::DIM },
            ),
            (more, theme::text(12.0), theme::DIM),
        ];
        let count = if is_tall { 3 } else { 2 };
        let size = vec2(room.width(), room.height() / count as f32);
        for (line, (text, font, colour)) in lines.into_iter().take(count).enumerate() {
            let room = Rect::from_min_size(room.min + vec2(0.0, line as f32 * size.y), size);
            fitted_text(ui.painter(), room, Align2::CENTER_CENTER, text, font, colour);
        }
    }
}
