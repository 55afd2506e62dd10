//! The palette: the tools, and under them whatever goes with the one in hand.

use egui::{
    Align2, Color32, Key, Painter, Pos2, Rect, Response, RichText, Role, Sense, Ui, Vec2,
    WidgetInfo, vec2,
};
use mazechase_core::{Dir, Exits};
use mazechase_maze::edit::{Area, Axis, Edit};
use mazechase_ui::services::Services;
use mazechase_ui::theme;
use mazechase_ui::widgets::{chip, control, sideways_drag};

use crate::buttons::pressed_if;
use crate::tools::{Pen, Tool};
use crate::{Editor, icons};

const BUTTON: f32 = 37.0;
const GAP: f32 = 4.0;
/// Room for four buttons, and the panel's margins.
pub const WIDTH: f32 = 4.0 * BUTTON + 3.0 * GAP + 18.0;

/// A square button with a picture, and its key in the corner.
fn picture_button(
    ui: &mut Ui,
    label: &str,
    key: Option<Key>,
    lit: Option<Color32>,
    picture: impl FnOnce(&Painter, Pos2),
) -> Response {
    let (control, chosen) = (control(ui, Vec2::splat(BUTTON), Role::Button, label), lit.is_some());
    control.response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, label));
    let painter = ui.painter();
    control
        .plate_of(painter, lit.map_or(theme::RAISED, |lit| lit.lerp_to_gamma(theme::RAISED, 0.4)));
    let key = key.filter(|_| !ui.input(|input| input.has_touch_screen()));
    picture(painter, control.rect.center() - Vec2::splat(if key.is_some() { 2.0 } else { 0.0 }));
    let Some(key) = key else { return control.response.on_hover_text(label) };
    let corner = control.rect.right_bottom() - vec2(3.5, 1.5);
    painter.text(corner, Align2::RIGHT_BOTTOM, key.name(), theme::text(8.5), theme::DIM);
    control.response.on_hover_text(format!("{label} ({})", key.name()))
}

fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(2.0);
    ui.label(RichText::new(text).font(theme::display(11.0)).color(theme::PINK));
}

/// The sixteen pieces, in the order in which they would join up as a little maze.
fn pieces() -> impl Iterator<Item = Exits> {
    let sides = |first: Dir, last: Dir| [vec![last], vec![first, last], vec![first], vec![]];
    let rows = sides(Dir::Up, Dir::Down).into_iter();
    rows.flat_map(move |down| {
        sides(Dir::Left, Dir::Right).map(|across| down.iter().chain(&across).copied().collect())
    })
}

impl Editor {
    pub(super) fn palette(&mut self, ui: &mut Ui, services: &mut Services) {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.horizontal_wrapped(|ui| self.tools(ui, services));
        match self.hand.tool {
            tool if tool.follows_guides() => {
                caption(ui, "Pieces");
                ui.horizontal_wrapped(|ui| self.pieces(ui));
            }
            Tool::Ink(_) => {
                caption(ui, "Draw with");
                ui.horizontal_wrapped(|ui| self.pens(ui));
            }
            Tool::Select | Tool::Paste => {
                caption(ui, "Selection");
                ui.horizontal_wrapped(|ui| self.selection_buttons(ui));
            }
            _ => {}
        }
        caption(ui, "Whole maze");
        ui.horizontal_wrapped(|ui| {
            if chip(ui, "Fill dots", false).on_hover_text("Dots in every corridor (L)").clicked() {
                self.work.step(Edit::FillWithDots);
            }
            if chip(ui, "Clear", false)
                .on_hover_text("Back to solid wall. Undo brings it back.")
                .clicked()
            {
                self.work.step(Edit::Clear(Area::of(self.document().blueprint())));
            }
        });
    }

    fn tools(&mut self, ui: &mut Ui, services: &mut Services) {
        let hand = &mut self.hand;
        for (tool, key) in Tool::ALL {
            let chosen = hand.tool.is(tool);
            let shown = if chosen { hand.tool } else { tool };
            let picture = |painter: &Painter, centre| {
                icons::tool(painter, &mut services.graphics, centre, shown)
            };
            if picture_button(ui, tool.words().0, Some(key), chosen.then_some(theme::LINE), picture)
                .clicked()
            {
                hand.take(tool);
            }
        }
        for (axis, label, key, on) in [
            (Axis::LeftRight, "Mirror left and right", Key::X, &mut hand.mirror.left_right),
            (Axis::TopBottom, "Mirror top and bottom", Key::Y, &mut hand.mirror.top_bottom),
        ] {
            *on ^= picture_button(
                ui,
                label,
                Some(key),
                on.then_some(theme::PINK),
                |painter, centre| icons::mirror(painter, centre, axis),
            )
            .clicked();
        }
    }

    fn pieces(&mut self, ui: &mut Ui) {
        for exits in pieces() {
            let names: Vec<&str> = exits.iter().map(Dir::name).collect();
            let label = format!(
                "Piece: {}",
                if exits.is_empty() { "solid".to_owned() } else { names.join(", ") }
            );
            let picture = |painter: &Painter, centre| {
                icons::piece(painter, Rect::from_center_size(centre, Vec2::splat(27.0)), exits)
            };
            let chosen = self.hand.tool == Tool::Piece(exits);
            let response = picture_button(ui, &label, None, chosen.then_some(theme::LINE), picture);
            // On a touch screen, a drag up or down scrolls the palette.
            let carried = match ui.input(|input| input.has_touch_screen()) {
                true => sideways_drag(&response),
                false => response.interact(Sense::DRAG).drag_started(),
            };
            if response.clicked() || carried {
                self.hand.take(Tool::Piece(exits));
            }
            self.hand.carrying |= carried;
        }
    }

    fn pens(&mut self, ui: &mut Ui) {
        for (pen, label, key) in Pen::ALL {
            let picture = |painter: &Painter, centre| icons::pen(painter, centre, pen);
            if picture_button(
                ui,
                label,
                Some(key),
                (self.hand.pen == pen).then_some(theme::LINE),
                picture,
            )
            .clicked()
            {
                self.hand.pen = pen;
            }
        }
    }

    fn selection_buttons(&mut self, ui: &mut Ui) {
        let selected = self.hand.selection.is_some();
        if pressed_if(ui, true, "Copy") {
            self.copy(ui.ctx());
        }
        if pressed_if(ui, self.hand.clip.is_some(), "Paste") {
            self.hand.take(Tool::Paste);
        }
        if pressed_if(ui, selected, "Cut") {
            self.copy(ui.ctx());
            self.delete_selection();
        }
        if pressed_if(ui, selected, "Delete") {
            self.delete_selection();
        }
        for (axis, label) in
            [(Axis::LeftRight, "Flip left-right"), (Axis::TopBottom, "Flip top-bottom")]
        {
            if pressed_if(ui, true, label) {
                self.work.step(Edit::Flip { area: self.selection_or_all(), axis });
            }
        }
    }
}
