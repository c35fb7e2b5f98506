import { expect } from "@playwright/test";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { URL } from "node:url";
import { SITE } from "./host.js";
import { test, Visitor } from "./visitor.js";

const engineOf = (page) => page.workers().find((one) => one.url().includes("engine-worker"));
const installed = (page) =>
  page.waitForFunction(() => globalThis.navigator.serviceWorker.controller);

async function midFight(you) {
  await you.settle({ Rules: "book" });
  await you.open("practice");
  await you.open("fight/duel?seed=7");
  for (let n = 0; n < 2; n++) await you.anything();
  return you.main.textContent();
}

test("a reload, or Back and Forward, returns to the same moment of a fight", async ({
  you,
  page,
}) => {
  const before = await midFight(you);
  await page.reload();
  await expect(you.main).toHaveText(before);
  await page.getByRole("button", { name: "Back" }).click();
  await expect(page.getByRole("link", { name: "duel-book-7" })).toBeVisible();
  await page.goForward();
  await expect(you.main).toHaveText(before);
  await you.command("Undo");
  await expect(you.story).toContainText("Taken back");
});

test("a dead worker is started again where it was, and no answer counts twice @once", async ({
  you,
  page,
}) => {
  await you.settle({ Rules: "book" });
  await you.open("drill/target?seed=1");
  await you.enter(9);
  const before = await you.main.textContent();
  const reborn = page.waitForEvent("worker");
  await engineOf(page).evaluate(() => void globalThis.setTimeout(() => globalThis.close()));
  await reborn;
  await expect(page.locator(".loading")).toBeVisible();
  await you.idle();
  await expect(you.main).toHaveText(before);
  await you.enter(9);
  await you.open("progress");
  await expect(you.main).toContainText("of 2 answered");
});

test("two tabs keep each other's answers", async ({ you, context }) => {
  await you.settle({ Rules: "book" });
  const other = new Visitor(await context.newPage(), you.url);
  await Promise.all([you.open("drill/target?seed=1"), other.open("drill/target?seed=2")]);
  for (let n = 0; n < 3; n++) await Promise.all([you.enter(9), other.enter(9)]);
  await you.page.close();
  await other.open("progress");
  await other.page.reload();
  await expect(other.main).toContainText("of 6 answered");
});

for (const [error, why] of [
  ["QuotaExceededError", "full"],
  ["SecurityError", "refused"],
]) {
  test(`where storage is ${why} it says so, plays on, and catches up later @once`, async ({
    you,
    page,
  }) => {
    await you.settle({ Rules: "book" });
    await you.open("drill/target?seed=1");
    await engineOf(page).evaluate((name) => {
      const [kind, method] =
        name === "SecurityError" ? ["IDBDatabase", "transaction"] : ["IDBObjectStore", "put"];
      const { prototype } = globalThis[kind];
      const working = prototype[method];
      globalThis.mend = () => (prototype[method] = working);
      prototype[method] = () => {
        throw new globalThis.DOMException("", name);
      };
    }, error);
    await you.enter(9);
    await expect(page.getByRole("status")).toContainText(`storage is ${why}`);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await you.enter(9);
    await engineOf(page).evaluate(() => void globalThis.mend());
    await you.open("progress");
    await page.reload();
    await expect(you.main).toContainText("of 2 answered");
  });
}

test("after one visit it works offline, and can be installed", async ({
  you,
  page,
  host,
  context,
}) => {
  await you.open("");
  await installed(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  host.down = true;
  await page.close();
  const later = new Visitor(await context.newPage(), you.url);
  await later.page.goto(you.url);
  await later.page.locator("[data-id=book]").click();
  await expect(later.story).toContainText("Roll to hit");
  await later.open("handout");
  await expect(later.page.locator("iframe")).toBeVisible();
});

test("a failed download says so, and can be tried again @once", async ({ you, page, host }) => {
  host.missing = [".wasm"];
  await page.goto(`${you.url}#/rules`);
  await expect(page.getByRole("alert")).toContainText("the server answered 404");
  host.missing = [];
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("heading", { name: "Defense" })).toBeVisible();
});

test("a new version arrives whole, and not in mid-fight @once", async ({ you, page, host }) => {
  const marked = (html) => html.replace("<body>", '<body data-new="yes">');
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const html = readFileSync(new URL("index.html", SITE), "utf8");
  const lookForOne = () =>
    page.evaluate(async () => {
      const { installing } = await (await globalThis.navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
  const before = await midFight(you);
  await installed(page);
  host.edits["service-worker.js"] = (text) =>
    text.replace('"version": "', '"version": "new').replace(hash(html), hash(marked(html)));
  expect(await lookForOne(), "half uploaded").toBe("redundant");
  host.edits["index.html"] = marked;
  expect(await lookForOne()).toBe("installed");
  await page.reload();
  await expect(you.main).toHaveText(before);
  await expect(page.locator("[data-new]")).toHaveCount(0);
  await page.goto(`${you.url}#/`);
  await expect(page.locator("[data-new]")).toHaveCount(1);
  await expect(page.getByRole("link", { name: "Go on with your last fight" })).toBeVisible();
});
