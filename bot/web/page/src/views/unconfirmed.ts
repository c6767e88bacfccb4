/**
 * A player's move and premove, from the hand until the server has them.
 *
 * Each names the version of the game that it was made in, and the server ignores one for any other. So it is
 * safe to send again after a reconnection: it cannot be lost, nor played twice.
 */
import type { Game, Move, Seat, Send } from "../protocol";

interface Premove {
  move: string | null;
  /** The game as it is, or is about to be, with the opponent to move. */
  version: number;
  steps: number;
  sent: boolean;
}

const UCI = /^([a-h][1-8]|[A-Z]@)[a-h][1-8][a-z]?$/;

export class Unconfirmed {
  move: Move | null = null;
  premove: Premove | null = null;
  private moveSent = false;

  constructor(private readonly send: Send) {}

  play(move: string, game: Game, anyway?: true): void {
    this.move = { t: "move", move, version: game.version, anyway };
    this.moveSent = this.send(this.move);
  }

  /** Null cancels. One that follows an unconfirmed move waits for it. */
  plan(move: string | null, game: Game): void {
    const ahead = this.move ? 1 : 0;
    this.premove = { move, version: game.version + ahead, steps: stepsOf(game) + ahead, sent: false };
    this.sendPremove(game);
  }

  seated({ premove }: Seat): void {
    const asked = this.premove;
    if (!asked?.sent) return;
    const typed = asked.move !== null && !UCI.test(asked.move);
    if (premove === asked.move || (typed && premove)) this.premove = null;
  }

  /** The game has arrived, changed or not. */
  settle(game: Game, onMove: boolean): void {
    if (game.state !== "live") this.forget();
    if (this.move?.version !== game.version) this.move = null;
    else if (!this.moveSent) this.moveSent = this.send(this.move);

    const asked = this.premove;
    if (!asked || game.version <= asked.version) {
      this.sendPremove(game);
      return;
    }
    this.premove = null;
    // The opponent moved before it could be sent, so it is now simply a move.
    const crossed = onMove && game.version === asked.version + 1 && stepsOf(game) === asked.steps + 1;
    if (crossed && !asked.sent && asked.move && game.legal.includes(asked.move)) this.play(asked.move, game);
  }

  disconnected(): void {
    this.moveSent = false;
    if (this.premove) this.premove.sent = false;
  }

  forget(): void {
    this.move = this.premove = null;
  }

  private sendPremove({ version }: Game): void {
    const asked = this.premove;
    if (asked?.version === version && !asked.sent)
      asked.sent = this.send({ t: "premove", move: asked.move, version });
  }
}

function stepsOf(game: Game): number {
  return game.from + game.steps.length;
}
