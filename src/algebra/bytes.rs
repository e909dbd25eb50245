//! Scans of long runs of bytes, in the shape that the compiler turns into vector code.

#[inline(always)]
pub fn count(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let count =
        |step: &[u8]| step.iter().fold(0u8, |count, &byte| count.wrapping_add(test(byte).into()));
    // The largest multiple of a vector whose count fits a byte.
    let (steps, rest) = bytes.as_chunks::<224>();
    steps.iter().fold(count(rest).into(), |sum: usize, step| sum + usize::from(count(step)))
}

#[inline(always)]
pub fn position(bytes: &[u8], test: impl Fn(u8) -> bool) -> Option<usize> {
    const STEP: usize = 128;
    let is_clear = |step: &&[u8; STEP]| !step.iter().fold(false, |any, &byte| any | test(byte));
    let start = STEP * bytes.as_chunks().0.iter().take_while(is_clear).count();
    Some(start + bytes[start..].iter().position(|&byte| test(byte))?)
}

pub fn sum(bytes: &[u8]) -> u64 {
    let sum = |step: &[u8]| step.iter().fold(0u16, |sum, &byte| sum.wrapping_add(byte.into()));
    let (steps, rest) = bytes.as_chunks::<256>();
    steps.iter().fold(sum(rest).into(), |total: u64, step| total + u64::from(sum(step)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scans_agree_with_plain_ones_around_step_edges() {
        for len in [0, 1, 127, 128, 129, 224, 225, 255, 256, 257, 1000] {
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
