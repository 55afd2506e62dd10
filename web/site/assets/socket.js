// A WebSocket that the game polls on each frame.

// What a waiting message takes besides its bytes.
const OVERHEAD = 64;

export class Socket {
  #socket;
  #unsent = [];
  #unread = [];
  #unreadBytes = 0;

  constructor(url, mostUnreadBytes) {
    // A page over HTTPS may not open a plain socket, which then counts as closed.
    try {
      this.#socket = new WebSocket(url);
    } catch {
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#unsent.splice(0).forEach((message) => this.post(message));
    this.#socket.onmessage = ({ data }) => {
      const message = new Uint8Array(typeof data === "string" ? 0 : data);
      this.#unreadBytes += message.length + OVERHEAD;
      this.#unreadBytes > mostUnreadBytes ? this.close() : this.#unread.push(message);
    };
  }

  post(message) {
    // The bytes are the game's own memory, which will have changed by the time that it opens.
    if (this.#socket?.readyState === WebSocket.CONNECTING) this.#unsent.push(message.slice());
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  take() {
    const message = this.#unread.shift();
    if (message) this.#unreadBytes -= message.length + OVERHEAD;
    else if (!(this.#socket?.readyState <= WebSocket.OPEN)) throw new Error("closed");
    return message;
  }

  close() {
    this.#socket?.close();
  }
}
