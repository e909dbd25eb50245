//! What a puzzle must satisfy, whether it was read or edited.

use crate::format::error::{Error, refuse};
use crate::format::rules::{RULES, TURNS};
use crate::limits::{
    MAX_CHASED_CELLS, MAX_CHASED_HOLES, MAX_CHASED_STATES, MAX_CHASED_STENCIL, MAX_DENSE,
    MAX_MODULUS, MAX_PLAIN_SIDE,
};
use crate::puzzles::lights::{Lights, Rule, Turns, Wiring, Wrap};
use crate::words::faults::RulesFault;

/// Refuses rules that do not go together.
pub fn rule(lights: &Lights) -> Result<(), Error> {
    if lights.turns != Turns::Forward && lights.rule != Rule::Free {
        let turns = TURNS.name_of(lights.turns);
        return refuse(RulesFault::TurnsWithRule { turns, rule: RULES.name_of(lights.rule) });
    }
    if lights.modulus() > MAX_MODULUS {
        return refuse(RulesFault::CommonMultiple { exponent: MAX_MODULUS.ilog10() });
    }
    if lights.rule.wants_lit().is_some() && !lights.is_tied() {
        return refuse(RulesFault::NeedsTiedSwitches {
            rule: RULES.name_of(lights.rule),
            switches: lights.switches(),
            cells: lights.board.cells.len(),
        });
    }
    Ok(())
}

/// Refuses a shape that is too large for these rules, and names the limit that applies.
pub fn size(rules: &Lights, (rows, columns): (usize, usize), holes: usize) -> Result<(), Error> {
    let cells = rows.saturating_mul(columns);
    if cells <= MAX_DENSE {
        return Ok(());
    }
    let is_chased = rules.states <= MAX_CHASED_STATES
        && rules.rule == Rule::Free
        && rules.turns == Turns::Forward
        && !rules.has_exceptions()
        && rules.wiring.is_stencil_within(MAX_CHASED_STENCIL);
    if !is_chased {
        return refuse(RulesFault::DenseTooLarge {
            rows,
            columns,
            cells: MAX_DENSE,
            states: MAX_CHASED_STATES,
        });
    }
    if cells <= MAX_CHASED_CELLS && holes <= MAX_CHASED_HOLES {
        return Ok(());
    }
    let is_plain = rules.states == 2
        && rules.wiring == Wiring::plus()
        && rules.wrap == Wrap::None
        && holes == 0;
    if !is_plain {
        let cells = MAX_CHASED_CELLS;
        let holes = MAX_CHASED_HOLES;
        return refuse(RulesFault::ChasedTooLarge { rows, columns, cells, holes });
    }
    if rows.max(columns) > MAX_PLAIN_SIDE {
        return refuse(RulesFault::PlainTooLarge { rows, columns, side: MAX_PLAIN_SIDE });
    }
    Ok(())
}
