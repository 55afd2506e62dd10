// The built site, end to end. Every visit also fails on any console error or outside request.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HOOK_LINK, startHook, steerHookByKeys, verified } from "./hook.js";
import { PHONE, Visitor, launch, mazechase, scratchFile, scratchPath, serve, startVisits } from "./site.js";

const { site, browser, visit } = await startVisits();

async function leaveGame(visitor) {
  await visitor.press("Escape");
  await visitor.hears(/^Paused$/);
  await visitor.choose("Leave game");
}

async function saveLastGame(visitor) {
  await visitor.openTitle();
  await visitor.choose("Replays & files");
  await visitor.choose("Last game");
  return visitor.download("Save");
}

async function assertUnscrolled({ page }) {
  const view = () => [scrollX, scrollY, visualViewport.pageTop, visualViewport.scale];
  assert.deepEqual(await page.evaluate(view), [0, 0, 0, 1]);
}

visit("keys steer, and the browser's replay verifies natively", {}, async (visitor) => {
  await startHook(visitor);
  await steerHookByKeys(visitor);
  await visitor.press("Tab");
  await assertUnscrolled(visitor);
  assert.equal(await visitor.page.evaluate("document.activeElement.id"), "game");
  await leaveGame(visitor);
  assert.equal(verified(await saveLastGame(visitor)).levels_cleared, 1);
});

visit("on a phone, one stroke steers three ways", PHONE, async (visitor) => {
  await startHook(visitor);
  let [x, y] = [150, 600];
  await visitor.touch("touchStart", [x, y]);
  for (const [dx, dy] of [[0, -20], [20, 0], [0, 20]]) {
    for (let step = 0; step < 3; step++) await visitor.touch("touchMove", [(x += dx), (y += dy)]);
    await visitor.play(0.6);
  }
  await visitor.touch("touchEnd");
  await assertUnscrolled(visitor);
  await leaveGame(visitor);
  assert.equal(verified(await saveLastGame(visitor)).levels_cleared, 1);
});

visit("on a phone, the game fits upright and sideways", PHONE, async (visitor) => {
  await visitor.open();
  await visitor.page.touchscreen.tap(195, 400);
  await visitor.hears(/^Title$/);
  await visitor.screenshot("phone-title");
  await visitor.page.touchscreen.tap(195, 200);
  await visitor.hears(/^Ready$/);
  await visitor.play(1);
  await visitor.touch("touchStart", [195, 600]);
  await visitor.touch("touchMove", [195, 560]);
  await visitor.touch("touchEnd");
  await visitor.hears(/^Playing$/);
  await visitor.screenshot("phone-upright");
  await visitor.page.setViewportSize({ width: 844, height: 390 });
  await visitor.frames(5);
  await visitor.screenshot("phone-sideways");
  const box = await visitor.page.locator("#game").boundingBox();
  assert.deepEqual(box, { x: 0, y: 0, width: 844, height: 390 });
});

visit("a high score and its replay outlast a reload", {}, async (visitor) => {
  await visitor.openTitle();
  await visitor.screenshot("title");
  await visitor.startClassic();
  await visitor.play(4);
  await visitor.screenshot("playing");
  await leaveGame(visitor);

  await visitor.openTitle();
  await visitor.choose("High scores");
  await visitor.screenshot("high-scores");
  await visitor.choose("1. ");
  await visitor.hears(/^Replay verified$/);
  assert.ok(verified(await visitor.download("Save")).score >= 70);
});

visit("native replays verify in the browser, dropped, picked or linked", {}, async (visitor) => {
  const record = (rules) => {
    const file = scratchPath(`${rules}.replay`);
    const kind = rules === "rush" ? ["--mode", "rush", "--bot", "careful"] : ["--bot", "random"];
    mazechase("sim", "--rules", rules, ...kind, "--seed", "7", "--lives", "9", "--record", file);
    return file;
  };
  await visitor.openTitle();
  for (const rules of ["arcade", "grid", "rush"]) {
    await visitor.drop(record(rules));
    await visitor.hears(/^Replay verified$/);
    await visitor.press("Escape");
  }
  await visitor.choose("Replays & files");
  const picker = visitor.page.waitForEvent("filechooser");
  await visitor.choose("Open a file");
  await (await picker).setFiles(record("casual"));
  await visitor.hears(/^Replay verified$/);
  await visitor.screenshot("replay");

  await visitor.choose("Share");
  await visitor.hears(/^Link copied/);
  await visitor.open(await visitor.clipboard());
  await visitor.hears(/^Replay verified$/);
});

visit("a newcomer's link opens as a challenge, and Back leads to the title", {}, async (visitor) => {
  const file = scratchPath("challenge.replay");
  mazechase("sim", "--mode", "rush", "--minutes", "1", "--bot", "careful", "--record", file);
  await visitor.open(mazechase("replay", file, "--link"));
  await visitor.hears(/^A challenge$/);
  await visitor.screenshot("challenge");
  await visitor.press("Escape");
  await visitor.hears(/^Title$/);
});

/** Presses Share in the editor, and returns the link with what the checker makes of it. */
async function share(visitor) {
  await visitor.choose("Share");
  await visitor.hears(/^Link copied/);
  const link = await visitor.clipboard();
  const file = scratchPath("shared.maze");
  mazechase("maze", "convert", link, file);
  return { link, ...JSON.parse(mazechase("maze", "check", file, "--json")) };
}

async function openEditor(visitor, link) {
  await visitor.open(link);
  await visitor.choose("Edit");
  await visitor.hears(/^Editor/);
}

visit("a maze is edited, shared, and played in a fresh profile", {}, async (visitor) => {
  const wall = `${"#".repeat(21)}\n`;
  const block = scratchFile("block.maze", `${wall.repeat(7)}#P${".".repeat(18)}#\n${wall.repeat(7)}`);
  await openEditor(visitor, mazechase("maze", "link", block));
  const { mouse } = visitor.page;
  await mouse.move(400, 250);
  await mouse.down();
  await mouse.move(400, 400, { steps: 6 });
  await mouse.up();
  await visitor.press("l");
  await visitor.screenshot("editor");
  const { link, dots, playable } = await share(visitor);
  assert.ok(link.startsWith(`${site.address}#`), link);
  assert.ok(playable && dots > 18, `${dots} dots`);

  const friend = await Visitor.arrive(browser, site);
  try {
    await friend.open(link);
    await friend.hears(/^Shared maze/);
    await friend.screenshot("shared");
    await friend.choose("Play");
    await friend.hears(/^Ready$/);
  } finally {
    await friend.leave();
  }
});

visit("the editor play-tests between frames, and F5 plays", {}, async (visitor) => {
  await openEditor(visitor, mazechase("maze", "link", "classic"));
  await visitor.choose("Play-test");
  assert.ok(!(await visitor.page.evaluate("announced.join()")).includes("finished"));
  await visitor.hears(/^Play-test finished/);
  await visitor.screenshot("play-test");
  await visitor.press("F5");
  await visitor.hears(/^(Ready|Playing)$/);
});

visit("on a phone, a pinch zooms the editor and draws nothing", PHONE, async (visitor) => {
  await openEditor(visitor, mazechase("maze", "link", "classic"));
  const before = await visitor.screenshot("phone-editor");
  await visitor.touch("touchStart", [170, 300], [220, 300]);
  for (const spread of [20, 40, 60]) {
    await visitor.touch("touchMove", [170 - spread, 300], [220 + spread, 300]);
  }
  await visitor.touch("touchEnd");
  assert.notDeepEqual(await visitor.screenshot("phone-editor-pinched"), before);
  await assertUnscrolled(visitor);
  assert.equal((await share(visitor)).dots, 240);
});

visit("a dropped folder becomes the skin, and the lab opens", {}, async (visitor) => {
  const folder = scratchPath("skin");
  mazechase("skin", "export", "pixel", folder);
  await visitor.openTitle();
  await visitor.drop(folder);
  await visitor.hears(/^Skin imported/);
  await visitor.choose("Ghost lab");
  await visitor.hears(/^Ghost lab(, paused)?$/);
  await visitor.screenshot("lab");
});

visit("a gamepad works the menus", {}, async (visitor) => {
  await visitor.openTitle();
  await visitor.page.evaluate(() => {
    navigator.getGamepads = () => [null, { index: 1, timestamp: 1, axes: [0, 0], buttons: [{ pressed: true }] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await visitor.hears(/^Ready$/);
});

visit("a link that is cut short gets a message", {}, async (visitor) => {
  await visitor.open(HOOK_LINK.slice(0, -12));
  await visitor.hears(/cut short|damaged/);
  await visitor.page.evaluate((link) => (location.hash = link.split("#")[1]), HOOK_LINK);
  await visitor.hears(/^Shared maze/);
});

visit("a hidden tab pauses", {}, async (visitor) => {
  await startHook(visitor);
  // A headless browser hides no tab, so the page is told what it would be told.
  const setHidden = async (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve, 300));
  };
  await visitor.page.evaluate(setHidden, true);
  await visitor.page.evaluate(setHidden, false);
  await visitor.hears(/^Paused$/);
});

visit("blocked storage is reported, and the game plays on", {}, async (visitor) => {
  await visitor.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  });
  await visitor.open(HOOK_LINK);
  await visitor.hears(/it is blocked/);
  await visitor.choose("Play");
  await visitor.hears(/^Playing$/);
});

visit("full storage is reported, and the game plays on", {}, async (visitor) => {
  await visitor.openTitle();
  await visitor.page.evaluate(() => {
    // The settings are saved already, and their room would do for the next save.
    localStorage.clear();
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {}
    }
  });
  await visitor.press("m");
  await visitor.hears(/it is full/);
  await visitor.startClassic();
});

visit("sound starts at the first key, and outlasts a throttled, stalled page", {}, async (visitor) => {
  await visitor.page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      globalThis.ear = new AnalyserNode(this.context, { fftSize: 32768 });
      connect.call(this, ear);
      return connect.call(this, destination);
    };
  });
  await visitor.open();
  assert.equal(await visitor.page.evaluate("globalThis.ear"), undefined);
  await visitor.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await visitor.press("Space");
  await visitor.page.waitForFunction(() => globalThis.ear?.context.currentTime > 2);

  const { peak, silent } = await visitor.page.evaluate(() => {
    const [until, deadline] = [ear.context.currentTime + 1, performance.now() + 20_000];
    while (ear.context.currentTime < until && performance.now() < deadline);
    const samples = new Float32Array(ear.fftSize);
    ear.getFloatTimeDomainData(samples);
    return { peak: Math.max(...samples), silent: samples.filter((sample) => sample === 0).length };
  });
  assert.ok(peak > 0.02 && peak < 1, `the peak is ${peak}`);
  assert.ok(silent < 128, `${silent} samples are silent`);
});

test("after one visit, the game runs with its server gone", async () => {
  const own = await serve();
  const visitor = await Visitor.arrive(browser, own);
  try {
    await visitor.open();
    await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
    await own.stop();
    await startHook(visitor);
  } finally {
    await own.stop();
    await visitor.leave();
  }
});

test("a browser without WebGL is told so", async (t) => {
  const plain = await launch(["--disable-3d-apis"]);
  t.after(() => plain.close());
  const visitor = await Visitor.arrive(plain, site);
  await visitor.page.goto(site.address);
  await visitor.page.getByText("This game needs WebGL").waitFor();
  await visitor.screenshot("no-webgl");
  await visitor.leave();
});
