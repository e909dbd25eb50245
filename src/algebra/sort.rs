//! One sort for every list. The standard one is compiled again for each type of item and key,
//! which costs the site more than ten kilobytes.

/// Sorts by rising key. Items with equal keys keep their order.
pub fn sort_by_key<T>(items: &mut [T], key: impl Fn(&T) -> u128) {
    let mut order = sorted(items.iter().map(key).zip(0..).collect());
    for at in 0..items.len() {
        // An item that has been swapped away is found by following where it went.
        let mut from = order[at].1;
        while from < at {
            from = order[from].1;
        }
        order[at].1 = from;
        items.swap(at, from);
    }
}

#[inline(never)]
fn sorted(mut pairs: Vec<(u128, usize)>) -> Vec<(u128, usize)> {
    pairs.sort_unstable();
    pairs
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_the_standard_sort() {
        let mut random = crate::random::Random(21);
        for len in 0..100 {
            let mut items: Vec<_> = (0..len).map(|at| (random.below(20) as u128, at)).collect();
            let mut plain = items.clone();
            plain.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, plain);
        }
    }
}
