// Gamepads. A browser has no events for their buttons, so they are polled while any is plugged in.

const POLL_MS = 8;

export function watchPads(report) {
  const reported = new Map();
  const pads = () => navigator.getGamepads().filter(Boolean);
  let timer;

  function poll() {
    for (const pad of pads().filter((pad) => pad.timestamp !== reported.get(pad.index))) {
      reported.set(pad.index, pad.timestamp);
      const buttons = Uint8Array.from(pad.buttons, ({ pressed }) => pressed);
      report(pad.index, pad.id ?? "", pad.mapping === "standard", buttons, pad.axes);
    }
  }

  addEventListener("gamepadconnected", () => {
    timer ??= setInterval(poll, POLL_MS);
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    reported.delete(gamepad.index);
    report(gamepad.index, undefined, false, [], []);
    if (pads().length === 0) timer = clearInterval(timer);
  });
}
