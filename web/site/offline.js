// The service worker, which keeps a copy of the site for playing offline.
//
// Each build has a folder of assets to itself, so a page never mixes files from two builds.

const FILES = {{files}};
const PREFIX = `mazechase ${registration.scope} `;
const CACHE = `${PREFIX}{{assets}}`;
// On a connection that hangs, the copy is better than a wait.
const PATIENCE_MS = 3000;

async function keepCopy() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...FILES]);
  await skipWaiting();
}

async function dropOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

// The page itself comes from the network when it can, so that a new build is seen at once.
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => {});
  // A host that is down often still answers, with a page of its own.
  if (response && response.status < 500) return response;
  return (await cache.match("./")) ?? fresh;
}

// Other pages may share the game's folder. They are none of this worker's business.
function isOurs(request) {
  const path = new URL(request.url).pathname;
  return ["./", "index.html", ...FILES].some((file) => new URL(file, location).pathname === path);
}

addEventListener("install", (event) => event.waitUntil(keepCopy()));
addEventListener("activate", (event) => event.waitUntil(dropOldCopies()));
addEventListener("fetch", (event) => {
  if (isOurs(event.request)) event.respondWith(answer(event.request));
});
