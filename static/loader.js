// Loads the program behind the title, with a true progress bar, and keeps an early choice for it.
// Then installs the service worker, and moves to a newer build whenever the title is showing.

const page = document.documentElement.dataset;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {MouseEvent} event */
function keepChoice(event) {
  const button = /** @type {Element} */ (event.target).closest("[data-action]");
  if (page.scene === "loading" && button instanceof HTMLElement) {
    page.choice = button.dataset.action;
  }
}

/**
 * Holds the browser's offer to install until the program sets `data-install` to "wanted".
 * @param {Event} offer
 */
function keepInstallOffer(offer) {
  offer.preventDefault();
  page.install = "offered";
  const watcher = new MutationObserver(() => {
    if (page.install !== "wanted") return;
    watcher.disconnect();
    delete page.install;
    /** @type {Event & { prompt(): void }} */ (offer).prompt();
  });
  watcher.observe(document.documentElement, { attributeFilter: ["data-install"] });
}

/**
 * Counts against the size that the build wrote into the page, since a compressing server's
 * Content-Length is of other bytes.
 * @param {string} address
 * @param {number} size
 * @param {string} integrity
 */
async function download(address, size, integrity) {
  const response = await fetch(address).catch(() => {
    throw new Error(`the connection failed for ${address}`);
  });
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status} for ${address}`);
  }
  const bar = /** @type {HTMLProgressElement} */ (element("loading"));
  let arrived = 0;
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, output) {
      arrived += chunk.length;
      bar.value = arrived / size;
      output.enqueue(chunk);
    },
  });
  // Asking the first fetch to check the hash would hold back every chunk until the last.
  const whole = await new Response(response.body.pipeThrough(counter)).blob().catch(() => {
    throw new Error(`the connection broke during ${address}`);
  });
  const copy = URL.createObjectURL(whole);
  try {
    return await (await fetch(copy, { integrity })).arrayBuffer();
  } catch {
    throw new Error(`${address} arrived damaged`);
  } finally {
    URL.revokeObjectURL(copy);
  }
}

/** @param {Promise<void>} loaded */
async function keepUpToDate(loaded) {
  const { serviceWorker } = navigator;
  let controller = serviceWorker.controller;
  let isBehind = false;
  // Another tab can move on at any time, even while this one loads.
  serviceWorker.addEventListener("controllerchange", () => {
    isBehind = controller !== null;
    controller = serviceWorker.controller;
    if (isBehind && page.scene === "intro") location.reload();
    else if (isBehind) element("update").textContent = "A new version is ready. It starts at the title.";
  });
  await loaded;
  const registration = await serviceWorker.register("sw.js");
  const apply = () => page.scene === "intro" && registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", apply);
  const look = () => {
    if (page.scene !== "intro") return;
    if (isBehind) return location.reload();
    controller?.postMessage("tidy");
    apply();
    // Offline, a look for an update fails, and that is no fault.
    registration.update().then(apply, apply);
  };
  registration.addEventListener("updatefound", watch);
  new MutationObserver(look).observe(document.documentElement, { attributeFilter: ["data-scene"] });
  watch();
  look();
}

async function load() {
  if (location.protocol === "file:") {
    element("trouble-exit").hidden = true;
    throw new Error(
      "browsers do not run it from a file. In its folder, run “python3 -m http.server” and open the address that it prints",
    );
  }
  const { href, dataset } = /** @type {HTMLLinkElement} */ (element("program"));
  const bytes = download(String(dataset.wasm), Number(dataset.bytes), String(dataset.hash));
  const [glue, wasm] = await Promise.all([import(href), bytes]);
  await glue.default({ module_or_path: wasm });
}

/** @param {Error} error */
function explain(error) {
  element("trouble-text").textContent = `The game could not be loaded: ${error.message}.`;
  // Following the link would drop what comes after the "#", and a replay is there.
  element("trouble-exit").addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
  page.scene = "error";
}

if (!("unsupported" in page)) {
  page.device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  // A replay's link differs from the page's own only after the "#", which alone loads nothing.
  addEventListener("hashchange", (event) => event.newURL === location.href && location.reload());
  addEventListener("beforeinstallprompt", keepInstallOffer);
  element("title").addEventListener("click", keepChoice);
  const loaded = load();
  loaded.catch(explain);
  // Plain HTTP, private windows and some frames have no service workers. The game plays without.
  keepUpToDate(loaded).catch(() => {});
}
