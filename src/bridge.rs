//! Long text on its way through JavaScript, for the module and the page alike.

use js_sys::{JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

/// A shorter string is not worth a call to the encoder.
const LONG_TEXT: u32 = 1000;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> JsValue;
}

/// A copy of a request in which long strings are UTF-8. A string enters wasm a character at a
/// time, which for a huge board takes longer than solving it. Bytes enter in one copy.
pub fn with_long_text_as_bytes(request: &Object) -> JsValue {
    let copy = Object::new();
    for name in Object::keys(request) {
        let value = Reflect::get(request, &name).unwrap_or_default();
        let value = match value.dyn_ref::<JsString>() {
            Some(text) if text.length() > LONG_TEXT => TextEncoder::new().encode(text),
            _ => value,
        };
        let _ = Reflect::set(&copy, &name, &value);
    }
    copy.into()
}
