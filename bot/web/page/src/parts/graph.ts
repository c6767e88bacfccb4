/** White's chances through a game. A press or a drag on it goes to that move. */
import { h, svg } from "../dom";
import type { Moment } from "../protocol";
import { say } from "../words";

export class Graph {
  readonly element = h("div.graph", { role: "img", "aria-label": say("graph") });
  private readonly needle = h("span.needle");
  private readonly last: number;

  constructor(chances: number[], moments: Moment[], picked: (index: number) => void) {
    this.last = Math.max(chances.length - 1, 1);
    const points = chances.map((chance, index) => `${this.across(index)},${100 - chance}`).join(" ");
    const area = svg("polygon", { points: `0,100 ${points} 100,100` });
    const drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, area);
    const dots = moments.map(({ ply, kind }) => {
      const dot = h("span.dot", { "data-kind": kind });
      dot.style.left = `clamp(5px, ${this.across(ply + 1)}%, 100% - 5px)`;
      dot.style.top = `clamp(5px, ${100 - (chances[ply + 1] ?? 50)}%, 100% - 5px)`;
      return dot;
    });
    this.element.append(drawing, this.needle, ...dots);
    this.element.onpointerdown = this.element.onpointermove = (event) => {
      const { left, width } = this.element.getBoundingClientRect();
      if (event.buttons) picked(Math.round(((event.clientX - left) / width) * this.last));
    };
  }

  point(index: number): void {
    this.needle.style.left = `${this.across(index)}%`;
  }

  private across(index: number): number {
    return (100 * index) / this.last;
  }
}
