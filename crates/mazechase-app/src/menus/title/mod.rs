//! The title screen: a card for each kind of game, and smaller ways to everything else.

mod card;
mod layout;
mod links;
mod logo;

use egui::{Event, Painter, Rect, Ui, UiBuilder};
use mazechase_play::demo::Demo;
use mazechase_play::game::{GameDriver, GameKind, NewGame};
use mazechase_play::lobby::Lobby;
use mazechase_render::View;
use mazechase_ui::input::mark_view;
use mazechase_ui::screen::Screen;
use mazechase_ui::services::Services;
use mazechase_ui::wallpaper::paint_wallpaper;
use mazechase_ui::{theme, widgets};

use self::card::Card;
use self::layout::Layout;
use super::demo::{DemoPicture, is_moving};
use super::{ArcadeMenu, CampaignMap, LobbyScreen, RushMenu, open};

/// After this long with no input, the demo of Rush fills the window.
const IDLE_SECONDS: f64 = 30.0;

#[derive(Default)]
pub struct Title {
    /// One for each of [`GameKind::ALL`], made when it is first shown.
    pictures: [Option<DemoPicture>; GameKind::ALL.len()],
    last_touched: Option<f64>,
    left_alone: bool,
}

impl Title {
    /// A kind's picture, a frame further on if pictures may move.
    fn picture(&mut self, kind: GameKind, ui: &Ui, services: &Services) -> &DemoPicture {
        let picture = self.pictures[kind as usize]
            .get_or_insert_with(|| DemoPicture::new(Demo::new(kind, &services.data)));
        picture.update(ui, services);
        picture
    }

    fn show_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        let layout = Layout::new(ui.ctx().content_rect());
        paint_wallpaper(ui, &mut services.graphics);
        logo::show(ui, layout.logo, layout.logo_align);
        widgets::menu(ui, |ui| {
            for (kind, rect) in GameKind::ALL.into_iter().zip(layout.cards) {
                self.show_card(ui, kind, rect, services);
            }
            links::show_tools(ui, layout.tools, services);
            links::show_links(ui, layout.links, services);
        });
    }

    fn show_card(&mut self, ui: &mut Ui, kind: GameKind, rect: Rect, services: &mut Services) {
        let card = Card::new(kind, rect, &services.data);
        let picture = self.picture(kind, ui, services);
        if card.show(&mut area(ui, rect), picture, services).clicked() {
            choose(kind, services);
        }
        if kind == GameKind::Rush && card.show_options_button(ui).clicked() {
            services.navigator.open(RushMenu::new(&services.data));
        }
    }

    fn show_demo(&mut self, ui: &mut Ui, services: &mut Services) {
        let window = ui.ctx().content_rect();
        mark_view(ui.ctx(), ui.scope_id().with("demo"));
        let live = self.picture(GameKind::Rush, ui, services).live();
        let view = View { caption: "Demo", may_turn: true, ..live.view(&services.data.settings) };
        // The banner is taller than the row that Rush keeps for hints.
        let room = window.with_max_y(window.bottom() - 16.0);
        services.graphics.game(ui.painter(), room, live.session().document(), &view);
        let touch = ui.input(|input| input.has_touch_screen());
        widgets::banner(ui, window, if touch { "Tap for the menu" } else { "Press any key" });
    }
}

fn choose(kind: GameKind, services: &mut Services) {
    let Services { data, navigator, .. } = services;
    match kind {
        GameKind::Rush => services.try_open(NewGame::rush(&services.data)),
        GameKind::Daily => services.try_open(GameDriver::daily(&services.data)),
        GameKind::Campaign => navigator.open(CampaignMap::new(data)),
        GameKind::Arcade => navigator.open(ArcadeMenu::new(NewGame::arcade(data), data)),
        GameKind::Friends => navigator.open(LobbyScreen::new(Lobby::new(data))),
    }
}

/// A place for one widget.
fn area(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect))
}

fn text_width(painter: &Painter, text: &str, size: f32) -> f32 {
    painter.layout_no_wrap(text.to_owned(), theme::text(size), theme::TEXT).size().x
}

impl Screen for Title {
    fn title(&self) -> String {
        if self.left_alone { "Demo" } else { "Title" }.to_owned()
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) {
        let (now, events) = ui.input(|input| (input.time, input.events.clone()));
        let touched = !events.is_empty() || services.controls.pad_pressed().is_some();
        if touched || !is_moving(ui, services) {
            self.last_touched = Some(now);
        }
        if self.left_alone {
            self.show_demo(ui, services);
            self.left_alone = !widgets::any_press(ui, &services.controls);
        } else {
            self.show_menu(ui, services);
            self.left_alone = now - *self.last_touched.get_or_insert(now) > IDLE_SECONDS;
        }
        for event in events {
            if let Event::Paste(text) = event {
                open::link(&text, services);
            }
        }
    }

    fn suspend(&mut self, _services: &mut Services) {
        (self.last_touched, self.left_alone) = (None, false);
    }
}
