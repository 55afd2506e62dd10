//! The game, on the page's canvas.

fn main() -> Result<(), impl std::error::Error> {
    mazechase_app::run(mazechase_app::Launch::default())
}
