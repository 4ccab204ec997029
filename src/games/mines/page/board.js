import { button, make, named } from "../../../room/page/dom.js";
import { isShortcut, rove } from "../../../room/page/keys.js";
import { announce } from "../../../room/page/news.js";
import { makePane } from "../../../room/page/pane.js";
import { say } from "../../../room/page/words.js";

const LONG_PRESS_MS = 380;

/**
 * @param {string} sign
 * @param {number} row From 1, as is the column.
 * @param {number} column
 */
function nameOf(sign, row, column) {
  const content = {
    "?": say("closed", "안 열린 칸"),
    F: say("flag", "깃발"),
    0: say("empty", "빈칸"),
  }[sign];
  return `${content ?? sign}, ${say(`row ${row}, column ${column}`, `${row}행 ${column}열`)}`;
}

/**
 * @param {import("../../../room/page/protocol.js").Seat} seat
 * @returns {import("../../../room/page/protocol.js").BoardView<{left: number}>}
 */
export function makeBoard({ play }) {
  const element = make("div", "");
  const field = make("div", "field-of-mines");
  const left = make("b", "mines-left");
  let flagMode = false;
  let pressTimer = 0;
  /** The press that is going on has set its flag, so its click and its menu are spent. */
  let hasFlagged = false;

  const mode = button(say("Flags", "깃발 꽂기"), () => {
    flagMode = !flagMode;
    mode.setAttribute("aria-pressed", String(flagMode));
  });
  mode.setAttribute("aria-pressed", "false");

  /**
   * @param {number} x
   * @param {number} y
   */
  function makeCell(x, y) {
    const isOpen = () => /\d/.test(cell.dataset.sign ?? "");
    const flag = () => {
      if (!hasFlagged && !isOpen()) {
        hasFlagged = true;
        play(`flag ${x},${y}`);
        navigator.vibrate?.(20);
      }
    };
    const cell = button("", () => {
      if (!hasFlagged) {
        play(`${isOpen() ? "chord" : flagMode ? "flag" : "open"} ${x},${y}`);
      }
      hasFlagged = false;
    });
    cell.dataset.cell = `${x},${y}`;
    cell.addEventListener("pointerdown", (event) => {
      clearTimeout(pressTimer);
      hasFlagged = false;
      if (event.isPrimary && event.button === 0) {
        pressTimer = setTimeout(flag, LONG_PRESS_MS);
      }
    });
    cell.addEventListener("keydown", (event) => {
      hasFlagged = false;
      // By its place too, since a Korean layout has another letter there.
      const isF = event.code === "KeyF" || event.key.toLowerCase() === "f";
      if (isF && !event.repeat && !isShortcut(event)) {
        play(`flag ${x},${y}`);
      }
    });
    cell.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      flag();
    });
    return cell;
  }

  // A finger that begins to pan is cancelled by the browser.
  for (const ending of ["pointerup", "pointercancel", "pointerout"]) {
    field.addEventListener(ending, () => clearTimeout(pressTimer));
  }

  /** @param {string[]} rows */
  function build(rows) {
    field.style.setProperty("--columns", String(rows[0].length));
    field.append(...rows.flatMap((row, y) => Array.from(row, (_, x) => makeCell(x, y))));
    const name = say(
      `Minefield, ${rows.length} rows, ${rows[0].length} columns. Arrows move, Enter opens, F flags.`,
      `지뢰밭 ${rows.length}행 ${rows[0].length}열. 화살표로 옮기고 Enter로 열고 F로 깃발을 꽂아요.`,
    );
    rove(field, name, rows[0].length);
    const pane = makePane(field, rows[0].length, rows.length, 30);
    const advice = make(
      "small",
      "advice",
      say("Tap to open. Hold for a flag.", "누르면 열고, 꾹 누르면 깃발이에요."),
    );
    element.append(pane.element, advice, make("div", "tools", left, mode, pane.buttons));
  }

  return {
    element,
    show(line) {
      const rows = (line.view ?? line.last_view)?.rows ?? [""];
      if (!field.firstChild) {
        build(rows);
      }
      left.textContent = say(`${line.board.left} left`, `지뢰 ${line.board.left}개`);
      const width = rows[0].length;
      /** @type {Element[]} */
      const opened = [];
      Array.from(rows.join("")).forEach((sign, index) => {
        const cell = /** @type {HTMLElement} */ (field.children[index]);
        if (cell.dataset.sign !== sign) {
          if (cell.dataset.sign && /\d/.test(sign)) {
            opened.push(cell);
          }
          cell.dataset.sign = sign;
          cell.textContent = /[1-8]/.test(sign) ? sign : "";
          named(cell, nameOf(sign, Math.floor(index / width) + 1, (index % width) + 1));
        }
      });
      // The cell that has the focus is read anyway when its name changes.
      if (opened.length > 1) {
        announce(say(`${opened.length} cells opened`, `${opened.length}칸이 열렸어요`));
      } else if (opened[0] && opened[0] !== document.activeElement) {
        announce(opened[0].getAttribute("aria-label") ?? "");
      }
    },
  };
}
