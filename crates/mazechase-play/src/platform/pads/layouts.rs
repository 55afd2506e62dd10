//! What each numbered button and axis of a pad is, in the notation of SDL_GameControllerDB.

const DATABASE: &str = include_str!("../../../assets/gamecontrollerdb.txt");
/// Set in a pad's version by those of Linux's drivers that renumber its buttons.
const RENUMBERED: u16 = 0x8000;

pub const STICK: &str = "leftx:a0,lefty:a1";
pub const HAT: &str = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";
/// The order of a browser's standard pad, and of most joysticks.
pub const PLAIN: &str = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,\
    lefttrigger:b6,righttrigger:b7,back:b8,start:b9";
const SWITCH: &str = "x:b0,a:b1,b:b2,y:b3,leftshoulder:b4,rightshoulder:b5,\
    lefttrigger:b6,righttrigger:b7,back:b8,start:b9";
const ANDROID: &str = "a:b0,b:b1,x:b3,y:b4,leftshoulder:b6,rightshoulder:b7,\
    lefttrigger:b8,righttrigger:b9,back:b10,start:b11";

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Model {
    pub bus: u16,
    pub vendor: u16,
    pub product: u16,
    pub version: u16,
}

impl Model {
    #[cfg(target_os = "linux")]
    pub fn exact_layout(self) -> Option<&'static str> {
        database().find(|&(model, _)| model == self).map(|(_, layout)| layout)
    }

    /// The layout of any version of the product, with its buttons as the pad itself numbers them.
    pub fn similar_layout(self) -> Option<&'static str> {
        database()
            .filter(|(model, _)| (model.vendor, model.product) == (self.vendor, self.product))
            .filter(|(model, _)| model.version & RENUMBERED == 0)
            .min_by_key(|(model, _)| model.bus != self.bus)
            .map(|(_, layout)| layout)
    }
}

/// The usual layout of a pad with this many buttons.
pub fn guess(buttons: usize) -> &'static str {
    match buttons {
        ..=12 => PLAIN,
        13 | 14 => SWITCH,
        _ => ANDROID,
    }
}

fn database() -> impl Iterator<Item = (Model, &'static str)> {
    DATABASE.lines().filter_map(|line| {
        let (guid, rest) = line.split_once(',')?;
        let (_name, layout) = rest.split_once(',')?;
        let guid = u128::from_str_radix(guid, 16).ok()?.swap_bytes();
        let [bus, vendor, product, version] = [0, 32, 64, 96].map(|bit| (guid >> bit) as u16);
        Some((Model { bus, vendor, product, version }, layout))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_database_is_read() {
        let lines = DATABASE.lines().filter(|line| !line.starts_with('#'));
        assert_eq!(database().count(), lines.count());
    }
}
