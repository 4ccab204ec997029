import { button, fill, make } from "../../../room/page/dom.js";
import { say } from "../../../room/page/words.js";

/**
 * @typedef {{guess: string, balls: number, strikes: number}} Try
 * @typedef {{digits: number, verb: string, sheets: {answer: string, tries: Try[]}[]}} Own
 */

/**
 * @param {string} text
 * @param {number} length
 */
function digitsOf(text, length, className = "") {
  return make(
    "span",
    `digits ${className}`,
    ...Array.from({ length }, (_, place) => make("b", "", text[place])),
  );
}

/**
 * @param {string} letter
 * @param {number} lit
 * @param {number} length
 */
function lamps(letter, lit, length) {
  const bulbs = Array.from({ length }, (_, place) => make("i", place < lit ? "lit" : ""));
  return make("span", `lamps lamps-${letter}`, `${lit}${letter}`, ...bulbs);
}

/** @param {Try} attempt */
function rowOf({ guess, balls, strikes }) {
  const { length } = guess;
  return make(
    "li",
    "",
    digitsOf(guess, length),
    lamps("B", balls, length),
    lamps("S", strikes, length),
  );
}

/**
 * @param {import("../../../room/page/protocol.js").Seat} seat
 * @returns {import("../../../room/page/protocol.js").BoardView<Own>}
 */
export function makeBoard({ play, seat }) {
  const sheets = make("div", "sheets");
  const entry = make("div", "entry");
  let typed = "";
  let length = 0;
  let verb = "";
  let turn = "";

  /** @param {string} text */
  function setTyped(text) {
    typed = text.slice(0, length);
    fill(entry, digitsOf(typed, length));
  }
  const erase = button(say("Erase", "지우기"), () => setTyped(typed.slice(0, -1)));
  const pitch = button("", () => play(`${verb} ${typed}`), "primary");
  const keys = Array.from("1234567890", (digit) => button(digit, () => setTyped(typed + digit)));
  const keypad = make("div", "keypad", entry, ...keys.slice(0, 9), erase, keys[9], pitch);
  const element = make("div", "ballpark", sheets, keypad);

  document.onkeydown = (event) => {
    const key =
      { Backspace: erase, Enter: pitch }[event.key] ??
      keys.find((one) => one.textContent === event.key);
    // Enter belongs to a button that was reached by Tab.
    const isTaken =
      event.key === "Enter" && document.activeElement?.matches("button:not(.keypad *)");
    if (key && element.isConnected && !isTaken) {
      event.preventDefault();
      key.click();
    }
  };

  return {
    element,
    show({ board, status, view }) {
      const own = board.sheets[board.sheets.length > 1 ? seat - 1 : 0];
      // What is typed while the other thinks is kept.
      const ownTurn = `${board.verb} ${own?.tries.length}`;
      length = board.digits;
      verb = board.verb;
      setTyped(ownTurn === turn ? typed : "");
      turn = ownTurn;
      keypad.hidden = !own || !view;
      pitch.disabled = status !== "playing";
      pitch.textContent = verb === "secret" ? say("Set", "정하기") : say("Pitch", "던지기");
      fill(
        sheets,
        ...board.sheets.map(({ answer, tries }) =>
          make(
            "ol",
            "",
            make("li", "", digitsOf(answer || "?????", length, "answer")),
            ...tries.map(rowOf),
          ),
        ),
      );
      for (const sheet of Array.from(sheets.children)) {
        sheet.scrollTop = sheet.scrollHeight;
      }
    },
  };
}
