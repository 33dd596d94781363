export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * Work done a second of CPU time. `step` is called with 0, 1, 2… and returns the work that it did; the calls
 * of a warm-up are not counted.
 */
export async function measureRate(
  step: (index: number) => number | Promise<number>,
  { warmUp, seconds }: { warmUp: number; seconds: number },
): Promise<number> {
  let index = 0;
  for (const start = cpuSeconds(); cpuSeconds() - start < warmUp; ) await step(index++);
  const start = cpuSeconds();
  let work = 0;
  while (cpuSeconds() - start < seconds) work += await step(index++);
  return work / (cpuSeconds() - start);
}
