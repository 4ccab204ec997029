// The screen around a game's board: who plays, what to do, and the buttons that every game may have.

import { button, make, named, redraw } from "./dom.js";
import { makeTeller } from "./news.js";
import {
  faceOf,
  leaveButton,
  playersOf,
  progressOf,
  reactions,
  rematchButton,
  secondsLeft,
} from "./people.js";
import { say } from "./words.js";

/**
 * @typedef {import("./protocol.js").Line} Line
 * @typedef {import("./protocol.js").Person} Person
 * @typedef {import("./protocol.js").Room} Room
 * @typedef {import("./main.js").Visit} Visit
 */

const LAST_SECONDS = 10;

/**
 * @param {Person} person
 * @param {Line} line
 * @param {boolean} isOwn
 * @param {string[]} pieceNames By side.
 */
function plaque(person, line, isOwn, pieceNames) {
  const side = (person.seat ?? 1) - 1;
  const { pieces, clocks, to_move } = line.board;
  const wins = line.wins[side];
  const figure = clocks?.[side] ?? (wins > 0 && say(`Won ${wins}`, `${wins}승`));
  return make(
    "div",
    `plaque ${side === to_move && line.view ? "to-move" : ""} ${isOwn ? "me" : ""}`,
    faceOf(person),
    make(
      "span",
      "name",
      person.name,
      make("b", "", person.away ? say("Away", "자리 비움") : figure),
    ),
    pieces && named(make("span", `piece piece-${pieces[side]}`), pieceNames[side], "img"),
  );
}

/**
 * @param {Line} line
 * @param {Person[]} sides
 * @param {Person | undefined} me
 */
function duelPrompt(line, sides, me) {
  const { prompt, to_move } = line.board;
  if (line.last_view) {
    const winner = sides.find((one) => one.place === 1 && line.status !== "drawn");
    const won =
      winner === me
        ? say("You won!", "이겼어요!")
        : say(`${winner?.name} wins!`, `${winner?.name} 승리!`);
    return `${winner ? won : say("It's a draw.", "비겼어요.")} ${prompt ?? ""}`;
  }
  const name = sides[to_move ?? 0]?.name;
  return (
    prompt ||
    (line.status === "playing"
      ? say("Your move", "내 차례예요")
      : say(`${name} is thinking…`, `${name} 차례예요`))
  );
}

/**
 * @param {Visit} visit
 * @param {Line} line
 * @param {Person} me
 * @param {Person} rival
 */
function duelButtons(visit, line, me, rival) {
  if (line.last_view) {
    return [!visit.room?.heading && rematchButton(visit, me, rival)];
  }
  if (rival.asks_takeback) {
    return [
      button(say("Allow", "물러 주기"), () => visit.send({ allow: true }), "primary"),
      button(say("No", "아니요"), () => visit.send({ allow: false })),
    ];
  }
  const asked = me.asks_takeback && make("span", "dim", say("Asked…", "물어보는 중…"));
  return [
    me.can_take_back
      ? button(say("Take back", "무르기"), () => visit.send({ takeback: true }), "quiet")
      : asked,
  ];
}

/**
 * @param {Visit} visit
 * @param {Line} line
 */
function moveButtons(visit, line) {
  return (line.status === "playing" ? (line.board.buttons ?? []) : []).map(
    ({ label, move, concedes }) =>
      button(
        label,
        () => (!concedes || confirm(`${label}?`)) && visit.play(move),
        concedes ? "quiet" : "primary",
      ),
  );
}

/**
 * The seconds that the guest has for the move that is theirs to make, or else Infinity.
 * @param {Visit} visit
 * @param {Room} room
 * @param {Line} line
 */
function secondsToMove(visit, room, line) {
  if (room.format !== "duel") {
    const mayMove = line.status === "playing" || line.held_ms;
    return room.phase === "playing" && mayMove ? secondsLeft(visit, room) : Infinity;
  }
  const clock = line.board.clocks?.[line.board.to_move ?? 0].match(/(\d+):(\d+)/);
  return clock && line.status === "playing" ? 60 * Number(clock[1]) + Number(clock[2]) : Infinity;
}

/**
 * @param {Visit} visit
 * @param {Room} first
 * @param {import("./protocol.js").BoardView} board
 */
export function makeGame(visit, first, board) {
  const isDuel = first.format === "duel";
  const players = make("div", "players");
  const prompt = make("p", "prompt");
  const hold = make("p", "hold");
  const actions = make("div", "actions");
  const [tellPiece, tellPrompt, tellQuestion, tellHold, tellTime] = Array.from(
    { length: 5 },
    makeTeller,
  );
  const leave = leaveButton(visit);
  const giveUp = say("Give up", "기권");
  const resign = button(
    giveUp,
    () => confirm(`${giveUp}?`) && visit.send({ resign: true }),
    "quiet",
  );
  const element = make(
    "div",
    "game",
    make("h1", "unseen", first.description),
    make("header", "", players, !isDuel && leaveButton(visit)),
    prompt,
    make("div", "stage", board.element, hold),
    make("footer", "", actions, isDuel && leave, isDuel && resign),
    isDuel && reactions(visit),
  );
  /** @type {Line | undefined} */
  let drawn;
  let wasHeld = false;

  /**
   * @param {Room} room
   * @param {Line} line
   */
  function show(room, line) {
    const me = room.people.find((person) => person.id === visit.id);
    const sides = isDuel ? playersOf(room) : [];
    const rival = isDuel && me?.seat ? sides.find((person) => person !== me) : undefined;
    const progress = room.phase === "playing" && !isDuel && progressOf(visit, room);
    const { clocks, pieces, to_move, buttons } = line.board;
    const pieceNames = pieces?.map((piece) => board.pieceNames?.[piece] ?? piece) ?? [];
    redraw(players, [isDuel ? sides : me, progress, line.status, clocks, pieces, to_move], () =>
      isDuel
        ? sides.map((person) => plaque(person, line, person === me, pieceNames))
        : [me && faceOf(me), make("span", "name", me?.name), make("span", "dim", progress)],
    );

    const question =
      rival?.asks_takeback &&
      say(`${rival.name} asks to take a move back.`, `${rival.name}: 한 수만 물러 줄래요?`);
    resign.hidden = !rival || !line.view || visit.isCut;
    leave.hidden = !resign.hidden;
    const sending = visit.isSending() && say("Sending your move…", "수를 보내는 중…");
    const task = isDuel ? duelPrompt(line, sides, me) : line.board.prompt;
    const words = visit.refusal || sending || question || task;
    redraw(prompt, words ?? "", () => [words]);
    prompt.classList.toggle("refusal", Boolean(visit.refusal));

    // It lasts until the host says so, since a move before that would be dropped.
    const held = Math.max(Math.ceil(((line.held_ms ?? 0) - (Date.now() - visit.lineAt)) / 1000), 1);
    hold.textContent = line.held_ms ? say(`Ouch! Wait ${held} s`, `펑! ${held}초 기다려요`) : "";
    const wishes = sides.map((one) => [one.can_take_back, one.asks_takeback, one.wants_rematch]);
    redraw(actions, [line.status, buttons, Boolean(rival), wishes], () => [
      ...(me && rival ? duelButtons(visit, line, me, rival) : []),
      ...(question ? [] : moveButtons(visit, line)),
    ]);
    if (line !== drawn) {
      board.show((drawn = line));
    }

    const piece = pieceNames[(me?.seat ?? 0) - 1];
    tellPiece(piece && say(`You are ${piece}.`, `내 말: ${piece}`));
    tellPrompt(task?.trim());
    tellQuestion(question);
    const mine = say(`A mine! Wait ${held} seconds.`, `지뢰예요! ${held}초 기다려요.`);
    const isHeld = Boolean(line.held_ms);
    tellHold(isHeld ? mine : wasHeld && say("Go on.", "계속하세요."), isHeld);
    wasHeld = isHeld;
    const left = secondsToMove(visit, room, line);
    const isLate = left <= LAST_SECONDS;
    tellTime(
      isLate && say(`${left} ${left === 1 ? "second" : "seconds"} left`, `${left}초 남았어요`),
      isLate,
    );
  }
  return { element, show };
}
