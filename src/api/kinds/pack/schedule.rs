//! Solves a pack in rounds.

use super::frames::{Frames, Seen};
use super::reader::{Reader, Start, Text};
use crate::api::kind::Job;
use crate::api::levels::{Grid, Pack, PackBoard, Repeat};
use crate::api::outcome::Outcome;
use crate::api::rounds::{Allowance, Drafts, is_unfinished, retry};
use crate::budget::Stop;
use crate::format::board::pack::Piece;
use crate::format::error::Error;
use crate::format::rules::write_size;
use crate::puzzles::answer::Answer;
use crate::words::notes::{Note, Shape};

/// Work for reading a byte of a board, in the slowest layout.
const BYTE_WORK: usize = 100;
/// Bytes that a row takes for each of its cells: itself, its first image and its answer.
const CELL_BYTES: usize = 3;
/// Bytes of a row beside those.
const ROW_BYTES: usize = 250;

/// Why a board has no answer.
enum Refusal {
    /// With its place in the pack.
    Unread(Error),
    /// The rules do not fit it.
    Unfit(Error),
}

struct Schedule<'a> {
    pieces: &'a [Piece<'a>],
    reader: Reader<'a>,
    frames: Frames<'a>,
    seen: Seen<'a>,
    rows: Vec<PackBoard>,
    /// The first of each kind that a board gave, and what was decided to read the rules.
    notes: Vec<Note>,
    allowance: Allowance,
    job: Job<'a>,
}

/// The answers for every board of a text.
pub fn solve(text: &Text, job: Job) -> Result<Pack, Error> {
    let mut schedule = Schedule {
        pieces: &text.pieces.boards,
        reader: Reader::new(text)?,
        frames: Frames::default(),
        seen: Seen::default(),
        rows: Vec::new(),
        notes: Vec::new(),
        allowance: Allowance::of(job),
        job,
    };
    schedule.first_round()?;
    // Time that one board does not need goes to another round.
    let mut hard = schedule.unfinished();
    while !hard.is_empty() && job.budget.check().is_ok() {
        schedule.share_out(&hard);
        let before = std::mem::replace(&mut hard, schedule.unfinished());
        if hard.len() == before.len() {
            break;
        }
    }
    Ok(Pack { notes: schedule.all_notes(), boards: schedule.rows })
}

impl<'a> Schedule<'a> {
    /// Rules that fit none of the boards are what is wrong, and are refused.
    fn first_round(&mut self) -> Result<(), Error> {
        let budget = self.job.budget;
        let mut drafts = Drafts::new(self.job);
        let mut misfit = None;
        let mut bytes = 0;
        for piece in self.pieces {
            if let Err(stop) = budget.spend(BYTE_WORK * piece.text.len()).and(budget.fits(bytes, 1))
            {
                self.rows.push(untried(piece, stop));
                continue;
            }
            let row = self.row(piece).unwrap_or_else(|refusal| {
                if let Refusal::Unfit(error) = &refusal {
                    misfit.get_or_insert_with(|| error.clone());
                }
                refused(piece, refusal)
            });
            let cells = row.board.as_ref().map_or(0, |grid| grid.board.cells.len());
            bytes += ROW_BYTES + CELL_BYTES * cells;
            self.rows.push(row);
            budget.report_fraction(self.rows.len() as f64, self.pieces.len() as f64);
            drafts.offer(self.pieces.len(), || self.draft());
        }
        match misfit {
            Some(error) if self.rows.iter().all(|row| row.board.is_none()) => Err(error),
            _ => Ok(()),
        }
    }

    fn row(&mut self, piece: &Piece<'a>) -> Result<PackBoard, Refusal> {
        let budget = self.job.budget;
        let Start { board, notes, key } = self.reader.read(piece).map_err(Refusal::Unread)?;
        let frame = self.frames.get(&key, || {
            let read = self.reader.frame(piece, &board)?;
            if self.rows.iter().all(|row| row.board.is_none()) {
                self.notes.extend(read.notes);
            }
            Ok(read.lights)
        });
        let frame = frame.map_err(Refusal::Unfit)?;
        frame
            .check(&board.cells)
            .map_err(|error| Refusal::Unread(error.starting_on(piece.line)))?;
        let seconds = self.allowance.seconds;
        let answer = frame.solve(&board.cells, budget, |solve| budget.for_about(seconds, solve));
        if answer.could_improve() {
            self.allowance.shrink();
        }
        let game_id = key.has_own_wiring().then(|| piece.text.into());
        let first = self.seen.add(key, frame, (&board.cells, self.rows.len()), budget);
        let board = Grid { board, states: frame.lights.states };
        let repeats = first.map(|index| {
            let first = &self.rows[index];
            Repeat { index, line: first.line, exact: first.board.as_ref() == Some(&board) }
        });
        let notes: Vec<Note> =
            notes.into_iter().map(|note| note.moved_down(piece.line - 1)).collect();
        for note in &notes {
            if !self.notes.iter().any(|earlier| earlier.kind == note.kind) {
                self.notes.push(note.clone().of_board(piece.line));
            }
        }
        let answer = Some(answer.with_notes(&notes));
        Ok(PackBoard { board: Some(board), game_id, answer, repeats, ..bare(piece) })
    }

    fn unfinished(&self) -> Vec<usize> {
        let is_hard = |row: &PackBoard| row.board.is_some() && is_unfinished(row.answer.as_ref());
        (0..self.rows.len()).filter(|&index| is_hard(&self.rows[index])).collect()
    }

    /// Gives each hard board an equal share of the time that is left.
    fn share_out(&mut self, hard: &[usize]) {
        let budget = self.job.budget;
        let mut drafts = Drafts::new(self.job);
        if let Some(report) = self.job.drafts {
            report(self.draft());
        }
        for (done, &index) in hard.iter().enumerate() {
            budget.report_fraction(done as f64, hard.len() as f64);
            if budget.check().is_err() {
                return;
            }
            let piece = &self.pieces[index];
            let answer = &mut self.rows[index].answer;
            let notes = answer.as_ref().map(|answer| answer.notes().to_vec()).unwrap_or_default();
            retry(answer, || {
                let Start { board, key, .. } = self.reader.read(piece).ok()?;
                let frame = self.frames.get(&key, || Ok(self.reader.frame(piece, &board)?.lights));
                let share = |solve: &dyn Fn() -> Answer| budget.share(hard.len() - done, solve);
                Some(frame.ok()?.solve(&board.cells, budget, share).with_notes(&notes))
            });
            drafts.offer(self.pieces.len(), || self.draft());
        }
    }

    fn all_notes(&self) -> Vec<Note> {
        let mut notes = self.reader.notes();
        notes.extend_from_slice(&self.notes);
        notes.extend(mixed_sizes(&self.rows));
        notes
    }

    /// The whole pack, in which the boards that have not been reached are stopped.
    #[cold]
    fn draft(&self) -> Outcome {
        let rest =
            self.pieces[self.rows.len()..].iter().map(|piece| untried(piece, Stop::Cancelled));
        let boards = self.rows.iter().cloned().chain(rest).collect();
        Outcome::Pack(Pack { boards, notes: self.all_notes() })
    }
}

fn bare(piece: &Piece) -> PackBoard {
    let name = piece.name();
    PackBoard {
        line: piece.line,
        name,
        board: None,
        game_id: None,
        answer: None,
        error: None,
        repeats: None,
    }
}

fn untried(piece: &Piece, stop: Stop) -> PackBoard {
    PackBoard { answer: Some(Answer::stopped(stop)), ..bare(piece) }
}

fn refused(piece: &Piece, refusal: Refusal) -> PackBoard {
    let error = match refusal {
        Refusal::Unread(error) => error,
        Refusal::Unfit(error) => error.on_line(piece.line),
    };
    PackBoard { error: Some(error.into()), ..bare(piece) }
}

/// A board that has lost a row is still a board, so the person should hear of it.
fn mixed_sizes(rows: &[PackBoard]) -> Option<Note> {
    let mut shapes =
        rows.iter().filter_map(|row| Some((row.line, row.board.as_ref()?.board.shape())));
    let (_, first) = shapes.next()?;
    let (line, other) = shapes.find(|&(_, shape)| shape != first)?;
    Some(Shape::MixedSizes { line, size: write_size(other), first: write_size(first) }.into())
}
