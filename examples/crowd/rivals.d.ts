// The little of each library that `rivals.js` uses, so that checking it needs none of them installed.

type Tween = Record<string, number | string>;

declare module "animejs" {
  export function animate(target: Element, tween: Tween): PromiseLike<unknown>;
}
declare module "gsap" {
  export const gsap: { to(target: Element, tween: Tween): PromiseLike<unknown> };
}
declare module "motion" {
  export function animate(target: Element, to: Tween, timing: Tween): PromiseLike<unknown>;
}
declare module "zanimo" {
  export default function zanimo(
    target: Element,
    property: string,
    value: string,
    ms: number,
    easing: string,
  ): PromiseLike<unknown>;
}
