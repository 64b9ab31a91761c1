//! What the keys do. This one table drives both the game and its help screen.

use macroquad::input::get_keys_down;

use super::egui::{Context, Event, Id, Key};
use super::playback::{Seek, Speed};

const HAD_FOCUS: &str = "had focus";

/// What a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Confirm,
    Back,
    Menu,
    Help,
    Mute,
    FullScreen,

    PauseOrPlay,
    Speed(Speed),
    Slower,
    Faster,
    Highlights,
    SkipToResult,

    Bench,
    Tactics,
    Advice,
    Statistics,
    Report,
    TakeAdvice,
    TimeOut,
    OtherSide,

    Rewind,
    Forward,
    StepBack,
    StepOn,
    PreviousMark,
    NextMark,
    Seek(Seek),
    GoLive,
    SaveReplay,
    WhatIf,

    Camera,
    Overlay,
    Radar,
    ZoomIn,
    ZoomOut,
    NextPlayer,
}

/// One line of the help screen: keys that belong together, and what they do.
pub type Line = (&'static [(Key, Command)], &'static str);

pub const TABLE: [(&str, &[Line]); 5] = [
    (
        "Anywhere",
        &[
            (&[(Key::Enter, Command::Confirm)], "Kick off, confirm changes, go on"),
            (&[(Key::Escape, Command::Back)], "Back, or the match's menu"),
            (&[(Key::K, Command::Help)], "This list"),
            (&[(Key::M, Command::Mute)], "Mute"),
            (&[(Key::F, Command::FullScreen)], "Full screen"),
        ],
    ),
    (
        "Speed",
        &[
            (&[(Key::Space, Command::PauseOrPlay)], "Pause, play, or skip a goal's replay"),
            (&[(Key::Num0, Command::Speed(Speed::Quarter))], "Slow motion"),
            (
                &[
                    (Key::Num1, Command::Speed(Speed::Normal)),
                    (Key::Num2, Command::Speed(Speed::Double)),
                    (Key::Num3, Command::Speed(Speed::Four)),
                    (Key::Num4, Command::Speed(Speed::Eight)),
                    (Key::Num5, Command::Speed(Speed::Sixteen)),
                ],
                "1× to 16×",
            ),
            (&[(Key::Minus, Command::Slower), (Key::Equals, Command::Faster)], "Slower, faster"),
            (&[(Key::H, Command::Highlights)], "Highlights only"),
            (&[(Key::End, Command::SkipToResult)], "Skip to the result"),
        ],
    ),
    (
        "Dugout",
        &[
            (&[(Key::B, Command::Bench)], "Bench"),
            (&[(Key::T, Command::Tactics)], "Tactics"),
            (&[(Key::A, Command::Advice)], "The assistant's advice"),
            (&[(Key::C, Command::Statistics)], "Statistics and commentary"),
            (&[(Key::I, Command::Report)], "The full report so far"),
            (&[(Key::Y, Command::TakeAdvice)], "Take his first piece of advice"),
            (&[(Key::X, Command::TimeOut)], "Time-out"),
            (&[(Key::D, Command::OtherSide)], "The other side's dugout"),
        ],
    ),
    (
        "Replay",
        &[
            (
                &[(Key::ArrowLeft, Command::Rewind), (Key::ArrowRight, Command::Forward)],
                "Five seconds back, on",
            ),
            (
                &[(Key::Comma, Command::StepBack), (Key::Period, Command::StepOn)],
                "One step back, on",
            ),
            (
                &[(Key::PageUp, Command::PreviousMark), (Key::PageDown, Command::NextMark)],
                "Previous, next highlight",
            ),
            (&[(Key::L, Command::GoLive)], "Back to live play"),
            (&[(Key::S, Command::SaveReplay)], "Save the match as a replay"),
            (&[(Key::W, Command::WhatIf)], "What if: take over a replay"),
        ],
    ),
    (
        "Picture",
        &[
            (&[(Key::V, Command::Camera)], "Next camera"),
            (&[(Key::O, Command::Overlay)], "Next overlay"),
            (&[(Key::R, Command::Radar)], "Radar"),
            (
                &[(Key::ArrowUp, Command::ZoomIn), (Key::ArrowDown, Command::ZoomOut)],
                "Zoom in, out",
            ),
            (&[(Key::P, Command::NextPlayer)], "Watch the next player"),
        ],
    ),
];

impl Command {
    pub fn bindings() -> impl Iterator<Item = (Key, Command)> {
        TABLE.iter().flat_map(|(_, lines)| *lines).flat_map(|(keys, _)| *keys).copied()
    }

    /// Whether it goes on while its key is held.
    fn repeats(self) -> bool {
        use Command::{Forward, Rewind, StepBack, StepOn, ZoomIn, ZoomOut};
        matches!(self, Rewind | Forward | StepBack | StepOn | ZoomIn | ZoomOut)
    }
}

/// What the keyboard has asked for in this frame.
pub fn commands(ctx: &Context) -> Vec<Command> {
    // A button that Tab has reached keeps the keys that work it, and Escape lets go of it or
    // shuts a sheet.
    let (has_focus, is_covered) =
        ctx.memory(|memory| (memory.focused().is_some(), memory.top_modal_layer().is_some()));
    let had_focus = ctx.data(|data| data.get_temp(Id::new(HAD_FOCUS))).unwrap_or(false);
    let is_taken = |key| match key {
        Key::Enter | Key::Space => has_focus,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => has_focus,
        Key::Escape => had_focus || is_covered,
        _ => false,
    };
    let command = |event: &Event| match *event {
        Event::Key { key, pressed: true, repeat, modifiers, .. }
            if !(is_taken(key) || modifiers.ctrl || modifiers.alt || modifiers.mac_cmd) =>
        {
            let (_, command) = Command::bindings().find(|&(bound, _)| bound == key)?;
            (!repeat || command.repeats()).then_some(command)
        }
        _ => None,
    };
    let is_typing = ctx.output(|output| output.ime.is_some());
    ctx.input(|input| input.events.iter().filter(|_| !is_typing).filter_map(command).collect())
}

/// On X11, egui takes Shift or Ctrl to be held from its release until the next key. That would turn
/// the wheel sideways, or into a zoom.
pub fn begin_frame(ctx: &Context) {
    let points_a_line = ctx.options(|options| options.line_scroll_speed);
    ctx.input_mut(|input| {
        for event in &input.events {
            if let Event::MouseWheel { delta, modifiers, .. } = event
                && (modifiers.shift || modifiers.ctrl)
                && get_keys_down().is_empty()
            {
                input.smooth_scroll_delta.y += delta.y * points_a_line;
            }
        }
    });
}

/// egui lets go of the focus before anyone else hears of Escape, so it has to be remembered.
pub fn end_frame(ctx: &Context) {
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    ctx.data_mut(|data| data.insert_temp(Id::new(HAD_FOCUS), has_focus));
}

pub fn asked(ctx: &Context, command: Command) -> bool {
    commands(ctx).contains(&command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_does_two_things() {
        for (key, command) in Command::bindings() {
            let uses = Command::bindings().filter(|&(other, same)| other == key || same == command);
            assert_eq!(uses.count(), 1, "{key:?}");
        }
    }
}
