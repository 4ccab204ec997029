// The screens that show who is there: the lobby, the countdown and the standings.

import { button, face, make, named, redraw } from "./dom.js";
import { makeTeller } from "./news.js";
import { say } from "./words.js";

/**
 * @typedef {import("./protocol.js").Person} Person
 * @typedef {import("./protocol.js").Room} Room
 * @typedef {import("./main.js").Visit} Visit
 */

/** @param {Person} person */
export function faceOf(person) {
  const element = face(person.face);
  element.classList.toggle("away", Boolean(person.away));
  element.append(person.says ? make("span", "says", person.says) : "");
  return element;
}

/** @param {Room} room */
export function playersOf(room) {
  return room.people
    .filter((person) => person.seat)
    .sort((one, other) => Number(one.seat) - Number(other.seat));
}

/** @param {Visit} visit */
export function reactions(visit) {
  const words = say("Nice!|Wow!|Oops!|Good game", "잘한다!|우와!|아차!|재밌었어").split("|");
  const buttons = words.map((word, index) => button(word, () => visit.send({ react: index + 1 })));
  return named(make("div", "reactions", ...buttons), say("Reactions", "반응"), "group");
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
export function secondsLeft(visit, room) {
  return Math.max(Math.ceil(((room.left_ms ?? 0) - (Date.now() - visit.roomAt)) / 1000), 0);
}

/**
 * @param {Visit} visit
 * @param {Room} room
 */
export function progressOf(visit, room) {
  const players = playersOf(room).length;
  const done = room.people.filter((person) => person.finished).length;
  const left = secondsLeft(visit, room);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return `${say(`${done} of ${players} done`, `${players}명 중 ${done}명 끝`)} · ${time}`;
}

/** @param {Visit} visit */
export function leaveButton(visit) {
  const question = say("Leave the room?", "방에서 나갈까요?");
  return button(say("Leave", "나가기"), () => confirm(question) && visit.leave(), "quiet");
}

/**
 * @param {Visit} visit
 * @param {Person} me
 * @param {Person} rival
 */
export function rematchButton(visit, me, rival) {
  const offer = rival.wants_rematch
    ? say("Accept rematch", "좋아요, 한 판 더")
    : say("Rematch", "한 판 더");
  const label = me.wants_rematch ? say("Asked…", "물어보는 중…") : offer;
  const rematch = button(label, () => visit.send({ rematch: true }), "primary rematch");
  rematch.disabled = Boolean(me.wants_rematch);
  return rematch;
}

/**
 * Says in words what only colours show.
 * @param {Person} person
 * @param {boolean} isMe
 */
function remark(person, isMe) {
  const words = isMe ? say("(you)", "(나)") : person.away && say("(away)", "(자리 비움)");
  return words && make("span", "unseen", words);
}

/**
 * @param {Person} person
 * @param {boolean} isMe
 */
function standing(person, isMe) {
  const medal = person.finished && person.place && person.place <= 3 ? `medal-${person.place}` : "";
  const row = make(
    "li",
    isMe ? "me" : "",
    make("b", `place ${medal}`, String(person.place ?? "")),
    faceOf(person),
    make("span", "name", person.name),
    remark(person, isMe),
    make("span", "figure", person.figure),
  );
  row.style.setProperty("--percent", `${person.finished ? 0 : (person.percent ?? 0)}%`);
  return row;
}

/**
 * Those of a game or, between a tournament's games, those of its table.
 * @param {Room} room
 * @returns {Person[]}
 */
function ranked(room) {
  if (room.phase !== "lobby") {
    return room.people.filter((person) => person.seat);
  }
  return room.people
    .filter((person) => person.rank)
    .map((person) => ({
      ...person,
      place: person.rank,
      finished: person.points !== "0",
      figure: say(`${person.points} pt`, `${person.points}점`),
    }));
}

/**
 * @param {Room} room
 * @param {Person | undefined} me
 */
function headline(room, me) {
  if (room.phase === "countdown") {
    return say("Get ready!", "준비하세요!");
  }
  if (room.phase === "lobby" && me?.rank) {
    return say(`You are number ${me.rank}`, `지금 ${me.rank}위예요`);
  }
  if (room.phase === "lobby") {
    return say("You are in! The host will start.", "들어왔어요! 방장이 곧 시작해요.");
  }
  if (me?.finished && room.format === "race") {
    return say(`You are number ${me.place}!`, `${me.place}등이에요!`);
  }
  if (room.phase === "ended") {
    return say("The game is over", "게임이 끝났어요");
  }
  return me?.seat
    ? say("Waiting for the others", "친구들을 기다려요")
    : say("You will play the next game", "다음 판부터 함께 해요");
}

/** @param {Visit} visit */
export function makePeople(visit) {
  const title = make("h1", "");
  const hero = make("section", "hero");
  const list = named(make("ul", ""), say("People", "참가자"));
  // So that the keyboard can scroll it.
  list.tabIndex = 0;
  const tellHeadline = makeTeller();
  const tellAnswer = makeTeller();
  const element = make(
    "div",
    "people",
    make("header", "", title, leaveButton(visit)),
    hero,
    list,
    reactions(visit),
  );

  /**
   * @param {Room} room
   * @param {boolean} isPassing More is on its way from the host, so this is not announced.
   */
  function show(room, isPassing) {
    const me = room.people.find((person) => person.id === visit.id);
    const count = room.phase === "countdown" && String(Math.max(secondsLeft(visit, room), 1));
    const note = room.phase === "playing" ? progressOf(visit, room) : room.answer;
    const words = headline(room, me);
    const coming = count ? ` ${room.heading ?? room.description}` : "";
    tellHeadline(!isPassing && words + coming, [room.round, words, isPassing]);
    tellAnswer(room.answer);
    redraw(title, room.title ?? "", () => [room.title ?? say("Noripan", "놀이판")]);
    const duelled = room.format === "duel" && room.phase === "ended" && me?.seat && !room.heading;
    const rival = duelled ? room.people.find((person) => person.seat && person !== me) : undefined;
    redraw(
      hero,
      [words, room.heading, room.description, count, note, me?.says, me?.wants_rematch, rival],
      () => [
        count ? make("p", "count", count) : me && faceOf(me),
        make("h2", "", words),
        make("p", "dim", room.heading ?? room.description),
        note && make("p", "note", note),
        me && rival && rematchButton(visit, me, rival),
      ],
    );
    const isCrowd = room.phase === "lobby" && !room.people.some((person) => person.rank);
    list.className = isCrowd ? "crowd" : "standings";
    redraw(list, [room.phase, room.people], () =>
      isCrowd
        ? room.people.map((person) =>
            make(
              "li",
              person === me ? "me" : "",
              faceOf(person),
              make("span", "name", person.name),
              remark(person, person === me),
            ),
          )
        : ranked(room).map((person) => standing(person, person.id === visit.id)),
    );
  }
  return { element, show };
}
