// Small tools for building the page. Text only ever goes in as text.

/** @typedef {string | false | undefined} Words */
/** @typedef {Node | Words} Child */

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
 * @param {(event: MouseEvent) => void} pressed
 */
export function button(label, pressed, className = "") {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", pressed);
  return element;
}

/**
 * Says what a screen reader calls an element. With the role "img" it hears nothing of the content.
 * @template {Element} Named
 * @param {Named} element
 * @param {string} name
 */
export function named(element, name, role = "") {
  // Some screen readers say a name again whenever it is set.
  if (element.getAttribute("aria-label") !== name) {
    element.setAttribute("aria-label", name);
  }
  if (role) {
    element.setAttribute("role", role);
  }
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
 * A child that has the focus keeps it, if it is still wanted.
 * @param {Element} element
 * @param {unknown} shown
 * @param {() => Child[]} children
 */
export function redraw(element, shown, children) {
  const key = JSON.stringify(shown);
  if (drawnFrom.get(element) !== key) {
    drawnFrom.set(element, key);
    const focused = /** @type {HTMLElement | null} */ (element.querySelector(":scope > :focus"));
    const kept = (/** @type {Child} */ child) =>
      child instanceof Node && focused?.isEqualNode(child) ? focused : child;
    fill(element, ...children().map(kept));
    focused?.focus({ preventScroll: true });
  }
}
