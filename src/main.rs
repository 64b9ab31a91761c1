#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    touchline::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), touchline::app::NoWindow> {
    touchline::app::run(touchline::app::Launch::from_page())
}
