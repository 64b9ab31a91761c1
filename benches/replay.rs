//! CPU time for a match's recording, commentary and sound, at the usual length and ten times it.

use std::hint::black_box;
use std::sync::Arc;

use cpu_time::ProcessTime;
use touchline::commentary::{Commentator, Phrasebook};
use touchline::formats;
use touchline::matchday::{Matchday, Suspended};
use touchline::model::{PerSide, Scene, Side};
use touchline::replay::{Recorder, Replay, Summary};
use touchline::sound::{self, Soundtrack};

fn main() {
    let rules = Arc::new(formats::arena());
    timed("start the sound", 1, || Soundtrack::new(rules.clone()));
    timed("read the phrases", 1, Phrasebook::default);
    measure(1.0);
    measure(10.0);
}

fn measure(length: f32) {
    let (mut rules, clubs) = (formats::arena(), formats::bundled_teams());
    rules.laws.half *= length;
    let teams = PerSide::from_fn(|side: Side| Arc::new(clubs[side as usize].clone()));
    let mut matchday = Matchday::unattended(Scene::kick_off(Arc::new(rules), teams, 1));
    let mut recorder = Recorder::new(matchday.game());
    println!("\n{length} times the usual length");
    timed("play and record", 1, || {
        while !matchday.game().is_over() {
            matchday.step();
            recorder.record(matchday.game(), matchday.events());
        }
    });
    let bytes = timed("save", 5, || recorder.finish(matchday.report()).to_bytes());
    println!("{:24} {:9.2} MB", "size", bytes.len() as f32 / 1e6);
    timed("list", 100, || Summary::read(&bytes).unwrap());
    let replay = timed("open", 5, || Replay::from_bytes(&bytes).unwrap());
    let mut tick = 0;
    timed("seek", 1000, || {
        tick = (tick + 7919) % replay.last_tick();
        replay.frame(tick)
    });
    timed("find the highlights", 100, || replay.highlights());
    timed("commentate", 5, || Commentator::of(&replay, Phrasebook::default()));
    let bytes = timed("suspend", 5, || Suspended::new(&matchday, &recorder).to_bytes());
    timed("resume", 5, || Suspended::from_bytes(&bytes).unwrap().resume());
    let mut ticks = sound::render(&replay);
    timed("mix a frame's sound", 10_000, || ticks.next());
}

fn timed<T>(name: &str, times: u16, mut work: impl FnMut() -> T) -> T {
    let start = ProcessTime::now();
    let last = (0..times).map(|_| black_box(work())).fold(None, |_, result| Some(result));
    println!("{name:24} {:9.3} ms", 1000.0 * start.elapsed().as_secs_f32() / f32::from(times));
    last.expect("it is done at least once")
}
