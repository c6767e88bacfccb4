/** Starting a game with `gambridge play --web`, where there is no chat to start it in. */
import { h } from "../dom";
import { choice, menu } from "../parts/fields";
import type { Choices, Send } from "../protocol";
import { say } from "../words";

const FIRST_LEVEL = 3;

type Options = [string, string][];

export function newGameForm({ levels, rules }: Choices, send: Send): HTMLElement {
  const chosen = { level: String(FIRST_LEVEL), rules: rules[0]?.id ?? "", color: "white" };
  const keep = (name: keyof typeof chosen) => (value: string) => {
    chosen[name] = value;
  };
  const opponents: Options = [
    ["", say("two-players")],
    ...levels.map((it): Options[0] => [`${it.level}`, it.name]),
  ];
  const colors = { white: say("side-white"), random: say("random"), black: say("side-black") };
  const form = h(
    "form.card.new-game",
    {},
    menu(say("opponent"), opponents, chosen.level, keep("level")),
    menu(
      say("rules"),
      rules.map((it) => [it.id, it.name]),
      chosen.rules,
      keep("rules"),
    ),
    choice(say("side"), colors, chosen.color, keep("color")),
    h("button.button.primary", {}, say("start")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    send({
      t: "start",
      ...chosen,
      level: chosen.level ? Number(chosen.level) : null,
    });
  };
  return form;
}
