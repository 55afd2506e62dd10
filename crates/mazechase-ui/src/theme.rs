//! The game's colours and fonts, applied to every widget.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::style::{HandleShape, ScrollStyle, Selection, WidgetVisuals, Widgets};
use egui::{
    Color32, Context, CornerRadius, CursorIcon, FontData, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, Visuals, vec2,
};
use mazechase_core::Rgb;
use mazechase_render::{DISPLAY_FONT, TEXT_FONT};

pub const BACKGROUND: Color32 = Color32::from_rgb(0x07, 0x08, 0x18);
pub const PANEL: Color32 = Color32::from_rgb(0x11, 0x14, 0x2e);
pub const RAISED: Color32 = Color32::from_rgb(0x1d, 0x23, 0x52);
pub const EDGE: Color32 = Color32::from_rgb(0x28, 0x35, 0x7a);
pub const LINE: Color32 = Color32::from_rgb(0x3d, 0x6b, 0xff);
pub const FOCUS: Color32 = Color32::from_rgb(0xff, 0xd5, 0x2e);
pub const PINK: Color32 = Color32::from_rgb(0xff, 0x5f, 0xa8);
pub const CYAN: Color32 = Color32::from_rgb(0x35, 0xe0, 0xff);
pub const GREEN: Color32 = Color32::from_rgb(0x4d, 0xf0, 0x8c);
pub const RED: Color32 = Color32::from_rgb(0xff, 0x5a, 0x5f);
pub const TEXT: Color32 = Color32::from_rgb(0xee, 0xf1, 0xff);
pub const DIM: Color32 = Color32::from_rgb(0x9a, 0xa3, 0xd4);

const DISPLAY: &str = "display";
const MONOSPACE_FONT: &[u8] = include_bytes!("../assets/monospace.ttf");

/// The heavy capitals of titles and buttons.
pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(DISPLAY.into()))
}

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Whether the window is as narrow as an upright phone.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() < 620.0
}

/// Whether the window is as low as a phone on its side.
pub fn is_low(ctx: &Context) -> bool {
    ctx.content_rect().height() < 480.0
}

pub fn install(ctx: &Context) {
    let display = FontFamily::Name(DISPLAY.into());
    let fonts = [
        ("text", TEXT_FONT, vec![FontFamily::Proportional, display.clone()]),
        (DISPLAY, DISPLAY_FONT, vec![display]),
        ("monospace", MONOSPACE_FONT, vec![FontFamily::Monospace]),
    ];
    for (name, bytes, families) in fonts {
        let first_in = |family| InsertFontFamily { family, priority: FontPriority::Highest };
        let families = families.into_iter().map(first_in).collect();
        ctx.add_font(FontInsert::new(name, FontData::from_static(bytes), families));
    }
    ctx.set_theme(Theme::Dark);
    ctx.all_styles_mut(restyle);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Otherwise egui lets go of a long press, to make it a right click.
        options.input_options.max_click_duration = f64::INFINITY;
    });
}

/// Grows the widgets with the window, so that a menu fills a big monitor as it does a small one.
pub fn fit_zoom(ctx: &Context) {
    let window = ctx.viewport_rect().size() * ctx.zoom_factor();
    let room = (window.x / 960.0).min(window.y / 720.0);
    // Coarse steps keep a resize from drawing the fonts afresh at every frame.
    ctx.set_zoom_factor(((room * 4.0 + 0.1).floor() / 4.0).clamp(1.0, 4.0));
}

fn restyle(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, text(12.0)),
        (TextStyle::Body, text(15.0)),
        (TextStyle::Button, text(15.0)),
        (TextStyle::Heading, display(18.0)),
        (TextStyle::Monospace, FontId::monospace(14.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 7.0);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.interact_size = vec2(40.0, 28.0);
    style.spacing.window_margin = Margin::same(16);
    style.spacing.menu_margin = Margin::same(8);
    style.spacing.scroll = ScrollStyle {
        floating_width: 4.0,
        foreground_color: true,
        dormant_handle_opacity: 0.25,
        active_handle_opacity: 0.35,
        active_background_opacity: 0.0,
        dormant_background_opacity: 0.0,
        ..ScrollStyle::thin()
    };

    let widget = |fill, edge, ink| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, edge),
        corner_radius: CornerRadius::same(8),
        fg_stroke: Stroke::new(1.5, ink),
        expansion: 0.0,
    };
    let glow = Shadow { offset: [0, 0], blur: 28, spread: 0, color: LINE.gamma_multiply(0.3) };
    style.visuals = Visuals {
        widgets: Widgets {
            noninteractive: widget(PANEL, EDGE, TEXT),
            inactive: widget(RAISED, EDGE, TEXT),
            hovered: widget(EDGE, CYAN, TEXT),
            active: widget(EDGE, FOCUS, FOCUS),
            open: widget(EDGE, CYAN, TEXT),
        },
        selection: Selection { bg_fill: LINE, stroke: Stroke::new(1.5, TEXT) },
        weak_text_color: Some(DIM),
        hyperlink_color: CYAN,
        faint_bg_color: PANEL,
        extreme_bg_color: BACKGROUND,
        warn_fg_color: FOCUS,
        error_fg_color: RED,
        panel_fill: PANEL,
        window_fill: PANEL,
        window_stroke: Stroke::new(2.0, LINE),
        window_corner_radius: CornerRadius::same(16),
        menu_corner_radius: CornerRadius::same(10),
        window_shadow: glow,
        popup_shadow: glow,
        slider_trailing_fill: true,
        handle_shape: HandleShape::Circle,
        interact_cursor: Some(CursorIcon::PointingHand),
        ..Visuals::dark()
    };
}
