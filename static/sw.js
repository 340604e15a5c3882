// Keeps one whole build for offline play. The build fills in its files and their hashes.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Record<string, string>} */
const hashes = JSON.parse("FILES");
const PAGE = "index.html";
const { scope } = worker.registration;
// Other sites on this origin have caches too, and other copies of this one.
const family = `only-one ${scope} `;
const cacheName = `${family}BUILD_HASH`;

/**
 * Fails on a file that is missing or of another build.
 * @param {string} file
 */
async function download(file) {
  // Some hosts add to a page, so it is known by the program that it names.
  const response = await fetch(file, { cache: "no-cache", integrity: file === PAGE ? "" : hashes[file] });
  const body = await response.blob();
  const program = Object.keys(hashes).find((name) => name.endsWith(".wasm")) ?? "";
  if (!response.ok || (file === PAGE && !(await body.text()).includes(hashes[program]))) {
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

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** A page between runs asks for this. Another tab may be in a run, and needs the old files. */
async function takeOver() {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).filter(isOurs).length <= 1) {
    await worker.skipWaiting();
  }
}

/** @param {{ url: string }} located */
function fileOf({ url }) {
  return url.startsWith(scope) ? url.slice(scope.length).split(/[?#]/)[0] || PAGE : "";
}

/** @param {Client} client */
function isOurs(client) {
  return fileOf(client) === PAGE;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const file = fileOf(event.request);
  if (Object.hasOwn(hashes, file)) {
    event.respondWith(caches.match(file, { cacheName }).then((kept) => kept ?? fetch(event.request)));
  }
});
