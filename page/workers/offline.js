// Keeps the site for offline use: its listed files at once, and its others when they are first asked for.
// Python fills in RELEASE when it renders the site.

/** @type {{version: string, files: string[], languages: Record<string, string[]>}} */
const RELEASE = JSON.parse("__RELEASE__");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
const PREFIX = `blockfit:${scope.pathname}:`;
const CACHE = PREFIX + RELEASE.version;
// A page that is already open keeps loading its own release's files, so a few older ones stay.
const RELEASES_KEPT = 3;
const LANGUAGES = (worker.location.search.slice(1) || "en").split(",");
const FILES = [...RELEASE.files, ...LANGUAGES.flatMap((code) => RELEASE.languages[code] ?? [])];

async function install() {
  const responses = await Promise.all(FILES.map((file) => fetch(file, { cache: "no-cache" })));
  const page = await responses[FILES.indexOf("./")].clone().text();
  // A host caught in mid-upload must not become the offline copy.
  if (!responses.every(({ ok }) => ok) || !page.includes(RELEASE.version)) throw new Error("incomplete release");
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(FILES[index], response)));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function fetchAndKeep(event) {
  const response = await fetch(event.request);
  const copy = response.clone();
  if (response.ok) event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(scope.href)) return;
  const path = url.pathname.slice(scope.pathname.length);
  const file = path === "" || path === "index.html" ? "./" : path;
  const versioned = path.startsWith("v/");
  if (!versioned && !RELEASE.files.includes(file)) return;
  const cached = caches.match(file, { ignoreVary: true, ...(!versioned && { cacheName: CACHE }) });
  event.respondWith(cached.then((response) => response ?? fetchAndKeep(event)));
});
