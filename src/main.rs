#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    touchline::cli::main()
}

/// A browser has no arguments and no folders, so the game opens with the bundled clubs.
#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), touchline::app::NoWindow> {
    use touchline::{app, formats};

    app::run(app::Launch {
        teams: formats::bundled_teams().into_iter().map(Into::into).collect(),
        rules: formats::arena().into(),
        seed: macroquad::miniquad::date::now() as u64,
        knockout: false,
        opening: app::Opening::Title,
        phrasebook: None,
        store: touchline::store::Store::in_memory(),
    })
}
