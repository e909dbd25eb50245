//! Whether a board has only one shortest answer. The same moves in another order are that answer.

use super::rule_set::{Level, RuleSet, Turn};
use crate::algebra::map::Map;
use crate::budget::{Budget, Stop};
use crate::puzzles::lights::{Press, Rule, Turns};

pub fn has_one_answer(rules: &RuleSet, level: &Level, budget: &Budget) -> Result<bool, Stop> {
    if rules.lights.rule == Rule::Free {
        has_one_set_of_presses(rules, level, budget)
    } else {
        has_one_set_of_moves(rules, level, budget)
    }
}

/// Another answer would turn some switch further than this one does, or another way. Making that
/// turn would then shorten the board by all that the turn costs.
fn has_one_set_of_presses(rules: &RuleSet, level: &Level, budget: &Budget) -> Result<bool, Stop> {
    let prices = &rules.equations.prices;
    let amounts: Vec<i64> = level.answer.turn_of_each().collect();
    for switch in rules.lights.usable() {
        let own = amounts[switch];
        let order = prices.order(switch) as i64;
        let others: Box<dyn Iterator<Item = i64>> = match prices.turns {
            Turns::Forward => Box::new([own + 1].into_iter()),
            // Half a lap is the same turn either way.
            Turns::Both if 2 * own == order => continue,
            Turns::Both => Box::new([own.max(0) + 1, own.min(0) - 1].into_iter()),
            Turns::Any => Box::new(1..order),
        };
        for times in others.filter(|times| (times - own) % order != 0) {
            let Some(left) = level.total.checked_sub(prices.turns.moves_for(times)) else {
                continue;
            };
            let mut cells = level.cells.clone();
            rules.turn(&mut cells, Turn { switch, times });
            if rules.fewest(&cells, 0, budget)? == Some(left) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Follows every shortest way, and sees that each move is among those that this answer has left.
fn has_one_set_of_moves(rules: &RuleSet, level: &Level, budget: &Budget) -> Result<bool, Stop> {
    let mut moves: Vec<Turn> =
        level.answer.own_moves::<Press>().into_iter().map(Turn::from).collect();
    moves.sort_by_key(|turn| (turn.switch, turn.times));
    let mut layer = vec![(level.cells.clone(), moves)];
    for made in 0..level.total as usize {
        // Each position with the moves that it has left, or `None` if it is on no shortest way.
        let mut seen = Map::<Vec<u8>, Option<Vec<Turn>>>::default();
        for (cells, left) in std::mem::take(&mut layer) {
            budget.fits(seen.len(), 100 + cells.len() + size_of_val(&left[..]))?;
            for turn in rules.moves().filter(|&turn| rules.allows(&cells, turn, made)) {
                let mut next = cells.clone();
                rules.turn(&mut next, turn);
                let mut rest = left.clone();
                if let Some(at) = rest.iter().position(|&own| own == turn) {
                    rest.remove(at);
                }
                if !seen.contains_key(&next) {
                    let is_nearer =
                        rules.fewest(&next, made + 1, budget)? == Some(left.len() as u64 - 1);
                    seen.insert(next.clone(), is_nearer.then(|| rest.clone()));
                    layer.extend(is_nearer.then(|| (next.clone(), rest.clone())));
                }
                if seen[&next].as_ref().is_some_and(|known| *known != rest || rest == left) {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
}
