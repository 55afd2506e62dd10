//! What the lab's buttons, panels and keys can ask for.

use mazechase_core::Dir;
use mazechase_ui::platform::File;

use crate::experiment::LabSetup;
use crate::maze_view::Actor;
use crate::writer::WriterCommand;

pub(crate) enum Command {
    Back,
    TogglePause,
    StepBack,
    StepOn,
    NextTurn,
    SkipScatter,
    NextSpeed,
    ToggleLogic,
    /// Singles out this ghost, or none. Choosing the same ghost again ends that.
    TogglePick(Option<usize>),
    SetMind(usize, String),
    /// A bot's name, or [`YOU`](crate::experiment::YOU).
    SetPlayer(String),
    /// Hands an actor to the arrow keys and the next tap, or takes it back.
    ToggleCarry(Actor),
    Nudge(Actor, Dir),
    Zoom(f32),
    Fit,
    ChangeMaze(String),
    Restart(Box<LabSetup>),
    Write(WriterCommand),
    PickPersonalities,
    AddPersonalities(File),
}
