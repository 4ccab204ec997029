// A phone in a room. Each line of standard input is a file for a screenshot, or a thing to tap.

import { createInterface } from "node:readline";

import { launchBrowser } from "../../tests/page/support.js";

const browser = await launchBrowser();
const viewport = { width: 340, height: 640 };
const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true, locale: "ko" });
await page.goto(process.argv[2]);
for await (const line of createInterface(process.stdin)) {
  await page.waitForTimeout(600);
  await (line.endsWith(".png") ? page.screenshot({ path: line }) : page.tap(line));
  console.log("done");
}
await browser.close();
