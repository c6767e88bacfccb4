/** What each side has taken, read from two positions. */
import { opposite } from "@lichess-org/chessground/util";
import type { Color, Role } from "../protocol";
import { LETTERS, ROLES } from "./pieces";

const VALUES: Record<Role, number> = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

function count(fen: string, color: Color, role: Role): number {
  return fen.split(color === "white" ? LETTERS[role].toUpperCase() : LETTERS[role]).length - 1;
}

export function takenBy(color: Color, start: string, now: string): [Role, number][] {
  const missing = (role: Role) => count(start, opposite(color), role) - count(now, opposite(color), role);
  const promoted = ROLES.reduce((sum, role) => sum + Math.max(-missing(role), 0), 0);
  const taken = ROLES.map((role): [Role, number] => [role, missing(role) - (role === "pawn" ? promoted : 0)]);
  return taken.filter(([, number]) => number > 0);
}

/** In pawns; negative for the side that is behind. */
export function leadOf(color: Color, fen: string): number {
  const worth = (side: Color) => ROLES.reduce((sum, role) => sum + VALUES[role] * count(fen, side, role), 0);
  return worth(color) - worth(opposite(color));
}
