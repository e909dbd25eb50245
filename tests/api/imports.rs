//! Which files of a crate each file uses, found by parsing them and resolving their paths.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};

/// A path's segments. A file is known by its module's path from the crate's root.
type Segments = Vec<String>;
pub type Imports = BTreeMap<Segments, BTreeSet<Segments>>;
/// The text of a file below `src/`, if there is such a file.
type Read<'a> = &'a dyn Fn(&str) -> Option<String>;

/// What one file declares and names, leaving out its tests.
#[derive(Default)]
struct Source {
    /// The modules that it declares in other files.
    children: Vec<String>,
    /// Each name that a `use` brings in, with the path that it stands for.
    aliases: BTreeMap<String, Segments>,
    paths: Vec<Segments>,
    /// How many inline modules are open. So many `super`s stay within the file.
    depth: usize,
}

impl Source {
    fn add_path(&mut self, mut path: Segments) -> Segments {
        let supers = path.iter().take_while(|segment| *segment == "super").count();
        path.drain(..supers.min(self.depth));
        self.paths.push(path.clone());
        path
    }

    fn add_use(&mut self, tree: &syn::UseTree, prefix: &[String]) {
        let extended = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (path, alias) = match tree {
            syn::UseTree::Path(path) => return self.add_use(&path.tree, &extended(&path.ident)),
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.add_use(item, prefix));
            }
            syn::UseTree::Glob(_) => (prefix.to_vec(), None),
            syn::UseTree::Name(name) if name.ident == "self" => {
                (prefix.to_vec(), prefix.last().cloned())
            }
            syn::UseTree::Name(name) => (extended(&name.ident), Some(name.ident.to_string())),
            syn::UseTree::Rename(name) => (extended(&name.ident), Some(name.rename.to_string())),
        };
        let path = self.add_path(path);
        if let Some(alias) = alias {
            self.aliases.insert(alias, path);
        }
    }

    /// A macro's body need not be Rust, so its paths are taken as names joined by `::`.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut colons = 0;
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if colons != 2 {
                self.add_long_path(std::mem::take(&mut path));
            }
            colons = 0;
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
        }
        self.add_long_path(path);
    }

    /// Outside a `use`, a single name is local, or came in by a `use` that is already counted.
    fn add_long_path(&mut self, path: Segments) {
        if path.len() > 1 {
            self.add_path(path);
        }
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let mut conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.any(|cfg| cfg.parse_args::<syn::Ident>().is_ok_and(|name| name == "test"))
}

impl Visit<'_> for Source {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if is_for_tests(&module.attrs) {
            return;
        }
        if module.content.is_none() {
            self.children.push(module.ident.to_string());
        }
        self.depth += 1;
        visit::visit_item_mod(self, module);
        self.depth -= 1;
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&item.tree, &[]);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_long_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn load(module: Segments, read: Read, sources: &mut BTreeMap<Segments, Source>) {
    let stem = if module.is_empty() { "lib".to_owned() } else { module.join("/") };
    let text = read(&format!("{stem}.rs")).or_else(|| read(&format!("{stem}/mod.rs")));
    let file = syn::parse_file(&text.unwrap_or_else(|| panic!("{stem} has no file"))).unwrap();
    let mut source = Source::default();
    source.visit_file(&file);
    for child in &source.children {
        load([&module[..], std::slice::from_ref(child)].concat(), read, sources);
    }
    sources.insert(module, source);
}

/// The last file that `path` enters, when `from` names it. A re-export counts as an import of the
/// file that holds it, which in turn imports the item's own.
fn resolve(path: &[String], from: &Segments, sources: &BTreeMap<Segments, Source>) -> Segments {
    let alias = path.first().and_then(|first| sources[from].aliases.get(first));
    let path = match alias {
        Some(target) => [target, &path[1..]].concat(),
        None => path.to_vec(),
    };
    let mut module = from.clone();
    for segment in path {
        match segment.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ if sources[&module].children.contains(&segment) => module.push(segment),
            _ => break,
        }
    }
    module
}

pub fn crate_imports(read: Read) -> Imports {
    let mut sources = BTreeMap::new();
    load(Segments::new(), read, &mut sources);
    let mut imports = Imports::new();
    for (module, source) in &sources {
        let used = source.paths.iter().map(|path| resolve(path, module, &sources));
        imports.insert(module.clone(), used.filter(|other| other != module).collect());
    }
    imports
}

/// Some cycle, as `a -> b::c -> a`.
pub fn find_cycle(imports: &Imports) -> Option<String> {
    // A file whose imports have all gone is in no cycle. Each file that stays leads into one.
    let mut left = imports.clone();
    while let Some(leaf) = left.iter().find(|(_, used)| used.is_empty()).map(|(f, _)| f.clone()) {
        left.remove(&leaf);
        for used in left.values_mut() {
            used.remove(&leaf);
        }
    }
    let mut trail = Vec::new();
    let mut file = left.keys().next()?;
    while !trail.contains(&file) {
        trail.push(file);
        file = left[file].first()?;
    }
    let cycle = trail.iter().skip_while(|seen| **seen != file).chain([&file]);
    Some(cycle.map(|module| module.join("::")).collect::<Vec<_>>().join(" -> "))
}
