/** What a person chooses for this device. The board's theme is saved by the server instead. */

const DEFAULTS = { sound: "on", scheme: "auto" };
type Name = keyof typeof DEFAULTS;

const chosen = { ...DEFAULTS };
try {
  Object.assign(chosen, JSON.parse(localStorage.getItem("preferences") ?? "{}"));
} catch {
  // A browser may refuse storage.
}

export function preference(name: Name): string {
  return chosen[name];
}

export function prefer(name: Name, value: string): void {
  chosen[name] = value;
  try {
    localStorage.setItem("preferences", JSON.stringify(chosen));
  } catch {
    // Then it lasts as long as the page.
  }
}
