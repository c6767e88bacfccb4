/** A person's games, with those that wait for them first, and all else that they can open. */
import { diagram } from "../board/diagram";
import { type Child, h, refill } from "../dom";
import { button } from "../parts/buttons";
import { Clock } from "../parts/clock";
import { type Icon, icon } from "../parts/icons";
import type { Card, Home, Incoming, Send } from "../protocol";
import { setTitle } from "../shell/messages";
import { say } from "../words";
import { newGameForm } from "./new-game";
import type { View } from "./view";

export class HomeView implements View {
  readonly element = h("div.page.home");
  private readonly sections = new Map<string, HTMLElement>();

  constructor(private readonly send: Send) {}

  receive(message: Incoming): void {
    if (message.t !== "home") return;
    const { start, challenges, games, tournaments, watch, recent } = message;
    const waiting = games.filter((it) => it.yourTurn).length;
    setTitle(waiting ? `(${waiting}) ${say("your-turn")}` : "");
    this.section(say("new-game"), start, () => start && newGameForm(start, this.send));
    this.section(say("challenges"), challenges, () => list("rows", challenges.map(this.challenge)));
    this.section(say("your-games"), games, () => list("games", games.map(card)) || (!start && noGames()));
    this.section(say("tournaments"), tournaments, () =>
      list(
        "tiles",
        tournaments.map((it) => tile(`/tournament/${it.id}`, "trophy", it.name, it.status)),
      ),
    );
    this.section(say("practice"), null, () =>
      list("tiles", [
        tile("/puzzle", "target", say("puzzles"), say("puzzles-about")),
        tile("/rush", "bolt", say("rush"), say("rush-about")),
      ]),
    );
    this.section(say("watch"), watch, () => list("games", watch.map(card)));
    this.section(say("recent"), recent, () => list("games", recent.map(card)));
  }

  /** Each is redrawn alone, so that a move in one game does not reset the form. */
  private section(title: string, facts: unknown, content: () => Child): void {
    const section = this.sections.get(title) ?? this.element.appendChild(h("section"));
    this.sections.set(title, section);
    refill(section, facts, () => {
      const body = content();
      return body ? [h("h2", {}, title), body] : [];
    });
  }

  private readonly challenge = ({ id, text, mine }: Home["challenges"][number]): HTMLElement => {
    const answer = (accept: boolean) => () => this.send({ t: "challenge", id, accept });
    const yes = !mine && button(say("accept"), answer(true), "primary");
    const no = button(mine ? say("withdraw") : say("decline"), answer(false));
    return h("div.card.challenge", {}, h("p", {}, text), h("div.answers", {}, yes, no));
  };
}

function list(look: string, items: HTMLElement[]): Child {
  return items.length > 0 && h(`div.${look}`, {}, ...items);
}

function noGames(): HTMLElement {
  return h("p.card.empty", {}, say("no-games"));
}

function tile(href: string, picture: Icon, title: string, text: string): HTMLElement {
  const words = h("div", {}, h("strong", {}, title), h("small", {}, text));
  return h("a.card.tile", { href }, h("span.emblem", {}, icon(picture)), words);
}

function card(game: Card): HTMLElement {
  const state = game.yourTurn ? h("span.badge", {}, say("your-turn")) : h("small", {}, game.status);
  const words = h(
    "div.words",
    {},
    h("strong.name.white", {}, game.white),
    h("strong.name.black", {}, game.black),
    h("small", {}, game.title),
    h("div.state", {}, state, new Clock().set(game.left, true).element),
  );
  const board = diagram(game.fen, game.uci, game.side ?? "white");
  return h(`a.card.game-card.${game.yourTurn ? "yours" : ""}`, { href: `/game/${game.id}` }, board, words);
}
