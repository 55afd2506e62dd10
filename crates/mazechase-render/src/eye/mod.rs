//! Small pictures of a game, for learning agents: quick to make, and with nothing that blinks.

mod canvas;
mod ink;

use mazechase_core::{Game, MazeWatch, Pixel, Relation, TILE};

use self::canvas::Canvas;
use self::ink::Ink;
use crate::scene::blue_is_ending;

/// Actors are drawn so many pixels at a time, which at the usual size is one strip for each row.
const STRIP: usize = 4;

/// Each kind of thing has a grey of its own.
pub type GreyEye = Eye<1>;
/// A pixel is its red, green and blue.
pub type ColourEye = Eye<3>;

/// Draws the whole maze, or a part of it, stretched to fill the picture.
#[derive(Clone, Debug)]
pub struct Eye<const CHANNELS: usize> {
    width: usize,
    height: usize,
    view: Option<u16>,
    watch: Option<MazeWatch>,
    /// The strips that the actors hide, each with its place, in the order of drawing.
    hidden: Vec<(u32, [[u8; CHANNELS]; STRIP])>,
}

impl<const CHANNELS: usize> Eye<CHANNELS> {
    /// # Panics
    /// If the picture would have no pixels.
    pub fn new(width: usize, height: usize) -> Self {
        assert!(width > 0 && height > 0, "a picture needs pixels");
        Self { width, height, view: None, watch: None, hidden: Vec::new() }
    }

    /// With a `view`, it draws a square of that many tiles round the seat's own actor.
    #[must_use]
    pub fn with_view(self, view: Option<u16>) -> Self {
        Self { view, watch: None, ..self }
    }

    /// # Panics
    /// Unless `picture` has the bytes of each pixel.
    pub fn look(&mut self, game: &Game, picture: &mut [u8]) {
        self.watch = None;
        self.update(game, picture);
    }

    /// As [`Self::look`], but it draws only what has changed in the picture that it last drew. Since
    /// then the game must have either played on, or been restarted and not yet played.
    pub fn update(&mut self, game: &Game, picture: &mut [u8]) {
        let (maze, canvas) = (game.maze(), Canvas::new(game, self.width, self.height, self.view));
        let picture = picture.as_chunks_mut::<CHANNELS>().0;
        match &mut self.watch {
            Some(watch) if watch.holds(game) => {
                for (at, strip) in self.hidden.iter().rev() {
                    picture[*at as usize..][..STRIP].copy_from_slice(strip);
                }
                watch.catch_up(game, |dot, _| {
                    let id = maze.dots()[dot];
                    let food = maze.food(id).expect("it is one of the dots");
                    canvas.paint(game, &canvas.food(maze.tile(id), food).0, picture);
                });
            }
            stale => {
                *stale =
                    (self.view.is_none() && picture.len() >= STRIP).then(|| MazeWatch::new(game));
                canvas.paint(game, &canvas.whole(), picture);
            }
        }
        self.hidden.clear();
        draw_actors(game, |centre, side, ink| {
            for line in canvas.rows(canvas.square(centre, side)) {
                if self.watch.is_none() {
                    picture[line].fill(ink.bytes());
                    continue;
                }
                for start in line.clone().step_by(STRIP) {
                    let start = start.min(picture.len() - STRIP);
                    let strip = picture[start..].first_chunk_mut().expect("it has room");
                    self.hidden.push((start as u32, *strip));
                    for (at, pixel) in (start..).zip(strip) {
                        *pixel = if line.contains(&at) { ink.bytes() } else { *pixel };
                    }
                }
            }
        });
    }
}

/// Gives `draw` the centre, the side and the ink of each square, the lowest first.
fn draw_actors(game: &Game, mut draw: impl FnMut(Pixel, i32, Ink)) {
    const GHOST_SIDE: i32 = TILE + 3;
    if let Some(fruit) = game.fruit() {
        draw(fruit.position, TILE, ink::FRUIT);
    }
    let blue = if blue_is_ending(game) { ink::FADING_GHOST } else { ink::BLUE_GHOST };
    // The harmless go first, so that they never hide the deadly.
    game.sleepers().for_each(|bed| draw(bed, GHOST_SIDE, ink::SLEEPER));
    for follower in game.train() {
        draw(follower.position, GHOST_SIDE, if follower.blue { blue } else { ink::FOLLOWER });
    }
    for deadly in [false, true] {
        for (index, &own) in (0..game.ghost_count()).zip(ink::GHOSTS.iter().cycle()) {
            let ghost = game.ghost(index);
            if deadly != (ghost.eaten || game.is_edible(&ghost)) {
                let harmless = if ghost.eaten { ink::EYES } else { blue };
                draw(ghost.position, GHOST_SIDE, if deadly { own } else { harmless });
            }
        }
    }
    for (index, player) in game.players().enumerate().filter(|(_, player)| player.in_play) {
        let ink = match game.relation(index) {
            Relation::Own => continue,
            Relation::Friend => ink::FRIEND,
            Relation::Rival => ink::RIVAL,
            Relation::Prey => ink::PREY,
            Relation::Threat => ink::THREAT,
        };
        draw(player.position, TILE, ink);
    }
    // Smaller than a ghost, which therefore shows round it.
    draw(game.player().position, TILE, ink::PLAYER);
    if game.own_ghost().is_some() {
        draw(game.own_position(), TILE / 2, ink::OWN_GHOST);
    }
}
