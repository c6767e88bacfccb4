/** The words and buttons beside a game: its state, the question of the moment, and what a player can do. */
import { h, refill } from "../dom";
import { action, actionLink, button } from "../parts/buttons";
import { Clock } from "../parts/clock";
import { countdown, standings } from "../parts/standings";
import type { Table } from "../parts/table";
import type { Act, Color, Game, Send, Tournament } from "../protocol";
import { showDialog } from "../shell/messages";
import { say } from "../words";

export interface Question {
  text: string;
  yes: [label: string, pressed: () => void];
  no: [label: string, pressed: () => void];
  grave?: boolean;
}

export class GameControls {
  private readonly firstMove = new Clock();
  private readonly tournament = h("div.beside");
  private resigning = false;

  constructor(
    private readonly table: Table,
    private readonly send: Send,
    private readonly redraw: () => void,
  ) {}

  arrived(game: Game): void {
    this.firstMove.set(game.firstMove, true);
  }

  /** `side` is null for a watcher. */
  show(game: Game, side: Color | null, onMove: boolean, warning: Question | null, hint: string): void {
    const acts = side ? game.can[side] : [];
    this.resigning &&= acts.includes("resign");
    const question = (this.resigning && this.resignation()) || warning || this.offer(game, side);
    if (question) this.ask(question);
    else this.report(game, onMove, hint);
    const over = game.state === "over";
    refill(this.table.actions, [acts, game.review, game.tournament, over], () => [
      ...acts.map((act) => action(act, say(`act-${act}`), () => this.act(act))),
      game.review && actionLink("graph", say("review"), `/review/${game.id}`, "primary"),
      game.tournament !== null && this.standingsButton(game.tournament, over),
    ]);
  }

  showTournament(tournament: Tournament): void {
    const { name, status, note } = tournament;
    this.tournament.replaceChildren(h("h2", {}, name), h("p", {}, status), countdown(tournament) || "");
    this.tournament.append(note && h("p.note", {}, note), standings(tournament));
    if (!this.tournament.isConnected) this.table.aside.append(this.tournament);
  }

  /** A narrow screen has no room for them beside the board, and a player must not leave it to look. */
  private standingsButton(id: number, over: boolean): HTMLElement {
    if (over) return actionLink("trophy", say("tournament"), `/tournament/${id}`);
    const element = action("trophy", say("standings"), () => {
      showDialog(say("standings"), this.tournament);
      this.tournament
        .closest("dialog")
        ?.addEventListener("close", () => this.table.aside.append(this.tournament));
    });
    element.classList.add("when-narrow");
    return element;
  }

  private act(act: Act): void {
    if (act === "resign") {
      this.setResigning(true);
      this.table.message.querySelector("button")?.focus();
    } else this.send({ t: "act", act });
  }

  private setResigning(resigning: boolean): void {
    this.resigning = resigning;
    this.redraw();
  }

  private resignation(): Question {
    const resign = () => this.send({ t: "act", act: "resign" }) && this.setResigning(false);
    const stay = () => this.setResigning(false);
    return {
      text: say("ask-resign"),
      yes: [say("act-resign"), resign],
      no: [say("cancel"), stay],
      grave: true,
    };
  }

  private offer({ offer }: Game, side: Color | null): Question | null {
    if (!offer || !side || offer.by === side) return null;
    const answer = (accept: boolean) => () => this.send({ t: "answer", accept });
    return { text: offer.text, yes: [say("accept"), answer(true)], no: [say("decline"), answer(false)] };
  }

  private ask({ text, yes, no, grave }: Question): void {
    this.table.tell("question", text, () => [
      h("p", {}, text),
      h("div.answers", {}, button(...yes, grave ? "danger" : "primary"), button(...no)),
    ]);
  }

  private report({ state, status, result, offer, firstMove }: Game, onMove: boolean, hint: string): void {
    const aside = offer?.text ?? (hint || (firstMove === null ? "" : say("first-move")));
    this.table.tell(state === "over" ? "over" : onMove ? "turn" : "", [status, result, aside], () => [
      result && h("strong.result", {}, result.replaceAll("1/2", "½").replace("-", "–")),
      h("p", {}, status, aside && h("small", {}, aside)),
      this.firstMove.element,
    ]);
  }
}
