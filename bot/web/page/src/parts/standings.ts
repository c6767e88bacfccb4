/** A tournament's state and its table, on its own page and beside a board. */
import { type Child, h } from "../dom";
import type { Tournament } from "../protocol";
import { say } from "../words";
import { Clock } from "./clock";

export function countdown({ startsIn, endsIn }: Tournament): Child {
  const seconds = startsIn ?? endsIn;
  if (seconds === null) return null;
  const label = startsIn === null ? say("ends-in") : say("starts-in");
  return h("p.countdown", {}, h("span", {}, label), new Clock().set(seconds, true).element);
}

export function standings(tournament: Tournament): HTMLElement {
  if (!tournament.standings.length) return h("p.empty", {}, say("no-players"));
  const headings = ["#", say("player"), say("points")].map((it) => h("th", { scope: "col" }, it));
  const rows = tournament.standings.map(({ rank, name, points, you }) =>
    h("tr", { "aria-current": you }, h("td", {}, String(rank)), h("td.name", {}, name), h("td", {}, points)),
  );
  const head = h("thead", {}, h("tr", {}, ...headings));
  return h("table.standings", { "aria-label": say("standings") }, head, h("tbody", {}, ...rows));
}
