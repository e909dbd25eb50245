//! Writes what Trunk does not: each page in each language, the previews, the language files,
//! the sitemap and the JavaScript package. It runs at build time, and none of it ships.

mod address;
mod assets;
mod built;
mod catalogue;
mod help;
mod markup;
mod module;
mod not_found;
mod page;
mod preview;
mod sitemap;
mod translation;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::{env, fs};

use address::{Address, PublicUrl};
use assets::Assets;
use built::Built;
use serde_json::json;
use translation::Translation;

use crate::editor::topic::Topic;
use crate::ui::widgets::speak;
use crate::words::language::English;

/// Adds to the folder in which Trunk puts the site together.
pub fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Cannot write the site: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Built<()> {
    let dist = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("run it through Trunk")?);
    let public = PublicUrl::read(&env::var("LAMPLIGHTER_URL").unwrap_or_default())?;
    let languages: Vec<Rc<Translation>> = Translation::all()?.into_iter().map(Rc::new).collect();
    for (name, content) in module::files(&dist)? {
        write(&dist, name, content)?;
    }
    write(&dist, assets::STYLES, assets::styles()?)?;
    for language in &languages {
        write(&dist, &format!("languages/{}.json", language.tag), language.for_the_page())?;
    }
    let assets = Assets::find(&dist)?;
    let site = page::Site { public: &public, assets: &assets, languages: &languages };
    let topics: Vec<Option<Topic>> = [None].into_iter().chain(Topic::all().map(Some)).collect();
    let mut addresses = Vec::new();
    for language in &languages {
        speak(language.clone());
        write(&dist, &help::path(language), help::page(language, &assets))?;
        for &topic in &topics {
            let address = Address { language, topic };
            write(&dist, &format!("{}index.html", address.path()), site.page(address))?;
            addresses.push(address);
        }
    }
    write(&dist, "sitemap.xml", sitemap::xml(&addresses, &public))?;
    let folders: Vec<String> = Topic::all().map(Topic::path).collect();
    let release = json!({ "build": assets.stamp, "pages": folders, "hashes": assets.hashes });
    write(&dist, "release.json", release.to_string())?;
    write(&dist, "404.html", not_found::page(&languages, &assets, &public))?;

    speak(Rc::new(English));
    for topic in topics {
        write(&dist, &address::preview_path(topic), preview::png(topic)?)?;
    }
    Ok(())
}

fn write(dist: &Path, name: &str, content: impl AsRef<[u8]>) -> Built<()> {
    let path = dist.join(name);
    fs::create_dir_all(path.parent().unwrap_or(dist))?;
    Ok(fs::write(path, content)?)
}
