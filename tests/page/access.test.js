// Each game by keyboard alone, with what a screen reader gets, and axe-core on each screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";

import {
  dealtCells,
  dealtSecret,
  launchBrowser,
  openPhone,
  openRoom,
  shows,
  until,
} from "./support.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** In both colour schemes. Even a minor finding fails. */
async function audit(...pages) {
  for (const page of pages) {
    if (await page.evaluate(() => !window.axe)) {
      await page.evaluate(axe);
    }
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      const findings = await page.evaluate(async () => {
        const options = { preload: false, resultTypes: ["violations"] };
        const { violations } = await window.axe.run(options);
        return violations.flatMap(({ nodes }) => nodes.map((one) => one.html + one.failureSummary));
      });
      assert.deepEqual(findings, []);
    }
  }
}

async function open(context, url, locale) {
  const options = { locale, hasTouch: false, isMobile: false, reducedMotion: "reduce" };
  const page = await openPhone(context, browser, url, options);
  await listen(page);
  return page;
}

/** Notes all that the live regions say. */
function listen(page) {
  return page.evaluate(() => {
    window.heard = [];
    const observer = new MutationObserver((changes) => {
      const added = changes.flatMap((change) => [...change.addedNodes]);
      window.heard.push(...added.map((node) => node.textContent));
    });
    for (const region of document.querySelectorAll("[aria-live], [role=alert], [role=status]")) {
      observer.observe(region, { childList: true, subtree: true });
    }
  });
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

function focused(page) {
  return page.$eval(
    ":focus",
    (one) => one.ariaLabel ?? one.closest("label, button, h1").textContent,
  );
}

async function tabTo(page, name) {
  await shows(page, name);
  for (let tabs = 0; tabs < 20; ++tabs) {
    await press(page, "Tab");
    if ((await page.locator(":focus").count()) > 0 && (await focused(page)) === name) {
      return;
    }
  }
  assert.fail(`Tab does not reach ${name}`);
}

/** Waits for the words, and gives all that was said since the last wait, up to them. */
async function hear(page, words) {
  await page.evaluate((wanted) => (window.wanted = wanted), words);
  return until(page, () => {
    const count = window.heard.findIndex((one) => one.includes(window.wanted)) + 1;
    return count > 0 && window.heard.splice(0, count);
  }).catch(async () =>
    assert.fail(`"${words}" is not in: ${await page.evaluate(() => window.heard)}`),
  );
}

/** Just these are said next. */
async function hears(page, ...words) {
  assert.deepEqual(await hear(page, words.at(-1)), words);
}

async function join(context, room, name, locale) {
  const page = await open(context, room.url, locale);
  await tabTo(page, locale === "ko" ? "이름" : "Name");
  await page.keyboard.type(name);
  await press(page, "Enter");
  await page.waitForSelector(".people, .game");
  return page;
}

/** Fox reads English and Panda Korean. It returns when their boards have the focus. */
async function startGame(context, ...options) {
  const room = await openRoom(context, ...options);
  const pages = [await join(context, room, "Fox", "en"), await join(context, room, "Panda", "ko")];
  for (const page of pages) {
    await page.waitForSelector(".stage button:focus");
    assert.equal(await page.locator(".stage [role] button:not([tabindex='-1'])").count(), 1);
    // The last to come may not have seen the lobby.
    await page.evaluate(
      () => /You are in|들어왔어요/.test(window.heard[0]) && window.heard.shift(),
    );
  }
  return [...pages, room];
}

/** `up` is the key that makes y smaller. */
async function walkTo(page, [x, y], [up, down] = ["ArrowUp", "ArrowDown"]) {
  const [fromX, fromY] = (await page.getAttribute(":focus", "data-cell")).split(",");
  const steps = (by, less, more) => Array(Math.abs(by)).fill(by < 0 ? less : more);
  await press(page, ...steps(x - fromX, "ArrowLeft", "ArrowRight"), ...steps(y - fromY, up, down));
}

test("the code, the name, the lobby and a lost connection", async (context) => {
  const room = await openRoom(context, "tictactoe", "--players", "9");
  const page = await open(context, room.url.split("#")[0], "ko");
  await audit(page);
  await press(page, "Tab", "Enter");
  assert.equal(await focused(page), "한국어");
  await press(page, "Tab", "Home", "ArrowRight", "Space");
  assert.equal(await page.getAttribute("[aria-pressed=true]", "aria-label"), "Rabbit");
  await press(page, "Tab", "Tab", ...(room.code === "000000" ? "000001" : "000000"), "Enter");
  await hear(page, "code");
  await audit(page);
  await tabTo(page, "The room's code");
  await press(page, ...room.code, "Enter");
  await hears(page, "You are in! The host will start.");
  assert.equal(await focused(page), "Noripan");

  const other = await join(context, room, "Panda", "ko");
  await tabTo(other, "우와!");
  await press(other, "Enter");
  await shows(page, "Panda");
  await audit(page, other);
  await room.crash();
  await hears(page, "Reconnecting… Your seat is kept. Check your Wi-Fi.");
  await hear(other, "다시 잇는 중이에요.");
  await audit(page, other);
  await room.start();
  await hears(page, "Connected again.");
});

test("tic-tac-toe by keyboard", async (context) => {
  const [fox, panda] = await startGame(context, "tictactoe");
  await hears(fox, "You are O.", "Your move");
  await hears(panda, "내 말: X", "Fox 차례예요");
  assert.equal(await focused(fox), "empty, centre");
  await press(fox, "Enter");
  await hears(panda, "O, 한가운데", "내 차례예요");
  await hears(fox, "Panda is thinking…");
  await press(fox, "Enter");
  await hears(fox, "You cannot move just now.");
  await press(panda, "Enter");
  await hears(panda, "이미 표시한 칸이에요.");
  await audit(fox, panda);

  // Each of these buttons goes when it is pressed, and the board gets the focus back.
  await tabTo(fox, "Take back");
  await press(fox, "Enter");
  await hear(panda, "Fox: 한 수만 물러 줄래요?");
  await tabTo(panda, "물러 주기");
  await press(panda, "Space");
  await hears(fox, "The move was taken back.", "Your move");
  await hears(panda, "수를 물렀어요.", "Fox 차례예요");
  assert.equal(await focused(panda), "빈칸, 한가운데");

  for (const [x, place] of ["top left", "top middle"].entries()) {
    await walkTo(fox, [x, 2]);
    await press(fox, "Space");
    await hear(panda, "내 차례예요");
    await walkTo(panda, [x, 0]);
    await press(panda, "Space");
    await hears(fox, "Panda is thinking…", `X, ${place}`, "Your move");
  }
  await press(fox, "ArrowRight", "ArrowRight", "ArrowDown", "Enter");
  await hears(fox, "You won!");
  await hears(panda, "Fox 차례예요", "O, 오른쪽 아래", "Fox 승리!");
  assert.equal(await focused(fox), "O, bottom right");
  await audit(fox, panda);
});

async function placeStone(page, name) {
  await page.waitForSelector(".tools .primary");
  await walkTo(page, [name.charCodeAt(0) - 65, name.slice(1) - 1], ["ArrowDown", "ArrowUp"]);
  await press(page, "Enter");
  await page.waitForSelector(
    `:focus:is([aria-label^=Black], [aria-label^=White], [aria-label^=흑], [aria-label^=백])`,
  );
}

test("Omok by keyboard, under Swap2 and a clock", async (context) => {
  const preset = "freestyle 15 two-players swap2 600+5";
  const [fox, panda] = await startGame(context, "omok", "--preset", preset);
  assert.equal(await focused(fox), "empty, H8");
  for (const point of ["H8", "H7", "I8"]) {
    await placeStone(fox, point);
  }
  await hears(panda, "내 말: 백", "Fox 차례예요", "흑, H8", "백, H7", "흑, I8");
  await tabTo(panda, "백 잡기");
  await press(panda, "Enter");
  await placeStone(panda, "I7");
  await hear(fox, "White, I7");
  await hears(fox, "Your move");

  // The clock's lines neither move the focus nor are announced.
  for (const [name, reach] of [
    ["Black, I8", () => {}],
    ["Offer a draw", tabTo],
  ]) {
    await reach(fox, name);
    const clock = await fox.textContent(".me b");
    await fox.waitForSelector(`.me b:text-is("${clock}")`, { state: "detached" });
    assert.equal(await focused(fox), name);
  }
  await audit(fox, panda);
  await press(fox, "Shift+Tab", "Shift+Tab", "Shift+Tab");
  for (const column of "JK") {
    await placeStone(fox, `${column}8`);
    await placeStone(panda, `${column}7`);
    await hears(fox, "Panda is thinking…", `White, ${column}7`, "Your move");
  }
  await placeStone(fox, "L8");
  await hears(fox, "You won!");
  await hear(panda, "Fox 승리!");
});

test("the last seconds of a clock are announced once", async (context) => {
  const [fox, panda] = await startGame(context, "omok", "--preset", "freestyle 15 two-players 3+0");
  await placeStone(fox, "H8");
  await placeStone(panda, "H7");
  await hear(fox, "White, H7");
  await hears(fox, "Your move", "3 seconds left", "Panda wins! Black ran out of time.");
});

test("Minesweeper by keyboard, and the podium", async (context) => {
  const [fox, panda] = await startGame(context, "mines", "--seed", "page");
  const [[x, y]] = dealtCells("*");
  await walkTo(fox, [x, y]);
  assert.equal(await focused(fox), `closed, row ${y + 1}, column ${x + 1}`);
  await press(fox, "f");
  await fox.waitForSelector(`:focus[aria-label="flag, row ${y + 1}, column ${x + 1}"]`);
  await press(fox, "Enter");
  await hears(fox, "Remove the flag to open that cell.");
  await walkTo(panda, [x, y]);
  await press(panda, "Enter");
  await hears(panda, "지뢰예요! 5초 기다려요.");
  assert.equal(await focused(panda), `깃발, ${y + 1}행 ${x + 1}열`);
  await audit(panda, fox);

  const closed = () => fox.locator("[data-sign='?']").count();
  for (const cell of dealtCells(".")) {
    if (await fox.isVisible(`[data-cell="${cell}"][data-sign="?"]`)) {
      const before = await closed();
      await walkTo(fox, cell);
      await press(fox, "Space");
      await fox.waitForSelector(":focus[data-sign='?']", { state: "detached" });
      const [left, place] = [await closed(), `row ${cell[1] + 1}, column ${cell[0] + 1}`];
      if (left > 0) {
        assert.match(await focused(fox), new RegExp(`^([1-8]|empty), ${place}$`));
      }
      if (left > 0 && before - left > 1) {
        await hears(fox, `${before - left} cells opened`);
      }
    }
  }
  await hears(fox, "You are number 1!");
  await hears(panda, "계속하세요.");
  await audit(fox);
});

test("a Baseball race by keyboard, and the podium", async (context) => {
  const secret = dealtSecret();
  const [fox, panda] = await startGame(context, "baseball", "--seed", "page");
  await hears(fox, "The secret is 3 different digits.");
  await press(fox, secret[0], "Enter");
  await hears(fox, "Too short: 3 digits are needed.");
  await press(fox, secret[2], secret[2], "Backspace", secret[1]);
  const guess = `${secret[0]} ${secret[2]} ${secret[1]}`;
  assert.equal(await focused(fox), `Pitch ${guess}`);
  await press(fox, "Enter");
  await hears(fox, `${guess}: 2 balls, 1 strike`);
  await audit(fox, panda);
  await press(panda, ...secret, "Enter");
  await hear(panda, "1등이에요!");
  await press(fox, ...secret, "Enter");
  await hears(fox, "You are number 2!", `The secret was ${secret}.`);
  await audit(fox, panda);
});

test("a Baseball duel by keyboard", async (context) => {
  const [fox, panda] = await startGame(context, "baseball", "--preset", "duel");
  await hear(fox, "Choose your secret");
  await press(fox, ..."123", "Enter");
  await hear(panda, "내 정답을 정해요.");
  // On the keypad, from its last key: 9, 6 and 5.
  await press(panda, "ArrowUp", "Enter", "ArrowUp", "Space", "ArrowLeft", "Enter", "Enter");
  await hear(fox, "The secret is");
  await press(fox, ..."965", "Enter");
  await hear(panda, "Fox, 9 6 5: 0볼 3스트라이크");
  await audit(fox, panda);
  await press(panda, ..."132", "Enter");
  await hears(
    fox,
    "9 6 5: 0 balls, 3 strikes",
    "Panda is thinking…",
    "Panda, 1 3 2: 2 balls, 1 strike",
    "You won!",
  );
});

test("the ladder by keyboard", async (context) => {
  const [fox, panda, room] = await startGame(context, "ladder");
  await hears(fox, "Pick a rail");
  assert.equal(await focused(fox), "free, rail 1");
  await press(fox, "Enter");
  await hears(fox, "The others are picking…");
  await panda.waitForSelector(":focus[aria-label='Fox, 자리 1']");
  await press(panda, "Enter");
  await hear(panda, "그 자리는 고를 수 없어요.");
  await audit(fox, panda);
  await press(panda, "ArrowRight", "Enter");
  const { result } = (await room.results()).find(({ name }) => name === "Fox");
  await hears(fox, `Your result: ${result}`);
  await panda.waitForSelector(".paper");
  assert.ok((await fox.getAttribute(".paper", "aria-label")).includes(`Fox: ${result}`));
  await audit(fox, panda);
});

for (const [locale, words] of Object.entries({
  en: [
    "You are number 2",
    "Get ready! Finals",
    "The game is over",
    "Panda wants a rematch.",
    "Accept rematch",
  ],
  ko: [
    "지금 2위예요",
    "준비하세요! Finals",
    "게임이 끝났어요",
    "Panda: 한 판 더 할래요?",
    "좋아요, 한 판 더",
  ],
})) {
  // Only a window counts down or allows a rematch, so here the test speaks for the host.
  test(`a tournament's table, a countdown and a rematch (${locale})`, async (context) => {
    const room = await openRoom(context, "tictactoe");
    const page = await open(context, room.url, locale);
    let host;
    await page.routeWebSocket(/ws$/, (socket) => {
      host = socket;
      socket.onMessage(() => socket.send('{"seat": "own", "id": 1}'));
    });
    await page.reload();
    await listen(page);
    await page.press("[name=name]", "Enter");
    await until(page, () => localStorage.seat);
    const people = [
      { id: 2, name: "Panda", face: 9, seat: 2, rank: 1, points: "1", place: 1, finished: true },
      { id: 1, name: "Fox", face: 10, seat: 1, rank: 2, points: "0", place: 2, finished: true },
    ];
    const tell = (more) =>
      host.send(
        JSON.stringify({
          room: { game: "tictactoe", format: "duel", description: "O X", people, ...more },
        }),
      );

    tell({ phase: "lobby", heading: "Finals" });
    await hears(page, words[0]);
    await audit(page);
    tell({ phase: "countdown", heading: "Finals" });
    await hears(page, words[1]);
    await audit(page);
    people[0].wants_rematch = true;
    tell({ phase: "ended" });
    await hears(page, words[2], words[3]);
    await tabTo(page, words[4]);
    people[1].says = "Wow!";
    tell({ phase: "ended" });
    await shows(page, "Wow!");
    assert.equal(await focused(page), words[4]);
    await audit(page);
    host.send('{"gone": "replaced", "error": "Elsewhere"}');
    await page.waitForSelector("h2:focus:text-is('Elsewhere')");
    await audit(page);
  });
}
