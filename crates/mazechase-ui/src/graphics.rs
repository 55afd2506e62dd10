//! Puts the renderer's scenes on the window, as meshes over one texture.

use egui::{
    Align2, Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions,
    Vec2, pos2,
};
use mazechase_core::{Pixel, Tile};
use mazechase_maze::Document;
use mazechase_play::notices::Notices;
use mazechase_play::platform::Storage;
use mazechase_play::saved::Settings;
use mazechase_render::{
    self as render, Align, Atlas, Camera, ForeignLine, Point, Rgba, Scene, Skin, Sprite, View,
};

use crate::skins::Skins;
use crate::theme;
use crate::widgets::fitted_text;

pub struct Graphics {
    pub skins: Skins,
    atlas: Atlas,
    texture: TextureHandle,
}

impl Graphics {
    pub(crate) fn new(ctx: &Context, storage: &Storage) -> Self {
        let blank = ColorImage::filled([Atlas::SIDE; 2], Color32::TRANSPARENT);
        let texture = ctx.load_texture("atlas", blank, TextureOptions::LINEAR);
        Self { skins: Skins::new(storage), atlas: Atlas::new(), texture }
    }

    pub fn begin_frame(&mut self, settings: &Settings, notices: &mut Notices) {
        self.skins.choose(&settings.skin, notices);
        self.atlas.begin_frame();
    }

    /// Uploads what this frame's scenes added to the atlas.
    pub fn end_frame(&mut self, ctx: &Context) {
        if self.atlas.overflowed() {
            ctx.request_repaint();
        }
        if let Some(patch) = self.atlas.take_patch() {
            let size = [patch.width, patch.height];
            let image = ColorImage::from_rgba_premultiplied(size, &patch.rgba);
            let corner = [patch.x, patch.y];
            self.texture.set_partial(corner, image, TextureOptions::LINEAR);
        }
    }

    /// Draws a scene in the user's skin. Scenes count in the window's pixels, `rect` in points.
    pub fn paint<R>(
        &mut self,
        painter: &Painter,
        rect: Rect,
        draw: impl FnOnce(&mut Scene) -> R,
    ) -> R {
        self.paint_in(&self.skins.chosen(), painter, rect, draw)
    }

    pub fn paint_in<R>(
        &mut self,
        skin: &Skin,
        painter: &Painter,
        rect: Rect,
        draw: impl FnOnce(&mut Scene) -> R,
    ) -> R {
        let scale = painter.pixels_per_point();
        let mut scene = Scene::new(&mut self.atlas, skin, to_pixels(rect, scale));
        let (result, foreign_lines) = scene.without_foreign_lines(draw);
        let quads = scene.into_quads();
        let mut mesh = Mesh::with_texture(self.texture.id());
        mesh.reserve_vertices(4 * quads.len());
        mesh.reserve_triangles(2 * quads.len());
        for quad in quads {
            let uv = divided(quad.uv, Atlas::SIDE as f32);
            mesh.add_rect_with_uv(divided(quad.rect, scale), uv, tint(quad.colour));
        }
        painter.add(mesh);
        foreign_lines.iter().for_each(|line| paint_foreign(painter, line));
        result
    }

    /// Draws a whole game in its maze's skin, and says where its tiles went.
    pub fn game(&mut self, painter: &Painter, rect: Rect, maze: &Document, view: &View) -> Board {
        let skin = self.skins.for_maze(maze);
        let camera = self.paint_in(&skin, painter, rect, |scene| scene.game(view));
        Board::new(camera, painter.pixels_per_point())
    }

    /// Draws a whole maze, as it is before play, in its own skin.
    pub fn thumbnail(&mut self, painter: &Painter, rect: Rect, maze: &Document) {
        let skin = self.skins.for_thumbnail(maze);
        self.paint_in(&skin, painter, rect, |scene| {
            let camera = Camera::fit(maze.blueprint(), scene.area());
            scene.blueprint(maze.blueprint(), maze.details.colours, camera);
        });
    }

    /// Draws one sprite at the size it has among tiles `tile` points wide.
    pub fn sprite(&mut self, painter: &Painter, sprite: Sprite, centre: Pos2, tile: f32) {
        let scale = painter.pixels_per_point();
        let room = Rect::from_center_size(centre, Vec2::splat(4.0 * tile));
        let centre = Point { x: centre.x * scale, y: centre.y * scale };
        self.paint(painter, room, |scene| scene.sprite(sprite, centre, (tile * scale).round()));
    }
}

fn tint(Rgba([red, green, blue, alpha]): Rgba) -> Color32 {
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

/// Draws text that the skin's font lacks with the widgets' fonts, which fall back on the system's.
fn paint_foreign(painter: &Painter, ForeignLine { text, at, lettering }: &ForeignLine) {
    const CAPITAL_HEIGHT: f32 = 0.7;
    let scale = painter.pixels_per_point();
    let width = (lettering.max_width / scale).min(painter.clip_rect().width());
    let align = match lettering.align {
        Align::Left => Align2::LEFT_CENTER,
        Align::Centre => Align2::CENTER_CENTER,
        Align::Right => Align2::RIGHT_CENTER,
    };
    let room = align.anchor_size(pos2(at.x, at.y) / scale, Vec2::new(width, 0.0));
    let font = theme::text((lettering.size / CAPITAL_HEIGHT / scale).round().max(1.0));
    fitted_text(painter, room, align, text, font, tint(lettering.colour));
}

/// A rectangle in points, as whole pixels of the window.
pub fn to_pixels(rect: Rect, pixels_per_point: f32) -> render::Rect {
    let (min, max) = ((rect.min * pixels_per_point).round(), (rect.max * pixels_per_point).round());
    render::Rect { left: min.x, top: min.y, right: max.x.max(min.x), bottom: max.y.max(min.y) }
}

fn divided(rect: render::Rect, by: f32) -> Rect {
    Rect::from_min_max(pos2(rect.left, rect.top), pos2(rect.right, rect.bottom)) / by
}

/// Where a maze is on the window, in points.
#[derive(Clone, Copy)]
pub struct Board {
    camera: Camera,
    pixels_per_point: f32,
}

impl Board {
    pub fn new(camera: Camera, pixels_per_point: f32) -> Self {
        Self { camera, pixels_per_point }
    }

    /// The width of a tile.
    pub fn tile(&self) -> f32 {
        self.camera.tile / self.pixels_per_point
    }

    pub fn centre(&self, tile: Tile) -> Pos2 {
        self.tile_rect(tile).center()
    }

    pub fn tile_rect(&self, tile: Tile) -> Rect {
        divided(self.camera.tile_rect(tile), self.pixels_per_point)
    }

    pub fn point(&self, pixel: Pixel) -> Pos2 {
        let Point { x, y } = self.camera.point(pixel);
        pos2(x, y) / self.pixels_per_point
    }

    pub fn tile_at(&self, position: Pos2) -> Tile {
        let Pos2 { x, y } = position * self.pixels_per_point;
        self.camera.tile_at(Point { x, y })
    }
}
