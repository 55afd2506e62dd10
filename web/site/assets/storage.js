// Named blobs in local storage, one character to a byte.

// Sites on one host share their storage.
const PREFIX = "mazechase/";
// A function takes only so many arguments.
const CHUNK = 8192;

function withStorage(act) {
  try {
    return act(localStorage);
  } catch (error) {
    throw new Error(error.name === "QuotaExceededError" ? "it is full" : "it is blocked");
  }
}

// Otherwise a browser may clear the site's storage when it is short of room, or after a time away.
// Firefox puts the question to the user, over the game. There it waits until a maze is saved.
const ASKS_THE_USER = navigator.userAgent.includes("Firefox/");
let asked = false;
function askToPersist(name) {
  if (asked || (ASKS_THE_USER && !name.startsWith("mazes/"))) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}

export function readBlob(name) {
  const text = withStorage((storage) => storage.getItem(PREFIX + name));
  return text === null ? undefined : Uint8Array.from(text, (byte) => byte.charCodeAt(0));
}

export function writeBlob(name, bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  withStorage((storage) => storage.setItem(PREFIX + name, text));
  askToPersist(name);
}

export function removeBlob(name) {
  withStorage((storage) => storage.removeItem(PREFIX + name));
}

export function listBlobs(folder) {
  const start = PREFIX + folder;
  const keys = withStorage(Object.keys).filter((key) => key.startsWith(start));
  return keys.map((key) => key.slice(start.length));
}
