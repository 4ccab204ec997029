import { button, fill, make, named, redraw, svg } from "../../../room/page/dom.js";
import { rove } from "../../../room/page/keys.js";
import { announce, makeTeller } from "../../../room/page/news.js";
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
function ladderOf({ names, results, rungs, paths, depth }, own) {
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
  const ends = paths.map(({ start, end }) => `${names[start]}: ${results[end]}`);
  const paper = named(make("div", "paper", sheet), ends.join(", "), "img");
  // So that the keyboard can scroll it.
  paper.tabIndex = 0;
  return paper;
}

/**
 * @param {import("../../../room/page/protocol.js").Seat} seat
 * @returns {import("../../../room/page/protocol.js").BoardView<Own>}
 */
export function makeBoard({ play, seat }) {
  const element = make("div", "");
  const prompt = make("h2", "ladder-prompt");
  const rails = make("div", "rails");
  const tellPrompt = makeTeller();
  let isRevealed = false;

  /** @param {number} rail */
  function makeRail(rail) {
    const pick = () =>
      choice.getAttribute("aria-disabled") === "true"
        ? announce(say("You cannot pick that rail.", "그 자리는 고를 수 없어요."))
        : play(`trace ${rail}`);
    const choice = button("", pick, "name");
    return choice;
  }

  /** @param {Own} board */
  function reveal(board) {
    const own = board.paths.find((path) => board.owners[path.start] === seat);
    const paper = ladderOf(board, own);
    fill(element, paper, own && make("h2", "own-result", board.results[own.end]));
    const result = own && board.results[own.end];
    announce(
      result
        ? say(`Your result: ${result}`, `내 결과: ${result}`)
        : say("The game is over", "게임이 끝났어요"),
    );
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
        fill(rails, ...board.names.map((_, rail) => makeRail(rail)));
        rove(rails, say("Rails", "자리"));
        fill(element, prompt, rails);
      }
      const words =
        status === "playing"
          ? say("Pick a rail", "자리를 하나 고르세요")
          : say("The others are picking…", "친구들이 고르고 있어요…");
      redraw(prompt, words, () => [words]);
      tellPrompt(words);
      rails.querySelectorAll("button").forEach((choice, rail) => {
        const isOwn = seat > 0 && board.owners[rail] === seat;
        choice.textContent = board.names[rail];
        const owner = board.owners[rail] > 0 && board.names[rail];
        named(
          choice,
          `${owner || say("free", "비어 있음")}, ${say(`rail ${rail + 1}`, `자리 ${rail + 1}`)}`,
        );
        // It can still have the focus, which a disabled button would lose.
        choice.setAttribute(
          "aria-disabled",
          String(!isOwn && (status !== "playing" || owner !== false)),
        );
        choice.classList.toggle("primary", isOwn);
      });
    },
  };
}
