// Keeps the browser's Back button inside the game, and a shared link in the address while it is open.
//
// The game sits one entry above the one that the visitor came in by. Back lands on the lower entry,
// is passed to the game, and is undone by going forward: Chrome skips an entry that is pushed anew
// with no press since the last Back.

const plainAddress = () => location.pathname + location.search;
const depthNow = () => history.state?.depth;

let link = location.hash || undefined;
let backPressed = false;
let canGoBack = false;
let linkIsStale = false;
let returning = false;

if (depthNow() === undefined) {
  history.replaceState({ depth: 0 }, "", plainAddress());
  if (link) history.pushState({ depth: 1 }, "", link);
}
let depth = depthNow();

// A link's entry is pushed before any press, so Back in Firefox and WebKit skips the one below it.
// The first press moves the link up by one more.
function raiseLink() {
  if (depth !== 1 || !location.hash || returning) return;
  const address = location.href;
  history.replaceState({ depth }, "", plainAddress());
  history.pushState({ depth: ++depth }, "", address);
}
for (const press of ["keydown", "pointerup"]) addEventListener(press, raiseLink, { capture: true });

// A reload goes back to this tab's own seat in a room. Where storage is blocked, it takes a new one.
const SEAT = "mazechase/seat";
let seat;
try {
  const kept = sessionStorage.getItem(SEAT);
  if (kept?.includes(link ?? "")) link = kept;
} catch {}

export function keepSeat(invitation) {
  seat = invitation;
  try {
    invitation ? sessionStorage.setItem(SEAT, invitation) : sessionStorage.removeItem(SEAT);
    // The part after the dot is a member's own, and people share what is in the address bar.
    if (invitation && location.hash.startsWith("#join:")) history.replaceState(history.state, "", location.hash.split(".")[0]);
  } catch {}
}

addEventListener("popstate", () => {
  const from = depth;
  // A link that is typed or followed into this tab makes an entry with no state.
  if (depthNow() === undefined) {
    history.replaceState({ depth: from + 1 }, "");
    [link, linkIsStale] = [location.hash || undefined, false];
    // It is in that room already.
    if (seat?.includes(link)) link = undefined;
  }
  depth = depthNow();
  returning = depth < from && canGoBack;
  backPressed ||= returning;
  if (depth < from) history.go(returning ? from - depth : -depth - 1);
  dropStaleLink();
});

// The link is on the upper entry, and changing the lower one would cancel the way back up.
function dropStaleLink() {
  if (linkIsStale && !returning && location.hash) history.replaceState(history.state, "", plainAddress());
}

export function followScreens(hasScreenToGoBackTo, linkLeft) {
  linkIsStale ||= linkLeft;
  dropStaleLink();
  if (hasScreenToGoBackTo && !canGoBack && depth === 0 && !returning) history.pushState({ depth: ++depth }, "");
  canGoBack = hasScreenToGoBackTo;
}

export function takeLink() {
  const taken = link;
  link = undefined;
  return taken;
}

export function takeBack() {
  const taken = backPressed;
  backPressed = false;
  return taken;
}
