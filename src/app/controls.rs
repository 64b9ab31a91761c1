//! Pause, speed and mute, by button and by key.

use super::egui::{Context, Event, Key, Rect, Ui};
use super::layout::take_left;
use super::playback::{Playback, SPEEDS};
use super::theme::{GAP, TARGET};
use super::widgets::{self, Tone};
use crate::sound::Soundtrack;

/// Takes its buttons from the left of `room`. Without `every_speed`, one button goes through them.
pub fn show(
    ui: &Ui,
    room: &mut Rect,
    playback: &mut Playback,
    sound: &Soundtrack,
    every_speed: bool,
) {
    let (name, face, tone) = match playback.wait() {
        None => ("Pause", "⏸", Tone::Plain),
        Some(_) => ("Play", "▶", Tone::Primary),
    };
    if widgets::named_button(ui, take_left(room, TARGET), name, face, tone) {
        playback.pause_or_resume();
    }
    let label = |speed: u8| format!("{speed}×");
    if every_speed {
        let place = take_left(room, (TARGET + GAP) * SPEEDS.len() as f32 - GAP);
        let chosen = widgets::choices(ui, place, &SPEEDS, Some(playback.speed), label);
        playback.speed = chosen.unwrap_or(playback.speed);
    } else {
        let (place, tone) = (take_left(room, TARGET), Tone::chosen_if(playback.speed > SPEEDS[0]));
        if widgets::named_button(ui, place, "Speed", &label(playback.speed), tone) {
            playback.speed =
                SPEEDS.into_iter().find(|&speed| speed > playback.speed).unwrap_or(SPEEDS[0]);
        }
    }
    mute(ui, take_left(room, TARGET), sound);
}

pub fn mute(ui: &Ui, place: Rect, sound: &Soundtrack) {
    let (name, face) = if sound.is_muted() { ("Unmute", "🔇") } else { ("Mute", "🔊") };
    if widgets::named_button(ui, place, name, face, Tone::chosen_if(sound.is_muted())) {
        sound.toggle_mute();
    }
}

pub fn obey_keys(ctx: &Context, playback: &mut Playback) {
    if pressed(ctx, Key::Space) {
        playback.pause_or_resume();
    }
    for (key, speed) in
        [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5].into_iter().zip(SPEEDS)
    {
        if pressed(ctx, key) {
            playback.speed = speed;
        }
    }
}

/// Once for each press, however long the key is held.
pub fn pressed(ctx: &Context, wanted: Key) -> bool {
    let is_press = |event: &Event| matches!(event, Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
    ctx.input(|input| input.events.iter().any(is_press))
}
