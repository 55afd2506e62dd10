//! What the driver does only for several seats: who holds them, and the wait between rounds.

use std::time::Duration;

use mazechase_core::Mode;
use mazechase_sim::Change;

use super::{GameDriver, PlayPhase};
use crate::clock::ARCADE_RATE;
use crate::input::{Bindings, Controls, Hardware};
use crate::party::Party;

/// The score between rounds stays for this long, whatever is pressed.
const SCORES_TICKS: u32 = 60;
/// Steering within that time is left over from play, and holds it for this much longer.
const QUIET_TICKS: u32 = 30;
/// Among friends someone is always pressing something, so presses hold nothing back for longer.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

impl GameDriver {
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// Whether the game has several seats.
    pub fn has_friends(&self) -> bool {
        self.party.seats().len() > 1
    }

    /// Whether it came from a lobby, to which leaving it returns.
    pub fn has_lobby(&self) -> bool {
        self.options.party.is_some()
    }

    /// Notes the pads that have gone, and lets free devices take up their seats, or open ones. The
    /// presses of a pad that does so are used up. A front end that reads no pads need not call it.
    pub fn follow_pads(&mut self, controls: &mut Controls) {
        if self.has_friends() {
            self.party.drop_lost_pads(controls);
            let mut pads = controls.used_devices();
            pads.retain(|&device| device.is_pad() && self.party.take_up(device).is_some());
            controls.ignore(&pads);
            self.note_holders();
        }
    }

    /// Keys and fingers take a seat only in play, since in a menu they mean something else.
    pub(super) fn seat_newcomers(&mut self, controls: &Controls) {
        let mut devices = controls.used_devices().into_iter().filter(|device| !device.is_pad());
        if devices.any(|device| self.party.take_up(device).is_some()) {
            self.note_holders();
        }
    }

    /// Records each seat that has changed hands, and has the bots play theirs.
    pub(super) fn note_holders(&mut self) {
        if !self.has_friends() || self.game().is_over() || self.is_online() {
            return;
        }
        let (mut changed, attempt) = (!self.attempt.begun, &mut self.attempt);
        for seat in 0..self.party.seats().len() {
            let holder = self.party.holder(seat);
            if attempt.live.session().holder(seat) != Some(&holder) {
                attempt.live.change(Change::Seat { seat, holder }).expect("the game has the seat");
                changed = true;
            }
        }
        if changed {
            attempt.steering.seat_bots(&self.party, attempt.live.game());
        }
    }

    /// Whether a press still holds back what comes after a round or a game.
    pub(super) fn waits_for_quiet(&self) -> bool {
        !self.has_friends() || self.attempt.waited < LONGEST_WAIT
    }

    /// Whether the score between rounds has been up for long enough that a press goes on.
    pub fn may_go_on(&self) -> bool {
        matches!(self.phase(), PlayPhase::Scores(SCORES_TICKS..))
    }

    pub(super) fn run_scores(
        &mut self,
        ticks: u32,
        elapsed: Duration,
        steered: bool,
        button: bool,
    ) {
        if self.may_go_on() && (steered || button) {
            return self.start_round();
        }
        let ticks = if steered && self.waits_for_quiet() {
            ticks.min(SCORES_TICKS - QUIET_TICKS)
        } else {
            ticks
        };
        let due = self.attempt.clock.ticks_due(elapsed, ARCADE_RATE);
        self.attempt.phase = PlayPhase::Scores(ticks.saturating_add(due));
    }

    /// Who presses what, a seat to a line.
    pub(super) fn seats_hint(&self, keys: &Bindings, hardware: Hardware) -> String {
        let (party, game, touch) = (&self.party, self.game(), hardware == Hardware::Touch);
        let line = |seat: usize| {
            let (name, device) = (&party.seats()[seat].name, party.device_name(seat, keys, touch));
            let button = party.button_name(seat, keys, touch);
            match game.setup().mode {
                Mode::Versus if seat == game.versus().map_or(0, |turns| turns.runner) => {
                    format!("{name} runs: {device}")
                }
                Mode::Versus => format!("{name} haunts: {device}, and {button} for the next ghost"),
                _ => format!("{name}: {device}"),
            }
        };
        let seats = (0..party.seats().len()).filter(|&it| party.seats()[it].is_local());
        let (people, bots): (Vec<_>, Vec<_>) = seats.partition(|&seat| party.bot(seat).is_none());
        let gap = if game.setup().mode == Mode::Versus { "\n" } else { " · " };
        let people = Vec::from_iter(people.into_iter().map(line)).join(gap);
        let open = bots.into_iter().map(|seat| &party.seats()[seat]).filter(|seat| seat.is_open());
        let open = Vec::from_iter(open.map(|seat| seat.name.as_str()));
        if open.is_empty() {
            return people;
        }
        let bots = if open.len() > 1 { "Bots play" } else { "A bot plays" };
        let ways = hardware.ways_in(party.free_keys().map(|set| keys.steering_keys(set)));
        let offer = ways.map(|ways| format!(": press {ways} to take over"));
        format!("{people}\n{bots} {}{}", open.join(", "), offer.unwrap_or_default())
    }
}
