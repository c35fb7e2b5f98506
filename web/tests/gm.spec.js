import { expect } from "@playwright/test";
import { test, Visitor } from "./visitor.js";

test("a ruling is worked out as it is filled in, and its link reopens it elsewhere", async ({
  you,
  page,
  browser,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await you.settle({ Rules: "primer" });
  await you.open("check");
  const ruling = page.getByRole("region", { name: "The ruling" });
  await page.getByLabel("Defense", { exact: true }).selectOption("parry");
  await page.getByLabel("Weapon skill").fill("14");
  await page.getByLabel("Retreat").check();
  // The Primer: the whole skill, -5 + 1 for reach, and +1 to retreat.
  await expect(ruling).toContainText("Target: roll this or less 11");
  await page.getByLabel("DR", { exact: true }).fill("2");
  await page.getByRole("textbox", { name: "to hit" }).fill("9");
  await page.getByRole("textbox", { name: "to defend" }).fill("12");
  await page.getByRole("textbox", { name: "for damage" }).fill("3");
  // 3 + 2, less DR 2, times 1.5 and rounded down.
  await expect(ruling).toContainText("Defender: 6 of 10 HP");
  await ruling.getByRole("button", { name: "Side by side" }).click();
  // The book's parry is 14 / 2 + 3 + 1.
  await expect(
    ruling
      .getByRole("group", { name: "Defense roll" })
      .getByRole("row", { name: /Target 11 10 11 11/ }),
  ).toBeVisible();
  await ruling.getByRole("button", { name: "Step by step" }).click();
  await expect(ruling).toContainText("6 of 10 HP");
  await ruling.getByRole("button", { name: "Copy a link" }).click();
  const link = await page.evaluate(() => globalThis.navigator.clipboard.readText());
  const other = new Visitor(await browser.newPage(), you.url);
  await other.page.goto(link);
  await expect(other.main).toContainText("Parry: whole weapon skill 14");
  await expect(other.main).toContainText("Defender: 6 of 10 HP");
  await other.page.close();
});

test("a simulation reports as it goes, and ends on the terminal's figures @once", async ({
  you,
  page,
  terminal,
}) => {
  await you.open("simulate?rules=book&fights=150&seed=3&vs+tactic=reckless");
  await page.getByRole("button", { name: "Run" }).click();
  await expect(page.getByRole("progressbar", { name: "Fights played" })).toBeVisible();
  await expect(you.main).toContainText("150 fights each");
  const { variants } = JSON.parse(
    terminal("simulate duel --rules book --fights 150 --seed 3 --vs tactic=reckless --json"),
  );
  const wins = page.getByRole("group", { name: "Who wins" }).getByRole("row", { name: "Maren" });
  await expect(wins.locator("b")).toHaveText(
    variants.map(({ goal }) => `${(100 * goal.chance).toFixed(1)}%`),
  );
});

test("rules are found, and the handout is the terminal's @once", async ({
  you,
  page,
  terminal,
}) => {
  await you.open("rules");
  await page.getByLabel("Find a rule").fill("step back");
  await expect(page.locator(".rule-card")).toContainText("Retreat");
  await page.getByLabel("Find a rule").fill("mounted combat");
  await expect(page.locator(".rule-card")).toContainText("not covered");
  await you.open("handout");
  await expect(page.frameLocator("iframe").getByRole("heading", { level: 1 })).toContainText(
    "combined",
  );
  expect(await page.locator("iframe").getAttribute("srcdoc")).toBe(terminal("handout -o -"));
});
