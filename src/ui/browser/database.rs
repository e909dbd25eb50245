//! Links that are too long for local storage, in the browser's database, by the id of their work.

use gloo::events::EventListener;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::editor::stored::WorkId;

const DATABASE: &str = "lamplighter";
const LINKS: &str = "links";

/// The link of a piece of work, if it is there.
pub async fn get(id: WorkId) -> Option<String> {
    ask(&|links| links.get(&id.to_string().into())).await.ok()?.as_string()
}

/// Returns whether it is stored.
pub async fn put(id: WorkId, link: &str) -> bool {
    ask(&|links| links.put_with_key(&link.into(), &id.to_string().into())).await.is_ok()
}

/// Deletes the link of a piece of work.
pub async fn remove(id: WorkId) {
    let _ = ask(&|links| links.delete(&id.to_string().into())).await;
}

/// The result of one request, once it is committed. Requests take effect in the order of asking.
async fn ask(
    request: &dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let opening = gloo::utils::window().indexed_db()?.ok_or(JsValue::NULL)?.open(DATABASE)?;
    let created = opening.clone();
    let _on_first_use = EventListener::new(&opening, "upgradeneeded", move |_| {
        if let Ok(database) = created.result() {
            let _ = database.unchecked_into::<IdbDatabase>().create_object_store(LINKS);
        }
    });
    let opened = Promise::new(&mut |resolve, reject| {
        opening.set_onsuccess(Some(&resolve));
        opening.set_onerror(Some(&reject));
    });
    JsFuture::from(opened).await?;
    let database: IdbDatabase = opening.result()?.unchecked_into();
    let transaction =
        database.transaction_with_str_and_mode(LINKS, IdbTransactionMode::Readwrite)?;
    let request = request(&transaction.object_store(LINKS)?)?;
    let committed = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    // It closes once the transaction has ended.
    database.close();
    JsFuture::from(committed).await?;
    request.result()
}
