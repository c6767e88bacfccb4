/** A game, played or watched. */
import { afterFrame } from "../after-frame";
import { squaresOf } from "../board/pieces";
import { Clock } from "../parts/clock";
import { PlayerBar } from "../parts/player-bar";
import { Table } from "../parts/table";
import type { Arrow, Color, Game, Incoming, Seat, Send, Step, Warned } from "../protocol";
import { announce, setTitle, toast } from "../shell/messages";
import { play, playStep } from "../shell/sound";
import { say } from "../words";
import { GameControls, type Question } from "./game-controls";
import { Unconfirmed } from "./unconfirmed";
import type { View } from "./view";

const COLORS: Color[] = ["white", "black"];

export class GameView implements View {
  private readonly table = new Table("game", {
    move: (uci) => this.move(uci),
    premove: (uci) => this.premove(uci),
    typed: (text) => this.typed(text),
    describe: () => this.send({ t: "describe" }),
    looked: () => this.draw(),
  });
  readonly element = this.table.element;
  private readonly sides = COLORS.map((color) => {
    const clock = new Clock(() => this.ranLow(color));
    return { color, clock, bar: new PlayerBar(color, this.table.board, clock.element) };
  });
  private readonly controls: GameControls;
  private readonly unconfirmed: Unconfirmed;
  private game: Game | null = null;
  private seat: Seat | null = null;
  private warned: Warned | null = null;
  private hint: { text: string; arrows: Arrow[] } | null = null;
  private frame = 0;

  constructor(
    private readonly id: number,
    private readonly send: Send,
  ) {
    this.controls = new GameControls(this.table, send, () => this.drawAround());
    this.unconfirmed = new Unconfirmed(send);
    this.table.stage.append(...this.sides.map((it) => it.bar.element));
  }

  receive(message: Incoming): void {
    if (message.t === "game" && message.id === this.id) this.arrived(message);
    else if (message.t === "seat" && message.id === this.id) this.seated(message);
    else if (message.t === "tournament") this.controls.showTournament(message);
    else if (message.t === "error" || message.t === "notice") this.takeBack();
    else if (message.t === "warned" || message.t === "hint") {
      if (message.t === "warned") this.warned = message;
      else this.hint = message;
      announce(message.text);
      this.draw();
    }
  }

  disconnected(): void {
    this.unconfirmed.disconnected();
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.table.close();
  }

  /** The side that the reader plays just now. */
  private get side(): Color | null {
    const side = this.seat?.side ?? null;
    return side === "both" ? (this.table.moves.steps.at(-1)?.turn ?? null) : side;
  }

  private get onMove(): boolean {
    return this.game?.state === "live" && this.side === this.table.moves.steps.at(-1)?.turn;
  }

  private seated(seat: Seat): void {
    if (seat.premove && seat.premove !== this.seat?.premove)
      announce(say("premove-set", { move: seat.premove }));
    this.seat = seat;
    this.unconfirmed.seated(seat);
    this.draw();
  }

  private arrived(game: Game): void {
    const { moves, board } = this.table;
    const [former, known, mine] = [this.game, moves.steps.length, this.unconfirmed.move];
    const changed = game.version !== former?.version || game.state !== former.state;
    // A watcher may browse in peace, but a player must see the move that started their clock.
    const follows = moves.atEnd || (changed && this.side !== null);
    moves.set(moves.steps.slice(0, game.from).concat(game.steps), follows ? undefined : moves.cursor);
    this.game = game;
    if (changed) this.warned = this.hint = null;
    this.unconfirmed.settle(game, this.onMove);
    this.drawBoard();
    if (mine && changed && moves.steps.length <= known) board.putBack();
    this.acknowledge(game.version);
    const [cameAt, fresh] = [performance.now(), moves.steps.slice(known)];
    const rest = () => {
      if (game === this.game) this.setClocks(game, (performance.now() - cameAt) / 1000);
      this.drawAround();
      if (former) this.report(game, former, fresh, mine !== null);
      else announce(`${game.title}. ${game.status}`);
    };
    if (former) afterFrame(rest);
    else rest();
  }

  private setClocks(game: Game, secondsLate: number): void {
    const { clocks } = game;
    for (const { color, clock } of this.sides) {
      const running = clocks?.running === color;
      clock.set(clocks && clocks[color] - (running ? secondsLate : 0), running);
    }
    this.controls.arrived(game);
  }

  /** A hidden tab draws no frame, so it does not claim to have seen the move. */
  private acknowledge(version: number): void {
    cancelAnimationFrame(this.frame);
    if (this.side) this.frame = requestAnimationFrame(() => this.send({ t: "seen", version }));
  }

  /** What has happened, for the ear. The player's own move made its sound as it left the hand. */
  private report(game: Game, former: Game, fresh: Step[], firstWasMine: boolean): void {
    for (const step of fresh.slice(-2)) announce(step.said);
    const last = fresh.at(-1);
    if (last && fresh.length > Number(firstWasMine)) playStep(last);
    const target = squaresOf(last?.uci ?? null).at(-1);
    if (game.rules === "atomic" && last?.capture && target) this.table.board.explode(target);
    if (game.state !== former.state || (!last && game.version !== former.version)) {
      announce(game.status);
      play(game.state === "over" ? "end" : "notice");
    }
    if (game.offer && game.offer.text !== former.offer?.text) {
      announce(game.offer.text);
      if (game.offer.by !== this.side) play("notice");
    }
  }

  private ranLow(color: Color): void {
    if (color !== this.side) return;
    play("low");
    announce(say("low-time"));
  }

  private move(move: string, anyway?: true): void {
    if (!this.game) return;
    this.unconfirmed.play(move, this.game, anyway);
    this.warned = this.hint = null;
    afterFrame(() => play("move"));
    this.draw();
  }

  private premove(move: string | null): void {
    if (!this.game || move === this.premoveShown) return;
    if (!this.onMove || this.unconfirmed.move) this.unconfirmed.plan(move, this.game);
    else if (move && this.game.legal.includes(move)) this.move(move); // the turn came as the hand let go
    this.draw();
  }

  private get premoveShown(): string | null {
    const { premove } = this.unconfirmed;
    return premove ? premove.move : this.onMove ? null : (this.seat?.premove ?? null);
  }

  private typed(text: string): void {
    this.table.moves.moveTo(Infinity);
    if (this.warned) this.takeBack();
    if (this.onMove && !this.unconfirmed.move) this.move(text);
    else if (this.game?.premoves) this.premove(text);
    else toast(say("not-your-turn"), "error");
  }

  private takeBack(): void {
    this.unconfirmed.forget();
    this.warned = null;
    this.table.board.putBack();
    this.draw();
  }

  private get warning(): Question | null {
    const { warned } = this;
    return (
      warned && {
        text: warned.text,
        yes: [say("think-again"), () => this.takeBack()],
        no: [say("play-anyway"), () => this.move(warned.move, true)],
      }
    );
  }

  private draw(): void {
    this.drawBoard();
    afterFrame(() => this.drawAround());
  }

  private drawBoard(): void {
    const { game, side, onMove, table } = this;
    const step = table.moves.shown;
    if (!game || !step) return;
    const playing = game.state === "live" && side !== null;
    const present = table.moves.atEnd;
    table.show({
      step,
      rules: game.rules,
      // Both sides race up the same board.
      bottom: this.seat?.side === "black" && game.rules !== "racing-kings" ? "black" : "white",
      mover: playing && present && !this.warned ? side : null,
      legal: onMove && !this.unconfirmed.move ? game.legal : [],
      premoves: game.premoves && this.seat?.side !== "both",
      premove: playing && present ? this.premoveShown : null,
      arrows: present ? (this.warned ?? this.hint)?.arrows : [],
    });
  }

  private drawAround(): void {
    const { game, side, onMove, table } = this;
    const [start, step] = [table.moves.steps[0], table.moves.shown];
    if (!game || !start || !step || !this.element.isConnected) return;
    for (const { color, bar } of this.sides) {
      bar.show(game.players[color], start, step, game.rules);
      bar.element.classList.toggle("on-move", game.state === "live" && step.turn === color);
    }
    table.head(game.title, game.opening, game.watchers ? say("watching", { count: game.watchers }) : "");
    table.box.element.hidden = game.state !== "live" || side === null;
    this.controls.show(game, side, onMove, this.warning, this.hint?.text ?? "");
    setTitle(onMove ? say("your-turn") : `${game.players.white.name} – ${game.players.black.name}`);
  }
}
