//! Arrays from Rust.
//!
//! A setter takes anything that is `Into<String>`, and one trait cannot be implemented for all of
//! those and for arrays too. So each trait has a parameter for the form, which the compiler infers.

use std::borrow::Borrow;

use super::levels::Grid;
use crate::format::board::CellArray;
use crate::format::fields::given::Given;
use crate::format::wiring::groups::{Moved, WiringArray};

/// A board or a goal: text, a [`Grid`], or rows of integers, `bool`s or `Option`s of those. `None`
/// is a hole, or in a goal any state.
///
/// ```
/// use lamplighter::{LightsRequest, solve};
///
/// let rows = vec![vec![0, 1, 0], vec![1, 1, 1], vec![0, 1, 0]];
/// let outcome = solve(&LightsRequest::new().board(&rows).into())?;
/// assert_eq!(outcome.answer().unwrap().total(), Some(1));
/// # Ok::<(), lamplighter::Error>(())
/// ```
pub trait Cells<Form> {
    #[doc(hidden)]
    fn into_field(self) -> Given<CellArray>;
}

/// A wiring: text such as `(0,2) (1,2:-1)`, or for each switch a list of its cells from 0. A list may
/// hold `(cell, amount)` pairs instead.
///
/// ```
/// use lamplighter::{LightsRequest, solve};
///
/// let request = LightsRequest::new().board([[1, 0, 1]]).wiring([vec![0, 2], vec![0, 1, 2]]);
/// let outcome = solve(&request.into())?;
/// assert_eq!(outcome.answer().unwrap().presses().unwrap().to_vec(), [1, 0]);
/// # Ok::<(), lamplighter::Error>(())
/// ```
pub trait Switches<Form> {
    #[doc(hidden)]
    fn into_field(self) -> Given<WiringArray>;
}

/// The form of text.
pub enum FromText {}
/// The form of lists within a list.
pub enum FromRows {}
/// The form of a board that an outcome gave.
pub enum FromGrid {}

impl<T: Into<String>> Cells<FromText> for T {
    fn into_field(self) -> Given<CellArray> {
        Given::Text(self.into())
    }
}

impl<T: IntoIterator<Item: IntoIterator<Item: ToState>>> Cells<FromRows> for T {
    fn into_field(self) -> Given<CellArray> {
        let row = |row: T::Item| row.into_iter().map(|cell| cell.to_state()).collect();
        Given::Array(CellArray(self.into_iter().map(row).collect()))
    }
}

impl<T: Borrow<Grid>> Cells<FromGrid> for T {
    fn into_field(self) -> Given<CellArray> {
        Cells::<FromRows>::into_field(self.borrow().to_rows())
    }
}

impl<T: Into<String>> Switches<FromText> for T {
    fn into_field(self) -> Given<WiringArray> {
        Given::Text(self.into())
    }
}

impl<T: IntoIterator<Item: IntoIterator<Item: ToMoved>>> Switches<FromRows> for T {
    fn into_field(self) -> Given<WiringArray> {
        let group = |cells: T::Item| cells.into_iter().map(|cell| cell.to_moved()).collect();
        Given::Array(self.into_iter().map(group).collect())
    }
}

/// A cell's state.
pub trait ToState {
    /// A number that is too large for this is no state either way.
    fn to_state(&self) -> Option<i32>;
}

/// A cell that a switch moves.
pub trait ToMoved {
    fn to_moved(&self) -> Moved;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl ToState for $integer {
            fn to_state(&self) -> Option<i32> {
                Some((*self).try_into().unwrap_or(i32::MAX))
            }
        }

        impl ToMoved for $integer {
            fn to_moved(&self) -> Moved {
                (*self, 1).to_moved()
            }
        }

        impl ToMoved for ($integer, i32) {
            fn to_moved(&self) -> Moved {
                Moved { cell: self.0.try_into().unwrap_or(i64::MAX), amount: self.1 }
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl ToState for bool {
    fn to_state(&self) -> Option<i32> {
        Some((*self).into())
    }
}

impl<T: ToState> ToState for Option<T> {
    fn to_state(&self) -> Option<i32> {
        self.as_ref()?.to_state()
    }
}

impl<T: ToState> ToState for &T {
    fn to_state(&self) -> Option<i32> {
        T::to_state(self)
    }
}

impl<T: ToMoved> ToMoved for &T {
    fn to_moved(&self) -> Moved {
        T::to_moved(self)
    }
}
