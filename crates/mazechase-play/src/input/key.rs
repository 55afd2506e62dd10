//! The keys of a keyboard, by the names that the settings file stores.

/// Saved settings hold these, so none may change.
const NAMES: &str = "\
    Down Left Right Up Escape Tab Backspace Enter Insert Delete Home End PageUp PageDown Copy \
    Cut Paste Space Colon Comma Minus Period Plus Equals Semicolon Backslash Slash Pipe \
    Questionmark Exclamationmark OpenBracket CloseBracket OpenCurlyBracket CloseCurlyBracket \
    Backtick Quote 0 1 2 3 4 5 6 7 8 9 A B C D E F G H I J K L M N O P Q R S T U V W X Y Z F1 F2 \
    F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25 F26 F27 \
    F28 F29 F30 F31 F32 F33 F34 F35 BrowserBack BrowserForward BrowserRefresh BrowserSearch \
    BrowserHome BrowserFavorites BrowserStop MediaPlayPause MediaTrackNext MediaTrackPrevious \
    MediaStop AudioVolumeMute AudioVolumeDown AudioVolumeUp LaunchMail LaunchApp1 LaunchApp2 \
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft SuperRight \
    IntlBackslash CapsLock NumLock ScrollLock PrintScreen Pause Menu Fn Eject Help Power Sleep \
    Clear";

const SYMBOLS: [(char, &str); 19] = [
    (' ', "Space"),
    (':', "Colon"),
    (',', "Comma"),
    ('-', "Minus"),
    ('.', "Period"),
    ('+', "Plus"),
    ('=', "Equals"),
    (';', "Semicolon"),
    ('\\', "Backslash"),
    ('/', "Slash"),
    ('|', "Pipe"),
    ('?', "Questionmark"),
    ('!', "Exclamationmark"),
    ('[', "OpenBracket"),
    (']', "CloseBracket"),
    ('{', "OpenCurlyBracket"),
    ('}', "CloseCurlyBracket"),
    ('`', "Backtick"),
    ('\'', "Quote"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(&'static str);

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.split(' ').map(Self)
    }

    /// From a name such as `Up`, `F11` or `W`, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|key| key.0.eq_ignore_ascii_case(name))
    }

    /// The key that types this character, for a front end that sees only text.
    pub fn from_char(typed: char) -> Option<Self> {
        match SYMBOLS.iter().find(|(symbol, _)| *symbol == typed) {
            Some(&(_, name)) => Some(Self(name)),
            None => Self::from_name(typed.encode_utf8(&mut [0; 4])),
        }
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_character_finds_its_key() {
        for (symbol, name) in SYMBOLS.into_iter().chain([('w', "W"), ('7', "7")]) {
            assert_eq!(Key::from_char(symbol).unwrap(), Key::from_name(name).unwrap());
        }
        assert_eq!(Key::from_char('é'), None);
    }
}
