//! The functions that the page lends to the game. They are written in the site's `host.js`.

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn canvas() -> HtmlCanvasElement;
    pub fn started();
    pub fn failed(reason: JsValue);
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(on: bool);
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = showSelectable)]
    pub fn show_selectable(text: &str);

    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    /// Whether the browser's Back was pressed, once.
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back() -> bool;
    #[wasm_bindgen(js_name = followScreens)]
    pub fn follow_screens(can_go_back: bool, link_left: bool);
    /// Calls `wake` when there may be a new link, a press of Back or a change of full screen.
    #[wasm_bindgen(js_name = onChange)]
    pub fn on_change(wake: &Function);

    /// Pairs of a name and bytes. With no `accept`, it asks for a folder.
    #[wasm_bindgen(catch, js_name = pickFiles)]
    pub async fn pick_files(
        accept: Option<String>,
        most_files: usize,
        most_bytes: usize,
    ) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_name = nextDrop)]
    pub async fn next_drop(most_files: usize, most_bytes: usize) -> Result<Array, JsValue>;
    pub fn download(name: &str, bytes: &[u8]);

}

/// The message of an error that the page threw.
pub fn message(error: &JsValue) -> String {
    error.unchecked_ref::<js_sys::Error>().message().into()
}
