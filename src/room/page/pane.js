// A window onto a board of square cells. One finger pans, as the browser has it, and two zoom.

import { button, make, named } from "./dom.js";
import { say } from "./words.js";

const LARGEST_CELL = 64;

/**
 * The content sizes itself by the CSS variable --cell.
 * @param {Element} content
 * @param {number} columns
 * @param {number} rows
 * @param {number} smallestAtFirst In pixels. A board whose cells would be smaller begins zoomed in.
 */
export function makePane(content, columns, rows, smallestAtFirst) {
  const element = make("div", "pane", content);
  let fitting = 0;
  let cell = 0;

  /** Keeps what is at a point of the pane under that point. */
  function zoomTo(
    /** @type {number} */ wanted,
    x = element.clientWidth / 2,
    y = element.clientHeight / 2,
  ) {
    const before = cell;
    cell = Math.min(Math.max(wanted, fitting), LARGEST_CELL);
    const { scrollLeft, scrollTop } = element;
    element.style.setProperty("--cell", `${Math.floor(cell)}px`);
    if (before > 0) {
      element.scrollTo(
        ((scrollLeft + x) * cell) / before - x,
        ((scrollTop + y) * cell) / before - y,
      );
    }
  }

  const smaller = button("−", () => zoomTo(cell / 1.3), "square");
  const larger = button("+", () => zoomTo(cell * 1.3), "square");
  named(smaller, say("Zoom out", "축소"));
  named(larger, say("Zoom in", "확대"));
  const buttons = make("span", "zoom", smaller, larger);

  new ResizeObserver(() => {
    const wasZoomed = cell > fitting;
    fitting = Math.min(element.offsetWidth / columns, element.offsetHeight / rows);
    buttons.hidden = fitting >= 34;
    zoomTo(wasZoomed ? cell : Math.max(fitting, cell ? 0 : smallestAtFirst));
  }).observe(element);

  let spread = 0;
  /** @param {TouchEvent} event */
  function pinch(event) {
    const [one, other] = Array.from(event.touches);
    const now = other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
    if (now && spread) {
      event.preventDefault();
      const { left, top } = element.getBoundingClientRect();
      zoomTo(
        (cell * now) / spread,
        (one.clientX + other.clientX) / 2 - left,
        (one.clientY + other.clientY) / 2 - top,
      );
    }
    spread = now;
  }
  element.addEventListener("touchstart", () => (spread = 0), { passive: true });
  element.addEventListener("touchmove", pinch, { passive: false });
  return { element, buttons };
}
