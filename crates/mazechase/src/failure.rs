//! How a command's failure becomes a message and an exit status.

use std::process::ExitCode;
use std::{fmt, io};

use crate::output;

const BAD_INPUT: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// The input has problems, and the command has already shown them.
#[derive(Debug, thiserror::Error)]
#[error("the input has problems")]
pub struct Reported;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

/// The command line itself is wrong, whatever the files hold.
pub fn usage(message: impl fmt::Display) -> anyhow::Error {
    Usage(message.to_string()).into()
}

/// Tells the user what went wrong, if there is anything left to tell.
pub fn report(error: &anyhow::Error) -> ExitCode {
    if is_closed_pipe(error) {
        return ExitCode::SUCCESS;
    }
    if !error.is::<Reported>() {
        output::note(format_args!("error: {error:#}"));
    }
    ExitCode::from(if error.is::<Usage>() { WRONG_USAGE } else { BAD_INPUT })
}

/// A reader such as `head` has seen all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
