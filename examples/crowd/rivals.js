// Every way of moving the crowd that `cargo xtask bench library` compares.

import { animate as anime } from "animejs";
import { gsap } from "gsap";
import { animate as motion } from "motion";
import zanimo from "zanimo";

/** As in `main.rs`. */
const REACH = 100;

/** @typedef {(dots: HTMLElement[], places: number[], ms: number) => Promise<unknown>} Mover */

/**
 * Has each node await its own moves, one after another.
 * @param {(dot: HTMLElement, x: number, ms: number) => PromiseLike<unknown>} move
 * @returns {Mover}
 */
const awaiting = (move) => (dots, places, ms) =>
  Promise.all(
    dots.map(async (dot) => {
      for (const x of places) await move(dot, x, ms);
    }),
  );

/** @type {Record<string, Mover>} */
const movers = {
  async CSS(dots, places, ms) {
    for (const dot of dots) dot.style.transition = `translate ${ms}ms ease-in-out`;
    for (const x of places) {
      for (const dot of dots) dot.style.translate = `${x}px 0`;
      await new Promise((go) => setTimeout(go, ms));
    }
  },
  promenade: () =>
    new Promise((go) => {
      new MutationObserver(go).observe(document.documentElement, { attributeFilter: ["data-crowd"] });
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code: "Space", key: " ", bubbles: true }));
    }),
  Motion: awaiting((dot, x, ms) => motion(dot, { x }, { duration: ms / 1000, ease: "easeInOut" })),
  Zanimo: awaiting((dot, x, ms) => zanimo(dot, "transform", `translateX(${x}px)`, ms, "ease-in-out")),
  GSAP: awaiting((dot, x, ms) => gsap.to(dot, { x, duration: ms / 1000, ease: "power1.inOut" })),
  "anime.js": awaiting((dot, x, ms) => anime(dot, { x, duration: ms, ease: "inOutQuad" })),
};

/**
 * Moves the crowd there and back, and says how long that took.
 * @param {string} mover
 * @param {number} moves
 * @param {number} ms
 */
async function race(mover, moves, ms) {
  const dots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".dot")]);
  const places = Array.from({ length: moves }, (_, step) => (step % 2 ? 0 : REACH));
  const began = performance.now();
  await movers[mover](dots, places, ms);
  return performance.now() - began;
}

Object.assign(window, { race });
