import { button, make, redraw } from "../../../room/page/dom.js";
import { say } from "../../../room/page/words.js";

/**
 * @param {import("../../../room/page/protocol.js").Seat} seat
 * @returns {import("../../../room/page/protocol.js").BoardView<{marks: string[], winning: string[]}>}
 */
export function makeBoard({ play }) {
  const places = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => `${x},${y}`));
  const cells = places.map((place) => button("", () => play(`mark ${place}`)));
  return {
    element: make("div", "noughts", make("div", "", ...cells)),
    show({ board }) {
      Array.from(board.marks.join("")).forEach((mark, index) => {
        const cell = cells[index];
        cell.dataset.cell = places[index];
        cell.classList.toggle("winning", board.winning.includes(places[index]));
        cell.setAttribute("aria-label", mark === "." ? say("empty", "빈칸") : mark);
        redraw(cell, mark, () => [mark !== "." && make("span", `piece-${mark}`)]);
      });
    },
  };
}
