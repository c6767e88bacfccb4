/** Where a player waits between rounds. The server opens their next board. */
import { fill, h } from "../dom";
import { icon } from "../parts/icons";
import { countdown, standings } from "../parts/standings";
import type { Incoming, Tournament } from "../protocol";
import { announce, setTitle } from "../shell/messages";
import { say } from "../words";
import type { View } from "./view";

export class TournamentView implements View {
  readonly element = h("div.page.tournament");
  private note = "";

  constructor(private readonly id: number) {}

  receive(message: Incoming): void {
    if (message.t !== "tournament" || message.id !== this.id) return;
    const { name, status, note, boards } = message;
    const title = h("div", {}, h("h1", {}, name), h("p", {}, status));
    fill(
      this.element,
      h("header.banner", {}, h("span.emblem", {}, icon("trophy")), title, countdown(message)),
      note && h("p.callout", {}, note),
      h(
        "div.columns",
        {},
        h("section", {}, h("h2", {}, say("standings")), h("div.card", {}, standings(message))),
        boards.length > 0 &&
          h("section", {}, h("h2", {}, say("boards")), h("div.card", {}, ...boards.map(pairing))),
      ),
    );
    setTitle(name);
    if (note !== this.note) announce(note);
    this.note = note;
  }
}

function pairing({ id, white, black, result }: Tournament["boards"][number]): HTMLElement {
  const middle = result ? h("strong", {}, result) : h("strong.playing", {}, say("playing"));
  const sides = [h("span.name", {}, white), middle, h("span.name", {}, black)];
  return id === null ? h("div.pairing", {}, ...sides) : h("a.pairing", { href: `/game/${id}` }, ...sides);
}
