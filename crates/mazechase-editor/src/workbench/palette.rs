//! The palette: the tools, and under them whatever goes with the current one.

use egui::{
    Align2, Color32, Key, Painter, Pos2, Rect, RectAlign, Response, RichText, Role, Sense, Tooltip,
    Ui, Vec2, WidgetInfo, vec2,
};
use mazechase_core::{Dir, Exits, Leg, MAX_PLAYERS};
use mazechase_maze::Document;
use mazechase_maze::edit::{Area, Axis, Edit};
use mazechase_ui::graphics::Graphics;
use mazechase_ui::theme;
use mazechase_ui::widgets::{chip, control, pressed_if, sideways_drag};

use crate::command::{BenchCommand, Command};
use crate::icons;
use crate::modes::start_colour;
use crate::tools::{Pen, Tool, Toolbox};

const BUTTON: f32 = 37.0;
const GAP: f32 = 4.0;
const LONG_PRESS_SECONDS: f64 = 0.4;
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
    if is_long_pressed(&control.response) {
        // The hand hides whatever is below the finger.
        let mut tooltip = Tooltip::for_widget(&control.response);
        tooltip.popup = tooltip.popup.align(RectAlign::TOP).gap(12.0);
        tooltip.show(|ui| ui.label(label));
        return control.response;
    }
    let Some(key) = key else { return control.response.on_hover_text(label) };
    let corner = control.rect.right_bottom() - vec2(3.5, 1.5);
    painter.text(corner, Align2::RIGHT_BOTTOM, key.name(), theme::text(8.5), theme::DIM);
    control.response.on_hover_text(format!("{label} ({})", key.name()))
}

/// egui shows no tooltip for this, since it takes a finger on a scrolling panel to be dragging that.
fn is_long_pressed(button: &Response) -> bool {
    let held = button.ctx.input(|input| {
        let resting = input.any_touches() && !input.pointer.is_decidedly_dragging();
        input.pointer.press_start_time().filter(|_| resting).map(|start| input.time - start)
    });
    let Some(held) = held.filter(|_| button.is_pointer_button_down_on()) else { return false };
    button.ctx.request_repaint();
    held > LONG_PRESS_SECONDS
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

/// A choice of tool changes `toolbox` at once. What changes the maze is returned.
pub fn show(
    ui: &mut Ui,
    toolbox: &mut Toolbox,
    maze: &Document,
    graphics: &mut Graphics,
) -> Vec<Command> {
    let mut commands = Vec::new();
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ui.horizontal_wrapped(|ui| tool_buttons(ui, toolbox, graphics));
    match toolbox.tool {
        tool if tool.follows_guides() => {
            caption(ui, "Pieces");
            ui.horizontal_wrapped(|ui| piece_buttons(ui, toolbox));
        }
        Tool::Ink(_) => {
            caption(ui, "Draw with");
            ui.horizontal_wrapped(|ui| pen_buttons(ui, toolbox));
        }
        Tool::Player => {
            caption(ui, "Start");
            ui.horizontal_wrapped(|ui| commands.extend(start_buttons(ui, toolbox, maze)));
        }
        Tool::Fruit | Tool::FruitRoute(..) => {
            caption(ui, "Sequel's routes");
            ui.horizontal_wrapped(|ui| route_buttons(ui, toolbox, maze));
        }
        Tool::Select | Tool::Paste => {
            caption(ui, "Selection");
            ui.horizontal_wrapped(|ui| commands.extend(selection_buttons(ui, toolbox)));
        }
        _ => {}
    }
    caption(ui, "Whole maze");
    ui.horizontal_wrapped(|ui| {
        if chip(ui, "Fill dots", false).on_hover_text("Dots in every corridor (L)").clicked() {
            commands.push(Edit::FillWithDots.into());
        }
        let clear = chip(ui, "Clear", false);
        if clear.on_hover_text("Back to solid wall. Undo brings it back.").clicked() {
            commands.push(Edit::Clear(Area::of(maze.blueprint())).into());
        }
    });
    commands
}

fn tool_buttons(ui: &mut Ui, toolbox: &mut Toolbox, graphics: &mut Graphics) {
    for (tool, key) in Tool::ALL {
        let chosen = toolbox.tool.is(tool);
        let shown = if chosen { toolbox.tool } else { tool };
        let picture = |painter: &Painter, centre| icons::tool(painter, graphics, centre, shown);
        if picture_button(ui, tool.words().0, Some(key), chosen.then_some(theme::LINE), picture)
            .clicked()
        {
            toolbox.select(tool);
        }
    }
    for (axis, label, key, on) in [
        (Axis::LeftRight, "Mirror left and right", Key::X, &mut toolbox.mirror.left_right),
        (Axis::TopBottom, "Mirror top and bottom", Key::Y, &mut toolbox.mirror.top_bottom),
    ] {
        *on ^=
            picture_button(ui, label, Some(key), on.then_some(theme::PINK), |painter, centre| {
                icons::mirror(painter, centre, axis)
            })
            .clicked();
    }
}

fn piece_buttons(ui: &mut Ui, toolbox: &mut Toolbox) {
    for exits in pieces() {
        let names: Vec<&str> = exits.iter().map(Dir::name).collect();
        let label = format!(
            "Piece: {}",
            if exits.is_empty() { "solid".to_owned() } else { names.join(", ") }
        );
        let picture = |painter: &Painter, centre| {
            icons::piece(painter, Rect::from_center_size(centre, Vec2::splat(27.0)), exits)
        };
        let chosen = toolbox.tool == Tool::Piece(exits);
        let response = picture_button(ui, &label, None, chosen.then_some(theme::LINE), picture);
        // On a touch screen, a drag up or down scrolls the palette.
        let carried = match ui.input(|input| input.has_touch_screen()) {
            true => sideways_drag(&response),
            false => response.interact(Sense::DRAG).drag_started(),
        };
        if response.clicked() || carried {
            toolbox.select(Tool::Piece(exits));
        }
        toolbox.carrying |= carried;
    }
}

fn pen_buttons(ui: &mut Ui, toolbox: &mut Toolbox) {
    for (pen, label, key) in Pen::ALL {
        let picture = |painter: &Painter, centre| icons::pen(painter, centre, pen);
        if picture_button(
            ui,
            label,
            Some(key),
            (toolbox.pen == pen).then_some(theme::LINE),
            picture,
        )
        .clicked()
        {
            toolbox.pen = pen;
        }
    }
}

/// A start that is not marked is hollow.
fn start_buttons(ui: &mut Ui, toolbox: &mut Toolbox, maze: &Document) -> Option<Command> {
    let marked = maze.players().len();
    for player in 0..MAX_PLAYERS {
        let picture = |painter: &Painter, centre| {
            let colour = start_colour(maze.details.mode, player);
            number_disc(painter, centre, player + 1, colour, player < marked);
        };
        let lit = (toolbox.player == player).then_some(theme::LINE);
        if picture_button(ui, &format!("Start {}", player + 1), None, lit, picture).clicked() {
            toolbox.player = player;
        }
    }
    pressed_if(ui, toolbox.player < marked, "Remove").then_some(BenchCommand::Delete.into())
}

/// The legs of fruit's tour, and the chosen leg's routes. The hollow one starts another.
fn route_buttons(ui: &mut Ui, toolbox: &mut Toolbox, maze: &Document) {
    const NAMES: [&str; 3] = ["Way in", "Lap", "Way out"];
    for (leg, name) in Leg::ALL.into_iter().zip(NAMES) {
        let is_chosen = matches!(toolbox.tool, Tool::FruitRoute(chosen, _) if chosen == leg);
        if chip(ui, name, is_chosen).clicked() {
            toolbox.select(if is_chosen { Tool::Fruit } else { Tool::FruitRoute(leg, 0) });
        }
    }
    let Tool::FruitRoute(leg @ (Leg::In | Leg::Out), chosen) = toolbox.tool else { return };
    let marked = maze.blueprint().fruit_routes[leg as usize].len();
    for route in 0..leg.most_routes().min(marked + 1) {
        let picture = |painter: &Painter, centre| {
            number_disc(painter, centre, route + 1, theme::GREEN, route < marked);
        };
        let label = format!("{} {}", NAMES[leg as usize], route + 1);
        let lit = (route == chosen.min(marked)).then_some(theme::LINE);
        if picture_button(ui, &label, None, lit, picture).clicked() {
            toolbox.select(Tool::FruitRoute(leg, route));
        }
    }
}

fn number_disc(painter: &Painter, centre: Pos2, number: usize, colour: Color32, is_solid: bool) {
    let (fill, ink) =
        if is_solid { (colour, theme::BACKGROUND) } else { (Color32::TRANSPARENT, colour) };
    painter.circle(centre, 11.0, fill, (1.5, colour));
    painter.text(centre, Align2::CENTER_CENTER, number, theme::text(14.0), ink);
}

fn selection_buttons(ui: &mut Ui, toolbox: &Toolbox) -> Vec<Command> {
    let selected = toolbox.selection.is_some();
    let buttons = [
        ("Copy", true, BenchCommand::Copy),
        ("Paste", toolbox.clip.is_some(), BenchCommand::SelectTool(Tool::Paste)),
        ("Cut", selected, BenchCommand::Cut),
        ("Delete", selected, BenchCommand::Delete),
        ("Flip left-right", true, BenchCommand::Flip(Axis::LeftRight)),
        ("Flip top-bottom", true, BenchCommand::Flip(Axis::TopBottom)),
    ];
    let pressed = buttons.into_iter().filter(|&(label, enabled, _)| pressed_if(ui, enabled, label));
    pressed.map(|(.., command)| command.into()).collect()
}
