//! The rows for a game's difficulty, rules and ghosts, which Arcade, Friends and the campaign share.

use egui::Ui;
use mazechase_core::{Difficulty, MAX_GHOSTS, Registry};
use mazechase_play::saved::{GameChoices, RULESETS};
use mazechase_ui::widgets::{choice, noted, toggle};

const NOBODY: &str = "nobody";

/// `custom_rules` names a ruleset to offer beside the built-in ones.
pub fn show(ui: &mut Ui, game: &mut GameChoices, minds: &Registry, custom_rules: Option<&str>) {
    show_difficulty(ui, &mut game.difficulty);
    if !game.has_own_rules() {
        let custom = custom_rules.map(|name| (name, "The host's own rules."));
        let rulesets = Vec::from_iter(RULESETS.into_iter().chain(custom));
        let about = rulesets.iter().find(|(name, _)| *name == game.rules).map_or("", |it| it.1);
        let names = Vec::from_iter(rulesets.iter().map(|&(name, _)| name.to_owned()));
        noted(ui, about, |ui| choice(ui, "Rules", &mut game.rules, &names, String::clone));
    }
    if game.ruleset() == "casual" {
        noted(ui, "Ghosts that meet head-on go back the way they came.", |ui| {
            toggle(ui, "Ghosts turn back", &mut game.turn_back)
        });
    }
    let whose = |&pick: &bool| if pick { "My own pick" } else { "The maze's own" }.to_owned();
    choice(ui, "Ghosts", &mut game.pick_ghosts, &[false, true], whose);
    if game.pick_ghosts {
        pick_ghosts(ui, &mut game.ghosts, minds);
    }
}

pub fn show_difficulty(ui: &mut Ui, difficulty: &mut Difficulty) {
    choice(ui, "Difficulty", difficulty, &Difficulty::ALL, Difficulty::to_string);
}

fn pick_ghosts(ui: &mut Ui, ghosts: &mut Vec<String>, minds: &Registry) {
    let mut names = Vec::from_iter(minds.entries().iter().map(|kind| kind.mind.name.clone()));
    names.push(NOBODY.to_owned());
    for slot in 0..MAX_GHOSTS.min(ghosts.len() + 1) {
        let mut name = ghosts.get(slot).map_or(NOBODY, String::as_str).to_owned();
        // Only the last ghost can be nobody, so that stepping past that choice loses no other.
        let names = &names[..names.len() - usize::from(slot + 1 < ghosts.len())];
        let kind = minds.entries().iter().find(|kind| kind.mind.name == name);
        let about = kind.map_or("Pick a mind to add a ghost.", |kind| &kind.about);
        let label = format!("Ghost {}", slot + 1);
        if noted(ui, about, |ui| choice(ui, &label, &mut name, names, String::clone)) {
            ghosts.splice(slot..ghosts.len().min(slot + 1), (name != NOBODY).then_some(name));
        }
    }
}
