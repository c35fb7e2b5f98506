// Draws docs/site.png from the built site.
import { chromium } from "@playwright/test";
import { fileURLToPath, URL } from "node:url";
import { launchOptions } from "./chromium.js";
import { startHost } from "./host.js";
import { Visitor } from "./visitor.js";

const viewport = { width: 375, height: 760 };
const [host, browser] = [await startHost(), await chromium.launch(launchOptions)];
const page = await browser.newPage({
  viewport,
  isMobile: true,
  hasTouch: true,
  reducedMotion: "reduce",
});
const you = new Visitor(page, host.url);
const shots = [];
const shoot = async () => {
  await page.waitForTimeout(500);
  shots.push((await page.screenshot()).toString("base64"));
};

await page.goto(host.url);
await page.waitForSelector(".loading", { state: "detached" });
await you.settle({ Rules: "book", "Every rule": true });
await you.open("lesson/retreat");
await you.enter(12);
await you.choose("dodge retreat");
await shoot();
await page.emulateMedia({ colorScheme: "dark" });
await you.open("fight/three-on-one?seed=3");
await you.tapHex(8, 3);
await shoot();
await page.emulateMedia({ colorScheme: "light" });
await you.open("fight/duel?seed=2");
for (const choice of ["attack", "body part"]) await you.choose(choice);
await page.locator(".asking").evaluate((asking) => asking.scrollIntoView());
await shoot();

const sheet = await browser.newPage({
  viewport: { width: 3 * (viewport.width + 12), height: viewport.height + 12 },
});
const style = "margin: 5px; border: 1px solid #888; border-radius: 16px";
await sheet.setContent(
  `<body style="margin: 0; display: flex">${shots.map((shot) => `<img style="${style}" src="data:image/png;base64,${shot}">`).join("")}`,
);
await sheet.screenshot({
  path: fileURLToPath(new URL("../../docs/site.png", import.meta.url)),
  omitBackground: true,
});
await browser.close();
host.stop();
