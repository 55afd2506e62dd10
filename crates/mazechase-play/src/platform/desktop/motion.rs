//! Asks the desktop whether its user wants less motion.

use std::process::{Command, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// A command that prints the setting, and the last word that it prints when less is wanted.
const QUESTION: (&[&str], &str) = if cfg!(target_os = "macos") {
    (&["defaults", "read", "com.apple.universalaccess", "reduceMotion"], "1")
} else if cfg!(windows) {
    (&["reg", "query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], "0")
} else {
    (&["gsettings", "get", "org.gnome.desktop.interface", "enable-animations"], "false")
};

/// The desktop is asked once, on another thread, so this is false until it has answered.
pub fn prefers_reduced_motion() -> bool {
    static ASKED: Once = Once::new();
    static ANSWER: AtomicBool = AtomicBool::new(false);
    ASKED.call_once(|| {
        let ask = || ANSWER.store(answers(QUESTION.0, QUESTION.1), Ordering::Relaxed);
        _ = thread::Builder::new().spawn(ask);
    });
    ANSWER.load(Ordering::Relaxed)
}

/// Whether a command runs, and prints this word last.
fn answers(command: &[&str], word: &str) -> bool {
    let mut program = Command::new(command[0]);
    program.args(&command[1..]).stdin(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut program, CREATE_NO_WINDOW);
    }
    program.output().is_ok_and(|output| {
        String::from_utf8_lossy(&output.stdout).split_whitespace().last() == Some(word)
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::answers;

    #[test]
    fn the_last_word_is_the_answer_and_a_missing_program_is_a_no() {
        assert!(answers(&["echo", "MinAnimate", "REG_SZ", "0"], "0"));
        assert!(!answers(&["echo", "true"], "false"));
        assert!(!answers(&["/no/such/program"], "false"));
    }
}
