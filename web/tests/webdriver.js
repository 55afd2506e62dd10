// Visits the site in Firefox and WebKit over plain WebDriver. Playwright drives only its own builds of them.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { PATIENCE_MS, Visitor, listen } from "./site.js";

// The driver turns off telemetry and updates. These turn off remote settings and name lookups.
const QUIET = { "services.settings.server": "data:,#remote-settings-dummy/v1", "network.dns.disabled": true };

export const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { prefs: QUIET } },
    // Without this, the setting for the server is ignored.
    env: { MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
    // The mouse's own button.
    back: "mousemove 5 300 click 8",
  },
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: {},
    // The first button of the toolbar.
    back: "mousemove 18 18 click 1",
  },
};

const KEYS = {
  Tab: "\uE004",
  Enter: "\uE006",
  Control: "\uE009",
  Escape: "\uE00C",
  Space: " ",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** Waits for a truthy answer, and returns it. */
export async function until(ask) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`timed out on ${ask}`);
}

// WebKit's driver cannot pick one itself.
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${url}: ${value?.error}: ${value?.message}`);
  return value;
}

/** The part of Playwright's page that a visitor uses. */
class Page {
  constructor(session) {
    this.session = session;
  }

  post(command, body = {}) {
    return request("POST", `${this.session}/${command}`, body);
  }

  goto(url) {
    return this.post("url", { url });
  }

  evaluate(code, argument) {
    const literal = argument instanceof RegExp ? argument : JSON.stringify(argument);
    const script = typeof code === "string" ? `return ${code}` : `return (${code})(${literal})`;
    return this.post("execute/sync", { script, args: [] });
  }

  async waitForFunction(code, argument) {
    const value = await until(() => this.evaluate(code, argument));
    return { jsonValue: () => value };
  }

  #keys(downs, ups) {
    const act = (type) => (key) => ({ type, value: KEYS[key] ?? key });
    const actions = [...downs.map(act("keyDown")), ...ups.map(act("keyUp"))];
    return this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  keyboard = {
    down: (key) => this.#keys([key], []),
    up: (key) => this.#keys([], [key]),
    press: (chord) => this.#keys(chord.split("+"), chord.split("+").reverse()),
  };

  #point(action) {
    return this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions: [action] }] });
  }

  mouse = {
    move: (x, y) => this.#point({ type: "pointerMove", x, y, duration: 0 }),
    down: () => this.#point({ type: "pointerDown", button: 0 }),
    up: () => this.#point({ type: "pointerUp", button: 0 }),
  };

  async screenshot({ path }) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await request("GET", `${this.session}/screenshot`), "base64");
  }
}

// Runs in the page.
function watchForFaults() {
  window.faults = [];
  window.console.error = (...parts) => faults.push(parts.join(" "));
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(`asked for ${blockedURI}`));
}

/** One player, with a browser, a screen and a sound server of their own. */
export class DrivenVisitor extends Visitor {
  #children = [];

  #start(command, args, output = "ignore") {
    const child = spawn(command, args, { env: this.env, stdio: ["ignore", output, "ignore"] });
    this.#children.unshift(child);
    return child;
  }

  async launch(name) {
    const { driver, capabilities, env } = BROWSERS[name];
    // A socket's path must be short.
    const home = mkdtempSync(join(tmpdir(), "mazechase-"));
    const speakers = join(home, "pulse");
    this.name = name;
    this.env = { PATH: process.env.PATH, HOME: home, PULSE_SERVER: speakers, ...env };

    const screen = this.#start("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x768x24"], "pipe");
    const [display] = await once(createInterface(screen.stdout), "line");
    this.env.DISPLAY = `:${display}`;

    const modules = ["module-null-sink", `module-native-protocol-unix socket=${speakers}`];
    this.#start("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules.map((it) => `--load=${it}`)]);
    await until(() => existsSync(speakers));

    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    this.#start(driver, [`--port=${port}`]);
    await until(() => request("GET", `${address}/status`).catch(() => {}));
    const alwaysMatch = { ...capabilities, timeouts: { script: PATIENCE_MS } };
    const session = await request("POST", `${address}/session`, { capabilities: { alwaysMatch } });
    this.page = new Page(`${address}/session/${session.sessionId}`);
    // Drawing is done in software, so a small window is a fast one.
    const toolbars = await this.page.evaluate("outerHeight - innerHeight");
    await this.page.post("window/rect", { x: 0, y: 0, width: 500, height: 360 + toolbars });
  }

  async quit() {
    try {
      if (this.page) await request("DELETE", this.page.session);
    } finally {
      for (const child of this.#children) if (child.kill()) await once(child, "exit");
      rmSync(this.env.HOME, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  /** Leaves the page, but keeps the browser and what it has stored. */
  async leave() {
    const faults = await this.page.evaluate("window.faults ?? []");
    // The page stops its sound at this event. The frames give WebKitGTK time to, on a busy machine.
    await this.page.evaluate(() => dispatchEvent(new Event("beforeunload")));
    await this.frames(2);
    await this.page.goto("about:blank");
    assert.deepEqual(faults, []);
  }

  async open(link = "") {
    await this.leave();
    await this.page.goto(this.site.address + link.replace(/^[^#]*/, ""));
    // WebDriver cannot run these before the page's own scripts.
    await this.page.evaluate(watchForFaults);
    await this.page.evaluate(listen);
    const hasStarted = () => document.getElementById("cover").hidden || document.getElementById("message").textContent;
    assert.equal(await until(() => this.page.evaluate(hasStarted)), true);
  }

  #run(command, ...args) {
    return execFileSync(command, args, { env: this.env, encoding: "utf8", stdio: "pipe" });
  }

  /** Sends keys and clicks through the X server. Browsers trust those more than a driver's. */
  byHand(commands) {
    this.#run("xdotool", ...commands.split(" "));
  }

  /** A user's Back may skip entries of the history, which WebDriver's command never does. */
  back() {
    this.byHand(BROWSERS[this.name].back);
  }

  clipboard() {
    try {
      return this.#run("xclip", "-out", "-selection", "clipboard");
    } catch {
      return "";
    }
  }

  /** Listens to the speakers. Returns a function that tells whether they have made a sound. */
  record() {
    const recorder = this.#start("parec", ["--device=null.monitor", "--format=u8", "--latency-msec=50"], "pipe");
    let isLoud = false;
    recorder.stdout.on("data", (samples) => (isLoud ||= samples.some((sample) => Math.abs(sample - 128) > 4)));
    return () => isLoud;
  }

  screenshot(name) {
    return super.screenshot(`${this.name.toLowerCase()}-${name}`);
  }
}
