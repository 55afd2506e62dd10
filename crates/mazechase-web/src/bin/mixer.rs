//! The mixer alone, for the page's audio worklet.
//!
//! A worklet lacks what wasm-bindgen's glue needs, so the interface is three bare functions.
#![expect(unsafe_code, reason = "exports functions under fixed names")]

use std::cell::RefCell;

use mazechase_audio::{Frame, Mixer};

thread_local! {
    static MIXER: RefCell<Mixer> = RefCell::default();
    static COMMAND: RefCell<Vec<u8>> = RefCell::default();
    static FRAMES: RefCell<Vec<Frame>> = RefCell::default();
}

/// Where to write a command of this many bytes.
#[unsafe(no_mangle)]
extern "C" fn room_for_command(bytes: usize) -> *mut u8 {
    COMMAND.with_borrow_mut(|command| {
        command.resize(bytes, 0);
        command.as_mut_ptr()
    })
}

/// Obeys the command that was written.
#[unsafe(no_mangle)]
extern "C" fn obey() {
    let command = postcard::from_bytes(&COMMAND.take()).expect("the game sends whole commands");
    MIXER.with_borrow_mut(|mixer| mixer.obey(command));
}

/// Mixes the next frames, and returns where to read them.
#[unsafe(no_mangle)]
extern "C" fn render(count: usize, rate: u32) -> *const Frame {
    FRAMES.with_borrow_mut(|frames| {
        frames.resize(count, [0.0; 2]);
        MIXER.with_borrow_mut(|mixer| mixer.render(frames, rate));
        frames.as_ptr()
    })
}

fn main() {}
