//! The title screen and the menus that lead from it.

mod backup;
mod bindings;
mod campaign;
mod files;
mod help;
mod lobby;
mod new_game;
mod offer;
pub(crate) mod open;
mod options;
mod picture;
mod preview;
mod recent;
mod route;
mod rush;
mod scores;
mod settings;
mod share;
mod stage;
mod title;

pub use campaign::CampaignMap;
pub use files::OpenMenu;
pub use help::HowToPlay;
pub use lobby::LobbyScreen;
pub use new_game::NewGameMenu;
pub use offer::MazeOffer;
pub use recent::RecentGames;
pub use route::RouteMenu;
pub use rush::RushMenu;
pub use scores::HighScores;
pub use settings::SettingsMenu;
pub use share::ShareLink;
pub use title::Title;
