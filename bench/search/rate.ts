import { processorSeconds } from '../measure.ts';

/**
 * Work done a second of CPU time. `step` is called with 0, 1, 2… and returns the work that it did; the calls
 * of a warm-up are not counted.
 */
export async function measureRate(
  step: (index: number) => number | Promise<number>,
  { warmUp, seconds }: { warmUp: number; seconds: number },
): Promise<number> {
  let index = 0;
  for (const start = processorSeconds(); processorSeconds() - start < warmUp; ) await step(index++);
  const start = processorSeconds();
  let work = 0;
  while (processorSeconds() - start < seconds) work += await step(index++);
  return work / (processorSeconds() - start);
}
