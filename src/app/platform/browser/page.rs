//! What the page's script does for the program. `web/host.js` says what each of these is.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = fileNames)]
    pub fn file_names() -> Vec<String>;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(name: &str) -> Option<Vec<u8>>;
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = ownHtml)]
    pub fn own_html() -> String;
    #[wasm_bindgen(js_name = carriedWork)]
    pub fn carried_work() -> Option<String>;

    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files(accepted: &str);
    #[wasm_bindgen(js_name = takePicked)]
    pub fn take_picked() -> Option<Vec<String>>;
    #[wasm_bindgen(js_name = takeDropped)]
    pub fn take_dropped() -> Vec<String>;
    #[wasm_bindgen(js_name = pastedText)]
    pub fn pasted_text() -> Option<String>;

    pub fn settings() -> Option<String>;
    #[wasm_bindgen(js_name = keepSettings)]
    pub fn keep_settings(text: &str);
    #[wasm_bindgen(js_name = noteUnsavedWork)]
    pub fn note_unsaved_work(compose: JsValue);
    #[wasm_bindgen(js_name = noteAllSaved)]
    pub fn note_all_saved();
    #[wasm_bindgen(js_name = abandonedWork)]
    pub fn abandoned_work() -> Option<String>;
    #[wasm_bindgen(js_name = abandonedSecondsAgo)]
    pub fn abandoned_seconds_ago() -> f64;
    #[wasm_bindgen(js_name = adoptAbandoned)]
    pub fn adopt_abandoned();
    #[wasm_bindgen(js_name = discardAbandoned)]
    pub fn discard_abandoned();

    pub fn later(milliseconds: f64, act: JsValue);
    #[wasm_bindgen(js_name = onNews)]
    pub fn on_news(wake: JsValue);
    #[wasm_bindgen(js_name = userAgent)]
    pub fn user_agent() -> String;
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setTyping)]
    pub fn set_typing(is_typing: bool);
    #[wasm_bindgen(js_name = showCanvas)]
    pub fn show_canvas();
    #[wasm_bindgen(js_name = reportCrash)]
    pub fn report_crash(details: &str);
}
