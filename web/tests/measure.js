// Prints the figures in docs/speed.md: time to first frame, work per frame, and gaps in the sound.

import { Visitor, launch, mazechase, scratchPath, serve } from "./site.js";

const SECONDS = 10;
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

// Runs in the page: times each animation frame's callback, and notes the audio context.
function instrument() {
  globalThis.work = [];
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      const started = performance.now();
      callback(time);
      work.push(performance.now() - started);
    });
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      globalThis.audio = this;
    }
  };
}

const site = await serve();
const browser = await launch();
try {
  const starts = [];
  while (starts.length < 5) {
    const visitor = await Visitor.arrive(browser, site);
    await visitor.open();
    starts.push(await visitor.page.evaluate("performance.getEntriesByName('first frame')[0].startTime"));
    await visitor.leave();
  }
  console.log(`first frame: ${quantile(starts, 0.5).toFixed(0)} ms, the median of five first visits`);

  for (const rate of [1, 4]) {
    const visitor = await Visitor.arrive(browser, site);
    await visitor.page.addInitScript(instrument);
    await visitor.openTitle();
    await visitor.startClassic();
    await visitor.devtools.send("Emulation.setCPUThrottlingRate", { rate });
    const underruns = () => visitor.page.evaluate("audio.playbackStats?.underrunEvents");
    const before = await underruns();
    await visitor.page.evaluate("work.length = 0");
    await visitor.page.waitForTimeout(SECONDS * 1000);
    const work = await visitor.page.evaluate("work");
    const [median, worst] = [0.5, 0.99].map((share) => quantile(work, share).toFixed(1));
    console.log(
      `CPU / ${rate}: ${median} ms a frame (99th percentile ${worst}), ` +
        `${work.length / SECONDS} frames a second, ${(await underruns()) - before} sound underruns`,
    );
    await visitor.leave();
  }

  // A rebuild comes every few seconds at top speed, with long trains and all effects.
  const replay = scratchPath("rush.replay");
  mazechase("sim", "--mode", "rush", "--minutes", "1", "--level", "17", "--bot", "search", "--record", replay);
  const visitor = await Visitor.arrive(browser, site);
  await visitor.page.addInitScript(instrument);
  await visitor.open(mazechase("replay", replay, "--link"));
  await visitor.hears(/^Replay verified$/);
  await visitor.choose("Watch");
  await visitor.play(2);
  await visitor.page.evaluate("work.length = 0");
  await visitor.page.waitForTimeout(50_000);
  const work = await visitor.page.evaluate("work");
  const [median, rare, worst] = [0.5, 0.99, 0.999999].map((share) => quantile(work, share).toFixed(1));
  console.log(`Rush: ${median} ms a frame (99th percentile ${rare}, the worst of ${work.length} ${worst})`);
  await visitor.leave();
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
