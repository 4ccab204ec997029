import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import {
  boxOf,
  dealtCells,
  dealtSecret,
  enter,
  launchBrowser,
  middleOf,
  openPhone,
  openRoom,
  overflows,
  shows,
  touch,
  until,
} from "./support.js";

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function seat(context, room, ...names) {
  const pages = [];
  for (const name of names) {
    pages.push(await enter(await openPhone(context, browser, room.url), name));
  }
  return pages;
}

async function pitch(page, digits) {
  await page.waitForSelector(".keypad .primary[aria-disabled=false]");
  for (const digit of digits) {
    await page.tap(`.keypad button:text-is("${digit}")`);
  }
  await page.tap(".keypad .primary");
}

async function placeStone(page, name) {
  await shows(page, "Tap a point");
  const point = `${name.charCodeAt(0) - 65},${name.slice(1) - 1}`;
  await page.tap(`[data-cell="${point}"]`);
  await page.tap(`text=Place at ${name}`);
  await page.waitForSelector(`[data-point="${point}"]:is(.stone-B, .stone-W):not(.ghost)`);
}

async function mark(page, cell) {
  await shows(page, "Your move");
  await page.tap(`[data-cell="${cell}"]`);
  await page.waitForSelector(`[data-cell="${cell}"] span`);
}

const places = (results) => results.map(({ name, place }) => `${place} ${name}`);

test("a Minesweeper race: a long press flags, and a mine holds the racer", async (context) => {
  const cells = (sign) => dealtCells(sign).map((cell) => `[data-cell="${cell}"]`);
  const room = await openRoom(context, "mines", "--seed", "page");
  const [fox, panda] = await seat(context, room, "Fox", "Panda");
  const [mine] = cells("*");

  await fox.waitForSelector(mine);
  assert.equal(await overflows(fox), false);
  await touch(fox, "touchStart", await middleOf(fox, mine));
  await fox.waitForSelector(`${mine}[data-sign=F]`);
  await touch(fox, "touchEnd");
  await panda.tap(mine);
  await shows(panda, "Ouch!");
  assert.equal(await fox.locator(".hold").isVisible(), false);

  for (const page of [fox, panda]) {
    await page.waitForSelector(".hold", { state: "hidden" });
    for (const cell of cells(".")) {
      if (await page.locator(`${cell}[data-sign="?"]`).isVisible()) {
        await page.tap(cell);
        await page.waitForSelector(`${cell}[data-sign="?"]`, { state: "detached" });
      }
    }
  }
  assert.deepEqual(places(await room.results()), ["1 Fox", "2 Panda"]);
  await shows(panda, "You are number 2!");
});

test("a large board pans and zooms, and neither opens a cell", async (context) => {
  const room = await openRoom(context, "mines", "--preset", "expert", "--players", "1");
  const [page] = await seat(context, room, "Fox");
  await page.waitForSelector("[data-cell]");
  const signs = () =>
    page.$$eval("[data-cell]", (all) => all.map((one) => one.dataset.sign).join(""));
  const width = async () => (await boxOf(page, "[data-cell='0,0']")).width;
  const [signsBefore, widthBefore] = [await signs(), await width()];
  const { x, y } = await middleOf(page, ".pane");

  await touch(page, "touchStart", { x: x + 100, y });
  for (let step = 1; step <= 10; ++step) {
    await touch(page, "touchMove", { x: x + 100 - 20 * step, y });
  }
  await touch(page, "touchEnd");
  await until(page, () => document.querySelector(".pane").scrollLeft > 100);

  const fingers = (apart) => [-1, 1].map((side, id) => ({ x: x + side * apart, y, id }));
  await touch(page, "touchStart", ...fingers(30));
  for (let apart = 40; apart <= 90; apart += 10) {
    await touch(page, "touchMove", ...fingers(apart));
  }
  await touch(page, "touchEnd");
  assert.ok((await width()) > widthBefore * 1.3);
  assert.equal(await signs(), signsBefore);
  assert.equal(await overflows(page), false);
});

test("a Baseball race keeps its answer until everyone has finished", async (context) => {
  const secret = dealtSecret();
  const room = await openRoom(context, "baseball", "--seed", "page");
  const [fox, panda] = await seat(context, room, "Fox", "Panda");
  await pitch(fox, secret.slice(1) + secret[0]);
  await shows(fox, "3B");
  assert.equal(await overflows(fox), false);
  await fox.tap("text=Give up");
  await shows(fox, "Waiting for the others");
  assert.equal(await fox.locator("text=The secret was").count(), 0);
  await pitch(panda, secret);
  await shows(fox, `The secret was ${secret}`);
  assert.deepEqual(places(await room.results()), ["1 Panda", "2 Fox"]);
});

test("a Baseball duel, with a spectator who sees neither secret", async (context) => {
  const room = await openRoom(context, "baseball", "--preset", "duel", "--players", "3");
  const [fox, panda, owl] = await seat(context, room, "Fox", "Panda", "Owl");
  await pitch(fox, "123");
  await pitch(panda, "456");
  await fox.waitForSelector(".keypad .primary:text-is('Pitch')[aria-disabled=false]");
  await pitch(fox, "456");
  await shows(owl, "3S");
  assert.deepEqual(await owl.locator(".answer").allTextContents(), ["???", "???"]);
  assert.deepEqual(await fox.locator(".answer").allTextContents(), ["???", "123"]);
  await shows(panda, "3S");
  await pitch(panda, "789");
  await shows(owl, "Fox wins!");
  await shows(fox, "You won!");
});

test("tic-tac-toe, with a take-back that both agree to", async (context) => {
  const room = await openRoom(context, "tictactoe");
  const pages = await seat(context, room, "Fox", "Panda");
  await mark(pages[0], "2,2");
  await pages[0].tap("text=Take back");
  await pages[1].tap("text=Allow");
  await pages[1].waitForSelector('[data-cell="2,2"] span', { state: "detached" });
  for (const [turn, cell] of ["0,0", "0,1", "1,0", "1,1", "2,0"].entries()) {
    await mark(pages[turn % 2], cell);
  }
  await shows(pages[1], "Fox wins!");
  assert.equal(await pages[1].locator(".winning").count(), 3);
  assert.equal(await overflows(pages[1]), false);
  assert.deepEqual(places(await room.results()), ["1 Fox", "2 Panda"]);
});

test("Omok under Swap2 and a clock, through a reload and the host's crash", async (context) => {
  const room = await openRoom(context, "omok", "--preset", "freestyle 15 two-players swap2 600+5");
  const [fox, panda] = await seat(context, room, "Fox", "Panda");
  for (const point of ["H8", "A1", "I8"]) {
    await placeStone(fox, point);
  }
  await panda.tap("text=Take White");
  await placeStone(panda, "A2");
  assert.equal(await overflows(panda), false);
  await fox.reload();
  await placeStone(fox, "J8");

  await room.crash();
  await panda.waitForSelector("#trouble >> text=Reconnecting");
  await room.start();
  await panda.waitForSelector("#trouble", { state: "hidden" });
  for (const [turn, point] of ["A3", "K8", "A4", "L8"].entries()) {
    await placeStone(turn % 2 ? fox : panda, point);
  }
  await shows(panda, "Fox wins!");
  assert.deepEqual(places(await room.results()), ["1 Fox", "2 Panda"]);
});

test("a tournament seats its players, and shows the table to whoever has the bye", async (context) => {
  const room = await openRoom(context, "tictactoe", "--format", "knockout", "--players", "3");
  const pages = await seat(context, room, "Fox", "Panda", "Owl");
  const pageWith = (text) =>
    Promise.any(pages.map((page) => shows(page, `${text}`).then(() => page)));
  const win = async (first, second) => {
    for (const [turn, cell] of ["0,0", "0,1", "1,0", "1,1", "2,0"].entries()) {
      await mark(turn % 2 ? second : first, cell);
    }
  };
  const winner = await pageWith("Your move");
  const loser = await pageWith("is thinking");
  const resting = pages.find((page) => page !== winner && page !== loser);
  await shows(resting, "Semi-finals");
  assert.equal(await resting.locator(".standings li").count(), 3);
  await win(winner, loser);
  await shows(winner, "You won!");
  await win(resting, winner);
  assert.equal((await room.results())[0].name, ["Fox", "Panda", "Owl"][pages.indexOf(resting)]);
  assert.equal(await winner.locator(".rematch").count(), 0);
});

test("the ladder gives each guest the result at the end of the rail they picked", async (context) => {
  const room = await openRoom(context, "ladder", "--players", "3");
  const names = ["Fox", "Panda", "Owl"];
  const pages = await seat(context, room, ...names);
  for (const [place, page] of pages.entries()) {
    await page.tap(`.rails button:text-is("${3 - place}")`);
    await page.waitForSelector(".rails .primary, .paper");
  }
  const results = await room.results();
  for (const [place, page] of pages.entries()) {
    const { result } = results.find(({ name }) => name === names[place]);
    assert.equal(await page.textContent(".own-result"), result);
    assert.deepEqual(await page.locator(".own").allTextContents(), [names[place], result]);
    assert.equal(
      await page
        .locator(".paper .name")
        .nth(2 - place)
        .textContent(),
      names[place],
    );
  }
});

test("a code lets a guest in, in Korean, and a name stays text", async (context) => {
  const room = await openRoom(context, "tictactoe", "--players", "5");
  const page = await openPhone(context, browser, room.url.split("#")[0], { locale: "ko" });
  await page.fill("[name=code]", room.code === "000000" ? "000001" : "000000");
  await page.tap("form .primary");
  await page.waitForSelector("#trouble >> text=번호가 맞지 않아요");
  await page.fill("[name=code]", room.code);
  await enter(page, "<img src=x>&amp;");
  assert.deepEqual(await page.locator(".crowd .name").allTextContents(), ["<img src=x>&amp;"]);

  const secondTab = await page.context().newPage();
  await secondTab.goto(room.url);
  await secondTab.waitForSelector(".crowd .me");
  await shows(page, "다른 탭");
  assert.equal(await secondTab.locator(".crowd li").count(), 1);
});
