import { test } from "./visitor.js";
test("look", async ({ you, page }) => {
  test.setTimeout(200000);
  await page.setViewportSize({ width: 375, height: 720 });
  let n = 0;
  const shot = async () => {
    await page.waitForTimeout(500);
    await page.screenshot({ path: `/tmp/s/${n++}.png` });
  };
  await you.settle({ Rules: "book", "Every rule": true });
  await you.open("fight/duel?seed=2");
  await you.command("Hint");
  await shot();
  while (!(await page.locator("[data-topic=defense]").count())) await you.anything();
  await you.choose("dodge");
  await shot();
  while (!(await page.locator("[data-topic=end]").count())) await you.anything();
  await page.locator(".plot").scrollIntoViewIfNeeded();
  await shot();
  let t = Date.now();
  await page.goto(`${you.url}#/drill/tactics?seed=1`);
  await page.waitForTimeout(700);
  await shot();
  await you.choices.getByText("Which wins").waitFor({ timeout: 100000 });
  console.log(Date.now() - t);
  await shot();
  await you.choices.locator(".options button").first().click();
  await page.waitForTimeout(1500);
  await shot();
  await you.open("fight/three-on-one?seed=2");
  await page.getByRole("button", { name: "Type it" }).click();
  await page.keyboard.type("move behind pico");
  await you.answer(() => page.keyboard.press("Enter"));
  await shot();
  await you.open("simulate");
  await page
    .getByRole("button", { name: /run|simulate|play/i })
    .last()
    .click();
  await page.waitForTimeout(15000);
  await page.mouse.wheel(0, 900);
  await shot();
});
