// What a screen reader is told without asking. Nothing here shows.

import { make } from "./dom.js";
import { say } from "./words.js";

const news = /** @type {HTMLElement} */ (document.getElementById("news"));

/** @param {string} words A new element for each, so that the same words can be heard again. */
export function announce(words) {
  const line = news.appendChild(make("p", "", words));
  setTimeout(() => line.remove(), 10_000);
}

/** For words that each redraw offers. They are announced when they change, or when `key` does. */
export function makeTeller() {
  let told = "";
  return (/** @type {import("./dom.js").Words} */ words, /** @type {unknown} */ key = words) => {
    if (told !== String(key) && words) {
      announce(words);
    }
    told = String(key);
  };
}

/**
 * @param {string} before A sign for each cell, and a dot for an empty one. Empty at first.
 * @param {string} after
 * @param {(index: number) => import("./dom.js").Words} wordsFor Nothing for the guest's own move.
 */
export function announceMoves(before, after, wordsFor) {
  const changed = Array.from(before).flatMap((sign, at) => (sign === after[at] ? [] : at));
  const words = changed.some((at) => after[at] === ".")
    ? say("The move was taken back.", "수를 물렀어요.")
    : changed.map(wordsFor).filter(Boolean).join(". ");
  if (words) {
    announce(words);
  }
}
