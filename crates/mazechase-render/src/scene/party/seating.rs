//! Who is who in a game for friends: names and colours, the same in a window and in a terminal.

use mazechase_core::{Actor, Event, GameEvent, Rgb, Team};

use super::team_colour;
use crate::scene::{Lettering, Scene, View};
use crate::{Point, Skin, seats};

/// No more of a name than this is ever shown.
const LONGEST_NAME: usize = 24;
/// How long an actor is ringed after a jump.
const FINDING_TICKS: f32 = 80.0;

impl View<'_> {
    /// Whether seats wear their badges. Versus for two has its own marks.
    pub fn has_badges(&self) -> bool {
        self.game.setup().seats > 1 && self.game.rival().is_none()
    }

    /// A seat's name, as one short line.
    pub fn name(&self, seat: usize) -> String {
        let given = self.names.get(seat).map_or("", |name| name.trim());
        let name =
            String::from_iter(given.chars().filter(|it| !it.is_control()).take(LONGEST_NAME));
        if name.trim().is_empty() { seats::badge(seat).name.to_owned() } else { name }
    }

    /// The seats whose actors a scrolling view keeps in sight: the people's, or with none, all.
    pub fn followed_seats(&self) -> impl Iterator<Item = usize> {
        let (seats, bots) = (0..self.game.setup().seats, self.bots);
        let all_bots = seats.clone().all(|seat| bots[seat]);
        seats.filter(move |&seat| all_bots || !bots[seat])
    }

    /// The colour that a player has in place of the skin's own.
    pub fn player_colour(&self, index: usize) -> Option<Rgb> {
        if self.game.capture().is_some() {
            return Some(team_colour(Team::of(index)));
        }
        self.seat_colour(Actor::Player(index))
    }

    /// The colour of the ghost at this place in the order.
    pub fn ghost_colour(&self, skin: &Skin, index: usize) -> Rgb {
        let own = || skin.ghost_colour(index, self.game.minds()[index].colour);
        match self.game.rival() {
            Some(rival) if rival.ghost == index => skin.palette().rival,
            _ => self.seat_colour(Actor::Ghost(index)).unwrap_or_else(own),
        }
    }

    fn seat_colour(&self, actor: Actor) -> Option<Rgb> {
        let seat = self.has_badges().then(|| self.game.seat_of(actor))??;
        (seat < self.game.setup().seats).then(|| seats::badge(seat).colour)
    }

    /// Where a seat's actor is at this moment, in tiles.
    pub fn seat_at(&self, seat: usize) -> Option<Point> {
        Some(self.nudged(self.game.actor(seat)?, self.place(|game| game.seat_position(seat))?))
    }

    /// Whether a seat has just been given a ghost, or been sent home, and has to find itself.
    pub fn has_jumped(&self, seat: usize) -> bool {
        let is_jump = |event: &GameEvent| match (event.kind, self.game.actor(seat)) {
            (Event::GhostSwitched, Some(Actor::Ghost(ghost))) => event.ghost == Some(ghost),
            (Event::PlayerHit, Some(Actor::Player(index))) => {
                self.game.capture().is_some() && event.player == Some(index)
            }
            _ => false,
        };
        self.has_badges() && self.recent_events(FINDING_TICKS).any(|(event, _)| is_jump(event))
    }

    /// The places of all who have to find themselves: each seat's actor, or else the one player.
    pub(in crate::scene) fn seat_places(&self) -> Vec<Point> {
        match self.has_badges() {
            true => (0..self.game.setup().seats).filter_map(|seat| self.seat_at(seat)).collect(),
            false => vec![self.player()],
        }
    }
}

impl Scene<'_> {
    /// A name cut to fit its lettering's width. One that cannot be written gives way to the badge's.
    pub(in crate::scene) fn fitted_name(
        &self,
        name: &str,
        seat: usize,
        lettering: Lettering,
    ) -> String {
        let name = if self.can_write(name, lettering) { name } else { seats::badge(seat).name };
        // It may shrink a little before it loses letters, unless its pixels are square.
        let slack = if self.skin.manifest().pixelated { 1.0 } else { 1.2 };
        let fits = |name: &String| self.text_width(name, lettering) <= slack * lettering.max_width;
        let cuts =
            name.char_indices().skip(1).map(|(end, _)| format!("{}…", name[..end].trim_end()));
        let whole = name.to_owned();
        if fits(&whole) { whole } else { cuts.take_while(fits).last().unwrap_or_default() }
    }

    /// The face for sentences has small letters, and so fits more of a name.
    pub(super) fn name_lettering(&self, size: f32, colour: Rgb) -> Lettering {
        Lettering { prose: !self.skin.manifest().pixelated, ..Lettering::new(size, colour) }
    }
}
