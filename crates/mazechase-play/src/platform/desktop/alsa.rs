//! Linux's sound device. ALSA is loaded at run time, so that neither building nor playing needs it.
#![expect(unsafe_code, reason = "calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::LazyLock;

use libloading::Library;
use mazechase_audio::Frame;

use super::speaker::Output;

const RATE: u32 = 48_000;
const LATENCY_MICROS: c_uint = 50_000;
const PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;
/// Underruns in a row after which the device counts as lost.
const MAX_RECOVERIES: u32 = 8;

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn();

/// The functions of `alsa/pcm.h` and `alsa/error.h` that are used.
struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const [i16; 2], c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Library,
}

/// Never unloaded, since its plug-ins start threads.
static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| load().ok());

fn load() -> Result<Alsa, libloading::Error> {
    extern "C" fn stay_quiet() {}
    // SAFETY: each symbol is given its signature from ALSA's headers, and the library outlives
    // them. The error handler ignores its arguments, which C's calling convention allows.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        library.get::<unsafe extern "C" fn(ErrorHandler) -> c_int>(b"snd_lib_error_set_handler")?(
            stay_quiet,
        );
        Ok(Alsa {
            open: *library.get(b"snd_pcm_open")?,
            set_params: *library.get(b"snd_pcm_set_params")?,
            write: *library.get(b"snd_pcm_writei")?,
            recover: *library.get(b"snd_pcm_recover")?,
            close: *library.get(b"snd_pcm_close")?,
            _library: library,
        })
    }
}

pub(super) struct Device {
    alsa: &'static Alsa,
    /// Open until the device is dropped.
    pcm: Pcm,
    samples: Vec<[i16; 2]>,
}

impl Output for Device {
    fn open() -> Option<Self> {
        let (alsa, mut pcm) = (ALSA.as_ref()?, ptr::null_mut());
        // SAFETY: the pointers are valid for the call.
        if unsafe { (alsa.open)(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) } < 0 {
            return None;
        }
        let device = Self { alsa, pcm, samples: Vec::new() };
        let (channels, may_resample) = (2, 1);
        // SAFETY: `pcm` is open.
        let status = unsafe {
            let (format, access) = (FORMAT_S16, ACCESS_INTERLEAVED);
            (alsa.set_params)(pcm, format, access, channels, RATE, may_resample, LATENCY_MICROS)
        };
        (status >= 0).then_some(device)
    }

    fn rate(&self) -> u32 {
        RATE
    }

    fn write(&mut self, frames: &[Frame]) -> bool {
        let to_s16 = |sample: f32| (sample * f32::from(i16::MAX)) as i16;
        self.samples.clear();
        self.samples.extend(frames.iter().map(|frame| frame.map(to_s16)));
        let (mut rest, mut recoveries) = (&self.samples[..], 0);
        while !rest.is_empty() {
            // SAFETY: `pcm` is open, and `rest` holds that many frames of its format.
            let written = unsafe { (self.alsa.write)(self.pcm, rest.as_ptr(), rest.len() as _) };
            if let Ok(written) = usize::try_from(written) {
                rest = &rest[written..];
                continue;
            }
            recoveries += 1;
            // SAFETY: `pcm` is open.
            let status = unsafe { (self.alsa.recover)(self.pcm, written as _, 1) };
            if status < 0 || recoveries > MAX_RECOVERIES {
                return false;
            }
        }
        true
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
