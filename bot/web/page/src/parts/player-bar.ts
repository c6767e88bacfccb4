/** The strip beside one side of the board: who plays it, what they have taken, and their clock. */
import { opposite } from "@lichess-org/chessground/util";
import type { Board } from "../board/board";
import { leadOf, takenBy } from "../board/material";
import { figure } from "../board/pieces";
import { Pocket } from "../board/pocket";
import { type Child, h, refill } from "../dom";
import type { Color, Player, Role, Step } from "../protocol";
import { say } from "../words";

const MOST_IN_A_ROW = 4;
const MATERIAL_IS_NO_LEAD = ["antichess", "horde", "racing-kings"];

export class PlayerBar {
  readonly element: HTMLElement;
  private readonly who = h("div.who");
  private readonly taken = h("div.taken");
  private readonly pocket: Pocket;

  constructor(
    private readonly color: Color,
    board: Board,
    end: HTMLElement,
  ) {
    this.pocket = new Pocket(color, (role, event) => board.pickUp(color, role, event));
    this.pocket.show(undefined);
    const avatar = h("span.avatar", {}, figure(color, "king"));
    const about = h("div.about", {}, this.who, this.taken);
    const attributes = { "aria-label": say(`side-${color}`) };
    this.element = h(`section.bar.${color}`, attributes, avatar, about, this.pocket.element, end);
  }

  show(player: Player, start: Step, step: Step, rules = ""): void {
    const { color } = this;
    refill(this.who, player, () => [
      player.here && h("span.here", { role: "img", title: say("here"), "aria-label": say("here") }),
      h("span.name", {}, player.name),
      player.rating && h("span.rating", {}, player.rating),
      ratingChange(player.change),
    ]);
    this.pocket.show(step.pockets?.[color]);
    const taken = step.pockets ? [] : takenBy(color, start.fen, step.fen);
    const lead = step.pockets || MATERIAL_IS_NO_LEAD.includes(rules) ? 0 : leadOf(color, step.fen);
    const checks = step.checks?.[color];
    refill(this.taken, [player.note, taken, lead, checks], () => [
      player.note && h("span.remark", {}, player.note),
      checks !== undefined && h("span.remark", {}, say("checks", { count: checks })),
      ...taken.map(([role, count]) => heap(opposite(color), role, count)),
      lead > 0 && h("span.lead", {}, `+${lead}`),
    ]);
  }
}

export function ratingChange(change: number | null): Child {
  if (change === null) return null;
  return change < 0 ? h("span.change.down", {}, `−${-change}`) : h("span.change.up", {}, `+${change}`);
}

function heap(color: Color, role: Role, count: number): HTMLElement {
  const many = count > MOST_IN_A_ROW;
  const figures = Array.from({ length: many ? 1 : count }, () => figure(color, role));
  const attributes = { role: "img", "aria-label": `${say(`piece-${role}`)}: ${count}` };
  return h("span.heap", attributes, ...figures, many && h("span.times", {}, `×${count}`));
}
