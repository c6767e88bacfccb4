/** Line drawings on a 24 by 24 grid. */
import { svg } from "../dom";

const PATHS = {
  first: "M17 6l-6 6 6 6M7 6v12",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M7 6l6 6-6 6M17 6v12",
  flip: "M8 20V5M4 8l4-4 4 4M16 4v15M12 16l4 4 4-4",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  draw: "M5 9h14M5 15h14",
  resign: "M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0",
  abort: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M6 6l12 12",
  rematch: "M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5",
  resume: "M8 5l11 7-11 7z",
  hint: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  graph: "M4 4v16h16M8 15l4-5 3 3 5-7",
  board: "M4 4h16v16H4zM12 4v16M4 12h16",
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 12v.01",
  bolt: "M13 3L5 14h6l-1 7 9-11h-7z",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
  eye: "M2 12q10-14 20 0-10 14-20 0M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  speak: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M11.5 12.5L20 4M16 8l3 3",
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
