//! How mazechase looks: skins, and game state turned into a [`Scene`], a list of quads over one
//! [`Atlas`]. A window draws the quads as a mesh; with no window, they are painted to an [`Image`].

mod art;
mod atlas;
mod camera;
mod colour;
mod eye;
mod geometry;
mod gif_writer;
mod image;
mod paint;
mod painter;
mod picture;
mod scene;
pub mod seats;
mod skin;

pub use art::{DISPLAY_FONT, FONT_LICENCE, TEXT_FONT, icon};
pub use atlas::{Atlas, Patch};
pub use camera::Camera;
pub use colour::{Rgba, hex, mix};
pub use eye::{ColourEye, Eye, GreyEye};
pub use geometry::{Point, Rect};
pub use gif_writer::GifWriter;
pub use image::{Image, ImageError, MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS};
pub use painter::Painter;
pub use picture::{maze_png, picture_tile};
pub use scene::{
    Align, Banner, Clock, Effects, ForeignLine, Halves, Hint, Lettering, Mood, Overlay, PlayerLook,
    Quad, Readout, STORM_COLOUR, Scene, SeatCard, Shadow, Sprite, View, dot_colour, explainer,
    team_colour,
};
pub use skin::{Backdrop, Palette, Skin, SkinError};
