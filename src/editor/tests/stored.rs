//! Nothing that a person entered disappears unless they delete it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{command, edit, on_list, tap};
use crate::editor::board::BoardDocument;
use crate::editor::board::edit::Edit;
use crate::editor::document::{Document, DocumentKind};
use crate::editor::machines::MachinesIntent;
use crate::editor::page::Ownership;
use crate::editor::stored::{Entry, Storage, StoredWork, WorkId};
use crate::editor::work::Act;
use crate::editor::workspace::{Action, Address, Workspace};
use crate::fuzzing::open_on;
use crate::games::presets::PRESETS;
use crate::puzzles::levels::generate::Difficulty;
use crate::random::Random;

#[derive(Default)]
struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    /// The bytes that it can hold, if they are limited.
    room: Cell<Option<usize>>,
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }
    fn set(&self, key: &str, value: &str) -> bool {
        let mut values = self.values.borrow_mut();
        let others = values
            .iter()
            .filter(|(other, _)| *other != key)
            .map(|(key, value)| key.len() + value.len());
        let fits = self
            .room
            .get()
            .is_none_or(|room| others.sum::<usize>() + key.len() + value.len() <= room);
        if fits {
            values.insert(key.to_owned(), value.to_owned());
        }
        fits
    }
    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }
}

fn links(stored_work: &StoredWork<Memory>) -> Vec<String> {
    stored_work.entries().into_iter().map(|entry| entry.link).collect()
}

/// Format 1 must open in every later release, so never change this text.
#[test]
fn format_1_is_migrated_once_in_its_order_after_newer_work() {
    let stored_work = StoredWork(Memory::default());
    stored_work
        .0
        .set("lamplighter", "lamplighter 1\n#/hanoi?v=1&discs=6\n#/lights?v=1&board=10/01");
    stored_work.0.set("lamplighter 7", "3\nof a newer version");
    stored_work.0.set("another site's", "\0{");
    stored_work.put(&Entry::new(WorkId(1), 1_798_000_000_000, "#/river?v=1"));
    stored_work.migrate();
    assert_eq!(stored_work.0.get("lamplighter"), None);
    assert!(stored_work.entries().iter().map(Entry::is_dated).eq([true, false, false]));
    assert_eq!(
        links(&stored_work),
        ["#/river?v=1", "#/hanoi?v=1&discs=6", "#/lights?v=1&board=10/01"]
    );
    stored_work.remove(stored_work.entries()[1].id);
    stored_work.migrate();
    assert_eq!(links(&stored_work), ["#/river?v=1", "#/lights?v=1&board=10/01"]);
    assert_eq!(stored_work.0.keys().len(), 4);
}

#[test]
fn a_migration_that_runs_out_of_room_loses_nothing_and_goes_on_later() {
    let old = ["#/hanoi?v=1&discs=6", "#/river?v=1&pairs=2", "#/lights?v=1&board=10/01"];
    for room in 90..200 {
        let stored_work = StoredWork(Memory::default());
        stored_work.0.set("lamplighter", &format!("lamplighter 1\n{}", old.join("\n")));
        stored_work.0.room.set(Some(room));
        stored_work.migrate();
        stored_work.0.room.set(None);
        stored_work.migrate();
        assert_eq!(links(&stored_work), old, "{room}");
    }
}

/// So must format 2.
#[test]
fn format_2_has_short_links_and_stands_in_for_long_ones() {
    let stored_work = StoredWork(Memory::default());
    stored_work.0.set("lamplighter a", "2\n1798000000000\n#/hanoi?v=1&n=8&discs=6");
    stored_work.0.set("lamplighter b", "2\n1798000000001\n#/machines\n77");
    let long = Entry::new(WorkId(12), 1, &format!("#/lights?{}", "x".repeat(30_000)));
    stored_work.put(&long);
    assert_eq!(links(&stored_work), ["#/machines", "#/hanoi?v=1&n=8&discs=6", "#/lights"]);
    assert_eq!(
        stored_work.entries().iter().map(|entry| entry.is_long).collect::<Vec<_>>(),
        [true, false, true]
    );
    assert_eq!(stored_work.get(WorkId(12)), Some(long));
}

/// One browser tab.
struct Visitor {
    workspace: Workspace,
    /// For each of its tabs, the link after each entry that the person has made since other
    /// content last came there. They may take these back.
    entered: Vec<Vec<String>>,
}

impl Visitor {
    fn new(seed: u64) -> Self {
        Self { workspace: Workspace::new(seed), entered: vec![Vec::new(); DocumentKind::ALL.len()] }
    }

    /// Gives up the right to change what was entered on a tab. The last of it must stay.
    fn leave(&mut self, kind: DocumentKind, kept: &mut Vec<String>) {
        kept.extend(std::mem::take(&mut self.entered[kind as usize]).pop());
    }

    fn act(
        &mut self,
        random: &mut Random,
        stored_work: &StoredWork<Memory>,
        kept: &mut Vec<String>,
    ) {
        let kind = self.workspace.kind;
        let text = format!("(0) {{{}}} # {:x}", random.below(1000), random.word());
        let document = self.workspace.page().document.clone();
        let (action, replaces, enters) = match (random.below(9), &*document) {
            (0, _) => {
                (Action::Show(DocumentKind::ALL[random.below(2)], Address::Push), false, false)
            }
            (1, _) if self.workspace.page().can_undo() => {
                // An entry of their own is taken back. Anything else is left behind, as it is.
                self.entered[kind as usize].pop();
                (Action::Undo, false, false)
            }
            (2, _) => {
                let link = links(stored_work).get(random.below(9)).cloned();
                open_on(&mut self.workspace, &link.unwrap_or_else(|| "#/lights?size=4x4".into()));
                return self.leave(self.workspace.kind, kept);
            }
            (3, Document::Lights(_)) => {
                let game = BoardDocument::from_preset(&PRESETS[random.below(2)]);
                (Action::Start(Document::Lights(game), Act::Generate), true, false)
            }
            (4, Document::Lights(_)) => {
                let scramble = Edit::Scramble { difficulty: Difficulty::Hard, seed: random.word() };
                (edit([Edit::Clear, Edit::Fill, scramble][random.below(3)].clone()), true, false)
            }
            (_, Document::Lights(_)) => (command(tap(random.below(9))), false, true),
            (3, _) => {
                (on_list(MachinesIntent::Reset(["", "(0) {1}"][random.below(2)])), true, false)
            }
            (4 | 5, _) => (on_list(MachinesIntent::Load(text)), true, true),
            _ => (on_list(MachinesIntent::Type(text)), true, true),
        };
        let is_start = matches!(action, Action::Start(..));
        self.workspace.apply(action);
        let page = self.workspace.page();
        let link = page.link();
        if page.document == document && !is_start {
            return;
        }
        if replaces {
            self.leave(kind, kept);
        }
        if enters {
            self.entered[kind as usize].push(link);
        }
    }
}

#[test]
fn random_actions_in_two_tabs_with_reloads_lose_nothing() {
    for seed in 0..40 {
        let mut random = Random(seed);
        let stored_work = StoredWork(Memory::default());
        let mut visitors = [Visitor::new(random.word()), Visitor::new(random.word())];
        let mut kept = Vec::new();
        for time in 1..200 {
            let visitor = &mut visitors[random.below(2)];
            if random.below(25) == 0 {
                for &kind in DocumentKind::ALL {
                    visitor.leave(kind, &mut kept);
                }
                *visitor = Visitor::new(random.word());
            } else {
                visitor.act(&mut random, &stored_work, &mut kept);
            }
            let page = visitor.workspace.page();
            if page.ownership == Ownership::Own {
                stored_work.put(&Entry::new(page.work, time, &page.link()));
            }
            let stored = links(&stored_work);
            let present = visitors
                .iter()
                .flat_map(|visitor| &visitor.entered)
                .filter_map(|links| links.last());
            for link in kept.iter().chain(present) {
                assert!(stored.contains(link), "seed {seed}, action {time}: {link}");
            }
        }
        assert!(kept.len() > 20);
    }
}
