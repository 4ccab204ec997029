// The guests' page. It has no rules: it draws what the host sends, and sends what is tapped.

import { button, fill, make } from "./dom.js";
import { makeGame } from "./game.js";
import { showJoin } from "./join.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { makePeople } from "./people.js";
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
    const cut = say(
      "Reconnecting… Your seat is kept. Check your Wi-Fi.",
      "다시 잇는 중이에요. 자리는 그대로 있어요. 와이파이를 확인하세요.",
    );
    this.link = new Link(
      hello,
      (message) => this.hear(message),
      (isCut) => fill(trouble, (this.isCut = isCut) && cut),
    );
    // For the seconds that count down.
    this.timer = setInterval(() => this.draw(), 200);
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
    }
    this.draw();
  }

  /** @param {Message} message */
  part({ gone, error, why }) {
    clearInterval(this.timer);
    if (gone === "replaced") {
      const again = button(say("Play here", "여기서 하기"), () => location.reload(), "primary");
      fill(screen, make("section", "hero", make("h2", "", error), again));
    } else if (gone === "closed") {
      // The last result stays on show.
      remember("seat", "");
      fill(trouble, why);
      screen.classList.add("closed");
      if (this.room?.phase !== "ended" && !this.room?.heading) {
        fill(
          screen,
          make(
            "section",
            "hero",
            make("h2", "", say("Thanks for playing!", "함께해서 즐거웠어요!")),
          ),
        );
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
    const isDone = line?.last_view && (room.format === "race" || line.cut_short);
    let shown = this.people.element;
    if (makeBoard && line && line.round === room.round && room.phase !== "lobby" && !isDone) {
      if (this.game?.round !== line.round) {
        const seat = room.people.find((person) => person.id === this.id)?.seat ?? 0;
        const board = makeBoard({ play: (move) => this.play(move), seat });
        this.game = { round: line.round, screen: makeGame(this, room, board) };
      }
      shown = this.game.screen.element;
      this.game.screen.show(room, line);
    } else {
      this.people.show(room);
    }
    if (screen.firstChild !== shown) {
      fill(screen, shown);
    }
  }
}

// Scanning a new code for the same address only changes what follows the #.
window.addEventListener("hashchange", () => location.reload());
if (recall("seat")) {
  new Visit({ rejoin: recall("seat") });
} else {
  askToJoin();
}
