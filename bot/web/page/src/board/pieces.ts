/** Pieces away from the board, and the squares that a move names. */
import type { Piece } from "@lichess-org/chessground/types";
import { key2pos } from "@lichess-org/chessground/util";
import { h } from "../dom";
import type { Color, Key, Role } from "../protocol";

export const LETTERS: Record<Role, string> = {
  pawn: "p",
  knight: "n",
  bishop: "b",
  rook: "r",
  queen: "q",
  king: "k",
};
export const ROLES = Object.keys(LETTERS) as Role[];

/** chessground's style sheet draws a `piece` inside any `.cg-wrap`. */
export function pieceElement({ color, role }: Piece): HTMLElement {
  const piece = document.createElement("piece");
  piece.className = `${color} ${role}`;
  return piece;
}

export function figure(color: Color, role: Role): HTMLElement {
  return h("span.cg-wrap.figure", {}, pieceElement({ color, role }));
}

export function dropOf(role: Role, square: Key): string {
  return `${LETTERS[role].toUpperCase()}@${square}`;
}

/** Two squares, or one for a drop. */
export function squaresOf(uci: string | null): Key[] {
  return (uci?.match(/[a-h][1-8]/g) ?? []) as Key[];
}

export function shadeOf(square: Key): "light" | "dark" {
  const [file, rank] = key2pos(square);
  return (file + rank) % 2 ? "light" : "dark";
}

/** Put an element, an eighth of the board in size, on a square. */
export function placed<E extends HTMLElement>(element: E, square: Key, bottom: Color): E {
  const [file, rank] = key2pos(square);
  element.style.left = `${12.5 * (bottom === "white" ? file : 7 - file)}%`;
  element.style.top = `${12.5 * (bottom === "white" ? 7 - rank : rank)}%`;
  return element;
}
