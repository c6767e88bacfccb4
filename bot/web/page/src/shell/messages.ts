/** Telling the reader something: aloud, in passing, or in a dialog. */
import { type Child, fill, h } from "../dom";
import { iconButton } from "../parts/buttons";
import { say } from "../words";

const TOAST_MS = 5000;
const SPOKEN_LINES = 6;

const speech = h("div.unseen.speech", { role: "log", "aria-live": "polite" });
const toasts = h("div.toasts", { role: "alert" });
let toastTimer = 0;
document.body.append(speech, toasts);

/** For a screen reader. Each line is a new node, so that a repeated one is spoken again. */
export function announce(text: string): void {
  if (!text) return;
  speech.append(h("p", {}, text));
  if (speech.childElementCount > SPOKEN_LINES) speech.firstElementChild?.remove();
}

export function toast(text: string, kind: "error" | "notice"): void {
  fill(toasts, h(`p.toast.${kind}`, {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(toasts), TOAST_MS);
}

export function showDialog(title: string, ...content: Child[]): void {
  const close = iconButton("close", say("close"), () => dialog.close());
  const heading = h("header", {}, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, h("div.sheet", {}, heading, ...content));
  dialog.onclose = () => dialog.remove();
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close(); // on the backdrop
  };
  document.body.append(dialog);
  dialog.showModal();
}

export function showText(title: string, text: string): void {
  showDialog(title, h("p.lines", { tabindex: -1, autofocus: true }, text));
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function setTitle(text: string): void {
  const title = text ? `${text} · Gambridge` : "Gambridge";
  if (document.title !== title) document.title = title;
}
