// A busy machine is sometimes late. With this a page always is, so a test that reads it too soon fails every time.

const LAG_MS = 100;

export async function addLag(page) {
  await page.context().addInitScript(delayEverything, LAG_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LAG_MS,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}

function delayEverything(lag) {
  const after = window.setTimeout.bind(window);
  window.requestAnimationFrame = (callback) => after(() => callback(performance.now()), lag);
  window.cancelAnimationFrame = clearTimeout;
  window.setTimeout = (callback, delay = 0, ...rest) => after(callback, delay + lag, ...rest);
  // React puts off its work through a port.
  for (const { prototype } of [MessagePort, Worker]) {
    const post = prototype.postMessage;
    prototype.postMessage = function (...message) {
      after(() => post.apply(this, message), lag);
    };
  }
}
