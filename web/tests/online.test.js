// The page as a host serves it, in a room with a native client.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Visitor, launch, mazechase, start } from "./site.js";

const browser = await launch();
after(() => browser.close());

async function host(t, ...args) {
  const running = start("host", "--bind", "127.0.0.1", "--port", "0", ...args);
  t.after(running.stop);
  const link = await running.nextLine();
  return { ...running, link, address: link.split("#")[0] };
}

test("a page, a native client and the host play to one checksum, over a reload", async (t) => {
  const room = await host(t, "--once", "--json", "--mode", "coop", "--ticks", "900", "--lives", "9");
  const visitor = await Visitor.arrive(browser, room, { viewport: { width: 480, height: 360 } });
  await visitor.open(room.link);
  await visitor.hears(/^Friends online$/);
  const bot = start("join", room.link, "--bot", "careful", "--json");
  t.after(bot.stop);
  await visitor.hears(/^Playing$/);
  await visitor.press("ArrowUp");
  await visitor.play(1);
  const seatToken = () => visitor.page.evaluate(() => sessionStorage.getItem("mazechase/seat"));
  const token = await seatToken();
  assert.ok(token.startsWith(`${room.link}.`));
  await visitor.open(token);
  await visitor.hears(/^Playing$/);
  assert.equal(visitor.page.url(), room.link, "the address bar keeps no secret");
  await visitor.page.reload();
  await visitor.hears(/^Playing$/);
  await visitor.screenshot("online");
  assert.equal(await seatToken(), token, "it is the same member, and so has the same seat");
  await visitor.hears(/^Game over/);
  const { seat, longest_stall_ms, ...native } = JSON.parse(await bot.nextLine());
  await visitor.choose("Watch replay");
  const replay = await visitor.download("Save");
  const result = JSON.parse(await room.nextLine());
  assert.deepEqual([native, seat, result.ticks], [result, 1, 900]);
  assert.deepEqual(JSON.parse(mazechase("replay", replay, "--verify", "--json")), result);
  await visitor.leave();
});

test("on a public host a visitor opens a room, has it after a reload, and leads a guest", async (t) => {
  const site = await host(t, "--public");
  const visitor = await Visitor.arrive(browser, site, { ...PHONE, viewport: { width: 360, height: 560 } });
  await visitor.openTitle();
  await visitor.choose("Friends");
  await visitor.choose("Host online");
  await visitor.choose("Copy link");
  await visitor.hears(/^Link copied$/);
  await visitor.screenshot("invitation");
  const link = await visitor.clipboard();
  assert.match(link, /^http:\/\/127.0.0.1:\d+\/#join:\w{12}$/);
  assert.notEqual(link, site.link);
  const bot = start("join", link, "--bot", "careful", "--json");
  t.after(bot.stop);
  await visitor.page.reload();
  await visitor.hears(/^Friends online$/);
  // The room's own link changes nothing for one who is in it, and an owner is asked before leaving.
  await visitor.page.evaluate((link) => location.assign(link), link);
  await visitor.frames(5);
  await visitor.press("Escape");
  await visitor.choose("Stay");
  await visitor.choose("Start");
  await visitor.hears(/^Ready$/);
  await visitor.press("Escape");
  await visitor.choose("Stop the game");
  assert.equal(JSON.parse(await bot.nextLine()).seat, 1);
  await visitor.leave();
});
