/** A small board that is only looked at. */
import { read } from "@lichess-org/chessground/fen";
import { h } from "../dom";
import type { Color } from "../protocol";
import { pieceElement, placed, shadeOf, squaresOf } from "./pieces";

export function diagram(fen: string, lastMove: string | null, bottom: Color): HTMLElement {
  const marks = squaresOf(lastMove).map((it) => placed(h(`span.last-move.${shadeOf(it)}`), it, bottom));
  const pieces = [...read(fen)].map(([square, piece]) => placed(pieceElement(piece), square, bottom));
  return h("div.cg-wrap.diagram", { "aria-hidden": true }, ...marks, ...pieces);
}
