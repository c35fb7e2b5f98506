// Serves one whole version of the site, online or off.
declare const self: ServiceWorkerGlobalScope;
/** The build puts this at the top: each file with its hash. */
declare const RELEASE: { version: string; files: Record<string, string> };

const { scope } = self.registration;
const OURS = `gurps-tutor ${scope} `;
const CACHE = OURS + RELEASE.version;

async function fetchAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(RELEASE.files).map(async ([name, integrity]) => {
      // A name with a hash in it can't be stale, and the page has just downloaded those.
      const hashed = name.includes("/");
      const kept = hashed && (await caches.match(scope + name));
      const response =
        kept || (await fetch(scope + name, { integrity, cache: hashed ? "default" : "reload" }));
      // Some hosts redirect index.html, and a page can't be served from a redirect.
      await cache.put(
        scope + name,
        response.redirected ? new Response(response.body, response) : response,
      );
    }),
  );
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page asks when it is between activities. Another tab may be in the middle of one. */
async function stopWaitingIfAlone() {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

async function served(request: Request): Promise<Response> {
  const [address = ""] = request.url.split(/[?#]/);
  const name = address === scope ? `${scope}index.html` : address;
  return (await caches.match(name, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(fetchAll());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(takeOver());
});
self.addEventListener("message", (event) => {
  event.waitUntil(stopWaitingIfAlone());
});
self.addEventListener("fetch", (event) => {
  event.respondWith(served(event.request));
});

export {};
