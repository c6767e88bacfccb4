/** As many puzzles as can be solved against the clock. */
import { fill, h, refill } from "../dom";
import { action, button } from "../parts/buttons";
import { Clock } from "../parts/clock";
import { icon } from "../parts/icons";
import type { Incoming, Rush, Send } from "../protocol";
import { announce, setTitle } from "../shell/messages";
import { play } from "../shell/sound";
import { say } from "../words";
import { Solving, statistic, toneOf } from "./solving";
import type { View } from "./view";

const BEAT_MS = 200;

export class RushView implements View {
  readonly element = h("div");
  private readonly figures = h("div.figures");
  private readonly clock = new Clock(() => play("low"));
  private readonly card = h("div.sign");
  private readonly solving: Solving;

  constructor(private readonly send: Send) {
    this.solving = new Solving(
      "rush",
      BEAT_MS,
      send,
      h("section.bar.score", {}, this.figures, this.clock.element),
    );
    this.element.append(this.solving.table.element);
  }

  receive(message: Incoming): void {
    if (message.t === "rush") {
      setTitle(say("rush"));
      if (message.state === "live") this.race(message);
      else this.rest(message);
    } else if (message.t === "error") this.solving.table.board.putBack();
  }

  close(): void {
    this.solving.close();
  }

  private race(rush: Rush): void {
    const { table } = this.solving;
    this.show(table.element);
    this.solving.show(rush, true);
    this.clock.set(rush.left, true);
    fill(this.figures, statistic(say("solved"), String(rush.solved)), statistic(say("missed"), misses(rush)));
    table.head(say("rush"), say("best-score", { count: rush.best }));
    table.tell(toneOf(rush.event), rush.text, () => [h("p", {}, rush.text || say("find-move"))]);
    refill(table.actions, null, () => [
      action("resign", say("stop"), () => this.send({ t: "act", act: "stop" })),
    ]);
  }

  /** Before a rush, and after it. */
  private rest(rush: Rush): void {
    const over = rush.state === "over";
    const start = button(
      over ? say("play-again") : say("start"),
      () => this.send({ t: "act", act: "start" }),
      "primary",
    );
    const scores = [
      over && statistic(say("solved"), String(rush.solved)),
      statistic(say("best"), String(rush.best)),
    ];
    fill(
      this.card,
      h("span.emblem", {}, icon("bolt")),
      h("h1", {}, say("rush")),
      h("p", {}, rush.text || say("rush-about")),
      h("div.figures", {}, ...scores),
      start,
    );
    if (over && !this.card.isConnected) play("end");
    this.show(this.card);
    announce(rush.text);
    if (!over) start.focus(); // an Enter that was meant for a move must not wipe the score
  }

  private show(part: HTMLElement): void {
    if (part.parentElement !== this.element) fill(this.element, part);
  }
}

function misses({ missed, misses }: Rush): HTMLElement {
  const marks = Array.from({ length: misses }, (_, it) =>
    h(it < missed ? "span.spent" : "span", {}, icon("close")),
  );
  return h("span.misses", { role: "img", "aria-label": `${missed} / ${misses}` }, ...marks);
}
