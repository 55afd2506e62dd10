//! Turns the state of a pad's numbered buttons and axes into signals, by its layout.

use super::{PadButton, Signal};

/// A pad as its driver reports it.
pub struct State {
    pub buttons: Vec<bool>,
    /// From -1 to 1.
    pub axes: Vec<f32>,
    /// Which axis is the hat's left and right. The next is its up and down.
    pub hat: Option<usize>,
}

/// An axis comes with a sign, which turns it over or says which half is meant.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Button(usize),
    Axis(usize, f32),
    HalfAxis(usize, f32),
}

#[derive(Clone, Copy)]
enum Target {
    Button(PadButton),
    StickX,
    StickY,
}

struct Link {
    source: Source,
    target: Target,
    last: Option<Signal>,
}

pub struct Mapping(Vec<Link>);

impl Mapping {
    /// Of two entries for one source, the first counts. What the layout leaves out goes by number.
    pub fn new(layout: &str, state: &State) -> Self {
        let named = layout.split(',').filter_map(|entry| {
            let (target, source) = entry.split_once(':')?;
            Some((Source::parse(source, state.hat)?, Target::parse(target)?))
        });
        let buttons = (0..state.buttons.len())
            .map(|at| (Source::Button(at), Target::Button(PadButton::Other(at as u16))));
        let axes = (0..state.axes.len()).flat_map(|at| {
            [(-1.0, PadButton::AxisMinus(at as u16)), (1.0, PadButton::AxisPlus(at as u16))]
                .map(|(sign, end)| (Source::HalfAxis(at, sign), Target::Button(end)))
        });
        let mut links = Vec::<Link>::new();
        for (source, target) in named.chain(buttons).chain(axes) {
            if !links.iter().any(|link| link.source.covers(source)) {
                links.push(Link::new(source, target));
            }
        }
        Self(links)
    }

    /// The signals for what has changed since the last call.
    pub fn changes(&mut self, state: &State) -> Vec<Signal> {
        let changed = |link: &mut Link| {
            let signal = link.signal(state)?;
            (link.last.replace(signal) != Some(signal)).then_some(signal)
        };
        self.0.iter_mut().filter_map(changed).collect()
    }
}

impl Link {
    fn new(source: Source, target: Target) -> Self {
        // A named button may have two sources, and one at rest must not undo the other's press.
        let last = match target {
            Target::Button(it) if PadButton::ALL.contains(&it) => Some(Signal::Analog(it, 0.0)),
            _ => None,
        };
        Self { source, target, last }
    }

    fn signal(&self, state: &State) -> Option<Signal> {
        let value = match self.source {
            Source::Button(at) => f32::from(*state.buttons.get(at)?),
            Source::Axis(at, sign) => state.axes.get(at)? * sign,
            Source::HalfAxis(at, sign) => (state.axes.get(at)? * sign).max(0.0),
        };
        Some(match (self.target, self.source) {
            (Target::StickX, _) => Signal::StickX(value),
            (Target::StickY, _) => Signal::StickY(value),
            // A trigger rests at one end of its axis.
            (Target::Button(it), Source::Axis(..)) => Signal::Analog(it, value.midpoint(1.0)),
            (Target::Button(it), _) => Signal::Analog(it, value),
        })
    }
}

impl Source {
    /// Such as `b3`, `a1`, `a1~`, `-a1` or `h0.4`.
    fn parse(text: &str, hat: Option<usize>) -> Option<Self> {
        let (text, sign) = text.strip_suffix('~').map_or((text, 1.0), |text| (text, -1.0));
        let kind = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
        Some(match (kind, text[kind.len()..].parse().ok()?) {
            ("b", at) => Self::Button(at),
            ("a", at) => Self::Axis(at, sign),
            ("-a", at) => Self::HalfAxis(at, -1.0),
            ("+a", at) => Self::HalfAxis(at, 1.0),
            ("h0.", 1) => Self::HalfAxis(hat? + 1, -1.0),
            ("h0.", 2) => Self::HalfAxis(hat?, 1.0),
            ("h0.", 4) => Self::HalfAxis(hat? + 1, 1.0),
            ("h0.", 8) => Self::HalfAxis(hat?, -1.0),
            _ => return None,
        })
    }

    fn covers(self, other: Self) -> bool {
        match (self, other) {
            (Self::Axis(whole, _), Self::HalfAxis(half, _)) => whole == half,
            _ => self == other,
        }
    }
}

impl Target {
    fn parse(name: &str) -> Option<Self> {
        Some(Self::Button(match name {
            "leftx" => return Some(Self::StickX),
            "lefty" => return Some(Self::StickY),
            "dpup" | "-lefty" => PadButton::Up,
            "dpleft" | "-leftx" => PadButton::Left,
            "dpdown" | "+lefty" => PadButton::Down,
            "dpright" | "+leftx" => PadButton::Right,
            "a" => PadButton::South,
            "b" => PadButton::East,
            "x" => PadButton::West,
            "y" => PadButton::North,
            "leftshoulder" => PadButton::LeftShoulder,
            "rightshoulder" => PadButton::RightShoulder,
            "lefttrigger" => PadButton::LeftTrigger,
            "righttrigger" => PadButton::RightTrigger,
            "back" => PadButton::Select,
            "start" => PadButton::Start,
            _ => return None,
        }))
    }
}
