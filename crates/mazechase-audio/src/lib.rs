//! The synthesiser, effects and music of mazechase.
