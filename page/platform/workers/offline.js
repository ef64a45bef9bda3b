// Keeps the site for offline use: its listed files at once, and its others when they are first asked for.
// Python fills in RELEASE when it renders the site.
import { holdSharedPicture, SHARE_ACTION } from "./shared-picture.js";

/** @type {{version: string, files: string[], languages: Record<string, string[]>}} */
const RELEASE = JSON.parse("__RELEASE__");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope);
const PREFIX = `blockfit:${scope.pathname}:`;
const CACHE = PREFIX + RELEASE.version;
// A page that is already open keeps loading its own release's files, so a few older ones stay.
const RELEASES_KEPT = 3;
// English needs no catalogue, so a player can switch to it offline, and then its help must be there.
const LANGUAGES = [...new Set(["en", ...worker.location.search.slice(1).split(",")])];
const FILES = [...RELEASE.files, ...LANGUAGES.flatMap((code) => RELEASE.languages[code] ?? [])];

/** A host or a hotel's network may answer for any file with a page of its own. @param {string} path @param {Response} response */
function isGenuine(path, { ok, headers }) {
  return ok && (/(\/|\.html)$/.test(path) || !headers.get("content-type")?.includes("html"));
}

async function install() {
  const responses = await Promise.all(FILES.map((file) => fetch(file, { cache: "no-cache" })));
  const page = await responses[FILES.indexOf("./")].clone().text();
  // A host caught in mid-upload must not become the offline copy.
  if (!responses.every((response, index) => isGenuine(FILES[index], response)) || !page.includes(RELEASE.version))
    throw new Error("incomplete release");
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => cache.put(FILES[index], response)));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Fetches whatever the browser has dropped from the cache. */
async function refill() {
  const cache = await caches.open(CACHE);
  const kept = await Promise.all(FILES.map((file) => cache.match(file, { ignoreVary: true })));
  if (!kept.every(Boolean)) await install();
}

/** The host has dropped the page's release, so the page should move to the new one. @param {string} clientId @param {string} path */
async function reportOutdated(clientId, path) {
  const isNewer = !FILES.some((file) => file.startsWith(path.split("/", 2).join("/")));
  (await worker.clients.get(clientId))?.postMessage({ outdated: true, isNewer });
  if (!isNewer) await worker.registration.update();
}

/** @param {FetchEvent} event @param {string} file */
async function fetchAndKeep(event, file) {
  const response = await fetch(event.request);
  const copy = response.clone();
  // Only files that never change. The others could be a newer release's, and come back by `refill`.
  if (!file.startsWith("v/")) return response;
  if (isGenuine(file, response)) event.waitUntil(caches.open(CACHE).then((cache) => cache.put(file, copy)));
  else event.waitUntil(reportOutdated(event.clientId, file));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method === "POST" && url.href === scope.href + SHARE_ACTION)
    return event.respondWith(holdSharedPicture(request, scope));
  if (request.method !== "GET" || !url.href.startsWith(scope.href)) return;
  const path = url.pathname.slice(scope.pathname.length);
  const file = path === "" || path === "index.html" ? "./" : path;
  const versioned = path.startsWith("v/");
  if (request.mode === "navigate") {
    event.waitUntil(refill().catch(console.warn));
    // A link whose `#` was percent-encoded.
    const [link] = /%(25)*23.*/i.exec(path + url.search) ?? [];
    if (link) return event.respondWith(Response.redirect(`${scope.href}#${link}`));
  }
  if (!versioned && !RELEASE.files.includes(file)) return;
  const cached = caches.match(file, { ignoreVary: true, ...(!versioned && { cacheName: CACHE }) });
  event.respondWith(cached.then((response) => response ?? fetchAndKeep(event, file)));
});
