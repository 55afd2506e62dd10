// The editor under real fingers, which a browser reports twice: as a mouse, and as a touch.

import assert from "node:assert/strict";
import { PHONE, mazechase, startVisits } from "./site.js";

const { visit } = await startVisits();
const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

// Where things are on that screen.
const TOOLS = { Corridor: [26, 461], Wall: [190, 461], Energizer: [313, 461] };
const FILE = [76, 25];
const FIRST_LINE = [44, 97];
const TILE = 9;
const onTile = (col, row) => [156 + (col - 13.5) * TILE, 196 + (row - 15) * TILE];

async function editClassic(visitor) {
  await visitor.open(mazechase("maze", "link", "classic"));
  await visitor.hears(/^Shared maze/);
  await visitor.choose("Edit");
  await visitor.hears(/^Editor/);
}

async function tap(visitor, place) {
  await visitor.touch("touchStart", place);
  await visitor.touch("touchEnd");
  await visitor.frames(3);
}

async function pick(visitor, tool) {
  await tap(visitor, TOOLS[tool]);
  await visitor.hears(new RegExp(`^${tool}`));
}

async function mazeText(visitor) {
  await visitor.press("Control+c");
  await visitor.hears(/copied as text/);
  return visitor.clipboard();
}

const count = (text, symbol) => text.split("---").pop().split(symbol).length - 1;

visit("a pinch draws nothing, whether the fingers land together or apart", SMALL, async (visitor) => {
  await editClassic(visitor);
  const before = await mazeText(visitor);
  for (const [tool, together] of [["Wall", true], ["Wall", false], ["Corridor", true], ["Corridor", false]]) {
    await visitor.press("0");
    await pick(visitor, tool);
    const [x, y] = tool === "Wall" ? onTile(6, 5) : onTile(2, 11);
    if (!together) await visitor.touch("touchStart", [x, y]);
    await visitor.touch("touchStart", [x, y], [x + 40, y]);
    for (const gap of [55, 70, 90]) await visitor.touch("touchMove", [x, y], [x + gap, y]);
    await visitor.touch("touchEnd");
    assert.equal(await mazeText(visitor), before, tool);
  }
  await visitor.screenshot("editor-pinched");
});

visit("an energizer tapped beside a corridor lands in it", SMALL, async (visitor) => {
  await editClassic(visitor);
  const before = await mazeText(visitor);
  await pick(visitor, "Energizer");
  await tap(visitor, onTile(0, 21));
  const after = await mazeText(visitor);
  await visitor.screenshot("editor-snapped");
  assert.equal(count(after, "#"), count(before, "#"));
  assert.equal(count(after, "o"), count(before, "o") + 2);
});

visit("a tool is still chosen after a long press has named it", SMALL, async (visitor) => {
  await editClassic(visitor);
  await visitor.touch("touchStart", TOOLS.Wall);
  await visitor.play(1);
  await visitor.screenshot("editor-long-press");
  await visitor.touch("touchEnd");
  await visitor.hears(/^Wall/);
});

visit("Back closes the colour mixer, and not the editor", SMALL, async (visitor) => {
  await editClassic(visitor);
  await visitor.choose("Maze");
  await visitor.choose("Walls: any colour");
  await visitor.hears(/^Hue/);
  await visitor.page.setViewportSize({ width: 640, height: 280 });
  await visitor.frames(20);
  await visitor.screenshot("editor-mixer");
  await visitor.page.evaluate("history.back()");
  await visitor.frames(20);
  await visitor.press("F5");
  await visitor.hears(/^Ready$/);
});

visit("typing goes where the text was tapped, and Back asks about it", SMALL, async (visitor) => {
  await editClassic(visitor);
  await tap(visitor, FILE);
  await visitor.choose("As text");
  await visitor.frames(5);
  await tap(visitor, FIRST_LINE);
  await visitor.page.keyboard.type("zzz");
  await visitor.hears(/^zzzversion = 1: text input$/);
  await visitor.screenshot("editor-typed");
  await visitor.page.evaluate("history.back()");
  await visitor.hears(/^Keep typing/);
  await visitor.frames(20);
  await visitor.screenshot("editor-typing-question");
});
