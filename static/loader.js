// Loads the program behind the title, with a true progress bar, and keeps an early choice for it.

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
 * Counts against the size that the build wrote into the page, since a compressing server's
 * Content-Length is of other bytes.
 * @param {string} address
 * @param {number} size
 */
async function download(address, size) {
  const response = await fetch(address);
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
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (bytes.byteLength !== size) {
    throw new Error(`${address} arrived damaged`);
  }
  return bytes;
}

async function load() {
  if (typeof WebAssembly !== "object") {
    element("trouble-exit").hidden = true;
    throw new Error("this browser has no WebAssembly");
  }
  const { href, dataset } = /** @type {HTMLLinkElement} */ (element("program"));
  const [glue, wasm] = await Promise.all([import(href), download(String(dataset.wasm), Number(dataset.bytes))]);
  await glue.default({ module_or_path: wasm });
}

page.device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
element("title").addEventListener("click", keepChoice);
load().catch((/** @type {Error} */ error) => {
  element("trouble-text").textContent = `The game could not be loaded: ${error.message}.`;
  page.scene = "error";
});
