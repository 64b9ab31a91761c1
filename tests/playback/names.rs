//! What a player is called where there is little room.

use touchline::app::widgets::last_name;

#[test]
fn a_suffix_is_not_a_last_name() {
    let names = ["Iker Zubiri", "Neymar Jr.", "Ken Griffey III", "Bo", "J. R."];
    assert_eq!(names.map(last_name), ["Zubiri", "Neymar", "Griffey", "Bo", "J. R."]);
}
