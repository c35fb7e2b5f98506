import { expect } from "@playwright/test";
import { expectInOrder, test } from "./visitor.js";

test("a whole fight gives the terminal's figures, and ends in a review", async ({
  you,
  page,
  terminal,
}) => {
  await you.settle({ Rules: "book" });
  await you.open("fight/duel?seed=7");
  const typed = [];
  while (!(await page.locator("[data-topic=end]").count())) typed.push(await you.anything());
  const figures = await you.figures();
  expect(figures.length).toBeGreaterThan(8);
  expectInOrder(figures, terminal("fight duel --seed 7 --rules book", typed));
  await expect(you.story).toContainText(/You (met|didn't meet) your goal/);
  // The last maneuver was a slip, so Retry has Undo's place on the toolbar.
  await page.locator(".toolbar").getByRole("button", { name: "More" }).click();
  await you.answer(() => page.getByRole("button", { name: "Undo my last choice" }).click());
  await expect(you.story).toContainText("Taken back: 1 choice");
});

test("the map shows a move before it is made, and the outline has each target", async ({
  you,
  page,
}) => {
  await you.settle({ Rules: "book", "Every rule": true });
  await you.open("fight/duel?seed=2");
  const roster = page.locator(".roster");
  await expect(roster).toContainText("2 yards east of you, at column 5, row 2, facing west");
  await you.tapHex(6, 2);
  await expect(you.choices).toContainText("you are 1 yard from Corvin's back");
  await expect(page.locator(".route")).toHaveCount(1);
  await page.getByRole("button", { name: "Back to the menu" }).click();
  await you.tapHex(5, 2);
  await expect(you.button("attack")).toContainText("14 or less");
  await you.choose("attack");
  await you.choose("body part");
  for (const [part, target] of Object.entries({ Torso: 14, Arm: 12, Neck: 9, Skull: 7 })) {
    await expect(
      page.locator(".body-outline").getByRole("button", { name: `${part} ${target}`, exact: true }),
    ).toBeVisible();
  }
  await you.answer(() => page.getByRole("button", { name: "Arm 12", exact: true }).click());
  await you.choose("go");
  expect(await you.figures()).toContain("Arm -2 B398-399");
  await expect(roster).toContainText("at column 4, row 2");
});

test("a retreat is added by a switch or made on the map @once", async ({ you, page }) => {
  await you.settle({ Rules: "book", "Every rule": true });
  await you.open("fight/duel?seed=2");
  while (!(await page.locator("[data-topic=defense]").count())) await you.anything();
  // Basic Speed 6 + 3, and 3 more for a retreat.
  await expect(you.button("dodge")).toContainText("9 or less");
  await you.button("retreat").click();
  await expect(you.button("dodge")).toContainText("12 or less");
  await you.command("Odds");
  await expect(you.story.getByRole("row", { name: /^Dodge retreat 1 yd 74%/ })).toBeVisible();
  await you.tapHex(3, 1);
  await you.choose("dodge retreat");
  await expect(you.story).toContainText("retreats a yard northwest");
});

test("real dice, typed words and a named save @once", async ({ you, page }) => {
  await you.settle({ Rules: "book", "Dice in free fights": "mine" });
  await you.open("fight/duel?seed=2");
  await page.getByRole("button", { name: "Type it" }).click();
  await page.keyboard.type("hit him in the leg");
  await you.answer(() => page.keyboard.press("Enter"));
  await you.enter(19);
  await expect(you.choices).toContainText("rolls 3d to hit");
  await you.enter(13);
  await expect(you.story).toContainText("You roll 13");
  await page.getByRole("button", { name: "More", exact: true }).click();
  await page.getByLabel("A name for this fight").fill("the leg");
  await you.answer(() => page.keyboard.press("Enter"));
  const question = await page.locator(".question").textContent();
  await you.open("practice");
  await page.getByRole("link", { name: "the leg" }).click();
  await expect(page.locator(".question")).toHaveText(question);
});

test("a fight can be played by keys alone", async ({ you, page }) => {
  await you.settle({ Rules: "book" });
  await you.open("fight/duel?seed=2");
  const map = page.getByRole("application");
  while (!(await map.evaluate((one) => one === one.ownerDocument.activeElement)))
    await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(map).toContainText("Corvin, firm ground");
  await page.keyboard.press("Enter");
  await expect(you.button("attack")).toBeFocused();
  await you.answer(() => page.keyboard.press("Enter"));
  await you.answer(() => page.keyboard.press("1"));
  await expect(you.story).toContainText("You roll");
});

test("a grapple gives the terminal's figures @once", async ({ you, terminal }) => {
  await you.settle({ Rules: "book", "Every rule": true });
  await you.open("fight/wrestler?seed=3");
  const typed = ["do nothing"];
  await you.choose("Do nothing");
  while (!(await you.button("Break free").count())) {
    const next = (await you.button("Take it").count()) ? "take it" : "do nothing";
    typed.push(next);
    await you.choose(next);
  }
  await you.choose("Break free");
  await expect(you.story).toContainText("tries to break free");
  const output = terminal("fight wrestler --seed 3 --rules book --all", [...typed, "break free"]);
  expectInOrder(await you.figures(), output);
});
