/** Rated puzzles, one after another. */
import { fill, h, refill } from "../dom";
import { action } from "../parts/buttons";
import { menu } from "../parts/fields";
import { ratingChange } from "../parts/player-bar";
import type { Incoming, Puzzle, Send } from "../protocol";
import { setTitle } from "../shell/messages";
import { say } from "../words";
import { Solving, statistic, toneOf } from "./solving";
import type { View } from "./view";

const BEAT_MS = 450;

export class PuzzleView implements View {
  readonly element: HTMLElement;
  private readonly figures = h("div.figures");
  private readonly themes = h("div.themes");
  private readonly solving: Solving;
  private theme = "";

  constructor(private readonly send: Send) {
    this.solving = new Solving(
      "puzzle",
      BEAT_MS,
      send,
      h("section.bar.score", {}, this.figures, this.themes),
    );
    this.element = this.solving.table.element;
  }

  receive(message: Incoming): void {
    if (message.t === "puzzle") this.arrived(message);
    else if (message.t === "error") this.solving.table.board.putBack();
  }

  close(): void {
    this.solving.close();
  }

  private arrived(puzzle: Puzzle): void {
    const { table } = this.solving;
    const { live, text, about } = puzzle;
    this.solving.show(puzzle, live, puzzle.arrows);
    setTitle(say("puzzles"));
    table.head(say("puzzles"), say("puzzles-about"));
    table.tell(toneOf(puzzle.event), [text, about], () => [
      h("p", {}, text, about && h("small", {}, about.replaceAll("\n", " · "))),
    ]);
    fill(
      this.figures,
      statistic(say("rating"), puzzle.rating, ratingChange(puzzle.change)),
      statistic(say("streak"), String(puzzle.streak)),
    );
    refill(this.themes, puzzle.themes, () => [this.themeMenu(puzzle)]);
    refill(table.actions, live, () => [
      live && action("hint", say("act-hint"), () => this.send({ t: "act", act: "hint" })),
      live && action("eye", say("show-answer"), () => this.send({ t: "act", act: "solution" })),
      !live && action("calendar", say("daily"), () => this.send({ t: "act", act: "daily" })),
      !live && action("next", say("next-puzzle"), () => this.next(), "primary"),
    ]);
    if (!live) table.actions.querySelector<HTMLElement>(".primary")?.focus();
  }

  private themeMenu({ themes }: Puzzle): HTMLElement {
    const named = themes.map(({ id, name }): [string, string] => [id, name]);
    return menu(say("puzzle-theme"), [["", say("any-theme")], ...named], this.theme, (theme) => {
      this.theme = theme;
      this.next();
    });
  }

  private next(): void {
    this.send({ t: "act", act: "next", theme: this.theme });
  }
}
