/** The board of a puzzle, alone or in a rush: the solver's move is judged, and the reply follows a beat later. */
import { figure } from "../board/pieces";
import { type Child, fill, h } from "../dom";
import { Table } from "../parts/table";
import type { Arrow, Exercise, Send } from "../protocol";
import { announce } from "../shell/messages";
import { play, playStep } from "../shell/sound";
import { say } from "../words";

export class Solving {
  readonly table: Table;
  private readonly task = h("section.bar.task");
  private exercise: Exercise | null = null;
  private live = false;
  private arrows: Arrow[] = [];
  private timer = 0;

  constructor(
    kind: string,
    private readonly beatMs: number,
    private readonly send: Send,
    score: HTMLElement,
  ) {
    this.table = new Table(`solving.${kind}`, {
      move: (uci) => this.move(uci),
      typed: (text) => this.move(text),
      describe: () => send({ t: "describe" }),
      looked: () => this.draw(),
    });
    this.table.stage.append(score, this.task);
  }

  show(exercise: Exercise, live: boolean, arrows: Arrow[] = []): void {
    const { moves } = this.table;
    const { event, side, steps } = exercise;
    const isNew = exercise.id !== this.exercise?.id || steps[0]?.fen !== moves.steps[0]?.fen;
    const replied = live && steps.length > 1 && (isNew || steps.length > moves.steps.length);
    this.exercise = exercise;
    this.live = live;
    this.arrows = arrows;
    this.table.box.element.hidden = !live;
    this.table.element.classList.toggle("done", !live);
    fill(this.task, h("span.avatar", {}, figure(side, "king")), h("span.name", {}, say(`solve-as-${side}`)));
    this.judge(event);
    announce(exercise.text);
    clearTimeout(this.timer);
    const finish = () => {
      moves.set(steps);
      this.draw();
      this.table.board.putBack();
      if (!replied || !moves.shown) return;
      playStep(moves.shown);
      announce(moves.shown.said);
    };
    if (replied) {
      moves.set(steps, steps.length - 2);
      this.draw();
    }
    // A wrong move is left on the board for as long, so that the solver sees what was refused.
    if (replied || (event === "wrong" && !isNew)) this.timer = setTimeout(finish, this.beatMs);
    else finish();
  }

  close(): void {
    clearTimeout(this.timer);
    this.table.close();
  }

  private judge(event: Exercise["event"]): void {
    if (event !== "solved" && event !== "wrong") return;
    const verdict = event === "solved" ? "right" : "wrong";
    const glow = `0 0 0 5px var(--${verdict})`;
    play(verdict);
    this.table.board.element.animate({ boxShadow: [glow, glow, "0 0 0 5px transparent"] }, 700);
  }

  private move(move: string): void {
    const sent = this.exercise && this.send({ t: "move", move, version: this.exercise.version });
    if (sent) play("move");
    else this.table.board.putBack();
  }

  private draw(): void {
    const { exercise, table } = this;
    const step = table.moves.shown;
    if (!exercise || !step) return;
    const present = table.moves.atEnd;
    const mover = this.live && present ? exercise.side : null;
    table.show({
      step,
      bottom: exercise.side,
      mover,
      legal: exercise.legal,
      arrows: present ? this.arrows : [],
    });
  }
}

export function toneOf(event: Exercise["event"]): string {
  return event === "wrong" ? "wrong" : event === "right" || event === "solved" ? "right" : "";
}

export function statistic(label: string, ...value: Child[]): HTMLElement {
  return h("div.statistic", {}, h("small", {}, label), h("strong", {}, ...value));
}
