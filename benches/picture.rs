//! The processor time that goes into a picture, and into the charts at full time.

#[path = "../tests/recorded/mod.rs"]
mod recorded;

use cpu_time::ThreadTime;
use macroquad::math::Rect;
use strum::VariantArray;
use touchline::app::review::Review;
use touchline::view::{Angle, Cameraman, Canvas, Moment, Overlay, Picture};

fn main() {
    let (replay, mut canvas) = (recorded::recorded(1), Canvas::default());
    let overlays = Overlay::VARIANTS.to_vec().into();
    for area in [Rect::new(0.0, 0.0, 1920.0, 1080.0), Rect::new(0.0, 0.0, 390.0, 660.0)] {
        println!("{} x {}, with every overlay", area.w, area.h);
        for &angle in Angle::VARIANTS {
            let mut cameraman = Cameraman::new(angle);
            let (mut times, mut most_quads) = (Vec::new(), 0);
            for tick in (0..replay.last_tick()).step_by(10) {
                let began = ThreadTime::now();
                let moment = Moment::of(&replay, tick.into());
                let camera = cameraman.follow(area, &moment, 1.0 / 6.0);
                canvas.clear(1.0);
                Picture { overlays, ..Picture::plain(camera, moment) }.paint(&mut canvas);
                times.push(began.elapsed().as_secs_f32() * 1000.0);
                most_quads = most_quads.max(canvas.quads().len());
            }
            times.sort_by(f32::total_cmp);
            let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
            println!(
                "  {angle:18} median {median:.2} ms, 99th percentile {slow:.2} ms, up to {most_quads} quads"
            );
        }
    }
    let (report, began) = (replay.report().expect("it is finished").clone(), ThreadTime::now());
    std::hint::black_box(Review::new(&replay, report));
    println!("The charts of a whole match: {:.0} ms", began.elapsed().as_secs_f32() * 1000.0);
}
