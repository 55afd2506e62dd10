// Loads the game behind a progress bar, or says plainly why it cannot run.

import start from "./game.js";
import { canvas, failed, showMessage } from "./host.js";

function hasWebGl() {
  const probe = document.createElement("canvas");
  const context = probe.getContext("webgl2") ?? probe.getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

// The length is written into the page, because a host that compresses reports another.
async function fetchGame() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const progress = document.getElementById("progress");
  progress.max = Number(canvas().dataset.bytes);
  const counter = new TransformStream({
    transform(chunk, out) {
      progress.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

if (!globalThis.WebAssembly) {
  showMessage("This game needs WebAssembly, which is missing or turned off in this browser.");
} else if (!hasWebGl()) {
  showMessage(
    "This game needs WebGL, which is missing or turned off in this browser. " +
      "Turn on graphics acceleration in its settings, or try another browser.",
  );
} else {
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) failed(error);
  });
  canvas().addEventListener("webglcontextlost", () => failed("the browser took its graphics away"));
  await start({ module_or_path: fetchGame() }).catch(failed);
}
