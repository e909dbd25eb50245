//! Solves a pack in rounds.

use super::frames::Seen;
use super::reader::Reader;
use super::solver::{Solved, Solver, Tried, bare};
use crate::api::kind::SolveContext;
use crate::api::levels::{Pack, PackBoard, Repeat};
use crate::api::outcome::Outcome;
use crate::api::rounds::{Allowance, Drafts, batch_len, is_unfinished, keep_better, with_share};
use crate::budget::{Budget, Stop};
use crate::format::board::Piece;
use crate::format::error::{Error, refuse};
use crate::format::rules::write_size;
use crate::puzzles::answer::Answer;
use crate::words::faults::PackFault;
use crate::words::notes::{Note, Shape};

/// Bytes that a row takes for each of its cells: itself, its first image and its answer.
const CELL_BYTES: usize = 3;
/// Bytes of a row beside those.
const ROW_BYTES: usize = 250;
/// The most bytes of text that a thread takes at once, unless one board has more.
const BATCH_BYTES: usize = 1 << 13;

struct Schedule<'a> {
    pieces: &'a [Piece<'a>],
    reader: &'a Reader<'a>,
    /// For the first images that the threads left out.
    solver: Solver<'a>,
    seen: Seen<'a>,
    rows: Vec<PackBoard>,
    /// About what they take.
    bytes: usize,
    /// The first of each kind that a board gave, and what was decided to read the rules.
    notes: Vec<Note>,
    has_read_a_board: bool,

    /// Why the rules do not fit a board, for the first such.
    misfit: Option<Error>,
    context: SolveContext<'a>,
}

/// The answers for every board of a text.
pub fn solve<'a>(reader: &'a Reader<'a>, context: SolveContext<'a>) -> Result<Pack, Error> {
    let pieces = &reader.document.pieces;
    let mut rows = Vec::new();
    if rows.try_reserve_exact(pieces.len()).is_err() {
        return refuse(PackFault::NoMemory);
    }
    let mut schedule = Schedule {
        pieces,
        reader,
        solver: Solver::new(reader, Allowance::new(context)),
        seen: Seen::default(),
        rows,
        bytes: 0,
        notes: Vec::new(),
        has_read_a_board: false,

        misfit: None,
        context,
    };
    schedule.first_round();
    // Rules that fit none of the boards are what is wrong.
    if !schedule.has_read_a_board
        && let Some(error) = schedule.misfit
    {
        return Err(error);
    }
    // Time that one board does not need goes to another round.
    let mut hard = schedule.unfinished();
    while !hard.is_empty() && context.budget.check().is_ok() {
        schedule.share_out(&hard);
        let before = std::mem::replace(&mut hard, schedule.unfinished());
        if hard.len() == before.len() {
            break;
        }
    }
    Ok(Pack { notes: schedule.all_notes(), boards: schedule.rows })
}

impl<'a> Schedule<'a> {
    fn first_round(&mut self) {
        let Self { pieces, reader, context, .. } = *self;
        let budget = context.budget;
        let mut drafts = Drafts::new(context);
        let allowance = Allowance::new(context);
        let worker = || {
            let mut solver = Solver::new(reader, allowance);
            move |batch: &[Piece<'a>], budget: &Budget| -> Vec<Tried<'a>> {
                batch.iter().map(|piece| solver.first_turn(piece, budget)).collect()
            }
        };
        let longest = pieces.iter().map(|piece| reader.document.bytes(piece)).fold(1, usize::max);
        let len = batch_len(pieces.len()).min(BATCH_BYTES.div_ceil(longest));
        let end = budget.spread(pieces.chunks(len), worker, |batch| {
            for tried in batch {
                self.add(tried);
            }
            budget.report_fraction(self.rows.len() as f64, pieces.len() as f64);
            drafts.offer(pieces.len(), || self.draft());
            budget.fits(self.bytes, 1)
        });
        if let Err(stop) = end {
            self.rows.extend(pieces[self.rows.len()..].iter().map(|piece| untried(piece, stop)));
        }
    }

    /// Adds the row of the next piece.
    fn add(&mut self, tried: Tried<'a>) {
        let piece = &self.pieces[self.rows.len()];
        let refused = |error: Error| PackBoard { error: Some(error.into()), ..bare(piece) };
        let row = match tried {
            Tried::Read(solved) => self.related(solved, piece),
            Tried::Stopped(stop) => untried(piece, stop),
            Tried::Unread(error) => refused(error),
            Tried::Unfit(error) => {
                self.misfit.get_or_insert_with(|| error.clone());
                refused(Error { choices: Box::default(), ..error.on_line(piece.line) })
            }
        };
        let cells = row.board.as_ref().map_or(0, |grid| grid.board.cells.len());
        self.bytes += ROW_BYTES + CELL_BYTES * cells;
        self.rows.push(row);
    }

    /// Takes its notes, and finds the earlier board that it repeats.
    fn related(&mut self, solved: Solved<'a>, piece: &Piece) -> PackBoard {
        let Solved { row, key, first_image } = solved;
        if !std::mem::replace(&mut self.has_read_a_board, true)
            && let Ok(read) = self.reader.read(piece).and_then(|start| self.reader.frame(&start))
        {
            self.notes = read.notes;
        }
        for note in row.answer.iter().flat_map(Answer::notes) {
            if !self.notes.iter().any(|earlier| earlier.kind == note.kind) {
                self.notes.push(note.clone().on_board(piece.line));
            }
        }
        let first = self.seen.add(key, (self.rows.len(), first_image), |index| {
            let (frame, cells) = self.solver.again(&self.pieces[index])?;
            Some(frame.first_image(&cells, self.context.budget))
        });
        let repeats = first.map(|index| Repeat::new(index, &self.rows[index], &row));
        PackBoard { repeats, ..row }
    }

    fn unfinished(&self) -> Vec<usize> {
        let is_hard = |row: &PackBoard| row.board.is_some() && is_unfinished(row.answer.as_ref());
        (0..self.rows.len()).filter(|&index| is_hard(&self.rows[index])).collect()
    }

    /// Gives each hard board an equal share of the time that is left.
    fn share_out(&mut self, hard: &[usize]) {
        let Self { pieces, reader, context, .. } = *self;
        let budget = context.budget;
        let mut drafts = Drafts::new(context);
        if let Some(report) = context.drafts {
            report(self.draft());
        }
        let threads = budget.threads_now();
        let allowance = Allowance::new(context);
        let worker = || {
            let mut solver = Solver::new(reader, allowance);
            move |done: usize, budget: &Budget| {
                budget.check()?;
                let share = |solve: &dyn Fn() -> Answer| {
                    with_share(hard.len() - done, threads, budget, solve)
                };
                let board = solver.again(&pieces[hard[done]]);
                Ok((done, board.map(|(frame, cells)| frame.solve(&cells, budget, share))))
            }
        };
        // A stop leaves the earlier answers.
        let _ = budget.spread(0..hard.len(), worker, |result| {
            let (done, later) = result?;
            let answer = &mut self.rows[hard[done]].answer;
            let notes = answer.as_ref().map_or_default(Answer::notes);
            let later = later.map(|later| later.with_notes(notes));
            keep_better(answer, later);
            budget.report_fraction((done + 1) as f64, hard.len() as f64);
            drafts.offer(pieces.len(), || self.draft());
            Ok(())
        });
    }

    fn all_notes(&self) -> Vec<Note> {
        let mut notes = self.reader.document.notes.clone();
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

fn untried(piece: &Piece, stop: Stop) -> PackBoard {
    PackBoard { answer: Some(Answer::stopped(stop)), ..bare(piece) }
}

/// A board that has lost a row is still a board, so the person should hear of it.
fn mixed_sizes(rows: &[PackBoard]) -> Option<Note> {
    let mut shapes =
        rows.iter().filter_map(|row| Some((row.line, row.board.as_ref()?.board.shape())));
    let (_, first) = shapes.next()?;
    let (line, other) = shapes.find(|&(_, shape)| shape != first)?;
    Some(Shape::MixedSizes { line, size: write_size(other), first: write_size(first) }.into())
}
