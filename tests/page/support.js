// Real rooms on loopback, and guests in a real Chromium. NORIPAN names the program.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export const program = process.env.NORIPAN ?? "build/test/noripan";

function ask(input, ...words) {
  const options = { input, encoding: "utf8" };
  return JSON.parse(execFileSync(program, [...words, "--seed", "page", "--json"], options));
}

/** The cells with a sign, as [x, y], in a race with the seed "page". */
export function dealtCells(sign) {
  const { rows } = ask("", "mines", "deal", "--preset", "easy", "--no-guess");
  return rows.flatMap((row, y) => [...row].flatMap((one, x) => (one === sign ? [[x, y]] : [])));
}

/** In a race with the seed "page". */
export function dealtSecret() {
  return ask("give up\n", "baseball", "play").secret;
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    // Under a name that is not localhost a page has only what it would have on a school's network.
    args: [
      "--host-resolver-rules=MAP room.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
    ],
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `context` is the test's, which ends the room. */
export async function openRoom(context, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "noripan-"));
  const port = await freePort();
  const place = ["--listen", `127.0.0.1:${port}`, "--public-url", `http://room.test:${port}`];
  const room = {
    async start() {
      room.process = spawn(
        program,
        ["room", ...options, ...place, "--data-dir", folder, "--lang", "en"],
        { stdio: ["ignore", "pipe", "inherit"] },
      );
      room.lines = createInterface(room.process.stdout)[Symbol.asyncIterator]();
      Object.assign(room, JSON.parse((await room.lines.next()).value));
    },
    async crash() {
      room.process.kill("SIGKILL");
      await once(room.process, "exit");
    },
    async results() {
      return JSON.parse((await room.lines.next()).value).results;
    },
  };
  context.after(() => {
    room.process.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  });
  await room.start();
  return room;
}

/** The narrowest that the page is made for. Any error in it fails the test. */
export async function openPhone(context, browser, url, options = {}) {
  const phone = await browser.newContext({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
    locale: "en",
    ...options,
  });
  const page = await phone.newPage();
  const errors = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => errors.push(error));
  page.on(
    "console",
    (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()),
  );
  page.on("dialog", (question) => question.accept());
  context.after(async () => {
    await phone.close();
    if (errors.length > 0) {
      throw new Error(errors.join("\n"));
    }
  });
  await page.goto(url);
  return page;
}

export async function enter(page, name) {
  await page.fill("[name=name]", name);
  await page.tap("form .primary");
  await page.waitForSelector(".people, .game");
  return page;
}

/** On the screen. What was announced stays in the page for a while, and must not count. */
export function shows(page, text) {
  return page.waitForSelector(`main >> text=${text}`);
}

export async function overflows(page) {
  await boxOf(page, ".stage > :first-child");
  return page.$eval(
    ":root",
    (all) => all.scrollWidth > innerWidth || all.scrollHeight > innerHeight,
  );
}

export async function touch(page, type, ...touchPoints) {
  page.touchSession ??= await page.context().newCDPSession(page);
  await page.touchSession.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** A board gets its size a frame after it is drawn, or after the words above it have changed. */
export async function boxOf(page, selector) {
  const element = await page.waitForSelector(selector);
  await element.waitForElementState("stable");
  return element.boundingBox();
}

export async function middleOf(page, selector) {
  const { x, y, width, height } = await boxOf(page, selector);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Playwright's waitForFunction needs eval, which the page's security policy forbids. */
export async function until(page, read) {
  for (const end = Date.now() + 20_000; Date.now() < end; await page.waitForTimeout(20)) {
    const value = await page.evaluate(read);
    if (value) {
      return value;
    }
  }
  throw new Error(`gave up waiting for ${read}`);
}
