// Reloads, Back, refusals and fingers: the page loses nothing, and claims nothing false.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, mazechase, scratchFile, startVisits } from "./site.js";

const { site, visit } = await startVisits();

const CLASSIC_LINK = mazechase("maze", "link", "classic");

async function earnPoints(visitor) {
  await visitor.openTitle();
  await visitor.startClassic();
  await visitor.play(1.5);
}

async function assertScoreKept(visitor) {
  await visitor.openTitle();
  await visitor.choose("High scores");
  await visitor.choose("1. Player 70");
  await visitor.hears(/^Replay verified$/);
}

const back = (visitor) => visitor.page.evaluate("history.back()");

visit("a reload in mid-game keeps the score and its replay", {}, async (visitor) => {
  await earnPoints(visitor);
  await visitor.page.reload();
  await assertScoreKept(visitor);
});

visit("losing the graphics pauses and saves", {}, async (visitor) => {
  await earnPoints(visitor);
  await visitor.page.evaluate(() => {
    document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await visitor.page.getByText("The game has stopped").waitFor();
  await visitor.hears(/^Paused$/);
  assert.match(await visitor.page.evaluate('localStorage["mazechase/scores.toml"]'), /score = 70/);
});

visit("Back pauses, goes up the menus, and leaves only from the title", PHONE, async (visitor) => {
  await earnPoints(visitor);
  await back(visitor);
  await visitor.hears(/^Paused$/);
  await visitor.choose("Leave game");
  await visitor.choose("Replays & files");
  await visitor.choose("Recent games");
  await visitor.screenshot("phone-recent-games");
  for (const screen of [/^Replays & files$/, /^Title$/]) {
    await visitor.page.evaluate("announced.length = 0");
    await back(visitor);
    await visitor.hears(screen);
    await visitor.play(0.3);
  }
  await back(visitor);
  await visitor.page.waitForURL("about:blank");
});

visit("a link is in the address only while it is open, and opens again", {}, async (visitor) => {
  await visitor.open(CLASSIC_LINK);
  const address = visitor.page.url();
  assert.ok(address.includes("#"));
  await visitor.page.reload();
  for (const leave of [back, () => visitor.press("Escape"), back]) {
    await visitor.hears(/^Shared maze/);
    assert.equal(visitor.page.url(), address);
    await leave(visitor);
    await visitor.hears(/^Title$/);
    await visitor.play(0.3);
    assert.equal(visitor.page.url(), site.address);
    await visitor.page.goto(address);
  }
});

visit("a link that the browser will not copy is offered by hand", PHONE, async (visitor) => {
  await visitor.page.addInitScript("delete Navigator.prototype.clipboard");
  await visitor.open(CLASSIC_LINK);
  await visitor.choose("Edit");
  await visitor.choose("Share");
  await visitor.hears(/^The link could not be copied/);
  await visitor.screenshot("phone-share-refused");
  await visitor.choose("Copy it by hand");
  const link = await visitor.page.getByLabel("Select the link").inputValue();
  assert.equal(link.split("#")[1], CLASSIC_LINK.split("#")[1]);
  await visitor.screenshot("phone-share-by-hand");
  await visitor.page.getByRole("button", { name: "Done" }).tap();
  await visitor.choose("Done");
  await visitor.hears(/^Editor/);
});

visit("full screen follows the browser", {}, async (visitor) => {
  const setting = (on) => localStorage["mazechase/settings.toml"]?.includes(`full_screen = ${on}`);
  await visitor.openTitle();
  await visitor.press("F11");
  await visitor.page.waitForFunction(setting, true);
  await visitor.page.evaluate("document.exitFullscreen()");
  await visitor.page.waitForFunction(setting, false);
  await visitor.page.evaluate("delete Element.prototype.requestFullscreen");
  await visitor.press("F11");
  await visitor.hears(/has no full screen/);
});

visit("all data goes out as one file, and comes into another profile", {}, async (visitor) => {
  await visitor.page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.asked = true);
  });
  await earnPoints(visitor);
  await visitor.press("Escape");
  await visitor.choose("Settings");
  const file = scratchFile("data.zip", readFileSync(await visitor.download("Save all as a file")));
  await visitor.hears(/^Downloading mazechase-.*\.zip$/);
  assert.ok(await visitor.page.evaluate("window.asked"));

  await visitor.page.evaluate("localStorage.clear()");
  await visitor.openTitle();
  await visitor.drop(file);
  await visitor.hears(/^Saved data loaded/);
  await assertScoreKept(visitor);
});

visit("a held letter types no name", {}, async (visitor) => {
  await visitor.open(mazechase("maze", "link", scratchFile("doomed.maze", "#######\n#G.P.G#\n#.#####\n#######\n")));
  await visitor.choose("Play");
  await visitor.hears(/^Playing$/);
  const isOver = () => announced.some((line) => line.startsWith("Game over"));
  for (let after = 0; after < 10; after += await visitor.page.evaluate(isOver)) {
    await visitor.page.keyboard.down("d");
    await visitor.frames(2);
  }
  await visitor.page.keyboard.up("d");
  for (const key of "ssssssr") await visitor.press(key);
  assert.match(await visitor.page.evaluate('localStorage["mazechase/scores.toml"]'), /name = "Player"/);
});

visit("a screen reader hears values, and F5 in a field does not reload", {}, async (visitor) => {
  await visitor.openTitle();
  await visitor.choose("Friends");
  // The first press takes a seat.
  for (let presses = 0; presses < 3; presses++) await visitor.press("ArrowDown");
  await visitor.hears(/^Maze: combo box, Classic$/);
  await visitor.press("ArrowRight");
  await visitor.hears(/^Maze: combo box, Campaign$/);
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "Enter"]) await visitor.press(key);
  await visitor.hears(/^Difficulty/);
  await visitor.press("ArrowUp");
  await visitor.press("ArrowUp");
  await visitor.hears(/Seed/);
  const isHeld = () => {
    const event = new KeyboardEvent("keydown", { key: "F5", bubbles: true, cancelable: true });
    return [document.activeElement.tagName, !document.activeElement.dispatchEvent(event)];
  };
  assert.deepEqual(await visitor.page.evaluate(isHeld), ["INPUT", true]);
});
