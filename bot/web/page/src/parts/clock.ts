/** A countdown. It only shows the time: the server decides when a flag has fallen. */
import { h } from "../dom";
import { say } from "../words";

const LOW_SECONDS = 15;
const HOUR = 3600;
const DAY = 24 * HOUR;

export class Clock {
  readonly element = h("span.clock", { role: "timer" });
  private timer = 0;
  private wasLow = true;

  /** `ranLow` is called when the time becomes short while it runs. */
  constructor(private readonly ranLow?: () => void) {}

  set(seconds: number | null, running: boolean): this {
    clearTimeout(this.timer);
    this.element.hidden = seconds === null;
    this.element.classList.toggle("running", running);
    if (seconds !== null) this.show(seconds, running ? performance.now() + 1000 * seconds : null);
    return this;
  }

  private show(seconds: number, endsAt: number | null): void {
    const low = seconds < LOW_SECONDS;
    this.element.textContent = worded(Math.max(seconds, 0));
    this.element.classList.toggle("low", low);
    if (low && !this.wasLow && endsAt !== null) this.ranLow?.();
    this.wasLow = low;
    if (endsAt === null || seconds <= 0) return;
    const untilItChanges = (1000 * seconds) % (low ? 100 : 1000);
    this.timer = setTimeout(() => {
      if (this.element.isConnected) this.show((endsAt - performance.now()) / 1000, endsAt);
    }, untilItChanges + 2);
  }
}

function worded(seconds: number): string {
  const whole = (unit: number, within = Infinity) => Math.floor((seconds % within) / unit);
  const padded = (count: number) => String(count).padStart(2, "0");
  if (seconds >= DAY) return say("days-hours", { days: whole(DAY), hours: whole(HOUR, DAY) });
  const [minutes, rest] = [whole(60, HOUR), padded(whole(1, 60))];
  if (seconds >= HOUR) return `${whole(HOUR)}:${padded(minutes)}:${rest}`;
  return seconds < LOW_SECONDS ? `0:${rest}.${Math.floor(10 * seconds) % 10}` : `${minutes}:${rest}`;
}
