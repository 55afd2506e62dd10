// Ghosts that are scripts: written in the page, and brought to it.

import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { mazechase, scratchPath, startVisits } from "./site.js";

const { visit } = await startVisits();

visit("the first lesson is done from a fresh visit, and outlasts a reload", {}, async (visitor) => {
  const openWriter = async () => {
    await visitor.openTitle();
    await visitor.choose("Ghost lab");
    await visitor.choose("Write your own");
    await visitor.hears(/^Write your own$/);
  };
  await openWriter();
  await visitor.choose("Lessons");
  await visitor.choose("1. Turn at random");
  await visitor.screenshot("lesson");
  // Under the last line, which puts the caret at the end.
  await visitor.page.mouse.click(700, 520);
  await visitor.frames(3);
  for (const key of ["ArrowUp", "ArrowUp", "End", ...Array(8).fill("Backspace")]) await visitor.press(key);
  await visitor.page.keyboard.type("view.pick(exits)");
  await visitor.frames(3);

  await openWriter();
  await visitor.choose("Check");
  await visitor.hears(/^Passed/);
  await visitor.screenshot("lesson-passed");
  await visitor.choose("Share");
  await visitor.hears(/^Link copied/);
  const game = mazechase("sim", "--ghosts", await visitor.clipboard(), "--json");
  assert.equal(JSON.parse(game).outcome, "died");
});

visit("a replay verifies after its scripts are gone, and one runs out at the same step", {}, async (visitor) => {
  const [script, replay] = [scratchPath("mine.rhai"), scratchPath("scripted.replay")];
  writeFileSync(script, "fn choose(view) { view.memory[0] += 1; if view.random(3) > 0 { view.hunt() } else { view.front(4) } }");
  mazechase("sim", "--ghosts", `${script},${script}`, "--bot", "careful", "--levels", "1", "--record", replay);
  rmSync(script);
  await visitor.openTitle();
  for (const file of [replay, new URL("../../crates/mazechase-sim/tests/fixtures/scripted.replay", import.meta.url).pathname]) {
    await visitor.drop(file);
    await visitor.hears(/^Replay verified$/);
    await visitor.press("Escape");
    await visitor.hears(/^Title$/);
  }
});
