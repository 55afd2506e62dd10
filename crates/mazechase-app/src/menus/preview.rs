//! The maze of a game that is about to start, with bots playing on it.

use egui::{Painter, Rect, Ui};
use mazechase_maze::Document;
use mazechase_play::demo::Demo;
use mazechase_ui::services::Services;

use super::demo::DemoPicture;

/// A maze with more tiles keeps still, since a bot would be too small to see and slow the menu.
const MOST_DEMO_TILES: i32 = 64 * 64;

pub struct Preview<K> {
    /// The choices that it was made for.
    pub key: K,
    pub maze: Option<Document>,
    picture: Option<DemoPicture>,
}

impl<K> Preview<K> {
    pub fn new(
        key: K,
        maze: Option<Document>,
        demo: impl FnOnce(&Document) -> Option<Demo>,
    ) -> Self {
        let is_small =
            |maze: &&Document| maze.blueprint().width * maze.blueprint().height <= MOST_DEMO_TILES;
        let demo = maze.as_ref().filter(is_small).and_then(demo);
        Self { key, maze, picture: demo.map(DemoPicture::new) }
    }

    pub fn show(&mut self, ui: &Ui, painter: &Painter, rect: Rect, services: &mut Services) {
        if let Some(picture) = &mut self.picture {
            picture.update(ui, services);
            picture.paint_whole(painter, rect, services);
        } else if let Some(maze) = &self.maze {
            services.graphics.thumbnail(painter, rect, maze);
        }
    }
}
