//! The lab's keys.

use egui::{Key, Modifiers, Ui};
use mazechase_core::Dir;
use mazechase_play::input::{Action, Bindings, Controls, KeySet};
use mazechase_play::platform::PadButton;
use mazechase_ui::input::{ARROWS, bindable_key};
use mazechase_ui::widgets;

use crate::command::Command;
use crate::maze_view::Actor;

/// This set has L, so it does not steer here.
pub(crate) const IDLE_KEYS: KeySet = KeySet::Three;

const GHOST_KEYS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

/// The keys that pause and that move a carried actor. With `takes_arrows`, the widgets get none.
pub(crate) fn read_pause_and_carry(
    ui: &Ui,
    controls: &Controls,
    takes_arrows: bool,
    carried: Option<Actor>,
) -> Vec<Command> {
    let pad = controls.pad_pressed();
    // While the widgets have the pad, its pause button confirms, and they deal with that.
    let pause = controls.pressed(Action::Pause) && (takes_arrows || pad.is_none());
    let consume = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let pause = pause | consume(Key::Space);
    let lets_go = takes_arrows
        && (widgets::back_pressed(ui) | consume(Key::Enter)
            || matches!(pad, Some(PadButton::South | PadButton::East)));
    let Some(actor) = carried else {
        return Vec::from_iter((pause || lets_go).then_some(Command::TogglePause));
    };
    // Key repeats count too, so that a held arrow keeps it moving.
    let repeated = ARROWS.iter().position(|&arrow| consume(arrow)).map(Dir::from_index);
    let nudge = controls.direction_pressed(None).or(repeated).map(|dir| Command::Nudge(actor, dir));
    nudge.into_iter().chain((pause || lets_go).then_some(Command::ToggleCarry(actor))).collect()
}

/// The lab's own keys. One that the user has bound to an action is left to that.
pub(crate) fn read_shortcuts(ui: &Ui, bindings: &Bindings, ghosts: usize) -> Vec<Command> {
    let is_pressed = |key| {
        ui.input(|input| input.key_pressed(key) && !input.modifiers.command)
            && bindings.iter().all(|binding| {
                Some(binding.key) != bindable_key(key)
                    || binding.action.key_set() == Some(IDLE_KEYS)
            })
    };
    let picks =
        GHOST_KEYS.into_iter().zip((0..ghosts).map(|ghost| Command::TogglePick(Some(ghost))));
    let others = [
        (Key::L, Command::ToggleLogic),
        (Key::Comma, Command::StepBack),
        (Key::Period, Command::StepOn),
        (Key::N, Command::NextTurn),
    ];
    picks.chain(others).filter_map(|(key, command)| is_pressed(key).then_some(command)).collect()
}
