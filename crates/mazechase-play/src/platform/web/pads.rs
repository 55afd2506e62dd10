//! Gamepads in a browser, which the page polls.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use super::host;
use crate::platform::pads::browser::BrowserPad;
use crate::platform::pads::{Signal, SignalSender};

pub(super) fn watch(wake: impl Fn() + Clone + Send + 'static, sender: SignalSender) {
    let mut pads = BTreeMap::new();
    let report = move |index, id: Option<String>, standard, buttons: Vec<u8>, axes: Vec<f32>| {
        let signals = if let Some(id) = id {
            let pad = pads.entry(index).or_insert_with(|| BrowserPad::new(id, standard));
            pad.changes(buttons.into_iter().map(|down| down != 0).collect(), axes)
        } else {
            pads.remove(&index);
            vec![Signal::Unplugged]
        };
        for signal in signals {
            _ = sender.send((index, signal));
            wake();
        }
    };
    let report = Closure::<dyn FnMut(usize, Option<String>, bool, Vec<u8>, Vec<f32>)>::new(report);
    host::watch_pads(report.into_js_value().unchecked_ref());
}
