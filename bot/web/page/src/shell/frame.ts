/** What surrounds every view: the header, and the sign that the connection is down. */
import { fill, h, refill } from "../dom";
import { iconButton } from "../parts/buttons";
import { type Icon, icon } from "../parts/icons";
import type { Hello, Send } from "../protocol";
import type { Loss } from "../socket";
import { say } from "../words";
import { closeDialogs, setTitle } from "./messages";
import { showSettings } from "./settings";

export class Frame {
  private readonly links = h("nav");
  private readonly connection = h("div.connection", { role: "status" });
  private readonly main = h("main", { tabindex: -1 }, h("div.sign", {}, h("span.spinner")));
  private hello: Hello | null = null;

  constructor(private readonly send: Send) {
    const logo = h("img", { src: "/static/icon.svg", alt: "", width: 26, height: 26 });
    const brand = h("a.brand", { href: "/" }, logo, "Gambridge");
    document.body.prepend(h("header.top", {}, brand, this.links), this.connection, this.main);
  }

  greet(hello: Hello): void {
    this.hello = hello;
    this.setOffline(false);
    refill(this.links, hello.language, () => [
      link("/", "board", say("games")),
      link("/puzzle", "target", say("puzzles")),
      link("/rush", "bolt", say("rush")),
      iconButton("settings", say("settings"), () => this.hello && showSettings(this.hello, this.send)),
    ]);
  }

  lost(loss: Loss): void {
    this.setOffline(loss === "reconnecting");
    if (loss !== "reconnecting") refill(this.links, null, () => []);
  }

  show(view: HTMLElement): void {
    closeDialogs(); // a new board must not begin behind one
    setTitle("");
    fill(this.main, view);
    this.main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  private setOffline(offline: boolean): void {
    document.body.classList.toggle("offline", offline);
    refill(this.connection, offline, () => [offline && h("p", {}, h("span.spinner"), say("reconnecting"))]);
  }
}

function link(href: string, picture: Icon, label: string): HTMLElement {
  return h("a", { href, "aria-label": label }, icon(picture), h("span", {}, label));
}
