/** The one WebSocket, kept open through dropped networks, sleeping phones and restarts. */
import type { Incoming, Send } from "./protocol";

export type Loss = "reconnecting" | "signed-out" | "replaced";

const FINAL_CLOSES: Record<number, Loss> = { 4401: "signed-out", 4429: "replaced" };
const SILENCE_MS = 6000; // the server pings every two seconds
const ASLEEP_MS = 3000;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 2000; // a clock may be running

export class Socket {
  private socket: WebSocket | null = null;
  private timer = 0;
  private pause = FIRST_PAUSE_MS;
  private heardAt = 0;
  private wanted = false;

  constructor(
    private readonly receive: (message: Incoming) => void,
    private readonly lost: (loss: Loss) => void,
  ) {
    addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
  }

  connect(): void {
    this.drop();
    this.wanted = true;
    this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = (event) => this.fail(FINAL_CLOSES[event.code]);
    this.expectLife();
  }

  readonly send: Send = (message) => {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  };

  /** Give this connection up. Unless the loss is final, another follows. */
  fail(loss: Loss = "reconnecting"): void {
    this.drop();
    this.wanted = loss === "reconnecting";
    if (this.wanted) {
      // At random, so that a restarted server does not meet every page at once.
      this.timer = setTimeout(() => this.connect(), this.pause * (0.5 + Math.random() / 2));
      this.pause = Math.min(2 * this.pause, LONGEST_PAUSE_MS);
    }
    this.lost(loss);
  }

  private hear(message: Incoming): void {
    this.expectLife();
    if (message.t === "ping") {
      this.pause = FIRST_PAUSE_MS;
      this.send({ t: "pong" });
    } else this.receive(message);
  }

  /** A dead network closes no socket: it only goes quiet. */
  private expectLife(): void {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fail(), SILENCE_MS);
  }

  /** Timers stand still while a phone sleeps, but the date does not. */
  private wake(): void {
    if (!this.wanted || document.hidden) return;
    if (this.socket && Date.now() - this.heardAt < ASLEEP_MS) return;
    this.lost("reconnecting");
    this.connect();
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
