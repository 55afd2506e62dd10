//! The whole app, driven with no window by keys, mouse, pads and fingers.

mod backup;
mod campaign;
mod driver;
mod editor;
mod editor_arenas;
mod editor_drafts;
mod editor_saving;
mod editor_touch;
mod friends;
mod gestures;
mod lab;
mod lab_truth;
mod lobby;
mod menus;
mod monkey;
mod online;
mod opening;
mod pads;
mod playing;
mod replays;
mod rush;
mod saved;
mod saved_games;
mod scores;
mod shows;
mod small_screens;
#[path = "../../../mazechase-play/tests/play/stored_scores.rs"]
mod stored_scores;
mod title;
mod truth;
mod versus;
mod writer;
