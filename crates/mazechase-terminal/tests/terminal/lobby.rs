//! Taking seats in the lobby, and whole matches from there.

use KeyCode::{Char, Down, Enter, Esc, Left, Right, Tab, Up};
use mazechase_core::Mode;
use mazechase_play::game::mode_title;
use mazechase_play::lobby::Lobby;

use super::*;

/// The lobby, with Arrows and WASD seated, and a seed that makes every game the same.
fn two_friends(mode: Mode) -> Screen {
    let storage = Storage::in_memory();
    let mut data = saved(&storage);
    (data.settings.lobby.mode, data.settings.friends.seed) = (mode, "7".to_owned());
    data.save(&mut Notices::default());
    let mut screen = Screen::with(Start::Title, ColourDepth::None, storage);
    screen.choose("Friends").press([Up, Char('w')]).shows("● Start");
    screen
}

impl Screen {
    #[track_caller]
    fn line_with(&mut self, words: &str) -> String {
        let text = self.shows(words).text();
        text.lines().find(|line| line.contains(words)).unwrap().to_owned()
    }

    /// Both sets of keys go round and round, until these words show.
    #[track_caller]
    fn steer_until(&mut self, words: &[&str]) -> &mut Self {
        let (arrows, letters) = ([Up, Left, Down, Right], ['a', 's', 'w', 'd', 's'].map(Char));
        for turn in 0..900 {
            let text = self.text();
            if words.iter().any(|words| text.contains(words)) {
                return self;
            }
            // The results wait for a quiet moment.
            self.press([arrows[turn % 4], letters[turn % 5]]).wait(40);
        }
        panic!("{words:?} never showed:\n{}", self.text());
    }
}

#[test]
fn a_key_of_a_set_takes_a_seat_and_its_button_leaves_it() {
    let mut screen = Screen::new(Start::Title);
    screen.choose("Friends").shows("Weak bot").press([Char('s'), Down, Char('k')]).shows("● Start");
    for (seat, keys) in [("★ Player 1", "WASD"), ("▲ Player 2", "Arrows"), ("■ Player 3", "IJKL")]
    {
        assert!(screen.line_with(seat).contains(keys), "{}", screen.text());
    }
    screen.type_in("k").shows("● Mode").type_in("l").shows("◂ Rush ▸");
    assert!(!screen.press([Char('u'), Tab]).text().contains("Player 3"));
    assert!(screen.line_with("▲ Player 2").contains("Arrows"));
}

#[test]
fn names_handicaps_and_bots_reach_the_game_and_its_replay() {
    let mut screen = two_friends(Mode::Battle);
    screen.choose("▲ Player 2").choose("Name").type_in("Wanda").press([Enter]);
    screen.select("Speed").press([Left]).press([Esc]).shows("● ▲ Wanda").shows("WASD · 90%");
    screen
        .choose("+ Add a bot")
        .choose("■ Bot 3")
        .press([Right])
        .choose("Done")
        .shows("Strong bot");
    screen.choose("Start").shows("▲ Wanda").shows("■ Bot 3").wait(200).press([Esc]);
    screen.choose("Back to the lobby").shows("▲ Wanda").press([Esc]);
    screen.choose("Recent games").press([Enter]).shows("0:00 /").shows("▲ Wanda").shows("■ Bot 3");
    let people = saved(&screen.storage).settings.lobby.people.clone();
    assert!(people.values().any(|person| (&*person.name, person.speed) == ("Wanda", 90)));
}

#[test]
fn a_battle_is_played_to_its_end_by_two_sets_of_keys() {
    let mut screen = two_friends(Mode::Battle);
    screen.press([Enter]).shows("ROUND  1").steer_until(&["takes the round"]);
    screen.shows("● ○ ○").wait_for("Steer to go on").type_in("d").shows("ROUND  2");
    screen.steer_until(&["WINS!"]).wait_for("wins the match").shows("● ● ●").shows("● Again");
    screen.press([Tab]).shows("ROUND  1");
    assert_eq!(saved(&screen.storage).recent.all().len(), 1);
}

#[test]
fn each_set_of_keys_steers_its_own_seat() {
    let scores = |keys: &[KeyCode]| {
        let mut screen = two_friends(Mode::Coop);
        screen.press([Enter]).wait(120).press(keys.iter().copied()).wait(90);
        ["★ Player 1", "▲ Player 2"].map(|seat| {
            let line = screen.line_with(seat);
            line.split_whitespace().last().unwrap().parse::<u32>().unwrap()
        })
    };
    let (still, arrows, letters) = (scores(&[]), scores(&[Up]), scores(&[Char('w')]));
    assert!(arrows[0] != still[0] && arrows[1] == still[1], "{still:?} {arrows:?}");
    assert!(letters[0] == still[0] && letters[1] != still[1], "{still:?} {letters:?}");
}

#[test]
fn each_mode_is_explained_and_starts() {
    for mode in Lobby::MODES {
        let mut screen = two_friends(mode);
        screen.shows(&format!("◂ {} ▸", mode_title(mode)));
        for line in mazechase_render::explainer::panels(mode).iter().flat_map(|panel| panel.0) {
            screen.shows(line);
        }
        screen.press([Enter, Esc]).choose("Back to the lobby").shows("● Start");
    }
}

#[test]
fn a_seat_changes_team_in_capture() {
    let mut screen = two_friends(Mode::Capture);
    screen.choose("+ Add a bot").shows("WASD · Cyan").shows("◆ Bot 4");
    screen.choose("▲ Player 2").choose("Team").choose("Done").shows("WASD · Orange");
}
