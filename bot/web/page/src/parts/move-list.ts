/** The moves so far, and which of their positions is on the board. */
import { afterFrame } from "../after-frame";
import { h } from "../dom";
import type { Moment, Step } from "../protocol";
import { say } from "../words";

export class MoveList {
  readonly element = h("ol.moves", { "aria-label": say("moves"), tabindex: 0 });
  steps: Step[] = [];
  cursor = 0;
  private drawn: Step[] = [];
  private moments: Moment[] = [];

  constructor(private readonly picked: (index: number) => void) {
    new ResizeObserver(() => this.centre()).observe(this.element);
  }

  get shown(): Step | undefined {
    return this.steps[this.cursor];
  }

  get atEnd(): boolean {
    return this.cursor >= this.steps.length - 1;
  }

  set(steps: Step[], cursor = steps.length - 1, moments: Moment[] = []): void {
    this.steps = steps;
    this.moments = moments;
    this.moveTo(cursor);
  }

  moveTo(index: number): void {
    this.cursor = Math.max(0, Math.min(index, this.steps.length - 1));
    afterFrame(() => this.draw());
  }

  /** Only the steps that are new get an entry. */
  private draw(): void {
    const { steps, element } = this;
    let kept = 1; // the start position has none
    while (kept < steps.length && steps[kept] === this.drawn[kept]) kept++;
    while (element.childElementCount >= kept) element.lastElementChild?.remove();
    element.append(...steps.slice(kept).map((step, place) => this.entry(step, kept + place)));
    this.drawn = steps;
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    element.children[this.cursor - 1]?.querySelector("button")?.setAttribute("aria-current", "step");
    this.centre();
  }

  private centre(): void {
    const { clientWidth, clientHeight } = this.element;
    const current = this.element.querySelector<HTMLElement>("[aria-current]");
    const left = current ? current.offsetLeft + (current.offsetWidth - clientWidth) / 2 : 0;
    this.element.scrollTo(left, current ? current.offsetTop - clientHeight / 2 : 0);
  }

  private entry(step: Step, index: number): HTMLElement {
    const moment = this.moments.find((it) => it.ply + 1 === index);
    const white = step.turn === "black";
    const number = (white || index === 1) && h("span.number", {}, `${step.number}${white ? "." : "…"}`);
    const attributes = { tabindex: -1, title: step.said, "data-kind": moment?.kind };
    const button = h("button", attributes, step.san, moment?.mark);
    button.onclick = () => this.picked(index);
    return h(white ? "li.white" : "li.black", {}, number, button);
  }
}
