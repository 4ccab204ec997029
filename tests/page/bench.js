// The page's size, and the time from opening its link to the lobby, without a finger's delay.

import { gzipSync } from "node:zlib";

import { launchBrowser, openRoom, until } from "./support.js";

const endings = [];
const room = await openRoom({ after: (end) => endings.push(end) }, "mines", "--players", "99");
const browser = await launchBrowser();
const times = [];
const files = new Map();
for (let run = 0; run < 11; ++run) {
  const page = await (await browser.newContext()).newPage();
  page.on("response", async (response) => files.set(response.url(), await response.body()));
  await page.addInitScript(() =>
    new MutationObserver(() => {
      document.querySelector("form .primary:enabled")?.click();
      if (document.querySelector(".crowd .me")) {
        window.inLobbyAt ??= performance.now();
      }
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto(room.url);
  times.push(await until(page, () => window.inLobbyAt));
  for (const game of run === 0 ? ["mines", "baseball", "ladder", "tictactoe", "omok"] : []) {
    await page.evaluate((name) => import(`/games/${name}/page/board.js?0`), game);
  }
  await page.waitForTimeout(200);
  await page.context().close();
}
const kib = (pack) =>
  ([...files.values()].reduce((sum, body) => sum + pack(body).length, 0) / 1024).toFixed(1);
times.sort((one, other) => one - other);
console.log(
  `${files.size} files: ${kib((body) => body)} KiB as sent, ${kib(gzipSync)} KiB compressed`,
);
console.log(`To the lobby: ${times[5].toFixed(0)} ms, and at worst ${times[10].toFixed(0)} ms`);
await browser.close();
endings.forEach((end) => end());
