/** Pages that only say why there is no board. */
import { type Child, h } from "../dom";
import { actionLink, button } from "../parts/buttons";
import { type Icon, icon } from "../parts/icons";
import { say } from "../words";
import type { View } from "./view";

function sign(picture: Icon, title: string, text: string, action?: Child): View {
  const emblem = h("span.emblem", {}, icon(picture));
  return { element: h("div.sign", { role: "alert" }, emblem, h("h1", {}, title), h("p", {}, text), action) };
}

export function signedOut(linkRefused: boolean): View {
  return sign("key", linkRefused ? say("link-used") : say("signed-out"), say("how-to-sign-in"));
}

export function replaced(comeBack: () => void): View {
  return sign("board", say("replaced"), say("too-many-pages"), button(say("use-here"), comeBack, "primary"));
}

export function failure(text: string): View {
  return sign("abort", say("cannot-open"), text, actionLink("board", say("games"), "/", "primary"));
}
