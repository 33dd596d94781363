// Loaded into each server that is measured, to report its memory and processor time in the same way.
import { isMainThread } from 'node:worker_threads';

const SAMPLE_EVERY = 50;

if (isMainThread) {
  let peakBytes = 0;
  const sample = () => {
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  };
  setInterval(sample, SAMPLE_EVERY).unref();
  process.on('message', ({ collect }) => {
    sample();
    if (collect) globalThis.gc();
    const { user, system } = process.cpuUsage();
    process.send({ peakBytes, heapBytes: process.memoryUsage().heapUsed, cpuMicroseconds: user + system });
  });
  process.on('disconnect', () => process.exit());
  process.channel.unref();
}
