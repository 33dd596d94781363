/** A hidden tab paints nothing, so no work waits longer than this. */
const LONGEST_WAIT_MS = 200;

/** Puts off work that nobody is looking at until the next picture is on the screen. Returns how to call it off. */
export function afterPaint(work: () => void): () => void {
  let timer = setTimeout(run, document.hidden ? 0 : LONGEST_WAIT_MS);
  // A picture is still being drawn, by other threads, until the frame after its own begins.
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      timer = setTimeout(run);
    });
  });
  function cancel() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  }
  function run() {
    cancel();
    work();
  }
  return cancel;
}
