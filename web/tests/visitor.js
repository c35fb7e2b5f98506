// Someone using the site, and the terminal beside them.
import { test as base, expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { startHost } from "./host.js";

const TUTOR = fileURLToPath(new URL("../../.venv/bin/gurps-tutor", import.meta.url));

export const oneLine = (text) => text.replace(/\s+/g, " ").trim();

export class Visitor {
  constructor(page, url) {
    Object.assign(this, { page, url });
    this.story = page.getByRole("log");
    this.choices = page.locator(".asking");
    this.main = page.getByRole("main");
  }

  async idle() {
    await expect(this.page.locator("[aria-busy=true], .waiting, .loading")).toHaveCount(0);
  }

  async open(address) {
    await this.page.goto(`${this.url}#/${address}`);
    await this.page.evaluate(() => new Promise(globalThis.requestAnimationFrame));
    await this.idle();
  }

  async settle(settings) {
    await this.open("settings");
    for (const [label, value] of Object.entries(settings)) {
      const control = this.page.getByLabel(label, { exact: true });
      await (value === true ? control.click() : control.selectOption(value));
      await (value === true ? expect(control).toBeChecked() : expect(control).toHaveValue(value));
    }
  }

  /** Do something that answers, and wait for what comes of it. */
  async answer(act) {
    const said = this.story.locator(".said");
    const before = await said.count();
    await act();
    await expect(said).toHaveCount(before + 1);
    await this.idle();
  }

  button(label) {
    return this.choices
      .locator("button")
      .filter({ has: this.page.getByText(new RegExp(`^${label}$`, "i")) })
      .first();
  }

  choose(label) {
    return this.answer(() => this.button(label).click());
  }

  command(name) {
    return this.answer(() => this.page.locator(".toolbar").getByRole("button", { name }).click());
  }

  async enter(number) {
    for (const digit of String(number))
      await this.choices.getByRole("button", { name: digit, exact: true }).click();
    await this.answer(() => this.choices.getByRole("button", { name: "Answer" }).click());
  }

  /** Answer with the first thing on offer, and return that as it would be typed. */
  async anything() {
    if (await this.page.locator(".keypad").count()) return this.enter(9).then(() => "9");
    const none = this.choices.getByRole("button", { name: "None of these" });
    if (await none.count()) return this.answer(() => none.click()).then(() => "none");
    await this.answer(() => this.choices.locator(".options button").first().click());
    return "1";
  }

  async give(answer) {
    if (/^\d+$/.test(answer)) return this.enter(answer);
    if (!(await this.choices.getByRole("button", { name: "None of these" }).count()))
      return this.choose(answer);
    for (const one of answer.split(", ")) if (one !== "none") await this.button(one).click();
    await this.answer(() => this.choices.locator(".primary").click());
  }

  /** Give the answers that the terminal's demonstration gave. */
  async follow(demo) {
    for (const [, answer] of demo.matchAll(/^ > (.*)$/gm)) await this.give(answer);
  }

  async touchHex(column, row) {
    await this.page.locator(".hex-map svg").scrollIntoViewIfNeeded();
    const at = await this.page
      .locator(".hex-map svg")
      .evaluate(
        (map, [x, y]) => new globalThis.DOMPoint(x, y).matrixTransform(map.getScreenCTM()).toJSON(),
        [column + 0.5 + (row % 2) / 2, (1 + 1.5 * row) / Math.sqrt(3)],
      );
    await this.page.mouse.click(at.x, at.y);
  }

  async tapHex(column, row) {
    await this.touchHex(column, row);
    await expect(this.page.locator("[data-topic=preview]")).toBeVisible();
  }

  async bring(name, text, address = "files") {
    await this.open(address);
    await this.page
      .getByLabel("Pick a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: globalThis.Buffer.from(text) });
  }

  /** Each line of a sum, and each roll, as the terminal would print it. */
  async figures() {
    const lines = await this.story.locator(".sum .line, .throw p").allTextContents();
    return lines.map(oneLine);
  }
}

export function expectInOrder(figures, output) {
  let rest = oneLine(output);
  for (const figure of figures) {
    expect(rest).toContain(figure);
    rest = rest.slice(rest.indexOf(figure) + figure.length);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  /** Every test also checks that no other host is asked for anything, and that nothing throws. */
  you: async ({ page, context, host }, use) => {
    const trouble = [];
    context.on("request", (request) => {
      if (!request.url().startsWith(host.url)) trouble.push(request.url());
    });
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|Traceback/.test(message.text())) trouble.push(message.text());
    });
    await use(new Visitor(page, host.url));
    expect(trouble).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern
  terminal: async ({}, use, info) => {
    const cwd = info.outputPath("terminal");
    mkdirSync(cwd, { recursive: true });
    const env = { ...process.env, GURPS_TUTOR_HOME: `${cwd}/home`, COLUMNS: "200" };
    const run = (words, typed = []) => {
      const input = typed.map((line) => `${line}\n`).join("");
      const { stdout, stderr } = spawnSync(TUTOR, words.split(" "), {
        cwd,
        env,
        input,
        encoding: "utf8",
      });
      return stdout + stderr;
    };
    await use(Object.assign(run, { cwd }));
  },
});
