// Settles what cannot wait for the loader: whether this browser can run the game, and whether the
// title may move. It is ES5 and no module, so that the oldest browser gets its message.

/** @param {string} condition */
function styles(condition) {
  return typeof CSS !== "undefined" && "supports" in CSS && CSS.supports(condition);
}

/** The newest of what the game needs. A browser that has these has the rest. */
function lacks() {
  // A module with one type, `(externref) -> (i32, i32)`.
  var sample = [0, 97, 115, 109, 1, 0, 0, 0, 1, 7, 1, 96, 1, 111, 2, 127, 127];
  var missing = [];
  if (typeof WebAssembly !== "object") missing.push("WebAssembly");
  else if (!WebAssembly.validate(new Uint8Array(sample))) missing.push("WebAssembly 2");
  if (!("noModule" in document.createElement("script"))) missing.push("JavaScript modules");
  if (!styles("selector(&)")) missing.push("CSS nesting");
  if (!styles("selector(:has(a))")) missing.push("CSS :has()");
  return missing;
}

function refuse() {
  var text = /** @type {HTMLElement} */ (document.getElementById("trouble-text"));
  text.textContent = [
    "This browser cannot run the game, because it lacks ",
    lacks().join(", "),
    ". The game needs Chrome or Edge 112, Firefox 121, Safari or iOS 16.5, or Samsung Internet 23, or later.",
  ].join("");
}

/** The program leaves this beside the save, which only it can read. */
function chosenMotion() {
  try {
    return localStorage.getItem("only-one.motion");
  } catch (_denied) {
    return null;
  }
}

if (lacks().length > 0) {
  document.documentElement.setAttribute("data-scene", "error");
  document.documentElement.setAttribute("data-unsupported", "");
  document.addEventListener("DOMContentLoaded", refuse);
} else {
  document.documentElement.dataset.motion =
    chosenMotion() || (matchMedia("(prefers-reduced-motion: reduce)").matches ? "less" : "full");
}
