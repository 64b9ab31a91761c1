//! Frames in a fraction of the room: each column as straight strokes that stay close to it.
//!
//! A stroke is its length in frames and how far the number moves. Lengths come first, column after
//! column, and then the moves. The leeways are not part of the format.

use super::numbers::{COLUMNS, FOR_A_PLAYER, FOR_THE_BALL, Row};

/// Part of the file format.
pub const FRAMES_IN_A_SKETCH: usize = 4096;
/// The most bytes that a frame can take.
pub const WIDEST_ROW: usize = COLUMNS * 6;

/// How many steps a number may be out, in the order of a row. What has none is left at 0: a
/// picture takes a player's pace from his places.
const BALL_LEEWAY: [Option<i32>; FOR_THE_BALL] =
    [Some(3), Some(3), Some(3), Some(0), Some(15), Some(15), Some(15), None];
#[rustfmt::skip]
const PLAYER_LEEWAY: [Option<i32>; FOR_A_PLAYER] =
    [Some(6), Some(6), Some(12), None, None, None, None, None, Some(10), Some(0), Some(4), Some(4)];

fn leeway(column: usize) -> Option<i32> {
    match column.checked_sub(FOR_THE_BALL) {
        None => BALL_LEEWAY[column],
        Some(column) => PLAYER_LEEWAY[column % FOR_A_PLAYER],
    }
}

pub fn pack(rows: &[Row]) -> Vec<u8> {
    let (mut lengths, mut moves) = (Vec::new(), Vec::new());
    for column in 0..COLUMNS {
        // Every column sets out from a 0 before its first frame.
        let kept = |row: &Row| leeway(column).map_or(0, |_| row[column]);
        let numbers: Vec<i32> = [0].into_iter().chain(rows.iter().map(kept)).collect();
        let mut rest = &numbers[..];
        while rest.len() > 1 {
            let length = longest_stroke(rest, leeway(column).unwrap_or(0));
            lengths.push(length as u8);
            write_move(rest[length].wrapping_sub(rest[0]), &mut moves);
            rest = &rest[length..];
        }
    }
    [&(lengths.len() as u32).to_le_bytes(), &lengths[..], &moves[..]].concat()
}

/// `None` unless the bytes hold exactly `count` rows.
pub fn unpack(bytes: &[u8], count: usize) -> Option<Vec<Row>> {
    let (strokes, rest) = bytes.split_first_chunk()?;
    let (mut lengths, mut moves) = rest.split_at_checked(u32::from_le_bytes(*strokes) as usize)?;
    let mut rows = vec![[0; COLUMNS]; count];
    for column in 0..COLUMNS {
        let (mut from, mut rest) = (0_i32, &mut rows[..]);
        while !rest.is_empty() {
            let (length, moved) = (*lengths.split_off_first()?, read_move(&mut moves)?);
            for (frame, row) in (1..).zip(rest.split_off_mut(..usize::from(length))?) {
                let so_far = f64::from(moved) * f64::from(frame) / f64::from(length);
                row[column] = from.wrapping_add(so_far.round() as i32);
            }
            from = from.wrapping_add(moved);
        }
    }
    (lengths.is_empty() && moves.is_empty()).then_some(rows)
}

/// How far a straight line from the first number to a later one can go, and miss none in between
/// by more than `leeway`.
fn longest_stroke(numbers: &[i32], leeway: i32) -> usize {
    let (mut least, mut most, mut longest) = (f64::MIN, f64::MAX, 1);
    for (length, &number) in numbers.iter().enumerate().skip(1).take(u8::MAX.into()) {
        let slope = (f64::from(number) - f64::from(numbers[0])) / length as f64;
        if (least..=most).contains(&slope) {
            longest = length;
        }
        let slack = f64::from(leeway) / length as f64;
        (least, most) = (least.max(slope - slack), most.min(slope + slack));
        if least > most {
            break;
        }
    }
    longest
}

/// Seven bits a byte, the lowest first, with the sign in the lowest of all.
fn write_move(moved: i32, bytes: &mut Vec<u8>) {
    let mut bits = ((moved << 1) ^ (moved >> 31)) as u32;
    while bits >= 0x80 {
        bytes.push(bits as u8 | 0x80);
        bits >>= 7;
    }
    bytes.push(bits as u8);
}

fn read_move(bytes: &mut &[u8]) -> Option<i32> {
    let mut bits = 0_u32;
    for shift in (0..32).step_by(7) {
        let byte = *bytes.split_off_first()?;
        bits |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some((bits >> 1) as i32 ^ -((bits & 1) as i32));
        }
    }
    None
}
