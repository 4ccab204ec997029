// Small tools for building the page. Text only ever goes in as text.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Child} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @param {Child} label
 * @param {() => void} pressed
 */
export function button(label, pressed, className = "") {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", pressed);
  return element;
}

/** @param {number} number Its place in faces.svg. */
export function face(number) {
  const element = make("span", "face");
  element.style.setProperty("--face", String(number));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element only if what it shows has changed, so that no button vanishes under a finger.
 * @param {Element} element
 * @param {unknown} shown
 * @param {() => Child[]} children
 */
export function redraw(element, shown, children) {
  const key = JSON.stringify(shown);
  if (drawnFrom.get(element) !== key) {
    drawnFrom.set(element, key);
    fill(element, ...children());
  }
}
