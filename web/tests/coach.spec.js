import { expect } from "@playwright/test";
import { oneLine, test } from "./visitor.js";

test("a blunder can be tried again, is plotted, and comes back as a puzzle @once", async ({
  you,
  page,
}) => {
  await you.settle({ Rules: "book", "Every rule": true });
  await you.open("fight/duel?seed=2");
  while (!(await page.locator("[data-topic=defense]").count())) await you.anything();
  await you.command("Hint");
  await expect(you.story).toContainText("Try 'dodge retreat feverish'. It needs 14 or less.");
  await you.choose("take it");
  await expect(you.story).toContainText("a blunder. That lets the blow land.");
  await you.command("Retry");
  await expect(page.locator("[data-topic=defense]")).toBeVisible();
  await expect(page.getByRole("button", { name: "Retry" })).toHaveCount(0);
  await you.choose("take it");
  while (!(await page.locator("[data-topic=end]").count())) await you.anything();
  await expect(you.story.getByRole("img", { name: /^How it stood: round 1, / })).toBeVisible();
  await you.open("drill/tactics?seed=1");
  await expect(you.choices).toContainText("Which wins most often?", { timeout: 90_000 });
  await expect(you.story).toContainText("from one of your fights");
});

test("a hint is the terminal's, and the foes' level is a setting @once", async ({
  you,
  terminal,
}) => {
  await you.settle({ Rules: "combined", "Every rule": true, "Foes in free fights": "expert" });
  await you.open("fight/duel?seed=3");
  await expect(you.story).toContainText("expert foes");
  await you.command("Hint");
  const hint = (await you.story.locator("p.teach").last().textContent()).split("'")[1];
  const typed = terminal("fight duel --seed 3 --all --opponents expert", ["hint"]);
  expect(oneLine(typed)).toContain(`Try '${hint}'.`);
});
