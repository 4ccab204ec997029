import { button, make, named, redraw } from "../../../room/page/dom.js";
import { rove } from "../../../room/page/keys.js";
import { announceMoves } from "../../../room/page/news.js";
import { say } from "../../../room/page/words.js";

/**
 * @param {import("../../../room/page/protocol.js").Seat} seat
 * @returns {import("../../../room/page/protocol.js").BoardView<{marks: string[], winning: string[]}>}
 */
export function makeBoard({ play, seat }) {
  const places = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => `${x},${y}`));
  const cells = places.map((place) => button("", () => play(`mark ${place}`)));
  const placeNames = say(
    "top left|top middle|top right|middle left|centre|middle right|bottom left|bottom middle|bottom right",
    "왼쪽 위|가운데 위|오른쪽 위|왼쪽 가운데|한가운데|오른쪽 가운데|왼쪽 아래|가운데 아래|오른쪽 아래",
  ).split("|");
  const grid = make("div", "", ...cells);
  rove(
    grid,
    say("Board. Arrows move, Enter marks.", "판. 화살표로 옮기고 Enter로 표시해요."),
    3,
    4,
  );
  let marks = "";
  /** @param {number} at */
  const nameAt = (at) =>
    `${marks[at] === "." ? say("empty", "빈칸") : marks[at]}, ${placeNames[at]}`;
  return {
    element: make("div", "noughts", grid),
    show({ board }) {
      const before = marks;
      marks = board.marks.join("");
      announceMoves(before, marks, (at) => marks[at] !== board.pieces?.[seat - 1] && nameAt(at));
      Array.from(marks).forEach((mark, index) => {
        const cell = cells[index];
        cell.dataset.cell = places[index];
        cell.classList.toggle("winning", board.winning.includes(places[index]));
        named(cell, nameAt(index));
        redraw(cell, mark, () => [mark !== "." && make("span", `piece-${mark}`)]);
      });
    },
  };
}
