// Keeps one whole build for offline play, and an older one for as long as a tab is still playing it.
// The build fills in its version, and its files with their hashes.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Record<string, string>} */
const hashes = JSON.parse("FILES");
const VERSION = "BUILD_HASH";
const PAGE = "index.html";
/** In the active build's cache only: the name of the cache of each tab that was open before it. */
const TABS = "tabs.json";
const { scope } = worker.registration;
// Other sites on this origin have caches too, and other copies of this one.
const family = `only-one ${scope} `;
const cacheName = family + VERSION;

/**
 * Fails on a file that is missing or of another build.
 * @param {string} file
 */
async function download(file) {
  // Some hosts add to a page, so it is known by the version that it names.
  const response = await fetch(file, { cache: "no-cache", integrity: file === PAGE ? "" : hashes[file] });
  const body = await response.blob();
  if (!response.ok || (file === PAGE && !(await body.text()).includes(VERSION))) {
    throw new Error(`${file} is not of this build`);
  }
  // A new response, since one that was redirected cannot answer a navigation.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

async function install() {
  const files = Object.keys(hashes);
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

async function builds() {
  return (await caches.keys()).filter((name) => name.startsWith(family));
}

/**
 * @param {string} name
 * @returns {Promise<Record<string, string> | undefined>}
 */
async function tabsIn(name) {
  return (await caches.match(TABS, { cacheName: name }))?.json();
}

/** Each open tab stays with the build that it has: the last active one, unless it was behind that. */
async function activate() {
  /** @type {Record<string, string>} */
  const behind = {};
  for (const name of await builds()) {
    const earlier = await tabsIn(name);
    if (earlier) {
      for (const { id } of await worker.clients.matchAll()) behind[id] = earlier[id] ?? name;
      await (await caches.open(name)).delete(TABS);
    }
  }
  await (await caches.open(cacheName)).put(TABS, new Response(JSON.stringify(behind)));
  await tidy();
  await worker.clients.claim();
}

/** Deletes the builds that no tab is playing. */
async function tidy() {
  const behind = await tabsIn(cacheName);
  const needed = (await worker.clients.matchAll()).map(({ id }) => behind?.[id]);
  const spare = (await builds()).filter((name) => name !== cacheName && !needed.includes(name));
  // One of them may be of a build that is on its way in.
  if (!worker.registration.installing && !worker.registration.waiting) {
    await Promise.all(spare.map((name) => caches.delete(name)));
  }
}

/**
 * @param {FetchEvent} event
 * @param {string} file
 */
async function answer({ request, clientId }, file) {
  const older = request.mode === "navigate" ? undefined : (await tabsIn(cacheName))?.[clientId];
  return (await caches.match(file, { cacheName: older ?? cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "tidy" ? tidy() : worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  const file = url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  // A tab that is behind may ask for a file that this build does not have.
  const mayBeKept = mode === "navigate" ? Object.hasOwn(hashes, file) : PAGE in hashes;
  if (method === "GET" && url.startsWith(scope) && mayBeKept) {
    event.respondWith(answer(event, file));
  }
});
