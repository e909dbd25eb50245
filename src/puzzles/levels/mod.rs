//! Many boards under one set of rules: which repeat, how hard they can be, and new ones to order.
//!
//! | File | Knows the fewest presses of | Suits |
//! | --- | --- | --- |
//! | `census` | Every position, one by one | Any rule, up to some millions of positions |
//! | `cosets` | Every position, in classes | Rule `free` with few quiet patterns, at any size |
//! | `climb` | The boards that it tries | Anything that the solver can prove |

pub mod analyse;
mod census;
mod climb;
mod cosets;
pub mod generate;
mod linear;
pub mod rule_set;
pub mod symmetry;
#[cfg(test)]
mod tests;
mod unique;
