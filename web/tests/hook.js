// A small maze that shows whether a player can steer.

import { mazechase, scratchFile } from "./site.js";

// Only going up, right and down clears it.
const HOOK = scratchFile(
  "hook.maze",
  `name = "<b>Hook</b>"
---
#######
#...###
#.#.###
#P#.###
#######
`,
);
export const HOOK_LINK = mazechase("maze", "link", HOOK);

export const verified = (replay) => JSON.parse(mazechase("replay", replay, "--verify", "--json"));

export async function startHook(visitor) {
  await visitor.open(HOOK_LINK);
  await visitor.hears(/^Shared maze: <b>Hook<\/b>$/);
  await visitor.choose("Play");
  await visitor.hears(/^Playing$/);
}

export async function steerHookByKeys(visitor) {
  for (const key of ["ArrowUp", "d", "ArrowDown"]) {
    await visitor.page.keyboard.down(key);
    await visitor.play(0.6);
    await visitor.page.keyboard.up(key);
  }
}
