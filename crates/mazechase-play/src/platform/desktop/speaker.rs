//! The thread that feeds the sound device. With no device it keeps time in silence, and tries again.

use std::sync::mpsc::{self, Receiver, RecvError, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use mazechase_audio::{Command, Frame, Mixer, Sound};

/// Chunks mixed each second.
const CHUNKS: u32 = 200;
/// Chunks of silence before the thread sleeps: enough to push the last sound out of any buffer.
const IDLE_CHUNKS: u32 = CHUNKS;
const RETRY: Duration = Duration::from_secs(2);
/// The sample rate while there is no device. Mixing then only keeps time, so it can be low.
const UNHEARD_RATE: u32 = 1_000;

pub(super) trait Output: Sized {
    /// The system's default device, if there is one.
    fn open() -> Option<Self>;
    fn rate(&self) -> u32;
    /// Blocks until the device has room. Returns `false` if the device is lost.
    fn write(&mut self, frames: &[Frame]) -> bool;
}

pub(super) fn open<D: Output>() -> Sound {
    let (sender, commands) = mpsc::channel();
    thread::spawn(move || feed(&commands, D::open, RETRY));
    // The thread ends only once the sender is gone.
    Sound::new(move |command| _ = sender.send(command))
}

/// Runs until nobody is left to send commands.
fn feed<D: Output>(
    commands: &Receiver<Command>,
    mut open: impl FnMut() -> Option<D>,
    retry: Duration,
) -> Result<(), RecvError> {
    let mut mixer = Mixer::default();
    loop {
        let tried = Instant::now();
        if let Some(device) = open() {
            play(device, &mut mixer, commands)?;
        }
        // After a device that has worked, the next is opened at once: it may be a new headset.
        let wait = retry.saturating_sub(tried.elapsed());
        thread::sleep(wait);
        obey_all(&mut mixer, commands)?;
        let missed = wait.as_secs_f32() * UNHEARD_RATE as f32;
        mixer.render(&mut vec![[0.0; 2]; missed as usize], UNHEARD_RATE);
    }
}

/// Runs until the device is lost.
fn play(
    mut device: impl Output,
    mixer: &mut Mixer,
    commands: &Receiver<Command>,
) -> Result<(), RecvError> {
    let mut chunk = vec![[0.0; 2]; (device.rate() / CHUNKS) as usize];
    let mut idle_chunks = 0;
    loop {
        if idle_chunks > IDLE_CHUNKS {
            mixer.obey(commands.recv()?);
        }
        obey_all(mixer, commands)?;
        idle_chunks = if mixer.is_idle() { idle_chunks + 1 } else { 0 };
        mixer.render(&mut chunk, device.rate());
        if !device.write(&chunk) {
            return Ok(());
        }
    }
}

fn obey_all(mixer: &mut Mixer, commands: &Receiver<Command>) -> Result<(), RecvError> {
    loop {
        match commands.try_recv() {
            Ok(command) => mixer.obey(command),
            Err(TryRecvError::Empty) => return Ok(()),
            Err(TryRecvError::Disconnected) => return Err(RecvError),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mazechase_audio::Tune;

    use super::*;

    /// Reports whether each chunk was audible, and is lost after its last.
    struct Flaky {
        chunks_left: u32,
        heard: mpsc::Sender<bool>,
    }

    impl Output for Flaky {
        fn open() -> Option<Self> {
            None
        }

        fn rate(&self) -> u32 {
            44_100
        }

        fn write(&mut self, frames: &[Frame]) -> bool {
            self.heard.send(frames.iter().any(|[left, _]| *left != 0.0)).unwrap();
            self.chunks_left -= 1;
            self.chunks_left > 0
        }
    }

    #[test]
    fn the_music_carries_on_when_a_missing_or_lost_device_comes_back() {
        let ((sender, commands), (heard, chunks)) = (mpsc::channel(), mpsc::channel());
        sender.send(Command::Music(Some(Arc::new(Tune::Title.song())))).unwrap();
        let mut present = [false, true, false, false, true].into_iter();
        let open = move || present.next()?.then(|| Flaky { chunks_left: 10, heard: heard.clone() });
        let feeder = thread::spawn(move || feed(&commands, open, Duration::from_millis(1)));

        assert_eq!(chunks.iter().take(20).filter(|&audible| audible).count(), 20);
        drop(sender);
        assert_eq!(feeder.join().unwrap(), Err(RecvError));
    }

    #[test]
    fn a_device_that_has_worked_is_replaced_at_once() {
        let retry = Duration::from_secs(1);
        let ((sender, commands), (heard, chunks)) = (mpsc::channel(), mpsc::channel());
        let open = move || Some(Flaky { chunks_left: 2 * IDLE_CHUNKS, heard: heard.clone() });
        let feeder = thread::spawn(move || feed(&commands, open, retry));
        thread::sleep(retry);

        let started = Instant::now();
        sender.send(Command::Music(Some(Arc::new(Tune::Title.song())))).unwrap();
        chunks.iter().nth(2 * IDLE_CHUNKS as usize).unwrap();
        assert!(started.elapsed() < retry);
        drop(sender);
        assert_eq!(feeder.join().unwrap(), Err(RecvError));
    }
}
