/** Labelled form controls. */
import { type Child, h } from "../dom";

type Changed = (value: string) => void;

export function radios(
  look: string,
  label: string,
  options: Record<string, Child>,
  chosen: string,
  changed: Changed,
): HTMLElement {
  const buttons = Object.entries(options).map(([value, content]) => {
    const input = h("input.unseen", { type: "radio", name: label, value, checked: value === chosen });
    input.onchange = () => changed(value);
    return h("label", {}, input, content);
  });
  return h("fieldset.field", {}, h("legend", {}, label), h(`div.${look}`, {}, ...buttons));
}

/** One of a few words, side by side. */
export function choice(label: string, options: Record<string, string>, chosen: string, changed: Changed) {
  return radios("segments", label, options, chosen, changed);
}

export function menu(
  label: string,
  options: [value: string, name: string][],
  chosen: string,
  changed: Changed,
) {
  const entries = options.map(([value, name]) => h("option", { value, selected: value === chosen }, name));
  const select = h("select", {}, ...entries);
  select.onchange = () => changed(select.value);
  return h("label.field", {}, h("span", {}, label), select);
}
