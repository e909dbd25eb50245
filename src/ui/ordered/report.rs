//! "It didn't work", for a puzzle whose rules are fixed: the player copies their game anew.

use std::rc::Rc;

use yew::prelude::*;

use crate::editor::straying;
use crate::ordered::puzzle::OrderedPuzzle;
use crate::ui::browser::dom;
use crate::ui::verdict::notes;
use crate::ui::widgets::{Local, button, primary_button, say, use_local};
use crate::words::entering::Finding;
use crate::words::page::Label;

/// How far the player has come with a report.
#[derive(Clone)]
enum ReportStage<P: OrderedPuzzle> {
    /// They are copying where these moves from this start have left their game.
    Copying(P, Rc<[P::Move]>),
    /// What that showed, for as long as this is the puzzle.
    Found(P, Finding),
}

/// The report that is under way, if any.
pub struct Reporter<P: OrderedPuzzle>(Local<Option<ReportStage<P>>>);

#[hook]
pub fn use_report<P>(is_playing: bool) -> Reporter<P>
where
    P: OrderedPuzzle,
{
    Reporter(use_local(is_playing, || None))
}

impl<P: OrderedPuzzle> Reporter<P> {
    /// Whether the position is being copied, so that no move should be shown.
    pub fn is_copying(&self) -> bool {
        matches!(*self.0.borrow(), Some(ReportStage::Copying(..)))
    }

    /// The question above the picture. That shows the position `now`, from which `next` is the best move.
    pub fn banner(&self, now: &P, next: Option<P::Move>, puzzle: &P) -> Html {
        let Some(ReportStage::Copying(start, moves)) = self.0.get() else { return Html::default() };
        let (now, puzzle) = (now.clone(), puzzle.clone());
        let done = self.0.on(move |stage, ()| {
            *stage = Some(ReportStage::Found(
                puzzle.clone(),
                straying::finding(&start, &moves, &now, next),
            ));
        });
        html! {
            <div class="banner row spread">
                <p role="status">{ say(Finding::CopyYours) }</p>{ primary_button(Label::Done, done) }
            </div>
        }
    }

    /// The finding, and the button that begins a report on these `moves`. `None` while one is under way.
    pub fn offer(&self, puzzle: &P, moves: &Rc<[P::Move]>) -> Option<Html> {
        let finding = match self.0.get() {
            Some(ReportStage::Copying(..)) => return None,
            Some(ReportStage::Found(about, finding)) if about == *puzzle => Some(finding),
            _ => None,
        };
        let copying = ReportStage::Copying(puzzle.clone(), moves.clone());
        let begin = self.0.on(move |stage, ()| {
            dom::scroll_to_top();
            *stage = Some(copying.clone());
        });
        Some(html! { <>
            { notes(finding.into_iter().map(Into::into)) }
            if !moves.is_empty() { <div class="row">{ button(Finding::ItFailed, begin) }</div> }
        </> })
    }
}
