import { button, fill, make, named, redraw } from "../../../room/page/dom.js";
import { isShortcut, rove } from "../../../room/page/keys.js";
import { announce } from "../../../room/page/news.js";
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

/** @param {string} digits With spaces, or they would be read as one number. */
function spelt(digits) {
  return Array.from(digits).join(" ");
}

/** @param {Try} attempt */
function wordsFor({ guess, balls, strikes }) {
  const english = `${balls} ball${balls === 1 ? "" : "s"}, ${strikes} strike${strikes === 1 ? "" : "s"}`;
  return `${spelt(guess)}: ${say(english, `${balls}볼 ${strikes}스트라이크`)}`;
}

/**
 * @param {string} words What a screen reader gets instead of the parts.
 * @param {...Element} parts
 */
function rowOf(words, ...parts) {
  parts.forEach((part) => part.setAttribute("aria-hidden", "true"));
  return make("li", "", ...parts, make("span", "unseen", words));
}

/**
 * @param {Own["sheets"][0]} sheet
 * @param {number} length
 */
function rowsOf({ answer, tries }, length) {
  const secret = answer ? spelt(answer) : say("hidden", "비밀");
  return [
    rowOf(
      say(`Secret: ${secret}`, `정답: ${secret}`),
      digitsOf(answer || "?????", length, "answer"),
    ),
    ...tries.map((one) =>
      rowOf(
        wordsFor(one),
        digitsOf(one.guess, length),
        lamps("B", one.balls, length),
        lamps("S", one.strikes, length),
      ),
    ),
  ];
}

/**
 * @param {import("../../../room/page/protocol.js").Seat} seat
 * @returns {import("../../../room/page/protocol.js").BoardView<Own>}
 */
export function makeBoard({ play, seat, names }) {
  const sheets = make("div", "sheets");
  const entry = make("div", "entry");
  let typed = "";
  let length = 0;
  let verb = "";
  let turn = "";
  /** @type {Own["sheets"] | undefined} */
  let before;

  /** @param {string} text */
  function setTyped(text) {
    typed = text.slice(0, length);
    fill(entry, digitsOf(typed, length));
    named(pitch, `${pitch.textContent} ${spelt(typed)}`.trim());
  }
  const erase = button(say("Erase", "지우기"), () => setTyped(typed.slice(0, -1)));
  const pitch = button("", () => play(`${verb} ${typed}`), "primary");
  const keys = Array.from("1234567890", (digit) => button(digit, () => setTyped(typed + digit)));
  const keypad = make("div", "keypad", entry, ...keys.slice(0, 9), erase, keys[9], pitch);
  const element = make("div", "ballpark", sheets, keypad);
  entry.setAttribute("aria-hidden", "true");
  rove(
    keypad,
    say("Keypad. Type the digits, then Enter.", "숫자판. 숫자를 입력하고 Enter를 눌러요."),
    3,
    11,
  );

  document.onkeydown = (event) => {
    const key =
      { Backspace: erase, Enter: pitch }[event.key] ??
      keys.find((one) => one.textContent === event.key);
    // Enter belongs to the button that has the focus, unless that is a digit with no room left.
    const focused = document.activeElement;
    const isSpent = typed.length === length && keys.some((one) => one === focused);
    const isTaken = event.key === "Enter" && focused?.matches("button") && !isSpent;
    if (key && element.isConnected && !keypad.hidden && !isTaken && !isShortcut(event)) {
      event.preventDefault();
      key.click();
      // Whoever types means Enter to pitch.
      pitch.focus({ preventScroll: true });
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
      keypad.hidden = !own || !view;
      // It can still have the focus, which a disabled button would lose.
      pitch.setAttribute("aria-disabled", String(status !== "playing"));
      pitch.textContent = verb === "secret" ? say("Set", "정하기") : say("Pitch", "던지기");
      setTyped(ownTurn === turn ? typed : "");
      turn = ownTurn;
      board.sheets.forEach((sheet, side) => {
        const name =
          sheet === own
            ? say("Your tries", "내 기록")
            : say(`${names[side]}'s tries`, `${names[side]}의 기록`);
        // A tab stop, so that the keyboard can scroll it.
        const list =
          sheets.children[side] ??
          sheets.appendChild(Object.assign(named(make("ol", ""), name), { tabIndex: 0 }));
        redraw(list, sheet, () => rowsOf(sheet, length));
        // Before it is on the screen it has nothing to scroll.
        requestAnimationFrame(() => (list.scrollTop = list.scrollHeight));
        for (const one of sheet.tries.slice(before?.[side].tries.length ?? Infinity)) {
          announce(sheet === own ? wordsFor(one) : `${names[side]}, ${wordsFor(one)}`);
        }
      });
      before = board.sheets;
    },
  };
}
