//! How a contest stands: its round or turn, its clock, and each team's way to its goal.

use mazechase_core::{Rgb, RushStatus, Team};

use super::{STORM_COLOUR, team_colour};
use crate::colour::WHITE;
use crate::scene::hud::Clock;
use crate::scene::{Align, Lettering, Scene, View};
use crate::seats::{self, TEAM_NAMES};
use crate::{Palette, Point, Rect, mix};

/// A battle's rounds are short, so its clock turns red late.
const BATTLE_HURRY_SECONDS: u32 = 10;

/// One fact about a contest, as shown among the scores.
pub enum Readout {
    Clock(Clock),
    Words { label: &'static str, words: String, colour: Rgb },
    Seat { label: &'static str, seat: usize, name: String },
    Goal { team: Team, score: u32, goal: u32 },
}

impl Readout {
    /// Left, middle and right. Games that are played together have none.
    pub fn of(view: &View, palette: &Palette) -> Option<[Self; 3]> {
        let game = view.game;
        // A little is taken off, so that a whole number of seconds is not rounded up to the next.
        let seconds = |ticks: u64| {
            (ticks as f32 - 0.5).max(0.0) * 1000.0 / game.rules().ticks_per_1000_seconds() as f32
        };
        let plain = |label, words| Self::Words { label, words, colour: palette.text };
        if let Some(battle) = game.battle() {
            let storm = match seconds(battle.ticks_to_storm.into()).ceil() as u32 {
                0 => Self::Words {
                    label: "STORM",
                    words: "RUN!".into(),
                    colour: mix(STORM_COLOUR, WHITE, 0.2),
                },
                wait => plain("STORM IN", wait.to_string()),
            };
            let clock = Clock::new(view, seconds(battle.ticks_left.into()), BATTLE_HURRY_SECONDS);
            return Some([plain("ROUND", battle.round.to_string()), Self::Clock(clock), storm]);
        }
        if let Some(capture) = game.capture() {
            let [left, right] = Team::ALL.map(|team| {
                let (score, goal) = (capture.scores[team as usize], capture.goals[team as usize]);
                Self::Goal { team, score, goal }
            });
            let clock = Clock::new(view, seconds(capture.ticks_left), RushStatus::HURRY_SECONDS);
            return Some([left, Self::Clock(clock), right]);
        }
        let versus = game.versus().filter(|_| view.has_badges())?;
        let seat = |label, seat| Self::Seat { label, seat, name: view.name(seat) };
        let next = match view.next_runner() {
            Some(next) => seat("NEXT", next),
            None => plain("NEXT", "END".into()),
        };
        let turn = plain("TURN", format!("{}/{}", versus.turn, versus.turns));
        Some([turn, seat("RUNNING", versus.runner), next])
    }
}

impl View<'_> {
    /// In versus, the seat whose turn comes after this one.
    pub(in crate::scene) fn next_runner(&self) -> Option<usize> {
        let versus = self.game.versus().filter(|versus| versus.turn < versus.turns)?;
        Some((versus.runner + 1) % self.game.setup().seats)
    }
}

impl Scene<'_> {
    pub(in crate::scene) fn readout(
        &mut self,
        readout: &Readout,
        at: Point,
        align: Align,
        width: f32,
        unit: f32,
    ) {
        let line = |down: f32| at + Point::new(0.0, down * unit);
        let label = self.label(unit).aligned(align).within(width);
        let large = |colour| Lettering::new(1.1 * unit, colour).aligned(align).within(width);
        match readout {
            Readout::Clock(clock) => self.clock(*clock, at, width, unit),
            Readout::Words { label: title, words, colour } => {
                self.text(title, line(-0.75), label);
                self.text(words, line(0.5), large(*colour));
            }
            Readout::Seat { label: title, seat, name } => {
                self.text(title, line(-0.75), label);
                let lettering = self.name_lettering(0.95 * unit, seats::badge(*seat).colour);
                let lettering = lettering.aligned(align).within(width);
                self.text(&self.fitted_name(name, *seat, lettering), line(0.5), lettering);
            }
            &Readout::Goal { team, score, goal } => {
                let (colour, floor) = (team_colour(team), self.skin.palette().floor);
                let title = TEAM_NAMES[team as usize].to_uppercase();
                self.text(&title, line(-0.95), Lettering { colour: colour.into(), ..label });
                self.text(
                    &format!("{score}/{goal}"),
                    line(0.1),
                    self.sized_for("000/000", width, large(colour)),
                );
                let width = width.min(9.0 * unit);
                let bar = Rect::at(
                    line(0.9) - Point::new(width * align.fraction(), 0.0),
                    width,
                    0.3 * unit,
                );
                self.meter(
                    bar,
                    score as f32 / goal.max(1) as f32,
                    colour,
                    mix(floor, colour, 0.25),
                );
            }
        }
    }

    /// A bar that is filled from the left to this part of its length.
    pub(super) fn meter(&mut self, bar: Rect, part: f32, full: Rgb, empty: Rgb) {
        self.fill(bar, empty);
        self.fill(Rect { right: bar.point(part.clamp(0.0, 1.0), 0.0).x, ..bar }, full);
    }
}
