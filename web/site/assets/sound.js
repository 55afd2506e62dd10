// Starts sound at the first tap or key, and carries the game's commands to the mixer.

import { Mixer } from "./mixer.js";

const asset = (name) => new URL(name, import.meta.url);

let context;
let waiting = [];
let send = (command) => waiting.push(command);

export function sendToMixer(bytes, lasting) {
  if (!context) {
    // Until there is sound, only the latest of each setting matters. The first byte tells which.
    if (!lasting) return;
    waiting = waiting.filter((earlier) => earlier[0] !== bytes[0]);
  }
  send(bytes.slice());
}

// On the audio thread, where no slow frame can starve it.
async function connectWorklet(program) {
  await context.audioWorklet.addModule(asset("mixer.js"));
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { program } };
  const node = new AudioWorkletNode(context, "mixer", options);
  node.connect(context.destination);
  return (command) => node.port.postMessage(command);
}

// A page served over plain HTTP is given no worklets.
function connectOnPage(program) {
  const mixer = new Mixer(program);
  const node = context.createScriptProcessor(4096, 0, 2);
  node.onaudioprocess = ({ outputBuffer: out }) =>
    mixer.render(out.getChannelData(0), out.getChannelData(1), out.sampleRate);
  node.connect(context.destination);
  return (command) => mixer.obey(command);
}

async function connect() {
  const program = await (await fetch(asset("mixer.wasm"))).arrayBuffer();
  return context.audioWorklet ? connectWorklet(program) : connectOnPage(program);
}

async function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (context) return context.resume();
  context = new AudioContext({ latencyHint: "balanced" });
  // With no sound, the game plays on in silence.
  send = await connect().catch(() => () => {});
  waiting.splice(0).forEach((command) => send(command));
}

for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
  addEventListener(gesture, wake, { capture: true });
}
document.addEventListener("visibilitychange", () => {
  if (document.hidden) context?.suspend();
  else context?.resume();
});
// WebKitGTK can crash if the page goes while its worklet is mixing. If it stays, the next press resumes.
addEventListener("beforeunload", () => {
  context?.suspend();
});
