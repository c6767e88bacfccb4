/** The pieces that one side may drop in crazyhouse. */
import type { MouchEvent } from "@lichess-org/chessground/types";
import { h } from "../dom";
import type { Color, Counts, Role } from "../protocol";
import { say } from "../words";
import { figure, ROLES } from "./pieces";

export class Pocket {
  readonly element = h("div.pocket", { role: "group", "aria-label": say("pocket") });
  // They are never replaced: a touch ends with the element on which it began.
  private readonly slots = new Map<Role, HTMLElement>();

  constructor(color: Color, pickUp: (role: Role, event: MouchEvent) => void) {
    for (const role of ROLES.filter((it) => it !== "king")) {
      const slot = h("span.slot", { role: "img", "data-role": role }, figure(color, role));
      const pressed = (event: Event) => {
        event.preventDefault();
        if (slot.dataset.count !== "0") pickUp(role, event as MouchEvent);
      };
      slot.addEventListener("mousedown", pressed);
      slot.addEventListener("touchstart", pressed, { passive: false });
      this.slots.set(role, slot);
    }
    this.element.append(...this.slots.values());
  }

  show(counts: Counts | undefined): void {
    this.element.hidden = !counts;
    if (!counts) return;
    for (const [role, slot] of this.slots) {
      slot.dataset.count = String(counts[role] ?? 0);
      slot.setAttribute("aria-label", `${say(`piece-${role}`)}: ${slot.dataset.count}`);
    }
  }
}
