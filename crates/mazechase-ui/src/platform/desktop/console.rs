//! The console that Windows opens for a double click on a command-line program.
#![expect(unsafe_code, reason = "calls Windows")]

use rfd::{MessageDialog, MessageLevel};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes a console that no shell shares.
pub(super) fn close_if_unshared() {
    if !is_shared() {
        // SAFETY: nothing holds the console's handles, and the standard streams ignore their loss.
        unsafe { FreeConsole() };
    }
}

/// Shows an error in a box, if there is no terminal to read it in.
pub(super) fn show_if_unshared(error: &impl ToString) {
    if !is_shared() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title(super::NAME);
        dialog.set_description(error.to_string()).show();
    }
}

fn is_shared() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length is the array's.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) > 1 }
}
