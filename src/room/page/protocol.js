// The shapes of what the host sends. A field that is 0, false or empty is left out of a room.

/**
 * @typedef {object} Person
 * @property {number} id
 * @property {string} name
 * @property {number} face
 * @property {number} [seat] From 1. Without one they watch.
 * @property {number} [place]
 * @property {boolean} [finished]
 * @property {number} [percent]
 * @property {string} [figure]
 * @property {string} [says]
 * @property {boolean} [away]
 * @property {boolean} [asks_takeback]
 * @property {boolean} [can_take_back]
 * @property {boolean} [wants_rematch]
 * @property {number} [rank] In a tournament.
 * @property {string} [points]
 */

/**
 * @typedef {object} Room
 * @property {"lobby" | "countdown" | "playing" | "ended"} phase
 * @property {"duel" | "race" | "draw"} format
 * @property {string} game
 * @property {string} description
 * @property {Person[]} people
 * @property {string} [title]
 * @property {number} [round]
 * @property {number} [left_ms]
 * @property {string} [answer]
 * @property {string} [heading] A tournament's name and round.
 */

/**
 * What a board of any game may have.
 * @typedef {object} Board
 * @property {string} [prompt]
 * @property {number} [to_move] A side, from 0.
 * @property {string[]} [pieces] By side.
 * @property {string[]} [clocks] By side.
 * @property {{label: string, move: string, concedes: boolean}[]} [buttons]
 */

/**
 * One seat's position.
 * @template {object} [Own=object] What its game adds to a board.
 * @typedef {object} Line
 * @property {string} status
 * @property {number} round
 * @property {Board & Own} board
 * @property {number[]} wins
 * @property {number} [n]
 * @property {number} [held_ms]
 * @property {boolean} [cut_short]
 * @property {{rows?: string[]}} [view]
 * @property {{rows?: string[]}} [last_view]
 */

/**
 * What a game's page/board.js gets, and what its `makeBoard` gives.
 * @typedef {object} Seat
 * @property {(move: string) => void} play
 * @property {number} seat From 1, or 0 for someone who watches.
 * @property {string[]} names The players', by seat.
 */

/**
 * @template {object} [Own=object]
 * @typedef {object} BoardView
 * @property {HTMLElement} element
 * @property {(line: Line<Own>) => void} show It also announces what has changed.
 * @property {Record<string, string>} [pieceNames] For those whose sign is not their name.
 */

/**
 * @typedef {object} Message
 * @property {string} [seat]
 * @property {number} [id]
 * @property {Room} [room]
 * @property {string} [status]
 * @property {number} [round]
 * @property {number} [n]
 * @property {string} [error]
 * @property {string} [gone]
 * @property {string} [why]
 */

export {};
