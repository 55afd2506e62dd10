// A short run in Firefox and in WebKit. The other files go deeper, in Chromium.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { startHook, steerHookByKeys, verified } from "./hook.js";
import { mazechase, scratchFile, scratchPath, serve, start } from "./site.js";
import { BROWSERS, DrivenVisitor, until } from "./webdriver.js";

const WALL = `${"#".repeat(21)}\n`;
const BLOCK = scratchFile("block.maze", `${WALL.repeat(7)}#P${".".repeat(18)}#\n${WALL.repeat(7)}`);

async function comeTo(visitor, t) {
  visitor.site = await serve();
  t.after(visitor.site.stop);
}

/** What the native executable makes of the last replay in the browser's storage. */
async function lastGame({ page }) {
  const replay = await until(() => page.evaluate(() => btoa(localStorage["mazechase/replays/last.replay"] ?? "")));
  return verified(scratchFile("last.replay", Buffer.from(replay, "base64")));
}

function tryBrowser(name) {
  const visitor = new DrivenVisitor();
  before(() => visitor.launch(name));
  afterEach(() => visitor.leave());
  after(() => visitor.quit());

  test("a linked maze is played with sound, and its replay is there later, offline", async (t) => {
    await comeTo(visitor, t);
    const hasSounded = visitor.record();
    await startHook(visitor);
    await until(hasSounded);
    await steerHookByKeys(visitor);
    await visitor.screenshot("playing");
    visitor.back();
    await visitor.hears(/^Paused$/);
    await visitor.choose("Leave game");
    assert.equal((await lastGame(visitor)).levels_cleared, 1);

    await until(() => visitor.page.evaluate("navigator.serviceWorker.controller !== null"));
    await visitor.site.stop();
    await visitor.openTitle();
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await visitor.press(key);
    await visitor.hears(/^Last game/);
    await visitor.press("Enter");
    await visitor.hears(/^Replay verified$/);
    await visitor.screenshot("offline");
  });

  test("a maze is drawn with the mouse, and shared as a link", async (t) => {
    await comeTo(visitor, t);
    const { mouse } = visitor.page;
    await visitor.open(mazechase("maze", "link", BLOCK));
    await visitor.choose("Edit");
    await visitor.hears(/^Editor/);
    await visitor.frames(3);
    await mouse.move(220, 140);
    await mouse.down();
    await visitor.frames(2);
    await mouse.move(220, 200);
    await visitor.frames(2);
    await mouse.up();
    await visitor.press("l");
    await visitor.screenshot("editor");

    // A driver's script ends the key press's right to copy in WebKit, so none runs until it has.
    await visitor.tabTo("Share");
    visitor.byHand("mousemove 5 300 key Return");
    const link = await until(() => visitor.clipboard());
    await visitor.hears(/^Link copied/);
    assert.ok(link.startsWith(`${visitor.site.address}#`), link);
    const file = scratchPath("shared.maze");
    mazechase("maze", "convert", link, file);
    const { playable, dots } = JSON.parse(mazechase("maze", "check", file, "--json"));
    assert.ok(playable && dots > 18, `${dots} dots`);
  });

  test("the page and a native client play to one checksum", async (t) => {
    const game = ["--once", "--mode", "coop", "--seed", "1", "--ticks", "150"];
    const room = start("host", "--bind", "127.0.0.1", "--port", "0", ...game);
    t.after(room.stop);
    const link = await room.nextLine();
    visitor.site = { address: link.split("#")[0] };
    await visitor.open(link);
    await visitor.hears(/^Friends online$/);
    const bot = start("join", link, "--bot", "careful", "--json");
    t.after(bot.stop);
    await visitor.hears(/^Ready$/);
    await visitor.page.keyboard.down("ArrowUp");
    await visitor.hears(/^Playing$/);
    await visitor.screenshot("online");
    await visitor.hears(/^Game over/);
    await visitor.page.keyboard.up("ArrowUp");
    const { seat, longest_stall_ms, ...native } = JSON.parse(await bot.nextLine());
    assert.deepEqual(await lastGame(visitor), native);
    // Left alone, the player eats seven dots on the way to a wall.
    assert.ok(native.scores[0] !== 70, "the key did not steer");
  });
}

// Much of a run is waiting for the game, so the two go side by side.
describe("other browsers", { concurrency: true }, () => {
  for (const name of Object.keys(BROWSERS)) describe(name, { concurrency: 1 }, () => tryBrowser(name));
});
