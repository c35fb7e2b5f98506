import { expect } from "@playwright/test";
import { expectInOrder, test } from "./visitor.js";

test("the short path, by taps, gives the terminal's figures and ends ready", async ({
  you,
  page,
  terminal,
}, info) => {
  const rules = info.project.name === "phone" ? "combined" : "book";
  const listed = terminal(`learn --list --json --rules ${rules}`)
    .trim()
    .split("\n")
    .map(JSON.parse);
  const lessons = listed.filter(({ track }) => track === "tonight");
  await you.open("lesson?seed=1");
  await page.locator(`[data-id=${rules}]`).click();
  for (const [n, { id, title }] of lessons.entries()) {
    await expect(you.story.getByRole("heading").first()).toContainText(title);
    await you.idle();
    const demo = terminal(`learn ${id} --demo --rules ${rules} --seed ${n + 1}`);
    await you.follow(demo);
    await expect(you.story).not.toContainText(/Not quite|gurps-tutor |Press Enter/);
    const figures = await you.figures();
    expect(figures.length > 0).toBe(id !== "ready-check");
    expectInOrder(figures, demo);
    await you.choices.locator("[data-id='go on']").click();
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You are ready for tonight");
  await page.getByRole("link", { name: "Your card for the table" }).click();
  await expect(you.main).toContainText(
    rules === "book" ? "Half weapon skill + 3" : "Basic Speed x 2",
  );
});

test("a newcomer can answer before the engine has come, and a line opens its rule", async ({
  you,
  page,
  context,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/tutor.bin", (route) => held.then(() => route.continue()));
  await page.goto(you.url);
  await page.getByRole("button", { name: "I don't know" }).click();
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.getByText(/Loading the rules engine: \d+%/)).toBeVisible();
  release();
  await expect(you.story).toContainText("combined rules");
  await you.choose("attack");
  await you.story.getByRole("button", { name: "Skill with cudgel 13" }).click();
  await expect(page.getByRole("dialog")).toContainText("B369");
  await page.keyboard.press("Escape");
  await expect(you.story.getByRole("img")).toHaveAccessibleName(
    "A target of 13 is made 83.8% of the time.",
  );
  await expect(you.story.locator(".curve .made")).toHaveCount(11);
});

test("the map doesn't give away a wound that is being asked about @once", async ({ you, page }) => {
  await you.settle({ Rules: "book" });
  await you.open("lesson/damage");
  await you.choose("attack");
  await expect(page.locator(".roster")).toContainText("19/19");
  await you.enter(7);
  await expect(page.locator(".roster")).toContainText("13/19");
});

test("a drill is the terminal's, and counts toward progress", async ({ you, page, terminal }) => {
  await you.settle({ Rules: "primer" });
  await you.open("drill?seed=5");
  const typed = [];
  while (!(await page.getByRole("button", { name: "Another drill" }).count()))
    typed.push(await you.anything());
  const output = terminal("drill --seed 5 --rules primer", typed);
  const [score] = output.match(/\d+ of 10 right/);
  await expect(you.story).toContainText(score);
  expectInOrder(await you.figures(), output);
  await you.open("progress");
  await expect(you.main).toContainText(`of ${typed.length} answered`);
});
