/** The question of what a pawn becomes: a column of pieces that hangs from its square. */
import { h } from "../dom";
import type { Color, Key, Role } from "../protocol";
import { say } from "../words";
import { figure, LETTERS, placed } from "./pieces";

const ORDER: Role[] = ["queen", "knight", "rook", "bishop", "king"];

/** `moves` differ only in their last letter. `chosen` gets one of them, or null for none. */
export function promotionPicker(
  moves: string[],
  color: Color,
  bottom: Color,
  chosen: (choice: { move: string; role: Role } | null) => void,
): HTMLElement {
  const choices = ORDER.flatMap((role) =>
    moves.filter((move) => move.endsWith(LETTERS[role])).map((move) => ({ move, role })),
  );
  const buttons = choices.map((choice, place) => {
    const button = h("button", { "aria-label": say(`piece-${choice.role}`) }, figure(color, choice.role));
    button.onclick = () => chosen(choice);
    return placed(button, `${choice.move[2]}${color === "white" ? 8 - place : 1 + place}` as Key, bottom);
  });
  const picker = h("div.promotion", { role: "group", "aria-label": say("promote-to") }, ...buttons);
  picker.onpointerdown = (event) => {
    if (event.target === picker) chosen(null);
  };
  picker.onkeydown = (event) => {
    if (event.key === "Escape") chosen(null);
  };
  return picker;
}
