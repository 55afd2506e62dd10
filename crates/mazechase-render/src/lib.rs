//! Skins, scenes and a headless painter for mazechase.
