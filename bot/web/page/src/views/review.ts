/** A finished game with its graph and its key moments, each of which can be tried again. */
import { type Child, fill, h, refill } from "../dom";
import { action, actionLink, button } from "../parts/buttons";
import { Graph } from "../parts/graph";
import { PlayerBar } from "../parts/player-bar";
import { Table } from "../parts/table";
import type { Color, Incoming, Moment, Review, Send, Tried } from "../protocol";
import { announce, setTitle } from "../shell/messages";
import { play } from "../shell/sound";
import { say } from "../words";
import type { View } from "./view";

const COLORS: Color[] = ["white", "black"];

export class ReviewView implements View {
  private readonly table = new Table("review", {
    move: (uci) => this.attempt(uci),
    typed: (text) => this.attempt(text),
    looked: () => this.select(this.review?.moments.find((it) => it.ply + 1 === this.table.moves.cursor)),
  });
  readonly element = h("div", {}, this.table.element);
  private readonly waiting = h(
    "div.sign",
    { role: "status" },
    h("span.spinner"),
    h("p", {}, say("reviewing")),
  );
  private readonly sides = COLORS.map((color) => {
    const accuracy = h("span.accuracy");
    return { color, accuracy, bar: new PlayerBar(color, this.table.board, accuracy) };
  });
  private review: Review | null = null;
  private graph: Graph | null = null;
  /** The move at the cursor, if it is a key moment. The board then shows the position before it. */
  private moment: Moment | undefined;
  private trying = false;
  private tried: Tried | null = null;

  constructor(
    private readonly id: number,
    private readonly send: Send,
  ) {
    this.table.stage.append(...this.sides.map((it) => it.bar.element));
  }

  receive(message: Incoming): void {
    if (message.t === "reviewing" && !this.review) this.element.prepend(this.waiting);
    else if (message.t === "review" && message.id === this.id && !this.review) this.arrived(message);
    else if (message.t === "tried" && this.trying && message.ply === this.moment?.ply) {
      this.tried = message;
      play(message.right ? "right" : "wrong");
      announce(message.text);
      this.draw();
    } else if (message.t === "error") this.table.board.putBack();
  }

  disconnected(): void {
    this.table.board.putBack();
  }

  close(): void {
    this.table.close();
  }

  private arrived(review: Review): void {
    this.review = review;
    this.waiting.remove();
    this.graph = new Graph(review.chances, review.moments, (index) => this.table.stepTo(index));
    fill(this.table.extra, this.graph.element);
    for (const { color, accuracy } of this.sides) {
      const percent = review.accuracy[color];
      if (percent !== null) fill(accuracy, h("small", {}, say("accuracy")), `${Math.round(percent)}%`);
    }
    const next = action("next", say("next-moment"), () => this.jump(), "primary");
    refill(this.table.actions, null, () => [
      actionLink("board", say("back-to-game"), `/game/${review.id}`),
      review.moments.length > 0 && next,
    ]);
    this.table.moves.set(review.steps, 0, review.moments);
    this.table.head(say("review"), review.title);
    setTitle(say("review"));
    this.draw();
  }

  private jump(): void {
    const moments = this.review?.moments ?? [];
    const next = moments.find((it) => it.ply >= this.table.moves.cursor) ?? moments[0];
    if (next) this.table.stepTo(next.ply + 1);
  }

  private select(moment: Moment | undefined, trying = false): void {
    this.moment = moment;
    this.trying = trying;
    this.tried = null;
    if (moment) announce(trying ? this.task(moment) : moment.text);
    this.draw();
    this.table.board.putBack();
  }

  private task({ color, label }: Moment): string {
    return say(`find-better-${color}`, { move: label });
  }

  private attempt(move: string): void {
    if (!this.moment || !this.send({ t: "try", ply: this.moment.ply, move })) this.table.board.putBack();
  }

  private draw(): void {
    const { review, moment, tried, table } = this;
    const start = review?.steps[0];
    const step = tried?.step ?? (moment ? review?.steps[moment.ply] : table.moves.shown);
    if (!review || !start || !step) return;
    const asked = this.trying && !tried ? moment : undefined;
    table.show({
      step,
      bottom: review.side ?? "white",
      mover: asked?.color ?? null,
      legal: asked?.legal ?? [],
      arrows: this.trying ? tried?.arrows : moment?.arrows,
    });
    for (const { color, bar } of this.sides) bar.show({ ...review.players[color], here: false }, start, step);
    this.graph?.point(table.moves.cursor);
    table.box.element.hidden = !asked;
    const tone = tried ? (tried.right ? "right" : "wrong") : asked ? "turn" : moment ? "moment" : "";
    table.tell(tone, [moment?.ply, tried?.text], () => (moment ? this.about(moment) : this.summary(review)));
  }

  private summary({ status, moments }: Review): Child[] {
    const count = moments.length ? say("moments", { count: moments.length }) : say("no-moments");
    return [h("p", {}, status, h("small", {}, count))];
  }

  private about(moment: Moment): Child[] {
    const again = button(say("try-again"), () => this.select(moment, true), "primary");
    const answer = button(say("show-answer"), () => this.select(moment));
    if (this.tried?.right) return [h("p", {}, this.tried.text)];
    if (this.tried) return [h("p", {}, this.tried.text), h("div.answers", {}, again, answer)];
    if (this.trying) return [h("p", {}, this.task(moment)), h("div.answers", {}, answer)];
    const label = h("strong", { "data-kind": moment.kind }, moment.label);
    const text = moment.text
      .split(moment.label)
      .flatMap((part, place) => [place > 0 && label.cloneNode(true), part]);
    return [h("p", {}, ...text), moment.legal.length > 0 && h("div.answers", {}, again)];
  }
}
