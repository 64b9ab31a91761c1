//! The one way from the game to the web page that it runs in. `web/src/bridge.js` is the other end.
//!
//! The page never calls the game, except to run a frame. What it has to say waits to be asked for.

use sapp_jsutils::JsObject;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Calls one of the page's services, which may answer with bytes.
pub fn send(service: &str, details: impl Serialize, body: &[u8]) -> Option<Vec<u8>> {
    let question = JsObject::buffer(body);
    let details = serde_json::to_string(&details).expect("our own types serialise");
    question.set_field_string("details", &details);
    // The bridge answers for a field by running the service of that name.
    let answer = question.field(service);
    if answer.is_undefined() {
        return None;
    }
    let mut bytes = Vec::new();
    answer.to_byte_buffer(&mut bytes);
    Some(bytes)
}

/// For a service that answers in JSON, if at all.
pub fn ask<T: DeserializeOwned>(service: &str, details: impl Serialize) -> Option<T> {
    let answer = send(service, details, &[])?;
    Some(serde_json::from_slice(&answer).expect("the page was built together with the game"))
}
