/** A hidden tab paints nothing, so no work waits longer than this. */
const LONGEST_WAIT_MS = 200;

/** The work that waits for a frame that has not begun yet. */
let gathering: Set<() => void> | null = null;

/** Puts off work that nobody is looking at until the next picture is on the screen. Returns how to call it off. */
export function afterPaint(work: () => void): () => void {
  gathering ??= awaitPaint();
  const batch = gathering.add(work);
  return () => batch.delete(work);
}

function awaitPaint(): Set<() => void> {
  const batch = new Set<() => void>();
  const close = () => {
    if (gathering === batch) gathering = null;
  };
  function run() {
    close();
    for (const work of batch) {
      batch.delete(work);
      // One that throws must not keep the rest from running.
      queueMicrotask(work);
    }
  }
  setTimeout(run, document.hidden ? 0 : LONGEST_WAIT_MS);
  requestAnimationFrame(() => {
    close();
    // A picture is still being drawn, by other threads, until the frame after its own begins.
    requestAnimationFrame(() => setTimeout(run));
  });
  return batch;
}
