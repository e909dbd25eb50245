//! Arrays from Rust.
//!
//! A setter takes anything that is `Into<String>`, and one trait cannot be implemented for all of
//! those and for arrays too. So each trait has a parameter for the form, which the compiler infers.

use std::borrow::Borrow;

use crate::api::levels::Grid;
use crate::format::board::typed;
use crate::format::text::joined;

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
    fn into_text(self) -> String;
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
    fn into_text(self) -> String;
}

/// The form of text.
pub enum Text {}
/// The form of lists within a list.
pub enum Rows {}
/// The form of a board that an outcome gave.
pub enum Given {}

impl<T: Into<String>> Cells<Text> for T {
    fn into_text(self) -> String {
        self.into()
    }
}

impl<T: IntoIterator<Item: IntoIterator<Item: Cell>>> Cells<Rows> for T {
    fn into_text(self) -> String {
        let row = |row: T::Item| joined(row.into_iter().map(|cell| cell.written()), ",");
        let rows = self.into_iter().map(|cells| format!("[{}]", row(cells)));
        typed::write(&format!("[{}]", joined(rows, ",")))
    }
}

impl<T: Borrow<Grid>> Cells<Given> for T {
    fn into_text(self) -> String {
        Cells::<Rows>::into_text(self.borrow().to_rows())
    }
}

impl<T: Into<String>> Switches<Text> for T {
    fn into_text(self) -> String {
        self.into()
    }
}

impl<T: IntoIterator<Item: IntoIterator<Item: Moved>>> Switches<Rows> for T {
    fn into_text(self) -> String {
        let group = |cells: T::Item| joined(cells.into_iter().map(|cell| cell.written()), ",");
        joined(self.into_iter().map(|cells| format!("({})", group(cells))), " ")
    }
}

/// A cell's state.
pub trait Cell {
    fn written(&self) -> String;
}

/// A cell that a switch moves.
pub trait Moved {
    fn written(&self) -> String;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Cell for $integer {
            fn written(&self) -> String {
                self.to_string()
            }
        }

        impl Moved for $integer {
            fn written(&self) -> String {
                self.to_string()
            }
        }

        impl Moved for ($integer, i32) {
            fn written(&self) -> String {
                format!("{}:{}", self.0, self.1)
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl Cell for bool {
    fn written(&self) -> String {
        u8::from(*self).to_string()
    }
}

impl<T: Cell> Cell for Option<T> {
    fn written(&self) -> String {
        self.as_ref().map_or("null".to_owned(), T::written)
    }
}

impl<T: Cell> Cell for &T {
    fn written(&self) -> String {
        T::written(self)
    }
}

impl<T: Moved> Moved for &T {
    fn written(&self) -> String {
        T::written(self)
    }
}
