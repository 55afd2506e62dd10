//! The page's functions for storage, sound, pads and sockets. They are written in the site's `host.js`.

use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn today() -> String;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;

    #[wasm_bindgen(catch, js_name = readBlob)]
    pub fn read_blob(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeBlob)]
    pub fn write_blob(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeBlob)]
    pub fn remove_blob(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = listBlobs)]
    pub fn list_blobs(prefix: &str) -> Result<Vec<String>, JsValue>;

    /// A `lasting` command is a setting, which still matters if sound starts only later.
    #[wasm_bindgen(js_name = sendToMixer)]
    pub fn send_to_mixer(command: &[u8], lasting: bool);

    /// Calls `report(index, id, standard, buttons, axes)` on each change, with no id once unplugged.
    #[wasm_bindgen(js_name = watchPads)]
    pub fn watch_pads(report: &Function);

    pub type Socket;
    #[wasm_bindgen(constructor)]
    pub fn new(url: &str, most_unread_bytes: usize) -> Socket;
    #[wasm_bindgen(method)]
    pub fn post(this: &Socket, message: &[u8]);
    /// The next message, if there is one. It throws once there will be no more.
    #[wasm_bindgen(method, catch)]
    pub fn take(this: &Socket) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method)]
    pub fn close(this: &Socket);
    /// Keeps the invitation that a reload of this tab should open, or forgets it.
    #[wasm_bindgen(js_name = keepSeat)]
    pub fn keep_seat(invitation: Option<String>);
}
