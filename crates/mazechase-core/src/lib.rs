//! The rules of mazechase: the compiled maze, the tick, ghost brains and events.
