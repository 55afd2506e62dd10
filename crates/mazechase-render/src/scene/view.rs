//! A moment of a game, and where things are at it: between two ticks, or on their tiles.

use mazechase_core::{
    Actor, Colours, Dir, Event, Game, GameEvent, History, MAX_MODE_SEATS, Phase, Pixel, TILE, Tile,
};

use super::layout::Layout;
use super::{Effects, Overlay};
use crate::camera::in_tiles;
use crate::{Camera, Point, Rect};

/// Blue ghosts flash for this many of their last ticks.
const WARNING_TICKS: u32 = 128;
/// In fewer pixels the maze may be a flat map, which does not turn.
const NARROWEST_TURNED: f32 = 200.0;

/// All that decides how a game looks, apart from the skin.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub game: &'a Game,
    /// The game a tick earlier, for smooth motion.
    pub before: Option<&'a Game>,
    /// How far the moment is from `before` to `game`, from 0 to 1.
    pub blend: f32,
    /// Online, how many pixels from its place an actor is drawn while a correction is smoothed out.
    pub nudges: &'a [(Actor, [f32; 2])],
    /// What pop-ups and effects are made from.
    pub history: &'a History,
    pub effects: Effects,
    /// The beats of the music so far, to which the walls pulse.
    pub beat: Option<f32>,
    pub shadow: Option<Shadow<'a>>,
    /// How far the driver has slowed time, from 0 to 1.
    pub slow_motion: f32,
    pub hint: Option<Hint<'a>>,
    pub overlay: Option<&'a Overlay>,
    /// Whether Rush's maze may turn to fill an upright screen. See [`Self::maze_dir`].
    pub may_turn: bool,
    /// The word over a lone player's score.
    pub score_label: &'static str,
    /// The score to beat.
    pub high_score: Option<i64>,
    /// The maze's own.
    pub colours: Colours,
    /// A few words under the scores, such as the maze's name.
    pub caption: &'a str,
    /// By seat. One that is missing or blank is the badge's own.
    pub names: &'a [String],
    /// The seats that bots hold, which a scrolling view need not keep in sight.
    // With the constant for its length, rustc 1.95 crashes on a closure that copies a view.
    pub bots: [bool; 5],
    /// During the READY before the first tick, how many ticks of it have gone.
    pub opening: Option<u32>,
    /// Whether scores, lives and fruits are shown round the maze.
    pub hud: bool,
    /// Places at the foot of the window, such as buttons, that the maze and scores make way for.
    pub keep_clear: &'a [Rect],
    pub reduced_flashing: bool,
    /// Whether actors cast light. Without, a GIF is far smaller.
    pub halos: bool,
    /// No animation, and actors in the middle of their tiles.
    pub logic: bool,
    /// A camera of the caller's own, in place of fitting the maze or following the player.
    pub camera: Option<Camera>,
}

/// Another run, shown as a see-through player.
#[derive(Clone, Copy)]
pub struct Shadow<'a> {
    pub game: &'a Game,
    /// Its game a tick earlier.
    pub before: &'a Game,
}

/// A short line of advice, which Rush keeps a row for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint<'a> {
    pub text: &'a str,
    /// What it speaks of, which gets a marker.
    pub tile: Option<Tile>,
}

impl<'a> View<'a> {
    /// The game as its last tick left it, with its scores.
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            before: None,
            blend: 1.0,
            nudges: &[],
            history: History::EMPTY,
            effects: Effects::Off,
            beat: None,
            shadow: None,
            slow_motion: 0.0,
            hint: None,
            overlay: None,
            may_turn: false,
            score_label: "SCORE",
            high_score: None,
            colours: Colours::default(),
            caption: "",
            names: &[],
            bots: [false; MAX_MODE_SEATS],
            opening: None,
            hud: true,
            keep_clear: &[],
            reduced_flashing: false,
            halos: true,
            logic: false,
            camera: None,
        }
    }

    /// The band along the top of the maze that holds neither a corridor nor a score, when the game
    /// is drawn in `area` with no camera of the caller's own.
    pub fn headroom(&self, area: Rect) -> Rect {
        Layout::new(self, area).headroom(area)
    }

    /// The shadow, while it is still playing and on the player's own level.
    pub fn shadow_in_sight(&self) -> Option<Shadow<'a>> {
        let cleared = self.game.levels_cleared();
        self.shadow.filter(|it| !it.game.is_over() && it.game.levels_cleared() == cleared)
    }

    /// Whether the maze is turned a quarter clockwise when the game is drawn in `area`.
    pub fn is_turned(&self, area: Rect) -> bool {
        let is_upright = area.width() >= NARROWEST_TURNED && area.height() > 1.2 * area.width();
        self.may_turn && self.camera.is_none() && self.game.rush().is_some() && is_upright
    }

    /// The direction in the maze that points this way on the screen.
    pub fn maze_dir(&self, area: Rect, on_screen: Dir) -> Dir {
        if self.is_turned(area) { on_screen.turned_left() } else { on_screen }
    }

    pub fn has_lives(&self) -> bool {
        self.game.battle().is_none() && self.game.capture().is_none()
    }

    /// Whether a hit just now has stopped play, or only put one of several out of it.
    pub(super) fn hit_stops_play(&self) -> bool {
        self.game.player_count() == 1 || matches!(self.game.phase(), Phase::Dying { .. })
    }

    pub fn is_ready(&self) -> bool {
        self.opening.is_some() || matches!(self.game.phase(), Phase::Ready { .. })
    }

    /// The clock of animations that loop, in the arcade's ticks.
    pub(super) fn clock(&self) -> f32 {
        if self.logic {
            return 0.0;
        }
        // Every loop's length divides this, and a float would lose the fraction in a long game.
        let ticks = (self.game.ticks() % 7200) as f32 + self.opening.unwrap_or(0) as f32;
        (ticks + self.blend) * self.game.rules().motion.step_pixels() as f32
    }

    /// A slow swell from 0 to 1 and back. It holds at 1 for those who want nothing to blink.
    pub(super) fn swell(&self, ticks: f32) -> f32 {
        let turns = if self.reduced_flashing { 0.0 } else { self.clock() / ticks };
        0.5 + 0.5 * (turns * std::f32::consts::TAU).cos()
    }

    /// Where something is, in tiles. `locate` finds it in a game that has it.
    pub(super) fn place(&self, locate: impl Fn(&Game) -> Option<Pixel>) -> Option<Point> {
        Some(self.slide(self.before.and_then(&locate), locate(self.game)?))
    }

    /// Where something is, in tiles, on its way from its place a tick ago.
    pub(super) fn slide(&self, before: Option<Pixel>, now: Pixel) -> Point {
        if self.logic {
            return in_tiles(now.tile().centre());
        }
        let (cols, rows) = self.game.maze().span();
        // The short way round, which may be through a tunnel.
        let gap =
            |from: i32, to: i32, span: i32| (to - from + span / 2).rem_euclid(span) - span / 2;
        let step = before.map(|before| {
            Pixel::new(gap(before.x, now.x, cols * TILE), gap(before.y, now.y, rows * TILE))
        });
        // Whoever has gone further than anyone can walk was put there, and does not slide.
        let step = step.filter(|step| step.x.abs() + step.y.abs() <= 2 * TILE).unwrap_or_default();
        in_tiles(now) - in_tiles(step) * (1.0 - self.blend)
    }

    /// The player of the seat from which the game is seen.
    pub(super) fn player(&self) -> Point {
        let at = self.place(|game| Some(game.player().position)).unwrap_or_default();
        let index = self.game.players().position(|player| player == self.game.player());
        self.nudged(Actor::Player(index.unwrap_or(0)), at)
    }

    /// Where a player is at this moment, in tiles.
    pub fn player_at(&self, index: usize) -> Point {
        let at = self.place(|game| Some(game.players().nth(index)?.position));
        self.nudged(Actor::Player(index), at.unwrap_or_default())
    }

    pub(super) fn nudged(&self, actor: Actor, at: Point) -> Point {
        let nudge = self.nudges.iter().find(|(nudged, _)| *nudged == actor);
        nudge.map_or(at, |&(_, [x, y])| at + Point::new(x, y) * (TILE as f32).recip())
    }

    /// The events of this round that are less than so many of the arcade's ticks old, latest first,
    /// each with its age as a part of that time.
    pub fn recent_events(&self, ticks: f32) -> impl Iterator<Item = (&GameEvent, f32)> {
        let age = move |event: &GameEvent| self.age(event) / ticks;
        let events = self.history.events().iter().rev().map(move |event| (event, age(event)));
        events.take_while(|(event, age)| *age < 1.0 && event.kind != Event::RoundStarted)
    }

    /// How long ago an event was, in the arcade's ticks.
    pub(super) fn age(&self, event: &GameEvent) -> f32 {
        let ticks = self.game.ticks().saturating_sub(event.tick) as f32 + self.blend;
        ticks * self.game.rules().timer_divisor.get() as f32
    }

    /// As [`Self::recent_events`], for those of one kind, with their places in tiles.
    pub(super) fn recent(
        &self,
        kind: Event,
        ticks: f32,
    ) -> impl Iterator<Item = (&GameEvent, Point, f32)> {
        let events = self.recent_events(ticks).filter(move |(event, _)| event.kind == kind);
        events.filter_map(|(event, age)| Some((event, in_tiles(event.at?), age)))
    }

    /// Where a ghost is at this moment, in tiles.
    pub fn ghost(&self, index: usize) -> Point {
        let locate = |game: &Game| (index < game.ghost_count()).then(|| game.ghost(index).position);
        self.nudged(Actor::Ghost(index), self.place(locate).unwrap_or_default())
    }

    pub(super) fn fruit(&self) -> Option<Point> {
        self.place(|game| Some(game.fruit()?.position))
    }
}

/// Whether blue time is about to end: a steady sign, for where nothing may flash.
pub(crate) fn blue_is_ending(game: &Game) -> bool {
    is_ending(game, game.blue_ticks_left())
}

/// Whether an energizer's spell with so many ticks left calls for a warning.
pub(super) fn is_ending(game: &Game, ticks_left: u32) -> bool {
    ticks_left * game.rules().timer_divisor.get() < WARNING_TICKS
}
