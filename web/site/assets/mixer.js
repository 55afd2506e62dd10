// The game's mixer, which is a small WebAssembly program of its own.

export class Mixer {
  constructor(program) {
    this.wasm = new WebAssembly.Instance(new WebAssembly.Module(program)).exports;
  }

  obey(command) {
    const at = this.wasm.room_for_command(command.length);
    new Uint8Array(this.wasm.memory.buffer).set(command, at);
    this.wasm.obey();
  }

  render(left, right, rate) {
    const at = this.wasm.render(left.length, rate);
    const samples = new Float32Array(this.wasm.memory.buffer, at, 2 * left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = samples[2 * frame];
      right[frame] = samples[2 * frame + 1];
    }
  }
}

// Only in an audio worklet.
globalThis.registerProcessor?.(
  "mixer",
  class extends AudioWorkletProcessor {
    constructor({ processorOptions }) {
      super();
      this.mixer = new Mixer(processorOptions.program);
      this.port.onmessage = ({ data }) => this.mixer.obey(data);
    }

    process(_, [[left, right]]) {
      this.mixer.render(left, right, sampleRate);
      return true;
    }
  },
);
