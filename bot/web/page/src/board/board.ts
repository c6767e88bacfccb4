/** chessground, driven by the server's list of legal moves. It knows no rule of its own. */
/*! Bundles chessground by lichess.org, with pieces by Colin M.L. Burnett. Both are under the GPL. */
import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Dests, MouchEvent } from "@lichess-org/chessground/types";
import { allKeys, distanceSq, key2pos, opposite } from "@lichess-org/chessground/util";
import { h } from "../dom";
import type { Arrow, Brush, Color, Key, Role, Step } from "../protocol";
import { say } from "../words";
import { dropOf, ROLES, shadeOf, squaresOf } from "./pieces";
import { promotionPicker } from "./promotion";

export interface Scene {
  step: Step;
  bottom: Color;
  /** Whose pieces can be picked up. */
  mover: Color | null;
  legal: string[];
  premoves?: boolean;
  premove?: string | null;
  arrows?: Arrow[];
  rules?: string;
}

export interface Hands {
  /** The piece stays where it was put until the position changes, or `putBack` is called. */
  move(uci: string): void;
  premove?(uci: string | null): void;
}

export class Board {
  private readonly wrap = h("div", { role: "img", "aria-label": say("board") });
  readonly element = h("div.board", {}, this.wrap);
  private readonly ground: Api;
  private scene: Scene | null = null;
  private drawn = "";
  /** A move that is on the board, but not yet in the scene. */
  private ahead: string | null = null;
  /** A piece that was picked from a pocket. */
  private held: Role | null = null;
  private picker: HTMLElement | null = null;

  constructor(private readonly hands: Hands) {
    const unset = () => hands.premove?.(null);
    this.ground = Chessground(this.wrap, {
      fen: "8/8/8/8/8/8/8/8",
      blockTouchScroll: true,
      highlight: { lastMove: false }, // a theme has one colour for each shade of square
      animation: { duration: matchMedia("(prefers-reduced-motion)").matches ? 0 : 180 },
      movable: {
        free: false,
        events: {
          after: (from, to) => this.moved(from, to),
          afterNewPiece: (role, to) => this.dropped(role, to),
        },
      },
      premovable: { events: { set: (from, to) => this.premoved(from, to), unset } },
      predroppable: { events: { set: (role, to) => this.predropped(role, to), unset } },
      drawable: {
        brushes: { green: brush("green"), red: brush("red"), blue: brush("blue"), yellow: brush("yellow") },
      },
      events: { select: (square) => this.tapped(square) },
    });
  }

  show(scene: Scene): void {
    const { step, mover, premoves = false } = scene;
    const position = `${step.fen} ${step.turn} ${step.uci}`;
    const changed = position !== this.drawn || (this.picker !== null && !mover);
    this.scene = scene;
    this.drawn = position;
    this.element.dataset.rules = scene.rules ?? "";
    if (changed) this.forgetMove();
    if (!mover) {
      this.held = null;
      this.showPremove(null); // or looking back through the game would cancel it
      this.ground.cancelMove();
    }
    const dragged = this.ground.state.draggable.current;
    this.ground.set({
      ...(changed && { fen: step.fen }), // only then, as it wipes the arrows that the player drew
      orientation: scene.bottom,
      turnColor: this.ahead ? opposite(step.turn) : step.turn,
      check: !this.ahead && step.check !== null,
      movable: { color: mover ?? undefined, dests: destinations(this.ahead ? [] : scene.legal) },
      premovable: { enabled: premoves },
      predroppable: { enabled: premoves },
      drawable: { autoShapes: [...(scene.arrows ?? []).map(shape), ...ghostOf(scene)] },
    });
    // A piece on its way from a pocket is in no FEN, and the opponent's move would knock it from the hand.
    if (dragged?.newPiece && mover) this.ground.state.pieces.set(dragged.orig, dragged.piece);
    this.showPremove(scene.premove ?? null);
    this.highlight();
  }

  putBack(): void {
    this.drawn = "";
    if (this.scene) this.show(this.scene);
  }

  /** A press on a pocket begins a drag. If that ends off the board, the next tap places the piece. */
  pickUp(color: Color, role: Role, event: MouchEvent): void {
    if (this.scene?.mover !== color) return;
    this.ground.selectSquare(null);
    this.held = this.held === role ? null : role;
    this.ground.dragNewPiece({ color, role }, event);
    this.highlight();
  }

  explode(square: Key): void {
    this.ground.explode(allKeys.filter((it) => distanceSq(key2pos(it), key2pos(square)) <= 2));
  }

  destroy(): void {
    this.ground.destroy();
  }

  private moved(from: Key, to: Key): void {
    const moves = this.scene?.legal.filter((it) => it.startsWith(from + to)) ?? [];
    if (moves.length > 1) this.askPromotion(moves, from, to);
    else this.play(moves[0]);
  }

  private dropped(role: Role, to: Key): void {
    this.held = null;
    this.play(this.scene?.legal.find((it) => it === dropOf(role, to)));
  }

  private play(move: string | undefined): void {
    if (!move) {
      this.putBack();
      return;
    }
    this.ahead = move;
    this.hands.move(move);
    this.highlight();
  }

  private askPromotion(moves: string[], from: Key, to: Key): void {
    if (!this.scene) return;
    const { step, bottom } = this.scene;
    this.ahead = from + to;
    this.picker = promotionPicker(moves, step.turn, bottom, (choice) => {
      this.forgetMove();
      if (choice) this.ground.setPieces(new Map([[to, { color: step.turn, role: choice.role }]]));
      this.play(choice?.move);
    });
    this.element.append(this.picker);
    this.picker.querySelector("button")?.focus();
  }

  /** There is no time to ask about a premove, so its pawn becomes a queen. */
  private premoved(from: Key, to: Key): void {
    const piece = this.ground.state.pieces.get(from);
    const promotes = piece?.role === "pawn" && to[1] === (piece.color === "white" ? "8" : "1");
    this.hands.premove?.(from + to + (promotes ? "q" : ""));
  }

  private predropped(role: Role, to: Key): void {
    this.held = null;
    this.hands.premove?.(dropOf(role, to));
  }

  private tapped(square: Key): void {
    const [role, color] = [this.held, this.scene?.mover];
    if (!role || !color) return;
    this.held = null;
    const { turnColor, pieces } = this.ground.state;
    if (turnColor === color && this.scene?.legal.includes(dropOf(role, square))) {
      this.ground.newPiece({ color, role }, square);
      this.dropped(role, square);
    } else if (turnColor !== color && this.scene?.premoves && pieces.get(square)?.color !== color) {
      this.predropped(role, square);
    }
    this.highlight();
  }

  private forgetMove(): void {
    this.picker?.remove();
    this.picker = this.ahead = null;
  }

  /** Straight into the state, where no event takes the server's word for the player's act. */
  private showPremove(uci: string | null): void {
    const [from, to] = squaresOf(uci);
    this.ground.state.premovable.current = from && to ? [from, to] : undefined;
    this.ground.state.predroppable.current = from && !to ? { role: "pawn", key: from } : undefined;
  }

  private highlight(): void {
    const custom = new Map<Key, string>();
    for (const square of squaresOf(this.ahead ?? this.scene?.step.uci ?? null)) {
      custom.set(square, `last-move ${shadeOf(square)}`);
    }
    const { held } = this;
    for (const square of held ? allKeys.filter((it) => this.scene?.legal.includes(dropOf(held, it))) : []) {
      custom.set(square, `${custom.get(square) ?? ""} move-dest`);
    }
    this.ground.set({ highlight: { custom } });
  }
}

function destinations(legal: string[]): Dests {
  const dests: Dests = new Map();
  for (const [from, to] of legal.map(squaresOf)) {
    if (from && to && !dests.get(from)?.includes(to)) dests.set(from, [...(dests.get(from) ?? []), to]);
  }
  return dests;
}

function brush(name: Brush) {
  return { key: name, color: `var(--board-${name})`, opacity: 1, lineWidth: 10 };
}

/** A planned drop has no square of origin to say which piece it is. */
function ghostOf({ premove, mover }: Scene) {
  const [square] = squaresOf(premove ?? null);
  const role = square && ROLES.find((it) => dropOf(it, square) === premove);
  return square && role && mover ? [{ orig: square, piece: { role, color: mover } }] : [];
}

function shape({ from, to, color }: Arrow) {
  return { orig: from, dest: to ?? undefined, brush: color };
}
