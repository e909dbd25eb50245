//! Scans of long runs of bytes, in the shape that the compiler turns into vector code.

/// Bytes to a step. Their count must fit a byte.
const STEP: usize = 128;

#[inline(always)]
fn count_step(step: &[u8], test: impl Fn(u8) -> bool) -> u8 {
    step.iter().fold(0, |count: u8, &byte| count.wrapping_add(test(byte).into()))
}

#[inline(always)]
pub fn count(bytes: &[u8], test: impl Fn(u8) -> bool + Copy) -> usize {
    bytes.chunks(STEP).map(|step| usize::from(count_step(step, test))).sum()
}

#[inline(always)]
pub fn position(bytes: &[u8], test: impl Fn(u8) -> bool + Copy) -> Option<usize> {
    let start = STEP * bytes.chunks(STEP).position(|step| count_step(step, test) > 0)?;
    Some(start + bytes[start..].iter().position(|&byte| test(byte))?)
}

pub fn sum(bytes: &[u8]) -> u64 {
    let sum = |step: &[u8]| step.iter().fold(0, |sum: u16, &byte| sum.wrapping_add(byte.into()));
    bytes.chunks(2 * STEP).map(|step| u64::from(sum(step))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scans_agree_with_plain_ones_around_step_edges() {
        for len in [0, 1, 127, 128, 129, 255, 256, 257, 1000] {
            let mut bytes = vec![u8::MAX; len];
            assert_eq!((count(&bytes, |byte| byte > 0), sum(&bytes)), (len, 255 * len as u64));
            assert_eq!(position(&bytes, |byte| byte == 0), None);
            for at in (0..len).rev() {
                bytes[at] = 0;
                assert_eq!(position(&bytes, |byte| byte == 0), Some(at));
                assert_eq!(count(&bytes, |byte| byte == 0), len - at);
            }
        }
    }
}
