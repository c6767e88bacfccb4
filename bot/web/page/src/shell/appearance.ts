/** Light or dark, and the colours of the board. */
import type { Hello, Theme } from "../protocol";
import { preference } from "./preferences";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
systemIsDark.addEventListener("change", applyScheme);

export function applyScheme(): void {
  const scheme = preference("scheme");
  root.dataset.scheme = scheme === "auto" ? (systemIsDark.matches ? "dark" : "light") : scheme;
}

export function applyTheme({ theme, themes }: Hello): void {
  const chosen = themes.find((it) => it.id === theme) ?? themes[0];
  if (chosen) paint(root, chosen);
}

export function paint(element: HTMLElement, theme: Theme): void {
  const { light, dark, lightMoved, darkMoved, check, arrows } = theme;
  const colors = { light, dark, "light-moved": lightMoved, "dark-moved": darkMoved, check, ...arrows };
  for (const [name, color] of Object.entries(colors)) element.style.setProperty(`--board-${name}`, color);
}
