import { button, fill, make, named, svg } from "../../../room/page/dom.js";
import { rove } from "../../../room/page/keys.js";
import { announceMoves, makeTeller } from "../../../room/page/news.js";
import { makePane } from "../../../room/page/pane.js";
import { say } from "../../../room/page/words.js";

/**
 * Points are "x,y", where y counts up from row 1 at the bottom.
 * @typedef {object} Own
 * @property {string[]} marks
 * @property {string[]} winning
 * @property {string[]} offers
 * @property {string[]} banned
 * @property {string} last
 * @property {string} stone The colour of the next.
 * @property {string} verb Of a move on the board, or empty if there is none.
 * @property {number} [reach] How far from the centre the next stone may be.
 */

/** @param {string} point */
function nameOf(point) {
  const [x, y] = point.split(",").map(Number);
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

/**
 * @param {Own} board
 * @param {string} chosen
 */
function drawingOf(board, chosen) {
  const top = board.marks.length - 1;
  const middle = Math.floor(board.marks.length / 2);
  /**
   * @param {string} point
   * @param {string} className
   */
  const disc = (point, className, r = 0.47) => {
    const [x, y] = point.split(",").map(Number);
    return svg("circle", { cx: x, cy: top - y, r, class: className, "data-point": point });
  };
  /** @param {string} point */
  const from = (point) => {
    const [x, y] = point.split(",").map(Number);
    return { x, y: top - y };
  };
  const lines = board.marks.map((_, at) => `M0 ${at}H${top}M${at} 0V${top}`).join("");
  const stars = [3, top - 3].flatMap((x) => [`${x},3`, `${x},${top - 3}`]);
  const stones = board.marks.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x) => (mark === "." ? [] : disc(`${x},${y}`, `stone-${mark}`))),
  );
  const crosses = board.banned
    .map(from)
    .map(({ x, y }) => `M${x - 0.25} ${y - 0.25}l.5 .5m0 -.5l-.5 .5`);
  const parts = [
    svg("path", { d: lines, class: "lines" }),
    ...[...stars, ...(top % 2 ? [] : [`${middle},${middle}`])].map((point) =>
      disc(point, "star", 0.1),
    ),
    svg("path", { d: crosses.join(""), class: "banned" }),
    ...stones,
    ...board.offers.map((point) => disc(point, "stone-B ghost")),
    ...board.winning.map((point) => disc(point, "ring")),
    ...(board.last ? [disc(board.last, "last", 0.14)] : []),
  ];
  if (board.reach !== undefined) {
    const [corner, side] = [middle - board.reach - 0.5, 2 * board.reach + 1];
    parts.push(svg("rect", { x: corner, y: corner, width: side, height: side, class: "ring" }));
  }
  if (chosen) {
    const { x, y } = from(chosen);
    parts.push(
      svg("path", { d: `M0 ${y}H${top}M${x} 0V${top}`, class: "aim" }),
      disc(chosen, `stone-${board.stone} ghost`),
    );
  }
  return parts;
}

/**
 * A tap only shows the stone, since a finger is wider than a point. A key places it at once.
 * @param {import("../../../room/page/protocol.js").Seat} seat
 * @returns {import("../../../room/page/protocol.js").BoardView<Own>}
 */
export function makeBoard({ play, seat }) {
  const element = make("div", "");
  const drawing = svg("svg", { "aria-hidden": "true" });
  const goban = make("div", "goban", drawing);
  const place = button("", () => playAt(chosen), "primary");
  /** @type {Record<string, string>} */
  const pieceNames = { B: say("Black", "흑"), W: say("White", "백") };
  const tellOffers = makeTeller();
  /**
   * From the top left, as are the marks.
   * @type {{point: string, cell: HTMLElement}[]}
   */
  let cells = [];
  let marks = "";
  let played = "";
  /** @type {Own} */
  let board;
  let chosen = "";
  let mayChoose = false;

  /** @param {string} point */
  function playAt(point) {
    played = mayChoose ? point : "";
    // Where no stone is due, the host says why.
    play(`${board.verb || "stone"} ${nameOf(point).toLowerCase()}`);
  }

  /** @param {number} at */
  function nameAt(at) {
    const { point } = cells[at];
    const content =
      pieceNames[marks[at]] ||
      (point === chosen && say("chosen", "고른 곳")) ||
      (board.offers.includes(point) && say("offered", "후보")) ||
      (board.banned.includes(point) ? say("banned", "금수") : say("empty", "빈칸"));
    return `${content}, ${nameOf(point)}`;
  }

  function draw() {
    fill(drawing, ...drawingOf(board, chosen));
    cells.forEach(({ cell }, at) => named(cell, nameAt(at)));
    place.disabled = !chosen;
    // It keeps its room, so that the board does not move.
    place.style.visibility = mayChoose ? "" : "hidden";
    place.textContent = chosen
      ? say(`Place at ${nameOf(chosen)}`, `${nameOf(chosen)}에 두기`)
      : say("Tap a point", "둘 곳을 누르세요");
  }

  /** @param {number} size */
  function build(size) {
    cells = Array.from({ length: size * size }, (_, at) => {
      const point = `${at % size},${size - 1 - Math.floor(at / size)}`;
      const cell = button("", ({ detail: taps }) => {
        if (taps === 0) {
          playAt(point);
        } else if (mayChoose && marks[at] === ".") {
          chosen = point;
          draw();
        }
      });
      cell.dataset.cell = point;
      return { point, cell };
    });
    goban.append(...cells.map(({ cell }) => cell));
    const name = say(
      "Board. Arrows move, Enter places a stone.",
      "판. 화살표로 옮기고 Enter로 돌을 둬요.",
    );
    rove(goban, name, size, Math.floor(size / 2) * (size + 1));
    const pane = makePane(goban, size, size, 0);
    drawing.setAttribute("viewBox", `-0.5 -0.5 ${size} ${size}`);
    goban.style.setProperty("--size", String(size));
    element.append(pane.element, make("div", "tools", place, pane.buttons));
  }

  return {
    element,
    pieceNames,
    show(line) {
      if (!element.firstChild) {
        build(line.board.marks.length);
      }
      // The clocks come each second, and must not take the choice away.
      const isSame =
        board &&
        String([board.marks, board.offers]) === String([line.board.marks, line.board.offers]);
      board = line.board;
      mayChoose = line.status === "playing" && board.verb !== "";
      chosen = isSame && mayChoose ? chosen : "";
      place.hidden = !seat || !line.view;
      const before = marks;
      marks = [...board.marks].reverse().join("");
      draw();
      announceMoves(before, marks, (at) => cells[at].point !== played && nameAt(at));
      played = isSame && line.status === "playing" ? played : "";
      // Whoever has to pick one could not find them by walking the board.
      const offers = mayChoose && board.verb === "stone" && board.offers.map(nameOf).join(", ");
      tellOffers(offers && say(`Offered: ${offers}`, `후보: ${offers}`));
    },
  };
}
