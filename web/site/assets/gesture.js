// WebKit lets a page copy or open a picker only while it handles a press, or in a frame that the
// press asked for. The game reads keys in a frame of its own, which comes just before that one.

let keyFrame;
addEventListener("keydown", () => (keyFrame = new Promise(requestAnimationFrame)), { capture: true });

/** What follows an `await` of this counts as part of the latest press. */
export const gesture = () => keyFrame;
