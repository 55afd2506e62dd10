//! Scripts to start from.

macro_rules! examples {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../assets/brains/", $name, ".rhai")))),*]
    };
}

/// The least that is a brain.
pub const BLANK: &str = include_str!("../assets/blank.rhai");

/// Each built-in brain's name, and a script that plays exactly as it does.
pub const EXAMPLES: [(&str, &str); 14] = examples![
    "chaser",
    "ambusher",
    "flanker",
    "shy",
    "wanderer",
    "greedy",
    "crasher",
    "seeker",
    "roadblocker",
    "interceptor",
    "patroller",
    "bloodhound",
    "hunter",
    "pack"
];
