//! Settles a pad's stick and cross on one direction.

use mazechase_core::Dir;

/// How far the stick must lean to take a direction.
const ENGAGE: f32 = 0.45;
/// How far it must come back to let go. The gap stops a stick at the edge from chattering.
const RELEASE: f32 = 0.3;
/// How much further it must lean another way to change, so that a diagonal keeps what it has.
const SWITCH_RATIO: f32 = 1.25;

#[derive(Default)]
pub(super) struct Direction {
    x: f32,
    y: f32,
    stick: Option<Dir>,
    /// Oldest first.
    cross: Vec<Dir>,
}

impl Direction {
    /// The cross overrules the stick, and on it the newer press wins, as with keys.
    pub fn get(&self) -> Option<Dir> {
        self.cross.last().copied().or(self.stick)
    }

    pub fn press_cross(&mut self, dir: Dir, pressed: bool) {
        if !pressed {
            self.cross.retain(|&held| held != dir);
        } else if !self.cross.contains(&dir) {
            self.cross.push(dir);
        }
    }

    pub fn move_stick(&mut self, x: Option<f32>, y: Option<f32>) {
        (self.x, self.y) = (x.unwrap_or(self.x), y.unwrap_or(self.y));
        let lean = |dir: Dir| {
            let (x, y) = dir.delta();
            self.x * x as f32 + self.y * y as f32
        };
        let kept = self.stick.filter(|&dir| lean(dir) > RELEASE);
        let to_beat = kept.map_or(0.0, |dir| lean(dir) * SWITCH_RATIO).max(ENGAGE);
        let furthest = Dir::ALL.into_iter().max_by(|&a, &b| lean(a).total_cmp(&lean(b)));
        self.stick = furthest.filter(|&dir| lean(dir) > to_beat).or(kept);
    }
}
