// The service worker: it keeps every file of one build, and leaves the API alone.
// It never calls skipWaiting, so a new version takes over only when every tab is closed, never in mid-game.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';

declare const self: { __WB_MANIFEST: Parameters<typeof precacheAndRoute>[0] };

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
clientsClaim();
