// The service worker, which keeps the page's own files for when there is no network.

/** @type {ServiceWorkerGlobalScope} */
const scope = /** @type {never} */ (self);
const FAMILY = `black-and-white-world ${scope.registration.scope} `;
const CACHE = `${FAMILY}{{edition}}`;
const FILES = ["index.html", "manifest.json", "icon.png"];

scope.oninstall = (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => scope.skipWaiting()));
};

scope.onactivate = (event) => {
  /** @param {string} name */
  const dropIfOld = (name) => name.startsWith(FAMILY) && name !== CACHE && caches.delete(name);
  event.waitUntil(caches.keys().then((names) => Promise.all(names.map(dropIfOld))));
};

scope.onfetch = (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = FILES.find((it) => [address, `${address}index.html`].includes(scope.registration.scope + it));
  if (file) event.respondWith(kept(file).then((response) => response ?? fetch(event.request)));
};

/** Some hosts redirect `index.html`, and a browser will not show such a response as it is. @param {string} file */
async function kept(file) {
  const response = await caches.match(file, { cacheName: CACHE });
  return response && new Response(response.body, { headers: response.headers });
}
