// Gamepads. A browser has no events for their buttons, so they are polled while any is plugged in.

const POLL_MS = 8;

export function watchPads(report) {
  const reported = new Map();
  const pads = () => navigator.getGamepads().filter(Boolean);
  let timer;

  function poll() {
    for (const pad of pads().filter((pad) => pad.timestamp !== reported.get(pad.index))) {
      reported.set(pad.index, pad.timestamp);
      const buttons = pad.buttons.reduce((bits, { pressed }, at) => bits | (pressed << at), 0);
      report(pad.index, buttons >>> 0, pad.axes[0] ?? 0, pad.axes[1] ?? 0);
    }
  }

  addEventListener("gamepadconnected", () => {
    timer ??= setInterval(poll, POLL_MS);
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    reported.delete(gamepad.index);
    report(gamepad.index, undefined, 0, 0);
    if (pads().length === 0) timer = clearInterval(timer);
  });
}
