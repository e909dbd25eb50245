//! What local storage has no room for, in the browser's database: long links, and pictures.

use gloo::events::EventListener;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::editor::stored::{PictureId, WorkId};

const DATABASE: &str = "lamplighter";
const LINKS: &str = "links";
/// How the key of a picture starts. That of a link is the id of its work.
const PICTURE: &str = "picture ";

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

/// A picture's file, and what was read in it.
pub async fn get_picture(id: PictureId) -> Option<(File, String)> {
    let both: Array = ask(&|links| links.get(&picture_key(id))).await.ok()?.dyn_into().ok()?;
    Some((both.get(0).dyn_into().ok()?, both.get(1).as_string()?))
}

/// Returns whether it is stored.
pub async fn put_picture(id: PictureId, file: &File, reading: &str) -> bool {
    ask(&|links| links.put_with_key(&Array::of2(file, &reading.into()), &picture_key(id)))
        .await
        .is_ok()
}

/// Deletes a picture.
pub async fn remove_picture(id: PictureId) {
    let _ = ask(&|links| links.delete(&picture_key(id))).await;
}

/// Deletes every picture but these.
pub async fn keep_pictures(kept: &[PictureId]) {
    let Ok(keys) = ask(&IdbObjectStore::get_all_keys).await else { return };
    for key in Array::from(&keys) {
        let id = key.as_string().and_then(|key| PictureId::read(key.strip_prefix(PICTURE)?));
        if let Some(id) = id.filter(|id| !kept.contains(id)) {
            remove_picture(id).await;
        }
    }
}

fn picture_key(id: PictureId) -> JsValue {
    format!("{PICTURE}{id}").into()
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
