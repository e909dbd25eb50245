//! Chooses the messages for a pack, for generated boards and for analysed rules.

use super::levels::{Analysis, Generated, Hardest, Natural, Pack, PackBoard, Repeat, Shortage};
use super::tally;
use crate::budget::Stop;
use crate::explain::headline;
use crate::puzzles::answer::{Answer, Status};
use crate::words::answers::{Headline, Place};
use crate::words::levels::{Analysed, Made, Packed};
use crate::words::phrase::Phrase;

/// Fixes that a row names.
const NAMED_FIXES: usize = 5;
/// A number with more digits is rounded.
const SHOWN_DIGITS: usize = 18;
/// Digits that a float holds exactly.
const EXACT_DIGITS: usize = 15;

/// "206 boards: 110 can be solved, 96 are impossible."
pub fn summary(pack: &Pack) -> Packed {
    let boards = || pack.boards.iter();
    let with =
        |status| boards().filter(|row| row.answer.as_ref().map(Answer::status) == status).count();
    let part =
        |count: usize, message: fn(usize) -> Packed| (count > 0).then(|| message(count).into());
    let parts = [
        part(with(Some(Status::Solved)), |count| Packed::Solvable { count }),
        part(with(Some(Status::Unsolvable)), |count| Packed::Impossible { count }),
        part(with(Some(Status::Stopped)), |count| Packed::Unfinished { count }),
        part(with(None), |count| Packed::Unreadable { count }),
        part(boards().filter(|row| row.repeats.is_some()).count(), |count| Packed::Repeats {
            count,
        }),
        part(boards().filter(|row| row.par_holds() == Some(true)).count(), |count| {
            Packed::RightPars { count }
        }),
        part(wrong_pars(pack), |count| Packed::WrongPars { count }),
    ];
    Packed::Summary { boards: pack.boards.len(), parts: parts.into_iter().flatten().collect() }
}

/// How many boards are proved not to need the presses that they state.
pub fn wrong_pars(pack: &Pack) -> usize {
    pack.boards.iter().filter(|row| row.par_holds() == Some(false)).count()
}

/// A board's fewest presses, or why it has none, for a table.
pub fn fewest(row: &PackBoard) -> Phrase {
    match &row.answer {
        None => Packed::NotRead.into(),
        Some(answer) if answer.status() == Status::Unsolvable => Packed::NoSolution.into(),
        Some(answer) => tally::total(Some(answer)).into(),
    }
}

/// Which earlier board one repeats.
pub fn repeat(Repeat { line, exact, .. }: Repeat) -> Packed {
    if exact { Packed::Same { line } } else { Packed::Symmetric { line } }
}

/// What a table says beside a board: which one it repeats, and its `faults`.
pub fn remarks(row: &PackBoard) -> impl Iterator<Item = Phrase> {
    row.repeats.map(repeat).map(Phrase::from).into_iter().chain(faults(row))
}

/// What is wrong with a board's par, and how to fix the board if it is impossible.
pub fn faults(row: &PackBoard) -> impl Iterator<Item = Phrase> {
    let par = row.par.filter(|_| row.answer.is_some()).and_then(|par| match row.par_holds() {
        Some(true) => None,
        Some(false) => Some(Packed::WrongPar { par }),
        None => Some(Packed::OpenPar { par }),
    });
    par.into_iter().chain(fixes(row)).map(Phrase::from)
}

/// The changes of one cell that would make an impossible board solvable, where they are known.
fn fixes(row: &PackBoard) -> Option<Packed> {
    let fixes = row.answer.as_ref()?.fixes()?;
    let columns = row.board.as_ref()?.board.columns;
    let named = fixes.iter().take(NAMED_FIXES).map(|&(cell, state)| {
        let cell = cell as usize;
        let cell = Place::Cell { row: cell / columns + 1, column: cell % columns + 1 }.into();
        Packed::Fix { cell, state }
    });
    let count = fixes.len().saturating_sub(NAMED_FIXES);
    let all = named.chain((count > 0).then_some(Packed::MoreFixes { count }));
    let either = |first: Packed, second: Packed| Packed::Either {
        first: first.into(),
        second: second.into(),
    };
    Some(all.reduce(either).map_or(Packed::NoFix, |fixes| Packed::Fixes { fixes: fixes.into() }))
}

/// Why there are fewer boards than were asked for.
pub fn shortage(generated: &Generated) -> Option<Made> {
    let count = generated.boards.len();
    let stop = match generated.reason? {
        Shortage::Exhausted if count == 0 => return Some(Made::NoneAtAll),
        Shortage::Exhausted => return Some(Made::NoMore { count }),
        Shortage::Time => Stop::Time,
        Shortage::Memory => Stop::Memory,
        Shortage::Cancelled => Stop::Cancelled,
    };
    Some(Made::CutShort { cause: headline::stop(stop).into(), count })
}

/// How many positions can be solved.
pub fn solvable(analysis: &Analysis) -> Analysed {
    let positions = number(&analysis.positions).into();
    match (&analysis.solvable, &analysis.solvable_at_most) {
        (Some(solvable), _) if *solvable == analysis.positions => {
            Analysed::AllSolvable { positions }
        }
        (Some(solvable), _) => {
            let share = share(solvable, &analysis.positions).into();
            Analysed::Solvable { solvable: number(solvable).into(), positions, share }
        }
        (None, Some(most)) => Analysed::SolvableAtMost { solvable: number(most).into(), positions },
        (None, None) => Analysed::Positions { positions },
    }
}

/// What stands over so many quiet patterns.
pub fn quiet(count: usize) -> Analysed {
    if count == 0 { Analysed::NoQuiet } else { Analysed::Quiet { count } }
}

/// How hard the hardest position is, and how sure that is.
pub fn hardest(hardest: &Hardest) -> Analysed {
    let total = Headline::Presses { count: hardest.total.into() }.into();
    match hardest.upper_bound {
        _ if hardest.proved() => Analysed::Hardest { total },
        Some(ceiling) => Analysed::HardestBetween { total, ceiling },
        None => Analysed::HardestFound { total },
    }
}

/// Why an analysis is not whole, if it is not.
pub fn caveat(analysis: &Analysis) -> Option<Analysed> {
    match analysis.reason {
        Some(stop) => Some(Analysed::CutShort { cause: headline::stop(stop).into() }),
        None => analysis.counts.is_none().then_some(Analysed::NoCounts),
    }
}

/// In full, or as a power of ten.
pub fn number(number: &Natural) -> Analysed {
    match number.to_u128() {
        Some(exactly) if number.digits.len() <= SHOWN_DIGITS => {
            Analysed::Exactly { number: exactly }
        }
        _ => Scientific::new(number).worded(),
    }
}

/// The length of each count's bar, from 0 to 1.
pub fn bars(counts: &[Natural]) -> Vec<f64> {
    let Some(most) = counts.iter().max_by_key(|count| (count.digits.len(), &count.digits)) else {
        return Vec::new();
    };
    let most = Scientific::new(most);
    counts.iter().map(|count| Scientific::new(count).over(most).to_f64()).collect()
}

fn share(part: &Natural, whole: &Natural) -> Analysed {
    let one_in = Scientific::new(whole).over(Scientific::new(part));
    let times = one_in.to_f64();
    let is_whole = (times - times.round()).abs() < times * 1e-13;
    if times >= 1e9 {
        Analysed::AboutOneIn { number: one_in.worded().into() }
    } else if is_whole && times > 1.5 {
        Analysed::OneIn { number: times.round() as u128 }
    } else if times > 100.0 {
        Analysed::AboutOneIn { number: Analysed::Exactly { number: times.round() as u128 }.into() }
    } else {
        // Rounded down, so that it is never all of them.
        let thousandths = ((1000.0 / times) as u32).min(999);
        Analysed::Percent { whole: thousandths / 10, tenths: thousandths % 10 }
    }
}

/// A number that may be too large for a float.
#[derive(Clone, Copy)]
struct Scientific {
    /// From 1 to below 10, or 0.
    mantissa: f64,
    exponent: i32,
}

impl Scientific {
    fn new(number: &Natural) -> Self {
        let leading = number.digits.bytes().take(EXACT_DIGITS).rev();
        let mantissa = leading.fold(0.0, |rest, digit| f64::from(digit - b'0') + rest / 10.0);
        Self { mantissa, exponent: number.digits.len() as i32 - 1 }
    }

    fn over(self, other: Self) -> Self {
        let mantissa = self.mantissa / other.mantissa;
        let exponent = self.exponent - other.exponent;
        if mantissa < 1.0 {
            Self { mantissa: mantissa * 10.0, exponent: exponent - 1 }
        } else {
            Self { mantissa, exponent }
        }
    }

    fn to_f64(self) -> f64 {
        self.mantissa * 10f64.powi(self.exponent)
    }

    fn worded(self) -> Analysed {
        let tenths = ((self.mantissa * 10.0).round() as u32).min(99);
        Analysed::Huge { first: tenths / 10, tenths: tenths % 10, exponent: self.exponent as usize }
    }
}
