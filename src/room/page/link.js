// The connection to the host. It takes its seat back after each cut, and sends again the moves that
// were not confirmed.

import { remember } from "./memory.js";
import { language, say } from "./words.js";

/** @typedef {import("./protocol.js").Message} Message */

const PING_MS = 2500;

export class Link {
  /**
   * @param {object} hello
   * @param {(message: Message) => void} heard
   * @param {(isCut: boolean) => void} changed
   */
  constructor(hello, heard, changed) {
    this.hello = hello;
    this.heard = heard;
    this.changed = changed;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    /** @type {{move: string, n: number, round: number}[]} */
    this.unconfirmed = [];
    this.round = 0;
    this.nextMove = 0;
    this.silentPings = 0;
    this.failures = 0;
    this.hasSeat = "rejoin" in hello;
    this.ended = new AbortController();
    this.timer = setInterval(() => this.ping(), PING_MS);
    // A phone that wakes may hold a socket that is dead, and only asking finds that out.
    const { signal } = this.ended;
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(), {
      signal,
    });
    window.addEventListener("online", () => this.probe(), { signal });
    this.connect();
  }

  connect() {
    const url = new URL("ws", location.href);
    url.protocol = location.protocol.replace("http", "ws");
    this.socket?.close();
    this.silentPings = 0;
    const socket = (this.socket = new WebSocket(url));
    socket.onopen = () => {
      this.send({ ...this.hello, version: 1, lang: language, wants: "board" });
      this.unconfirmed.forEach((move) => this.send(move));
    };
    socket.onmessage = (event) => socket === this.socket && this.take(JSON.parse(event.data));
    socket.onclose = () => {
      if (socket === this.socket) {
        this.lose();
        setTimeout(() => socket === this.socket && this.connect(), 500);
      }
    };
  }

  lose() {
    if (this.hasSeat || ++this.failures < 2) {
      this.changed(true);
      return;
    }
    const error = say(
      "The room does not answer. Check your Wi-Fi, and ask whether it is still open.",
      "방에서 대답이 없어요. 와이파이를 확인하고, 방이 아직 열려 있는지 물어보세요.",
    );
    this.take({ gone: "refused", error });
  }

  ping() {
    if (++this.silentPings > 2) {
      this.connect();
      this.lose();
    }
    this.send({ ping: true });
  }

  probe() {
    if (this.socket?.readyState !== WebSocket.OPEN) {
      this.connect();
      return;
    }
    this.silentPings = 2;
    this.send({ ping: true });
    setTimeout(() => this.socket && this.silentPings >= 2 && this.connect(), 700);
  }

  /** @param {Message} message */
  take(message) {
    this.silentPings = 0;
    if (message.gone) {
      this.end();
    } else if (message.seat) {
      this.hello = { rejoin: message.seat };
      this.hasSeat = true;
      remember("seat", message.seat);
      this.changed(false);
    } else if (message.status) {
      this.round = message.round ?? 0;
      this.nextMove = message.n ?? 0;
      this.unconfirmed = this.unconfirmed.filter(
        ({ n, round }) => round === this.round && n >= this.nextMove,
      );
    } else if (message.error) {
      this.unconfirmed = this.unconfirmed.filter(({ n }) => n !== message.n);
    }
    this.heard(message);
  }

  /** @param {object} message It is dropped while the connection is down. */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
    }
  }

  /**
   * A player who sees nothing happen taps again, and must not move twice by that.
   * @param {string} move
   * @param {boolean} mayFollow Whether it may go while another move is on its way.
   */
  play(move, mayFollow) {
    if (this.unconfirmed.some((sent) => !mayFollow || sent.move === move)) {
      return;
    }
    const n = Math.max(this.nextMove, ...this.unconfirmed.map((sent) => sent.n + 1));
    const message = { move, n, round: this.round };
    this.unconfirmed.push(message);
    this.send(message);
  }

  end() {
    clearInterval(this.timer);
    this.ended.abort();
    this.socket?.close();
    this.socket = undefined;
    this.changed(false);
  }
}
