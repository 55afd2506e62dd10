//! Games of mazechase without a screen: bots, scripts, replays and batches.
