// What the page lends to the game. `platform/web/host.rs` in the app declares each function.

export { download, nextDrop, pickFiles } from "./files.js";
export { watchPads } from "./pads.js";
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

// An iPhone has no full screen, and any browser may refuse it.
export function setFullScreen(on) {
  const change = on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(() => {});
}

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const siteAddress = () => location.origin + location.pathname;

let linkIsNew = true;

export function takeLink() {
  const link = linkIsNew && location.hash ? location.hash : undefined;
  linkIsNew = false;
  return link;
}

export function onLink(wake) {
  addEventListener("hashchange", () => {
    linkIsNew = true;
    wake();
  });
}

// In the editor F5 plays the maze, and must not reload the page. Ctrl+R still does.
canvas().addEventListener("keydown", (event) => {
  if (event.key === "F5" && element("cover").hidden) event.preventDefault();
});
