/** Let the coming frame show the moving piece alone, and do `work` for the next. A hidden tab has no frames. */
export function afterFrame(work: () => void): void {
  if (document.hidden) work();
  else requestAnimationFrame(() => requestAnimationFrame(work));
}
