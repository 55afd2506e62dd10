// Serves the built site from a sub-path, and visits it in Chromium as a player would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const TARGET = fileURLToPath(new URL("../../target/", import.meta.url));
const SCRATCH = join(TARGET, "web/scratch");
export const PATIENCE_MS = 90_000;
const WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs the native executable, and returns what it prints. */
export function mazechase(...args) {
  return execFileSync(join(TARGET, "debug/mazechase"), args, { encoding: "utf8", stdio: "pipe" }).trim();
}

/** Starts the native executable, whose output can then be read a line at a time. */
export function start(...args) {
  const child = spawn(join(TARGET, "debug/mazechase"), args, { stdio: ["ignore", "pipe", "ignore"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { nextLine: async () => (await lines.next()).value, stop: () => child.kill() };
}

/** A path with nothing at it. */
export function scratchPath(name) {
  mkdirSync(SCRATCH, { recursive: true });
  rmSync(join(SCRATCH, name), { recursive: true, force: true });
  return join(SCRATCH, name);
}

export function scratchFile(name, contents) {
  const path = scratchPath(name);
  writeFileSync(path, contents);
  return path;
}

export async function serve() {
  const args = ["serve", "--port", "0", "--under", "games/mazechase"];
  const server = spawn(join(TARGET, "debug/xtask"), args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  const [address] = await once(createInterface(server.stdout), "line");
  return { address, stop: () => (server.kill(), ended) };
}

/** Finds Chromium on the PATH, unless CHROMIUM names it. */
export function launch(flags = WEBGL) {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  return chromium.launch({ executablePath, args: [...flags, ...QUIET] });
}

/** Starts a server and a browser for one file of tests. `visit` declares a test with one visitor. */
export async function startVisits() {
  const [site, browser] = [await serve(), await launch()];
  after(() => Promise.all([browser.close(), site.stop()]));
  const visit = (name, options, script) =>
    test(name, async () => {
      const visitor = await Visitor.arrive(browser, site, options);
      await script(visitor).finally(() => visitor.leave());
    });
  return { site, browser, visit };
}

/** Runs in the page: keeps all that the game tells a screen reader. */
export function listen() {
  window.announced = [...document.querySelectorAll("#log p")].map((p) => p.textContent);
  new MutationObserver((changes) => {
    const added = changes.filter(({ target }) => target.id === "log");
    announced.push(...added.flatMap(({ addedNodes }) => [...addedNodes].map((p) => p.textContent)));
  }).observe(document, { childList: true, subtree: true });
}

/** One player, with a fresh profile. */
export class Visitor {
  /** Console errors, uncaught exceptions and requests that leave the site. */
  faults = [];

  static async arrive(browser, site, options = {}) {
    const visitor = new Visitor();
    const permissions = ["clipboard-read", "clipboard-write"];
    const viewport = { width: 800, height: 600 };
    const context = await browser.newContext({ viewport, permissions, ...options });
    const page = await context.newPage();
    Object.assign(visitor, { site, page, devtools: await context.newCDPSession(page) });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => visitor.faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && visitor.faults.push(line.text()));
    context.on("request", (request) => {
      const url = request.url().replace(/^blob:.*/, site.address);
      if (!url.startsWith(site.address)) visitor.faults.push(`asked for ${url}`);
    });
    await page.addInitScript(listen);
    return visitor;
  }

  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  /** Loads the page afresh, with the fragment of `link` if one is given. */
  async open(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.site.address + link.replace(/^[^#]*/, ""));
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  /** The introduction, which only a first visit gets, is skipped. */
  async openTitle() {
    await this.open();
    if ((await this.hears(/^(Introduction|Title)$/)) === "Title") return;
    await this.press("Space");
    await this.hears(/^Title$/);
  }

  /** From the title screen, starts the classic game. */
  async startClassic() {
    await this.choose("Arcade");
    await this.choose("Start");
    await this.hears(/^Playing$/);
  }

  /** Waits for an announcement, forgets those up to it, and returns it. */
  async hears(pattern) {
    const find = (pattern) => {
      const at = announced.findIndex((line) => pattern.test(line));
      return at >= 0 && announced.splice(0, at + 1).pop();
    };
    try {
      return await (await this.page.waitForFunction(find, pattern, { polling: 50 })).jsonValue();
    } catch {
      const heard = await this.page.evaluate("announced");
      await this.screenshot("failure");
      assert.fail(`never heard ${pattern}, only ${JSON.stringify(heard)}`);
    }
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Lets at least this much game time pass, however slowly frames are drawn. */
  play(seconds) {
    return this.page.evaluate(async (seconds) => {
      for (let last = performance.now(); seconds > 0; last = performance.now()) {
        await new Promise(requestAnimationFrame);
        seconds -= Math.min((performance.now() - last) / 1000, 0.05);
      }
    }, seconds);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.frames(3);
  }

  /** Tabs to the widget whose label begins so, and presses it. */
  async choose(label) {
    await this.tabTo(label);
    await this.press("Enter");
  }

  async tabTo(label) {
    const isFocused = (label) => announced.splice(0).pop()?.startsWith(label);
    await this.frames(3);
    for (let tabs = 0; tabs < 80; tabs++) {
      await this.press("Tab");
      if (await this.page.evaluate(isFocused, label)) return;
    }
    await this.screenshot("failure");
    assert.fail(`no widget is labelled ${label}`);
  }

  /** `type` is touchStart, touchMove or touchEnd, and each finger is `[x, y]`. */
  async touch(type, ...fingers) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.frames(1);
  }

  async drop(...files) {
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** Presses a widget that saves a file, and returns the download's path. */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(label)]);
    return download.path();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  screenshot(name) {
    return this.page.screenshot({ path: join(TARGET, `web/screenshots/${name}.png`) });
  }
}
