// Loads the game behind a progress bar, or says plainly why it cannot run.

import start from "./game.js";
import { canvas, failed, showMessage } from "./host.js";

function hasWebGl() {
  const probe = document.createElement("canvas");
  const context = probe.getContext("webgl2") ?? probe.getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

// A module of one function, which returns a vector.
function hasSimd() {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const [type, declaration] = [[1, 5, 1, 96, 0, 1, 123], [3, 2, 1, 0]];
  const code = [10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return WebAssembly.validate(Uint8Array.of(...header, ...type, ...declaration, ...code));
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
} else if (!hasSimd()) {
  showMessage(
    "This game needs WebAssembly with SIMD instructions, which this browser lacks. " +
      "Update it, or try another browser.",
  );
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
