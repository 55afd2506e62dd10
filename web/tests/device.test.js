// What the page assumes of pads, pickers, the browser and its host.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { Visitor, mazechase, scratchFile, startVisits } from "./site.js";

const { site, browser, visit } = await startVisits();

/** Plugs in a pad that the browser does not know, and returns a function that sets its state. */
async function plug(visitor, id, buttonCount, restingAxes) {
  const set = async (down = [], moved = {}) => {
    const buttons = Array.from({ length: buttonCount }, (_, at) => ({ pressed: down.includes(at) }));
    const axes = Object.assign([...restingAxes], moved);
    await visitor.page.evaluate(async (pad) => {
      const timestamp = performance.now();
      navigator.getGamepads = () => [{ ...pad, timestamp }];
      dispatchEvent(new Event("gamepadconnected"));
      await new Promise((resolve) => setTimeout(resolve, 30));
    }, { index: 0, id, mapping: "", buttons, axes });
  };
  await set();
  return async (down, moved) => {
    await set(down, moved);
    await set();
    await visitor.frames(3);
  };
}

const HATS = {
  Windows: { resting: [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7], down: { 9: 1 / 7 } },
  Linux: { resting: [0, 0, 0, 0, 0, 0], down: { 5: 1 } },
};
for (const [system, { resting, down }] of Object.entries(HATS)) {
  visit(`a Switch pad's hat and buttons work the menus, as on ${system}`, {}, async (visitor) => {
    await visitor.openTitle();
    const tap = await plug(visitor, "POKKEN CONTROLLER (Vendor: 0f0d Product: 0092)", 14, resting);
    await tap([], down);
    await visitor.hears(/^Daily.+/);
    await tap([], down);
    await visitor.hears(/^High scores.+/);
    await tap([1]);
    await visitor.hears(/^High scores$/);
    await tap([2]);
    await visitor.hears(/^Title$/);
  });
}

visit("the picker's input is in the document for as long as it is open", {}, async (visitor) => {
  await visitor.openTitle();
  await visitor.choose("Replays & files");
  const [picker] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.choose("Open a file")]);
  assert.ok(await picker.element().evaluate((input) => input.isConnected));
  await picker.setFiles(scratchFile("picked.maze", "#####\n#P..#\n#####\n"));
  await visitor.hears(/^Ready$/);
  assert.equal(await visitor.page.locator("input[type=file]").count(), 0);
});

visit("Firefox is asked to keep the data only once a maze is saved", { userAgent: "Firefox/153.0" }, async (visitor) => {
  await visitor.page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.asked = true);
  });
  await visitor.open(mazechase("maze", "link", "classic"));
  await visitor.press("m");
  await visitor.page.waitForFunction(() => localStorage["mazechase/settings.toml"]);
  await visitor.choose("Edit");
  await visitor.hears(/^Editor/);
  assert.equal(await visitor.page.evaluate("window.asked"), undefined);
  await visitor.press("Control+s");
  await visitor.choose("Save to My mazes");
  await visitor.page.waitForFunction(() => window.asked);
});

visit("a browser without SIMD is told so", {}, async (visitor) => {
  const SIMD_PREFIX = 253;
  await visitor.page.addInitScript((prefix) => {
    WebAssembly.validate = (bytes) => !bytes.includes(prefix);
  }, SIMD_PREFIX);
  await visitor.page.goto(site.address);
  await visitor.page.getByText("This game needs WebAssembly with SIMD").waitFor();
});

test("the offline copy is used while the host answers 503", async (t) => {
  let isDown = false;
  const host = createServer(async (request, response) => {
    if (isDown) return response.writeHead(503).end("Back soon");
    const answer = await fetch(new URL(request.url, site.address));
    response.writeHead(answer.status, { "Content-Type": answer.headers.get("Content-Type") });
    response.end(Buffer.from(await answer.arrayBuffer()));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  const address = Object.assign(new URL(site.address), { port: host.address().port }).href;

  const visitor = await Visitor.arrive(browser, { address });
  await visitor.openTitle();
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  isDown = true;
  await visitor.openTitle();
  await visitor.leave();
});
