/** A box for typing a move, in any notation that chat takes. */
import { h } from "../dom";
import { say } from "../words";
import { iconButton } from "./buttons";

const LONGEST_MOVE = 100;

export class MoveBox {
  private readonly input = h("input", {
    "aria-label": say("type-move-label"),
    placeholder: say("type-move"),
    maxlength: LONGEST_MOVE,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  readonly element = h("form.move-box", { hidden: true }, this.input);

  constructor(entered: (text: string) => void, describe?: () => void) {
    if (describe) this.element.append(iconButton("speak", say("describe"), describe));
    this.element.onsubmit = (event) => {
      event.preventDefault();
      const text = this.input.value.trim();
      this.input.value = "";
      if (text === "?" && describe) describe();
      else if (text) entered(text);
    };
  }

  /** Whether the arrow keys belong to the text in it. */
  get inUse(): boolean {
    return document.activeElement === this.input && this.input.value !== "";
  }

  focus(): void {
    this.input.focus();
  }
}
