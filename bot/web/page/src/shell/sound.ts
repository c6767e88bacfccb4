/** Sounds, made from decaying tones so that there is no file to load. */
import type { Step } from "../protocol";
import { preference } from "./preferences";

type Tone = [hertz: number, startsAt: number, seconds: number, volume: number];

/** Wood on wood is a few tones that are out of tune and soon gone. */
function knock(at: number, pitch: number): Tone[] {
  return [
    [190 * pitch, at, 0.09, 0.5],
    [470 * pitch, at, 0.06, 0.35],
    [1130 * pitch, at, 0.035, 0.2],
    [2300 * pitch, at, 0.015, 0.1],
  ];
}

function chime(...notes: number[]): Tone[] {
  return notes.map((hertz, place) => [hertz, 0.1 * place, 0.45, 0.16]);
}

const SOUNDS = {
  move: knock(0, 1),
  capture: [...knock(0, 1.5), ...knock(0.045, 1.1)],
  check: [...knock(0, 1.2), ...chime(988)],
  notice: chime(659, 880),
  low: chime(1175, 1175, 1175),
  end: chime(784, 659, 523),
  right: chime(659, 784, 1047),
  wrong: chime(233, 196),
};

let context: AudioContext | undefined;

// Browsers allow sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => setTimeout(unlock, 50), { capture: true });
}

function unlock(): void {
  if (preference("sound") !== "on") return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

export function play(name: keyof typeof SOUNDS): void {
  if (preference("sound") !== "on" || context?.state !== "running") return;
  for (const [frequency, startsAt, seconds, volume] of SOUNDS[name]) {
    const start = context.currentTime + startsAt;
    const tone = new OscillatorNode(context, { frequency });
    const loudness = new GainNode(context);
    loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(loudness).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function playStep(step: Step): void {
  play(step.check ? "check" : step.capture ? "capture" : "move");
}
