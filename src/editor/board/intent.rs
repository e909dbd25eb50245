//! What a person can ask of a board, and what that does to it.

use std::rc::Rc;

use super::document::{BoardDocument, Tool, View, after};
use super::doubt::Doubt;
use super::edit::Edit;
use super::import::Import;
use super::reshape;
use super::touch::Touch;
use super::trials::record::{self, Trying};
use crate::adjust::Adjust;
use crate::editor::seek::Seek;
use crate::editor::stored::PictureId;
use crate::editor::work::{Act, Change, Copying, Moment};
use crate::explain::own_words::Named;
use crate::format::error::{Error, refuse};
use crate::limits::page::MAX_PLAYED;
use crate::puzzles::lights::{Goal, HOLE, Lights, Press, Rule, Wiring, replay};
use crate::puzzles::step::to_moves;
use crate::words::editing::Notice;

#[derive(Clone, Debug)]
pub enum Command {
    Edit(Edit),
    Touch(Touch),
    Import(Import),
    /// Imports a board from a picture. If that left a doubt, the answer claims no proof.
    ImportPicture {
        import: Import,
        picture: PictureId,
        is_sure: bool,
    },
    /// The person has compared the board with their game.
    ConfirmBoard,
    /// These moves did not solve the game.
    Report(Rc<[Press]>),
    CancelReport,
    Choose(Tool),
    Try(Trying),
    HideAnswer(bool),
    ShowDigits(bool),
    /// What a box of names holds after a key.
    Name(Named, String),
    CountFrom(Adjust),
    StartPlay,
    StopPlay,
    Restart,
    /// Goes to another level of a series.
    Level(Adjust),
    /// In Play, the step player makes its moves for real, and takes them back.
    Follow(Seek),
}

/// A command, with what the document does not know.
#[derive(Clone, Debug)]
pub struct BoardIntent {
    pub command: Command,
    /// Whether a tap in Play moves a switch backwards, where one can.
    pub backwards: bool,
    /// The moves that are shown, from the document's start. They may be stale, so they are checked.
    pub route: Rc<[Press]>,
}

type Changed = Result<Option<Change<BoardDocument>>, Error>;

/// Carries an intent out. All but copying ends a report first, and another rule may mend a refuted one.
pub fn apply(document: &BoardDocument, intent: BoardIntent, now: Moment) -> Changed {
    let is_copying = matches!(
        intent.command,
        Command::Touch(_) | Command::Edit(Edit::Cell(..) | Edit::Clear | Edit::Fill)
    );
    if document.report.is_some() && !is_copying {
        let mut concluded = document.clone();
        match intent.command {
            Command::Choose(Tool::Cells) => concluded.conclude_report(),
            Command::CancelReport => concluded.cancel_report(),
            _ => concluded.leave_report(),
        }
        let change = apply(&concluded, BoardIntent { route: Rc::default(), ..intent }, now)?;
        let change = change.unwrap_or_else(|| Change::new(concluded, Act::Edit));
        // That ends the copying, and is a step of Undo.
        return Ok(Some(Change {
            act: if change.act == Act::View { Act::Edit } else { change.act },
            ..change
        }));
    }
    let mut change = carry_out(document, intent, now)?;
    if let Some(Change { document: after, .. }) = &mut change
        && (document.doubt, after.doubt) == (Some(Doubt::Refuted), Some(Doubt::Refuted))
        && (Lights { board: document.lights.board.clone(), ..(*after.lights).clone() })
            != *document.lights
    {
        after.doubt = Some(Doubt::Slipped);
    }
    Ok(change)
}

fn carry_out(document: &BoardDocument, intent: BoardIntent, now: Moment) -> Changed {
    let BoardIntent { command, backwards, route } = intent;
    let is_stepping = document.tool() == Tool::Cells && !document.view.is_hidden;
    let made = if is_stepping { &route[..now.step.min(route.len())] } else { &[] };
    let view = document.view;
    let seen = |view: View| Ok(Some(viewed(BoardDocument { view, ..document.clone() }, now.step)));
    match (command, &document.play) {
        (Command::Choose(tool), _) => {
            let mut chosen = document.clone();
            record::choose(&mut chosen, tool);
            Ok(Some(viewed(chosen, now.step)))
        }
        (Command::HideAnswer(is_hidden), _) => seen(View { is_hidden, ..view }),
        (Command::ShowDigits(shows_digits), _) => seen(View { shows_digits, ..view }),
        (Command::Name(named, list), _) => Ok(Some(Change {
            step: now.step,
            ..Change::new(document.named(named, list)?, Act::Continue)
        })),
        (Command::CountFrom(adjust), _) => {
            Ok(Change::from(document, document.counted_from(adjust), Act::Edit))
        }
        (Command::Edit(edit), _) => edited(document, made, for_the_tool(edit, document), None),
        (Command::Import(import), _) => {
            Ok(Some(Change::new(import.applied(document)?, Act::Replace)))
        }
        (Command::ImportPicture { import, picture, is_sure }, _) => {
            let mut imported =
                BoardDocument { picture: Some(picture), ..import.applied(document)? };
            if !is_sure {
                imported.raise(Doubt::Picture);
            }
            Ok(Some(Change::new(imported, Act::Replace)))
        }
        (Command::ConfirmBoard, _) => {
            let mut confirmed = document.clone();
            confirmed.confirm();
            Ok(Change::from(document, confirmed, Act::Edit)
                .map(|change| Change { step: now.step, ..change }))
        }

        (Command::Touch(Touch::Switch(switch)), None)
            if matches!(document.tool(), Tool::Wiring(_)) =>
        {
            seen(View { tool: Tool::Wiring(switch), ..view })
        }
        (Command::Report(moves), None) => {
            let made = if made.is_empty() { moves.len() } else { made.len() };
            Ok(document
                .reporting(&moves, made)
                .map(|reporting| Change::new(reporting, Act::Replace)))
        }
        (Command::Try(trying), None) => tried(document, made, trying),
        (Command::Touch(touch), None) => {
            if let Some(trying) = as_a_trial(touch, document) {
                return tried(document, made, trying);
            }
            // While tap follows tap, no move is marked, and the route is of an earlier board.
            let marked =
                route.get(made.len()).filter(|_| is_stepping && now.copying != Copying::Busy);
            if marked.is_some_and(|next| touch.is_on(next.switch, &document.lights)) {
                let step = Seek::NextRun.applied(made.len(), &to_moves(&route));
                return Ok(Some(viewed(document.clone(), step)));
            }
            let shown = after(&document.lights, made);
            let Some(edit) = touch.edit(&shown, document.tool()) else { return Ok(None) };
            edited(
                document,
                made,
                edit,
                matches!(touch, Touch::Paint { .. }).then_some(Act::Continue),
            )
        }
        (Command::StartPlay, None) => played(document, made.to_vec()),

        (Command::Touch(touch), Some(moves)) => {
            let position = document.position();
            let Some(press) = touch.press(&position, backwards) else { return Ok(None) };
            check_press(document, &position, press)?;
            played(document, [moves, &[press][..]].concat())
        }
        (Command::Follow(seek), Some(moves)) if route.starts_with(moves) => {
            played(document, route[..seek.applied(moves.len(), &to_moves(&route))].to_vec())
        }
        (Command::Level(adjust), _) => Ok(at_level(document, adjust)),
        (Command::Restart, Some(_)) => played(document, Vec::new()),
        (Command::StopPlay, Some(_)) => Ok(Some(stopped(document))),
        (
            Command::StartPlay
            | Command::StopPlay
            | Command::Restart
            | Command::Follow(_)
            | Command::Report(_)
            | Command::CancelReport
            | Command::Try(_),
            _,
        ) => Ok(None),
    }
}

/// What a touch says about a trial, if it says anything.
fn as_a_trial(touch: Touch, document: &BoardDocument) -> Option<Trying> {
    let lights = &document.lights;
    // Where order matters, a tap on the marked switch makes its move.
    let is_learning = document.learning.is_some() && !lights.is_tied() && lights.rule == Rule::Free;
    match (document.tool(), touch) {
        (Tool::Pick, Touch::Notch { cell, state }) if lights.is_tied() => {
            Some(Trying::Slid { cell, state })
        }
        (Tool::Pick, _) => touch.switch(lights).map(Trying::Pressed),
        (Tool::Trial(_), Touch::Switch(switch)) => Some(Trying::Pressed(switch)),
        (Tool::Trial(trial), _) => Some(Trying::Copy { trial, touch }),
        (Tool::Cells, Touch::Switch(switch)) if is_learning => Some(Trying::Pressed(switch)),
        _ => None,
    }
}

/// Like an edit, a trial goes on from the position that is shown.
fn tried(document: &BoardDocument, made: &[Press], trying: Trying) -> Changed {
    let (shown, notice) = starting_after(document, made);
    let Some((after, act)) = record::apply(&shown, trying)? else { return Ok(None) };
    let has_moved =
        |index| shown.trials().iter().any(|trial| trial.index == index && !trial.change.is_empty());
    let notice = if matches!(trying, Trying::Forget(trial) if has_moved(trial)) {
        Some(Notice::BoardStays)
    } else {
        notice
    };
    let act = if made.is_empty() { act } else { Act::Replace };
    Ok(Change::from(document, after, act).map(|change| Change { notice, ..change }))
}

fn viewed(document: BoardDocument, step: usize) -> Change<BoardDocument> {
    Change { step, ..Change::new(document, Act::View) }
}

/// Edit goes on from the position that Play reached, since the real game is there too. But where
/// the other kind of cell is next, that is no position for the game's rule to start from.
fn stopped(document: &BoardDocument) -> Change<BoardDocument> {
    let reached = document.position();
    let (lights, notice) = if reached.rule == document.lights.rule {
        (reached, None)
    } else {
        (document.lights.clone(), Some(Notice::BackAtTheStart))
    };
    let act = if document.played().is_empty() { Act::View } else { Act::Replace };
    Change { notice, ..Change::new(BoardDocument { lights, play: None, ..document.clone() }, act) }
}

/// While the goal is being painted, Clear and Fill are about the goal.
fn for_the_tool(edit: Edit, document: &BoardDocument) -> Edit {
    match (edit, document.tool()) {
        (Edit::Clear, Tool::Goal) => Edit::Goal(Goal::All(0)),
        (Edit::Fill, Tool::Goal) => Edit::Goal(Goal::All(document.lights.states - 1)),
        (edit, _) => edit,
    }
}

/// The puzzle that starts where `moves` lead. Its rule stays the game's, whichever kind of cell
/// would have been next, and the notice says so.
fn starting_after(document: &BoardDocument, moves: &[Press]) -> (BoardDocument, Option<Notice>) {
    let rule = document.lights.rule;
    let mut lights = after(&document.lights, moves);
    let mut notice = None;
    if lights.rule != rule {
        Rc::make_mut(&mut lights).rule = rule;
        let first = u8::from(rule.wants_lit() == Some(true));
        notice = Some(Notice::RuleRestarts { state: document.names().state(first) });
    }
    (BoardDocument { lights, ..document.clone() }, notice)
}

fn act_of(edit: &Edit, document: &BoardDocument) -> Act {
    let lights = &document.lights;
    match edit {
        Edit::Cell(..) | Edit::GoalCell(..) | Edit::Wire { .. } | Edit::Amount { .. } => Act::Copy,
        Edit::Clear | Edit::Fill | Edit::Generated(_) | Edit::Scramble { .. } => Act::Generate,
        Edit::Unwire | Edit::Levers(_) => Act::Replace,
        Edit::Pattern(_) if wires(lights) > 0 || document.learning.is_some() => Act::Replace,
        Edit::Goal(_) if matches!(lights.goal, Goal::Board(_)) => Act::Replace,
        _ => Act::Edit,
    }
}

/// An edit part of the way through an answer goes on from the position that is shown, after the
/// moves that are `made`. `act` is for an edit that is not of its usual kind.
fn edited(document: &BoardDocument, made: &[Press], edit: Edit, act: Option<Act>) -> Changed {
    let mut act = act.unwrap_or_else(|| act_of(&edit, document));
    let (shown, mut notice) = starting_after(document, made);
    let digs = matches!(edit, Edit::Cell(_, HOLE));
    let mut edited = shown.edited(edit)?;
    if act == Act::Generate {
        notice = None;
    } else if !made.is_empty() {
        act = Act::Replace;
    }
    if digs && wires(&edited.lights) < wires(&shown.lights) {
        notice = Some(Notice::WiringLost);
    }
    if let Some(lost) = reshape::settle(&shown, &mut edited) {
        notice = Some(lost);
        act = Act::Replace;
    }
    Ok(Change::from(&shown, edited, act).map(|change| Change { notice, ..change }))
}

/// How many cells all the listed switches name.
pub fn wires(lights: &Lights) -> usize {
    if let Wiring::Listed(switches) = &lights.wiring {
        switches.iter().map(Vec::len).sum()
    } else {
        0
    }
}

/// Another level of the document's series, from its start.
fn at_level(document: &BoardDocument, adjust: Adjust) -> Option<Change<BoardDocument>> {
    let series = document.series.as_ref()?.moved(adjust)?;
    let level = document.edited(Edit::Generated(series.cells().to_vec())).ok()?;
    Some(Change::new(BoardDocument { series: Some(series), ..level }, Act::Edit))
}

/// The game in which `moves` have been made, if they are legal.
fn played(document: &BoardDocument, moves: Vec<Press>) -> Changed {
    if moves.len() > MAX_PLAYED {
        return refuse(Notice::GameTooLong);
    }
    if replay::after(&document.lights, &moves).is_none() {
        return Ok(None);
    }
    let act = if moves == document.played() { Act::View } else { Act::Edit };
    Ok(Change::from(document, BoardDocument { play: Some(moves), ..document.clone() }, act))
}

fn check_press(document: &BoardDocument, position: &Lights, press: Press) -> Result<(), Error> {
    if position.allows(&position.board.cells, press, 0) {
        return Ok(());
    }
    let switch = document.names().switch(press.switch);
    refuse(match position.rule.wants_lit() {
        _ if position.is_locked(press.switch) => Notice::Stuck { switch },
        Some(true) => Notice::NeedsLit { switch },
        Some(false) => Notice::NeedsUnlit { switch },
        None => Notice::Blocked { switch },
    })
}
