// The keyboard's focus: how it moves in a board, and where it goes when its place is gone.

import { fill, named } from "./dom.js";

// The page moves the focus for screen readers too, and a finger has no use for its ring.
const { classList } = document.documentElement;
classList.toggle("pointing", matchMedia("(pointer: coarse)").matches);
addEventListener("pointerdown", () => classList.add("pointing"));
addEventListener("keydown", ({ key, target }) => {
  // A phone's own keyboard types in fields.
  if (key === "Tab" || !(target instanceof HTMLInputElement)) {
    classList.remove("pointing");
  }
});

/** @param {KeyboardEvent} event */
export function isShortcut(event) {
  return event.ctrlKey || event.altKey || event.metaKey;
}

/**
 * Makes the buttons in an element one tab stop, in which the arrows, Home and End move.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {number} [columns] Without them the buttons are a list, however they wrap.
 * @param {number} first
 */
export function rove(element, name, columns, first = 0) {
  const cells = Array.from(element.querySelectorAll("button"));
  const width = columns ?? cells.length;
  let at = first;
  // Either role makes a screen reader pass the arrows on. A grid would say each place twice.
  named(element, name, columns ? "application" : "toolbar");
  cells.forEach((cell, index) => {
    cell.tabIndex = index === at ? 0 : -1;
    cell.addEventListener("focus", () => {
      cells[at].tabIndex = -1;
      cell.tabIndex = 0;
      at = index;
    });
  });
  element.addEventListener("keydown", (event) => {
    const start = at - (at % width);
    const next = {
      ArrowLeft: Math.max(at - 1, start),
      ArrowRight: Math.min(at + 1, start + width - 1),
      ArrowUp: at - (columns ?? 1),
      ArrowDown: at + (columns ?? 1),
      Home: start,
      End: start + width - 1,
    }[event.key];
    if (next !== undefined && !isShortcut(event)) {
      event.preventDefault();
      cells[next]?.focus({ preventScroll: true });
      cells[at].scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  });
}

/** @param {Element | null} element */
function isUsable(element) {
  return element?.isConnected && !element.matches(":disabled, [hidden], [hidden] *");
}

/**
 * Shows a screen. If it is new or the focus has lost its place, that goes to its board or heading.
 * @param {HTMLElement} screen
 * @param {HTMLElement} shown
 * @param {Element | null} focused What had the focus before the screen was drawn.
 */
export function present(screen, shown, focused = null) {
  if (screen.firstChild !== shown) {
    fill(screen, shown);
  } else if (isUsable(focused)) {
    return;
  }
  const cell = shown.querySelector('.stage button[tabindex="0"]');
  const home = /** @type {HTMLElement} */ (isUsable(cell) ? cell : shown.querySelector("h1, h2"));
  home.tabIndex = home === cell ? 0 : -1;
  home.focus({ preventScroll: true });
}
