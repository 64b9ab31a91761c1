//! Bytes as text: UTF-8, or the UTF-16 that Windows tools write.

/// Goes by the byte-order mark, and drops it. What cannot be read becomes U+FFFD, and then the flag
/// is set.
pub fn decode_text(bytes: &[u8]) -> (String, bool) {
    match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            (String::from_utf8_lossy(rest).into_owned(), str::from_utf8(rest).is_err())
        }
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    const HALF_A_PAIR: u16 = 0xd800;
    let (pairs, odd_byte) = bytes.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair)).chain(odd_byte.iter().map(|_| HALF_A_PAIR));
    let units: Vec<u16> = units.collect();
    (String::from_utf16_lossy(&units), String::from_utf16(&units).is_err())
}
