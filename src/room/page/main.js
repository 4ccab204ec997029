// The guests' page. It has no rules: it draws what the host sends, and sends what is tapped.

import { button, fill, make } from "./dom.js";
import { makeGame } from "./game.js";
import { showJoin } from "./join.js";
import { present } from "./keys.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { announce, makeTeller } from "./news.js";
import { makePeople, playersOf } from "./people.js";
import { say } from "./words.js";

/**
 * @typedef {import("./protocol.js").Line} Line
 * @typedef {import("./protocol.js").Message} Message
 * @typedef {import("./protocol.js").Room} Room
 * @typedef {(seat: import("./protocol.js").Seat) => import("./protocol.js").BoardView} MakeBoard
 */

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
/** @type {Map<string, MakeBoard | undefined>} */
const boards = new Map();
let failedImports = 0;

/**
 * Undefined until it has been fetched.
 * @param {string} game
 */
function boardOf(game) {
  if (!boards.has(game)) {
    boards.set(game, undefined);
    // A browser remembers an import that failed, so the next try has another address.
    import(`../../games/${encodeURIComponent(game)}/page/board.js?${failedImports}`).then(
      (module) => boards.set(game, module.makeBoard),
      () => {
        ++failedImports;
        boards.delete(game);
      },
    );
  }
  return boards.get(game);
}

function askToJoin(problem = "", token = location.hash.slice(1)) {
  remember("seat", "");
  fill(trouble, problem);
  showJoin(screen, token, (hello) => new Visit(hello));
}

/**
 * @param {string | undefined} words
 * @param {HTMLElement} [way] A button that leads on.
 */
function showParting(words, way) {
  const heading = make("h2", "", words);
  heading.setAttribute("aria-level", "1");
  present(screen, make("section", "hero", heading, way));
}

/** One stay in the room, from knocking to leaving. */
export class Visit {
  /** @param {object} hello */
  constructor(hello) {
    this.hello = hello;
    this.id = -1;
    /** @type {Room | undefined} */
    this.room = undefined;
    /** @type {Line | undefined} */
    this.line = undefined;
    // When each of those came.
    this.roomAt = 0;
    this.lineAt = 0;
    this.sentAt = 0;
    this.refusal = "";
    this.isCut = false;
    this.people = makePeople(this);
    /** @type {{round: number, screen: ReturnType<typeof makeGame>} | undefined} */
    this.game = undefined;
    this.tellRematch = makeTeller();
    this.link = new Link(
      hello,
      (message) => this.hear(message),
      (isCut) => this.noteCut(isCut),
    );
    // For the seconds that count down.
    this.timer = setInterval(() => this.draw(), 200);
  }

  /** @param {boolean} isCut */
  noteCut(isCut) {
    if (!isCut) {
      fill(trouble);
      if (this.isCut && this.link.socket) {
        announce(say("Connected again.", "다시 이어졌어요."));
      }
    } else if (!this.isCut) {
      // Only once, or a screen reader would say it at each try.
      const words = say(
        "Reconnecting… Your seat is kept. Check your Wi-Fi.",
        "다시 잇는 중이에요. 자리는 그대로 있어요. 와이파이를 확인하세요.",
      );
      fill(trouble, words);
    }
    this.isCut = isCut;
  }

  /** @param {object} message */
  send(message) {
    this.link.send(message);
  }

  /** @param {string} move */
  play(move) {
    if (this.line?.status === "playing") {
      this.refusal = "";
      this.sentAt = Date.now();
      this.link.play(move, this.room?.format === "race");
    } else {
      announce(say("You cannot move just now.", "지금은 할 수 없어요."));
    }
  }

  isSending() {
    return this.link.unconfirmed.length > 0 && Date.now() - this.sentAt > 600;
  }

  leave() {
    this.send({ leave: true });
    this.link.end();
    this.part({ gone: "left" });
  }

  /** @param {Message} message */
  hear(message) {
    if (message.gone) {
      this.part(message);
      return;
    }
    if (message.seat) {
      this.id = message.id ?? -1;
    } else if (message.room) {
      this.room = message.room;
      this.roomAt = Date.now();
    } else if (message.status) {
      this.line = /** @type {Line} */ (message);
      this.lineAt = Date.now();
      this.refusal = "";
    } else if (message.error) {
      this.refusal = message.error;
      announce(message.error);
    }
    this.draw();
  }

  /** @param {Message} message */
  part({ gone, error, why }) {
    clearInterval(this.timer);
    if (gone === "replaced") {
      const again = button(say("Play here", "여기서 하기"), () => location.reload(), "primary");
      showParting(error, again);
    } else if (gone === "closed") {
      // The last result stays on show.
      remember("seat", "");
      fill(trouble, why);
      screen.classList.add("closed");
      if (this.room?.phase !== "ended" && !this.room?.heading) {
        showParting(say("Thanks for playing!", "함께해서 즐거웠어요!"));
      }
    } else {
      // A seat from another day is no news.
      const isNews = gone !== "left" && (this.id >= 0 || !("rejoin" in this.hello));
      askToJoin(isNews ? error : "", gone === "removed" || gone === "old-link" ? "" : undefined);
    }
  }

  draw() {
    const { room, line } = this;
    if (!room) {
      return;
    }
    const makeBoard = boardOf(room.game);
    // A racer who has finished has the solution on their board, and neighbours.
    const isCurrent = line && line.round === room.round;
    const isDone = isCurrent && line.last_view && (room.format === "race" || line.cut_short);
    const me = room.people.find((person) => person.id === this.id);
    const seat = me?.seat ?? 0;
    const focused = document.activeElement;
    let shown = this.people.element;
    if (makeBoard && isCurrent && room.phase !== "lobby" && !isDone) {
      if (this.game?.round !== line.round) {
        const names = playersOf(room).map((person) => person.name);
        const board = makeBoard({ play: (move) => this.play(move), seat, names });
        this.game = { round: line.round, screen: makeGame(this, room, board) };
      }
      shown = this.game.screen.element;
      this.game.screen.show(room, line);
    } else {
      const awaitsBoard =
        room.phase === "playing" && !isDone && (seat > 0 || room.format !== "race");
      const awaitsPlace = isDone && line.status === "won" && !me?.finished;
      this.people.show(room, Boolean(awaitsBoard || awaitsPlace));
    }
    present(screen, shown, focused);
    const asker = room.people.find((person) => person.wants_rematch && person.id !== this.id);
    this.tellRematch(
      asker && seat > 0 && say(`${asker.name} wants a rematch.`, `${asker.name}: 한 판 더 할래요?`),
    );
  }
}

// Scanning a new code for the same address only changes what follows the #.
window.addEventListener("hashchange", () => location.reload());
if (recall("seat")) {
  new Visit({ rejoin: recall("seat") });
} else {
  askToJoin();
}
