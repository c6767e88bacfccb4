import type { Incoming } from "../protocol";

/** What fills the page at one address. */
export interface View {
  readonly element: HTMLElement;
  /** A view that has this outlives a reconnection, after which it is sent its whole state again. */
  receive?(message: Incoming): void;
  disconnected?(): void;
  close?(): void;
}
