/** The layout that games, reviews and puzzles share: a board between two bars, and a panel beside it. */
import { opposite } from "@lichess-org/chessground/util";
import { Board, type Hands, type Scene } from "../board/board";
import { type Child, h, refill } from "../dom";
import type { Color } from "../protocol";
import { announce } from "../shell/messages";
import { say } from "../words";
import { iconButton } from "./buttons";
import { MoveBox } from "./move-box";
import { MoveList } from "./move-list";

interface Sitter extends Hands {
  typed(text: string): void;
  describe?(): void;
  /** The reader stepped to another position, or turned the board. */
  looked(): void;
}

export class Table {
  readonly board: Board;
  readonly moves = new MoveList((index) => this.stepTo(index));
  readonly box: MoveBox;
  readonly stage: HTMLElement;
  readonly extra = h("div.extra");
  readonly aside = h("aside");
  readonly message = h("div.message");
  readonly actions = h("div.actions");
  readonly element: HTMLElement;
  private readonly heading = h("header.heading");
  private flipped = false;

  constructor(
    kind: string,
    private readonly sitter: Sitter,
  ) {
    this.board = new Board(sitter);
    this.box = new MoveBox(sitter.typed, sitter.describe);
    this.stage = h("div.stage", {}, this.board.element);
    const tools = h(
      "div.tools",
      {},
      iconButton("flip", say("flip"), () => this.flip()),
      iconButton("first", say("first"), () => this.stepTo(0)),
      iconButton("previous", say("previous"), () => this.stepTo(this.moves.cursor - 1)),
      iconButton("next", say("next"), () => this.stepTo(this.moves.cursor + 1)),
      iconButton("last", say("last"), () => this.stepTo(Infinity)),
    );
    const record = h("div.record", {}, this.moves.element, tools);
    const controls = h("div.controls", {}, this.box.element, this.actions);
    const panel = h("div.panel", {}, this.heading, this.extra, record, this.message, controls);
    this.element = h(`div.table.${kind}.waiting`, {}, this.stage, panel, this.aside);
    document.addEventListener("keydown", this.pressed);
  }

  show(scene: Scene): void {
    const bottom: Color = this.flipped ? opposite(scene.bottom) : scene.bottom;
    this.element.classList.remove("waiting");
    this.element.classList.toggle("behind", !this.moves.atEnd);
    this.stage.dataset.bottom = bottom;
    this.board.show({ ...scene, bottom });
  }

  head(title: string, subtitle: string, note = ""): void {
    refill(this.heading, [title, subtitle, note], () => [
      h("h1", {}, title),
      subtitle && h("p", {}, subtitle),
      note && h("p.note", {}, note),
    ]);
  }

  /** What is going on, or what is asked. `tone` is a class of the style sheet. */
  tell(tone: string, facts: unknown, content: () => Child[]): void {
    const hadFocus = this.message.contains(document.activeElement);
    this.message.dataset.tone = tone;
    refill(this.message, [tone, facts], content);
    if (hadFocus && !this.message.contains(document.activeElement))
      this.message.querySelector("button")?.focus();
  }

  stepTo(index: number): void {
    this.moves.moveTo(index);
    announce(this.moves.shown?.said || say("start-position"));
    this.sitter.looked();
  }

  close(): void {
    document.removeEventListener("keydown", this.pressed);
    this.board.destroy();
  }

  private flip(): void {
    this.flipped = !this.flipped;
    this.sitter.looked();
  }

  private readonly pressed = (event: KeyboardEvent): void => {
    const elsewhere = event.target instanceof Element && event.target.closest("dialog, select, .promotion");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    const { cursor } = this.moves;
    const index = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: Infinity }[event.key];
    if (index !== undefined && !this.box.inUse) {
      event.preventDefault();
      this.stepTo(index);
    } else if (event.key === "Escape") this.sitter.premove?.(null);
    else if (/^(\S|Process)$/.test(event.key)) this.box.focus(); // "Process" is a Korean keyboard's
  };
}
