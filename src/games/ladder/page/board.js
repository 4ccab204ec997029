import { button, fill, make, svg } from "../../../room/page/dom.js";
import { say } from "../../../room/page/words.js";

/**
 * Names, results and owners are by rail. Points are "rail,depth rail,depth".
 * @typedef {object} Own
 * @property {string[]} names
 * @property {string[]} results
 * @property {number[]} owners The seat that has each rail, or 0.
 * @property {string[]} rungs
 * @property {{start: number, end: number, points: string}[]} paths
 * @property {number} depth
 */

/**
 * @param {Own} board
 * @param {Own["paths"][0] | undefined} own
 */
function ladderOf({ names, results, rungs, depth }, own) {
  const rails = names.map((_, rail) => `M${rail} 0V${depth}`).join("");
  const picture = svg(
    "svg",
    { viewBox: `-0.5 0 ${names.length} ${depth}`, preserveAspectRatio: "none" },
    svg("path", { d: rails + rungs.map((rung) => `M${rung}`).join("") }),
    ...(own ? [svg("polyline", { points: own.points })] : []),
  );
  /**
   * @param {string[]} texts
   * @param {number | undefined} marked
   */
  const labels = (texts, marked) =>
    make(
      "div",
      "",
      ...texts.map((text, rail) => make("span", rail === marked ? "name own" : "name", text)),
    );
  const sheet = make("div", "", labels(names, own?.start), picture, labels(results, own?.end));
  sheet.style.setProperty("--rails", String(names.length));
  return make("div", "paper", sheet);
}

/**
 * @param {import("../../../room/page/protocol.js").Seat} seat
 * @returns {import("../../../room/page/protocol.js").BoardView<Own>}
 */
export function makeBoard({ play, seat }) {
  const element = make("div", "");
  const prompt = make("h2", "ladder-prompt");
  const rails = make("div", "rails");
  let isRevealed = false;

  /** @param {Own} board */
  function reveal(board) {
    const own = board.paths.find((path) => board.owners[path.start] === seat);
    const paper = ladderOf(board, own);
    fill(element, paper, own && make("h2", "own-result", board.results[own.end]));
    // It follows the path from its start to its end.
    const centre = (rail = 0) =>
      ((rail + 0.5) / board.names.length) * paper.scrollWidth - paper.clientWidth / 2;
    requestAnimationFrame(() => paper.scrollTo({ left: centre(own?.start) }));
    setTimeout(() => paper.scrollTo({ left: centre(own?.end), behavior: "smooth" }), 1500);
  }

  return {
    element,
    show({ board, status, last_view }) {
      if (last_view) {
        if (!isRevealed) {
          reveal(board);
        }
        isRevealed = true;
        return;
      }
      if (!rails.firstChild) {
        fill(
          rails,
          ...board.names.map((_, rail) => button("", () => play(`trace ${rail}`), "name")),
        );
        fill(element, prompt, rails);
      }
      prompt.textContent =
        status === "playing"
          ? say("Pick a rail", "자리를 하나 고르세요")
          : say("The others are picking…", "친구들이 고르고 있어요…");
      rails.querySelectorAll("button").forEach((choice, rail) => {
        const isOwn = seat > 0 && board.owners[rail] === seat;
        choice.textContent = board.names[rail];
        choice.disabled = !isOwn && (status !== "playing" || board.owners[rail] > 0);
        choice.classList.toggle("primary", isOwn);
      });
    },
  };
}
