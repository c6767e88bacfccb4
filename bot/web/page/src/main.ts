/** Signs in, keeps the socket and the address in step, and hands each message to the open view. */
import "./styles/all.css";
import type { Hello, Incoming } from "./protocol";
import { signIn, takeKey } from "./session";
import { applyScheme, applyTheme } from "./shell/appearance";
import { Frame } from "./shell/frame";
import { showText, toast } from "./shell/messages";
import { play } from "./shell/sound";
import { type Loss, Socket } from "./socket";
import { viewAt } from "./views/routes";
import { failure, replaced, signedOut } from "./views/signs";
import type { View } from "./views/view";
import { loadWords, say } from "./words";

const socket = new Socket(receive, lost);
const frame = new Frame(socket.send);
let view: View | null = null;
let greeted = false;
let linkRefused = false;

function receive(message: Incoming): void {
  if (message.t === "hello") greet(message).catch(() => socket.fail());
  else if (message.t === "go") {
    play("notice"); // a game has begun
    go(message.path);
  } else if (message.t === "described") showText(say("position"), message.text);
  else if (message.t === "error" && message.fatal) show(failure(message.text));
  else {
    if (message.t === "error" || message.t === "notice") toast(message.text, message.t);
    view?.receive?.(message);
  }
}

/** Each connection begins with a hello, and a change of theme brings another. */
async function greet(hello: Hello): Promise<void> {
  const first = !greeted;
  greeted = true;
  applyTheme(hello);
  await loadWords(hello.language);
  frame.greet(hello);
  if (!first) return;
  linkRefused = false;
  if (view?.receive) socket.send({ t: "open", path: location.pathname });
  else open();
}

function lost(loss: Loss): void {
  greeted = false;
  frame.lost(loss);
  if (loss === "signed-out") show(signedOut(linkRefused));
  else if (loss === "replaced") show(replaced(() => socket.connect()));
  else view?.disconnected?.();
}

function show(next: View): void {
  view?.close?.();
  view = next;
  frame.show(next.element);
}

function open(): void {
  show(viewAt(location.pathname, socket.send));
  socket.send({ t: "open", path: location.pathname });
}

function go(path: string): void {
  if (path !== location.pathname) history.pushState(null, "", path);
  open();
}

/** Links within the site keep the socket, and with it a player's place in a tournament. */
function follow(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !greeted || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.pathname);
}

async function enter(): Promise<void> {
  const key = takeKey();
  const words = loadWords(navigator.language.startsWith("ko") ? "ko" : "en").catch(() => {});
  linkRefused = key !== null && !(await signIn(key));
  await words;
  // Even after a refusal: a used link is no matter in a browser that is signed in.
  socket.connect();
}

applyScheme();
document.addEventListener("click", follow);
addEventListener("popstate", () => {
  if (location.hash)
    location.reload(); // a new link to this very page, perhaps someone else's
  else if (view?.receive || greeted) open();
});
void enter();
