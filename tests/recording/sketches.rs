//! A sketch is small, and shows the same match as the recording that it was made from.

use touchline::model::*;
use touchline::replay::Replay;

use crate::{Taping, fixture, shoot_out};

#[test]
fn a_sketch_is_a_fraction_of_the_size_and_close_in_every_frame() {
    for scene in [fixture(1), shoot_out(2)] {
        let full = Taping::of(scene).play_out();
        let bytes = full.to_sketch();
        let sketch = Replay::from_bytes(&bytes).unwrap();
        assert!(full.is_knockout() || 4 * bytes.len() < full.to_bytes().len(), "{}", bytes.len());
        assert_eq!((sketch.events(), sketch.report()), (full.events(), full.report()));
        assert_eq!((sketch.summary(), sketch.last_tick()), (full.summary(), full.last_tick()));

        let facts =
            |frame: &Frame| (frame.clock, frame.period, frame.phase, frame.score, frame.held_by);
        for (shown, played) in sketch.frames_every(1).zip(full.frames_every(1)) {
            assert_eq!(facts(&shown), facts(&played));
            assert!(shown.ball.at.distance(played.ball.at) < 0.05);
            assert!((shown.ball.height - played.ball.height).abs() < 0.05);
            for (shown, played) in shown.players.flat().iter().zip(played.players.flat()) {
                let turn = shown.body.heading.angle_between(played.body.heading);
                assert!(
                    shown.body.at.distance(played.body.at) < 0.09 && turn.abs().to_degrees() < 12.5
                );
                let kinds = [shown, played].map(|figure| std::mem::discriminant(&figure.stance));
                assert_eq!((shown.slot, kinds[0]), (played.slot, kinds[1]));
            }
        }
    }
}

#[test]
fn a_cut_or_garbled_sketch_is_refused() {
    let bytes = Taping::of(shoot_out(3)).play_out().to_sketch();
    let sound = Replay::from_bytes(&bytes).unwrap().to_bytes();
    for place in (bytes.len() / 2..bytes.len()).step_by(97) {
        let mut garbled = bytes.clone();
        garbled[place] ^= 0x10;
        // A few bits of a deflated stream are only padding.
        let is_unharmed = |replay: Replay| replay.to_bytes() == sound;
        assert!(Replay::from_bytes(&garbled).map_or(true, is_unharmed), "byte {place}");
        assert!(Replay::from_bytes(&bytes[..place]).is_err(), "cut at {place}");
    }
}
