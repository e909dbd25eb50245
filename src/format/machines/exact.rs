//! The quick reader, for lines exactly as Advent of Code writes them. It gives up on any other.
//!
//! Such a line is mostly tiny lists of unpredictable length, so mispredicted branches would be
//! the whole cost. Each part is therefore read by a loop whose body does not branch.

use crate::puzzles::machine::Machine;

/// A line is read through a window of this size, which lets every index go unchecked.
const WINDOW: usize = 256;

/// The length of the line with its end, if it could be read into `machine`.
#[inline]
pub fn read(text: &[u8], machine: &mut Machine) -> Option<usize> {
    if let Some(window) = text.first_chunk() {
        return read_window(window, machine);
    }
    let mut window = [b'\n'; WINDOW + 16];
    window[..text.len()].copy_from_slice(text);
    read_window(&window, machine).map(|len| len.min(text.len()))
}

/// A bit for each of the 16 bytes from `at` that is `wanted`.
#[inline(always)]
fn matches(window: &[u8; WINDOW + 16], at: u8, wanted: u8) -> u32 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let half = |at: usize| {
        let differ = u64::from_le_bytes(*window[at..].first_chunk().unwrap_or(&[0; 8]))
            ^ u64::from_le_bytes([wanted; 8]);
        let equal = !(((differ & LOW) + LOW) | differ | LOW);
        ((equal >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
    };
    half(at.into()) | half(usize::from(at) + 8) << 8
}

/// In `(0,2) (1) `, every piece is two bytes: `(0`, `,2`, `) `. A piece's code has a bit for its
/// light, and says what it is and what must come before it.
const OPENS: u32 = 1 << 16;
const CLOSES: u32 = 1 << 17;
const WRONG: u32 = 1 << 18;
const CODES: [[u32; 256]; 2] = {
    let mut codes = [[WRONG; 256]; 2];
    codes[0][b'(' as usize] = OPENS;
    codes[0][b',' as usize] = 0;
    // The second byte must cancel this `WRONG`, which only a space does.
    codes[0][b')' as usize] = CLOSES | WRONG << 1;
    codes[1][b' ' as usize] = WRONG << 1;
    let mut digit = 0;
    while digit < 10 {
        codes[1][b'0' as usize + digit] = 1 << digit;
        digit += 1;
    }
    codes
};

#[inline]
fn read_window(window: &[u8; WINDOW + 16], machine: &mut Machine) -> Option<usize> {
    let lit = matches(window, 1, b'#');
    let width = (lit | matches(window, 1, b'.')).trailing_ones() as usize;
    if window[0] != b'[' || !(1..=10).contains(&width) || window[width + 1..width + 3] != *b"] " {
        return None;
    }

    let (mut buttons, mut count) = ([0; 16], 0);
    let (mut at, mut button, mut seen, mut faults, mut closed) = (width + 3, 0, 0, 0, CLOSES);
    while window[at] != b'{' {
        let (first, second) =
            (CODES[0][usize::from(window[at])], CODES[1][usize::from(window[at + 1])]);
        seen |= (first ^ second) | (first & WRONG);
        // A group opens exactly when one has just closed, and names no light twice.
        faults |= ((first << 1 ^ closed) & CLOSES) | (button & second & 0xffff);
        closed = first & CLOSES;
        button |= second & 0xffff;
        buttons[count % 16] = u64::from(button);
        count += (closed >> 17) as usize;
        button &= (closed >> 17).wrapping_sub(1);
        at += 2;
        if at >= WINDOW - 64 {
            return None;
        }
    }
    if faults != 0 || closed == 0 || count > 16 || (seen & !(OPENS | CLOSES)) >> width != 0 {
        return None;
    }

    let mut targets = [0; 10];
    for (index, target) in targets.iter_mut().enumerate().take(width) {
        // At most three digits, shifted up to where a three-digit number would be.
        let word = u32::from_le_bytes(*window[(at + 1) % WINDOW..].first_chunk()?) ^ 0x3030_3030;
        let digits = ((word | word.wrapping_add(0x0606_0606)) & 0xf0f0_f0f0).trailing_zeros() / 8;
        let end = if index + 1 == width { b'}' } else { b',' };
        at += 1 + digits as usize;
        faults |= u32::from(window[at % WINDOW] ^ end) | u32::from(digits.wrapping_sub(1) > 2);
        let aligned = u64::from(word) << (32 - 8 * digits) >> 8;
        *target = (aligned & 15) * 100 + (aligned >> 8 & 15) * 10 + (aligned >> 16 & 15);
    }
    at += 1 + usize::from(window[(at + 1) % WINDOW] == b'\r');
    if faults != 0 || window[at % WINDOW] != b'\n' {
        return None;
    }

    (machine.width, machine.lights) = (width, Some(u64::from(lit) & ((1 << width) - 1)));
    // Copying a fixed length and cutting it is quicker than a copy of the right length.
    machine.buttons.clear();
    machine.buttons.extend_from_slice(&buttons);
    machine.buttons.truncate(count);
    machine.targets.clear();
    machine.targets.extend_from_slice(&targets);
    machine.targets.truncate(width);
    Some(at + 1)
}
