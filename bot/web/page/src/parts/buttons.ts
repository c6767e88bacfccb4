import { h } from "../dom";
import { type Icon, icon } from "./icons";

type Look = "plain" | "primary" | "danger";

export function button(label: string, pressed: () => unknown, look: Look = "plain"): HTMLButtonElement {
  const element = h(`button.button.${look}`, { type: "button" }, h("span", {}, label));
  element.onclick = () => void pressed();
  return element;
}

/** A button with a picture, which is above a small label where room is short. */
export function action(picture: Icon, label: string, pressed: () => unknown, look?: Look): HTMLButtonElement {
  const element = button(label, pressed, look);
  element.prepend(icon(picture));
  return element;
}

export function actionLink(picture: Icon, label: string, href: string, look: Look = "plain"): HTMLElement {
  return h(`a.button.${look}`, { href }, icon(picture), h("span", {}, label));
}

export function iconButton(picture: Icon, label: string, pressed: () => unknown): HTMLButtonElement {
  const element = h(
    `button.tool.${picture}`,
    { type: "button", title: label, "aria-label": label },
    icon(picture),
  );
  element.onclick = () => void pressed();
  return element;
}
