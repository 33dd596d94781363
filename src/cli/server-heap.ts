// V8's settings for a server. They are made here because `narhall` cannot choose the flags that Node starts with.
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** The size of each half of the young generation. V8 would let it double, for little gain. */
const SEMI_SPACE_MB = 8;

const FLAGS = [
  // Left alone, V8 lets garbage grow to four times what is in use before it collects any.
  '--heap-growing-percent=25',
  // Actions that wait on the disk outlive a collection, and V8 would take all their like for long-lived.
  '--no-allocation-site-pretenuring',
  // So little survives that other threads would spend more on joining in than they saved.
  '--no-parallel-scavenge',
  // Modules load with no pause in which `limitGrowth` could act, so until then there is no growth at all.
  '--semi-space-growth-factor=1',
  // That holds back the computer's threads too, so they start at full size.
  `--min-semi-space-size=${SEMI_SPACE_MB}`,
];

/** `--max-semi-space-size` is read only as a thread starts. A quiet spell shrinks the space, which must then grow again. */
function limitGrowth(): void {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
  const megabytes = young ? (young.space_used_size + young.space_available_size) / 2 ** 20 : 0;
  setFlagsFromString(`--semi-space-growth-factor=${megabytes > SEMI_SPACE_MB / 2 ? 1 : 2}`);
}

export async function loadWithSmallHeap<T>(load: () => Promise<T>): Promise<T> {
  for (const flag of FLAGS) setFlagsFromString(flag);
  const loaded = await load();
  new PerformanceObserver(limitGrowth).observe({ type: 'gc' });
  return loaded;
}
