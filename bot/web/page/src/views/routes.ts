import type { Send } from "../protocol";
import { GameView } from "./game";
import { HomeView } from "./home";
import { PuzzleView } from "./puzzle";
import { ReviewView } from "./review";
import { RushView } from "./rush";
import { TournamentView } from "./tournament";
import type { View } from "./view";

export function viewAt(path: string, send: Send): View {
  const [, kind, id] = path.split("/");
  switch (kind) {
    case "game":
      return new GameView(Number(id), send);
    case "review":
      return new ReviewView(Number(id), send);
    case "tournament":
      return new TournamentView(Number(id));
    case "puzzle":
      return new PuzzleView(send);
    case "rush":
      return new RushView(send);
    default:
      return new HomeView(send);
  }
}
