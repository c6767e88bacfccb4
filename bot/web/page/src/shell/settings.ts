/** The settings dialog. */
import { type Child, h } from "../dom";
import { button } from "../parts/buttons";
import { choice, radios } from "../parts/fields";
import type { Hello, Send, Theme } from "../protocol";
import { signOut } from "../session";
import { say } from "../words";
import { applyScheme, paint } from "./appearance";
import { closeDialogs, showDialog, toast } from "./messages";
import { prefer, preference } from "./preferences";

export function showSettings(hello: Hello, send: Send): void {
  const sounds = { on: say("on"), off: say("off") };
  const schemes = { auto: say("automatic"), light: say("light"), dark: say("dark") };
  const themes = Object.fromEntries(hello.themes.map((it) => [it.id, swatch(it)]));
  showDialog(
    say("settings"),
    choice(say("sound"), sounds, preference("sound"), (value) => prefer("sound", value)),
    choice(say("appearance"), schemes, preference("scheme"), (value) => {
      prefer("scheme", value);
      applyScheme();
    }),
    radios("swatches", say("board-theme"), themes, hello.theme, (theme) => send({ t: "theme", theme })),
    !hello.local && h("footer", {}, h("span.name", {}, hello.name), button(say("sign-out"), leave)),
  );
}

function swatch(theme: Theme): Child {
  const sample = h("span.swatch", { role: "img", title: theme.name, "aria-label": theme.name });
  paint(sample, theme);
  return sample;
}

async function leave(): Promise<void> {
  closeDialogs();
  if (!(await signOut())) toast(say("still-signed-in"), "error");
}
