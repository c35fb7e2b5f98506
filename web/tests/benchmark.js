// Times the built site in Chromium, and prints milliseconds as JSON. Run it through scripts/benchmark.
import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { launchOptions } from "./chromium.js";
import { startHost } from "./host.js";

const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
const SLOW_LINK = {
  offline: false,
  latency: 100,
  downloadThroughput: 1_250_000,
  uploadThroughput: 250_000,
};
const READING_MS = 400;

/** Runs in the page: when each thing was first drawn, and how long each answer took to be. */
function stopwatch() {
  const { document, performance, requestAnimationFrame, setTimeout } = globalThis;
  const times = (globalThis.times = { taps: [], frozen: [0] });
  const drawn = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  let [answers, tappedAt] = [0, 0];
  globalThis.addEventListener("click", (event) => (tappedAt = event.timeStamp), true);
  new globalThis.MutationObserver(() => {
    for (const [name, selector] of [
      ["button", "main button"],
      ["prompt", ".choices"],
    ]) {
      if (name in times || !document.querySelector(selector)) continue;
      times[name] = 0;
      drawn((now) => (times[name] = now));
    }
    const now = document.querySelectorAll(".said").length;
    if (now > answers) drawn((at) => times.taps.push(at - tappedAt));
    answers = now;
  }).observe(document, { childList: true, subtree: true });
  new globalThis.PerformanceObserver((list) => {
    if (tappedAt) times.frozen.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

async function visit(context, url, until, link) {
  const page = await context.newPage();
  await page.addInitScript(stopwatch);
  if (link)
    await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", link);
  await page.goto(url);
  const time = await (
    await page.waitForFunction((name) => globalThis.times[name], until, { polling: 250 })
  ).jsonValue();
  return [page, time];
}

async function firstVisits(host) {
  const browser = await chromium.launch(launchOptions);
  const times = [];
  for (let n = 0; n < 5; n++) {
    const context = await browser.newContext(PHONE);
    times.push((await visit(context, host.url, "button", SLOW_LINK))[1]);
    await context.close();
  }
  await browser.close();
  return times;
}

async function play(page, most) {
  for (let n = 0; n < most; n++) {
    await page.waitForSelector(".asking[aria-busy=false]");
    await page.waitForTimeout(READING_MS);
    if (await page.locator("[data-topic=end]").count()) return;
    if (await page.locator(".keypad").count()) await page.locator(".keypad input").fill("9");
    const sure = page.locator(".choices .primary");
    await ((await sure.count()) ? sure : page.locator(".choices .options button")).first().click();
    await page.waitForTimeout(READING_MS / 4);
  }
}

async function laterVisits(host, profile) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...PHONE });
  const [first] = await visit(context, host.url, "button");
  await first.locator("[data-id=combined]").click();
  await first.waitForFunction(() => globalThis.navigator.serviceWorker.controller);
  await first.close();
  const found = { warm: [], taps: {}, frozen: [] };
  for (let n = 0; n < 9; n++) {
    const [page, time] = await visit(context, `${host.url}#/lesson`, "prompt");
    found.warm.push(time);
    await page.close();
  }
  const seeds = (name, count) => Array.from({ length: count }, (_, seed) => `${name}?seed=${seed}`);
  const lessons = ["first-swing", "three-defenses", "retreat", "damage", "spear-and-bow", "hurt"];
  const played = {
    lessons: lessons.map((id) => `lesson/${id}?seed=1`),
    drills: seeds("drill", 3),
    duel: seeds("fight/duel", 6),
    goblins: seeds("fight/goblins", 3),
  };
  for (const [name, addresses] of Object.entries(played)) {
    found.taps[name] = [];
    for (const address of addresses) {
      const [page] = await visit(context, `${host.url}#/${address}`, "prompt");
      await play(page, 14);
      const { taps, frozen } = await page.evaluate(() => globalThis.times);
      found.taps[name].push(...taps);
      found.frozen.push(...frozen);
      await page.close();
    }
  }
  await context.close();
  return found;
}

const host = await startHost({ ".wasm": "application/wasm" });
const profile = mkdtempSync(join(tmpdir(), "benchmark-"));
process.stdout.write(
  JSON.stringify({ first: await firstVisits(host), ...(await laterVisits(host, profile)) }),
);
host.stop();
rmSync(profile, { recursive: true });
