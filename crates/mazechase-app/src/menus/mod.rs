//! The title screen and the menus that lead from it.

mod arcade;
mod backup;
mod bindings;
mod campaign;
mod demo;
mod files;
mod help;
mod lobby;
mod offer;
pub(crate) mod open;
mod options;
mod preview;
mod recent;
mod route;
mod rush;
mod scores;
mod settings;
mod share;
mod skin;
mod stage;
mod title;

pub use arcade::ArcadeMenu;
pub use campaign::CampaignMap;
pub use files::OpenMenu;
pub use help::HowToPlay;
pub use lobby::LobbyScreen;
pub use offer::MazeOffer;
pub use recent::RecentGames;
pub use route::RouteMenu;
pub use rush::RushMenu;
pub use scores::HighScores;
pub use settings::SettingsMenu;
pub use share::ShareLink;
pub use title::Title;
