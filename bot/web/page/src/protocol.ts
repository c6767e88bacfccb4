/** What the page and the server say to each other. Sentences arrive worded, as plain text. */
import type { Color, Key, Role } from "@lichess-org/chessground/types";

export type { Color, Key, Role };
export type Act = "draw" | "undo" | "resign" | "abort" | "rematch" | "resume" | "hint";
export type Brush = "green" | "red" | "blue" | "yellow";
export type Counts = Partial<Record<Role, number>>;

export interface Arrow {
  from: Key;
  to: Key | null;
  color: Brush;
}

/** A position, and the move that led to it. */
export interface Step {
  fen: string;
  turn: Color;
  check: Key | null;
  uci: string | null;
  san: string | null;
  number: number;
  said: string;
  capture: boolean;
  pockets?: Record<Color, Counts>;
  checks?: Record<Color, number>;
}

export interface Player {
  name: string;
  rating: string | null;
  change: number | null;
  here: boolean;
  note: string;
}

export interface Theme {
  id: string;
  name: string;
  light: string;
  dark: string;
  lightMoved: string;
  darkMoved: string;
  check: string;
  arrows: Record<Brush, string>;
}

export interface Hello {
  t: "hello";
  name: string;
  language: string;
  local: boolean;
  theme: string;
  themes: Theme[];
}

export interface Game {
  t: "game";
  id: number;
  version: number;
  rules: string;
  title: string;
  state: "live" | "away" | "over";
  status: string;
  result: string | null;
  winner: Color | null;
  players: Record<Color, Player>;
  opening: string;
  /** How many of the steps that the page already has come before `steps`. */
  from: number;
  steps: Step[];
  legal: string[];
  clocks: (Record<Color, number> & { running: Color | null }) | null;
  firstMove: number | null;
  offer: { kind: string; by: Color; text: string } | null;
  can: Record<Color, Act[]>;
  premoves: boolean;
  review: boolean;
  tournament: number | null;
  watchers: number;
}

export interface Seat {
  t: "seat";
  id: number;
  side: Color | "both" | null;
  premove: string | null;
}

export interface Warned {
  t: "warned";
  move: string;
  text: string;
  arrows: Arrow[];
}

export interface Card {
  id: number;
  title: string;
  white: string;
  black: string;
  side: Color | null;
  yourTurn: boolean;
  status: string;
  fen: string;
  uci: string | null;
  left: number | null;
}

export interface Choices {
  levels: { level: number; name: string }[];
  rules: { id: string; name: string }[];
}

export interface Home {
  t: "home";
  games: Card[];
  recent: Card[];
  watch: Card[];
  challenges: { id: number; text: string; mine: boolean }[];
  tournaments: { id: number; name: string; status: string }[];
  start: Choices | null;
}

export interface Tournament {
  t: "tournament";
  id: number;
  name: string;
  status: string;
  note: string;
  startsIn: number | null;
  endsIn: number | null;
  standings: { rank: number; name: string; points: string; you: boolean }[];
  boards: { id: number | null; white: string; black: string; result: string | null }[];
}

/** A move worth a look. It leads from `steps[ply]` to `steps[ply + 1]`. */
export interface Moment {
  ply: number;
  color: Color;
  kind: "inaccuracy" | "mistake" | "blunder" | "sacrifice" | "only-move";
  mark: string;
  label: string;
  text: string;
  arrows: Arrow[];
  legal: string[];
}

export interface Review {
  t: "review";
  id: number;
  title: string;
  status: string;
  players: Record<Color, Player>;
  side: Color | null;
  steps: Step[];
  /** White's, from 0 to 100, for each step. */
  chances: number[];
  accuracy: Record<Color, number | null>;
  moments: Moment[];
}

export interface Tried {
  t: "tried";
  ply: number;
  right: boolean;
  text: string;
  step: Step;
  arrows: Arrow[];
}

export interface Exercise {
  id: number | string;
  version: number;
  side: Color;
  steps: Step[];
  legal: string[];
  event: "shown" | "right" | "wrong" | "hint" | "solved" | "revealed";
  text: string;
}

export interface Puzzle extends Exercise {
  t: "puzzle";
  live: boolean;
  arrows: Arrow[];
  about: string;
  rating: string;
  change: number | null;
  streak: number;
  themes: { id: string; name: string }[];
}

export interface Rush extends Exercise {
  t: "rush";
  state: "ready" | "live" | "over";
  solved: number;
  missed: number;
  misses: number;
  left: number;
  best: number;
}

export type Incoming =
  | Hello
  | Game
  | Seat
  | Warned
  | Home
  | Tournament
  | Review
  | Tried
  | Puzzle
  | Rush
  | { t: "ping" }
  | { t: "reviewing" }
  | { t: "go"; path: string }
  | { t: "error"; text: string; code: string; fatal: boolean }
  | { t: "hint"; text: string; arrows: Arrow[] }
  | { t: "notice"; text: string }
  | { t: "described"; text: string };

export interface Move {
  t: "move";
  move: string;
  version: number;
  anyway?: true;
}

export type Outgoing =
  | Move
  | { t: "open"; path: string }
  | { t: "pong" }
  | { t: "describe" }
  | { t: "theme"; theme: string }
  | { t: "seen"; version: number }
  | { t: "premove"; move: string | null; version: number }
  | { t: "act"; act: Act | "next" | "daily" | "solution" | "start" | "stop"; theme?: string }
  | { t: "answer"; accept: boolean }
  | { t: "challenge"; id: number; accept: boolean }
  | { t: "start"; level: number | null; rules: string; color: string }
  | { t: "try"; ply: number; move: string };

/** False if there is no connection, and the message was dropped. */
export type Send = (message: Outgoing) => boolean;
