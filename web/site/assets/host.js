// What the page lends to the game. `platform/web/host.rs` in the app declares each function.

import { gesture } from "./gesture.js";

export { download, nextDrop, pickFiles } from "./files.js";
export { followScreens, keepSeat, takeBack, takeLink } from "./history.js";
export { watchPads } from "./pads.js";
export { Socket } from "./socket.js";
export { sendToMixer } from "./sound.js";
export { listBlobs, readBlob, removeBlob, writeBlob } from "./storage.js";

const LOG_LINES = 8;

const element = (id) => document.getElementById(id);

export const canvas = () => element("game");

export function started() {
  canvas().focus();
  requestAnimationFrame(() => {
    element("cover").hidden = true;
    performance.mark("first frame");
    // Where service workers are refused, the game only loses its offline copy.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  });
}

export function failed(reason) {
  // Losing the focus has the game pause and save, if it still can.
  document.activeElement?.blur();
  canvas().inert = true;
  showMessage(`The game has stopped: ${reason.message ?? reason}. Reload the page to try again.`);
}

export function showMessage(text) {
  element("message").textContent = text;
  element("progress").hidden = true;
  element("cover").hidden = false;
}

export function announce(text) {
  const log = element("log");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > LOG_LINES) log.firstChild.remove();
}

export function setTitle(title) {
  document.title = title;
}

export const hasFullScreen = () =>
  Boolean(document.fullscreenEnabled && document.documentElement.requestFullscreen);
export const isFullScreen = () => Boolean(document.fullscreenElement);

// A browser may refuse. The game shows what `isFullScreen` says, not what it asked for.
export function setFullScreen(on) {
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersReducedMotion = () => reducedMotion.matches;

export const siteAddress = () => location.origin + location.pathname;

export function onChange(wake) {
  addEventListener("popstate", wake);
  document.addEventListener("fullscreenchange", wake);
}

// Over plain HTTP there is no `clipboard`, which rejects like any other refusal.
export async function copyText(text) {
  await gesture();
  await navigator.clipboard.writeText(text);
}

export function showSelectable(text) {
  element("selectable").value = text;
  element("by-hand").showModal();
  element("selectable").select();
}

// In the editor F5 plays the maze, and must not reload the page. Ctrl+R still does. While text is
// typed, keys go to a hidden field and not to the canvas.
const holdF5 = (event) => event.key === "F5" && element("cover").hidden && event.preventDefault();
addEventListener("keydown", holdF5, { capture: true });
