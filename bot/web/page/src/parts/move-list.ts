/** The moves so far, and which of their positions is on the board. */
import { h } from "../dom";
import type { Moment, Step } from "../protocol";
import { say } from "../words";

export class MoveList {
  readonly element = h("ol.moves", { "aria-label": say("moves"), tabindex: 0 });
  steps: Step[] = [];
  cursor = 0;
  private frame = 0;

  constructor(private readonly picked: (index: number) => void) {
    new ResizeObserver(() => this.centre()).observe(this.element);
  }

  get shown(): Step | undefined {
    return this.steps[this.cursor];
  }

  get atEnd(): boolean {
    return this.cursor >= this.steps.length - 1;
  }

  /** Only the steps that are new get drawn. */
  set(steps: Step[], cursor = steps.length - 1, moments: Moment[] = []): void {
    let kept = 1; // the start position has no entry
    while (kept < steps.length && steps[kept] === this.steps[kept]) kept++;
    while (this.element.childElementCount >= kept) this.element.lastElementChild?.remove();
    steps.slice(kept).forEach((step, place) => {
      const index = kept + place;
      this.element.append(
        this.entry(
          step,
          index,
          moments.find((it) => it.ply + 1 === index),
        ),
      );
    });
    this.steps = steps;
    this.moveTo(cursor);
  }

  moveTo(index: number): void {
    this.cursor = Math.max(0, Math.min(index, this.steps.length - 1));
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.element.children[this.cursor - 1]?.querySelector("button")?.setAttribute("aria-current", "step");
    // Measuring lays the page out, which a frame is about to do anyway.
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.centre());
  }

  private centre(): void {
    const { clientWidth, clientHeight } = this.element;
    const current = this.element.querySelector<HTMLElement>("[aria-current]");
    const left = current ? current.offsetLeft + (current.offsetWidth - clientWidth) / 2 : 0;
    this.element.scrollTo(left, current ? current.offsetTop - clientHeight / 2 : 0);
  }

  private entry(step: Step, index: number, moment: Moment | undefined): HTMLElement {
    const white = step.turn === "black";
    const number = (white || index === 1) && h("span.number", {}, `${step.number}${white ? "." : "…"}`);
    const attributes = { tabindex: -1, title: step.said, "data-kind": moment?.kind };
    const button = h("button", attributes, step.san, moment?.mark);
    button.onclick = () => this.picked(index);
    return h(white ? "li.white" : "li.black", {}, number, button);
  }
}
