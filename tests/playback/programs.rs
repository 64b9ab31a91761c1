//! A match with an outside program, which may take any time over a tick.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use touchline::bots::{self, Bot, Fault, Tick};

use super::*;

/// Does not answer while it is held.
struct Dawdler(Arc<AtomicBool>);

impl Bot for Dawdler {
    fn act(&mut self, _: &Tick) -> Result<[Option<Command>; ON_PITCH], Fault> {
        while self.0.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok([Some(Command::Dash(1.0)); ON_PITCH])
    }
}

fn against_a_dawdler(coaches: PerSide<Coach>) -> (Matchday, Arc<AtomicBool>) {
    let (Scene { rules, squads, .. }, is_held) = (scene(10.0, 7), Arc::<AtomicBool>::default());
    let leash = is_held.clone();
    let away = bots::team("Dawdlers", move || Dawdler(leash.clone()));
    let teams = PerSide::new(squads[Side::Home].team.clone(), Arc::new(away));
    (Matchday::new(Scene::kick_off(rules, teams, 7), coaches), is_held)
}

fn play_until(playback: &mut Playback, is_done: impl Fn(&Playback) -> bool) {
    while !is_done(playback) {
        playback.advance(0.1);
    }
}

#[test]
fn it_is_the_match_that_would_be_played_unwatched() {
    let (mut matchday, _) = against_a_dawdler(UNCOACHED);
    let mut playback = playback_of(matchday.clone(), Speed::Sixteen);
    playback.pace.highlights_only = true;
    play_until(&mut playback, |playback| playback.game().is_over());
    assert_eq!(playback.matchday().report(), matchday.play_out());
    assert_eq!(playback.replay().last_tick(), matchday.game().state().tick);
}

#[test]
fn frames_go_on_and_orders_are_kept_while_a_program_thinks() {
    let (matchday, is_held) = against_a_dawdler(HOME_COACHED);
    let mut playback = playback_of(matchday, Speed::Sixteen);
    is_held.store(true, Ordering::Relaxed);
    play_until(&mut playback, Playback::is_held_up);
    let order = Order::Slider { slider: Slider::Pressing, level: 99 };
    playback.order(Side::Home, order).unwrap();

    is_held.store(false, Ordering::Relaxed);
    play_until(&mut playback, |playback| !playback.is_running());
    assert_eq!(playback.game().state().phase, Phase::Interval);
    assert_eq!(playback.game().squad(Side::Home).tactics[Slider::Pressing], 99);
    let given = EventKind::Order { side: Side::Home, order };
    assert_eq!(playback.replay().events().iter().filter(|event| event.kind == given).count(), 1);

    is_held.store(true, Ordering::Relaxed);
    playback.pause_or_resume();
    play_until(&mut playback, Playback::is_held_up);
    playback.end_early();
    assert!(playback.game().is_over() && !playback.is_away());
    is_held.store(false, Ordering::Relaxed);
}
