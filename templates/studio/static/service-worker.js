// Keeps one whole build of a static site on the device, in one language. A new build waits until it is whole too.

/** @type {Record<string, string>} Each file's SHA-256, which the build fills in. */
const DIGESTS = {};
/** @type {Record<string, string[]>} The languages that need a file, unless all do. */
const NEEDED_BY = {};
const AT_ONCE = 3;
const scope = /** @type {any} */ (self);
const home = scope.registration.scope;
const opened = () => caches.open(`printkit ${home}`);

/** Builds share a cache, so a new one fetches only what changed, and a cut download goes on where it stopped.
 * @param {string} name */
const keyOf = (name) => `${home}${name}?${encodeURIComponent(DIGESTS[name] ?? "")}`;

/** @param {string} name */
async function fetchAndKeep(name) {
  // A file of any other build is refused. Pages are let off, since some hosts add to them.
  const integrity = name.endsWith(".html") ? "" : `sha256-${DIGESTS[name]}`;
  const response = await fetch(home + name, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // A copy, since a page cannot be answered with a response that was redirected.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await (await opened()).put(keyOf(name), new Response(await response.blob(), { headers }));
}

async function keepAll() {
  const kept = new Set((await (await opened()).keys()).map((request) => request.url));
  const language = (await (await caches.match(`${home}language`))?.text()) ?? "en";
  const needed = Object.keys(DIGESTS).filter((name) => NEEDED_BY[name]?.includes(language) ?? true);
  const missing = needed.filter((name) => !kept.has(keyOf(name)));
  const work = async () => {
    for (let name = missing.shift(); name; name = missing.shift()) await fetchAndKeep(name);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function takeOver() {
  const cache = await opened();
  const own = new Set(Object.keys(DIGESTS).map(keyOf));
  // What is not ours may be a still newer build's.
  if (!scope.registration.installing)
    for (const request of await cache.keys()) if (!own.has(request.url)) await cache.delete(request);
  await scope.clients.claim();
}

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  return (await (await opened()).match(keyOf(name))) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
scope.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(event.data === "keep" ? keepAll() : scope.skipWaiting());
scope.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).slice(home.length) || "index.html";
  const name = [path, `${path}.html`].find((each) => each in DIGESTS);
  if (name && event.request.url.startsWith(home)) event.respondWith(answer(event.request, name));
};
