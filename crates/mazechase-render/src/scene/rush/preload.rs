//! Makes Rush's pictures as a game begins, since play never stops to wait for one.

use mazechase_core::Dir;

use crate::art::Neighbours;
use crate::atlas::Key;
use crate::colour::WHITE;
use crate::scene::guides::SHADOW;
use crate::scene::walls::Pieces;
use crate::scene::{Mood, Scene, Sprite, View};
use crate::skin::MAX_FRAMES;
use crate::{Image, Palette, Rect};

/// With larger tiles, every sprite at once would crowd the atlas.
const LARGEST_TILE: f32 = 64.0;

impl Scene<'_> {
    pub(in crate::scene) fn preload(
        &mut self,
        view: &View,
        palette: &Palette,
        tile: f32,
        unit: f32,
    ) {
        let key = Key::Preloaded { skin: self.skin.id(), size: tile as usize };
        // A still picture or a preview is better off with only what it shows.
        if view.before.is_none() || !view.hud || self.atlas.contains(key) {
            return;
        }
        self.atlas.slot(key, Image::default);
        let shown = self.quads.len();
        for colour in [Some(WHITE), None] {
            let mut pieces = Pieces::new(colour, tile);
            Neighbours::all().for_each(|neighbours| _ = pieces.get(self, neighbours));
        }
        let at = self.clip.centre();
        self.ring(at, tile, WHITE, 1.0);
        self.spark(at, tile, WHITE, 1.0);
        self.shine(self.clip, WHITE, 1.0);
        self.preload_numbers(tile);
        self.preload_count(unit);
        for dir in Dir::ALL {
            self.fade(self.clip, dir, WHITE);
        }
        for part in (0..MAX_FRAMES).map(|frame| frame as f32 / MAX_FRAMES as f32) {
            self.energizer(Rect::around(at, tile, tile), tile, palette.dot, part);
            if tile <= LARGEST_TILE {
                self.sprites_at(view, part).into_iter().for_each(|it| self.sprite(it, at, tile));
            }
        }
        self.quads.truncate(shown);
    }

    /// Every sprite of the game, this far through its animation.
    fn sprites_at(&self, view: &View, part: f32) -> Vec<Sprite> {
        let fruit = Sprite::Fruit((part * MAX_FRAMES as f32) as usize);
        let mut sprites = vec![Sprite::Sleeper, Sprite::Snore, fruit];
        let colours = (0..view.game.player_count()).map(|index| view.player_colour(index));
        sprites.extend(colours.clone().map(|colour| Sprite::dying(part).in_colour(colour)));
        for facing in Dir::ALL {
            let ghost = |index, mood| {
                let colour = Some(view.ghost_colour(self.skin, index));
                Sprite::Ghost { index, colour, mood, facing, stride: part }
            };
            for index in 0..view.game.ghost_count() {
                sprites
                    .extend([Mood::Hunting, Mood::Blue, Mood::Flashing].map(|it| ghost(index, it)));
            }
            let player = Sprite::gaping(facing, part);
            sprites.extend(colours.clone().map(|colour| player.in_colour(colour)));
            sprites.push(Sprite::Follower { tint: WHITE, facing, stride: part });
            sprites.extend(view.shadow.map(|_| player.in_colour(Some(SHADOW))));
        }
        sprites
    }
}
