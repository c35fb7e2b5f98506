import { expect } from "@playwright/test";
import axe from "axe-core";
import { test } from "./visitor.js";

test("no screen has a serious finding or runs off the side, light or dark", async ({
  you,
  page,
}) => {
  const audit = async (screen) => {
    await you.idle();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(`globalThis.axe ? 0 : (function () { ${axe.source} }).call(globalThis)`);
      const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      expect
        .soft(
          serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          `${screen}, ${colorScheme}`,
        )
        .toEqual([]);
    }
    const widest = await page.evaluate(() =>
      Math.max(
        ...[...globalThis.document.querySelectorAll("html, .pane")].map(
          (one) => one.scrollWidth - one.clientWidth,
        ),
      ),
    );
    expect.soft(widest, screen).toBe(0);
  };
  await you.open("");
  await audit("welcome");
  await you.settle({ Rules: "primer", "Every rule": true });
  const pages = [
    "",
    "practice",
    "rules?words=range",
    "check?attack+roll=9",
    "check?compare=yes",
    "check?skill=x",
  ];
  for (const address of [
    ...pages,
    "handout",
    "progress",
    "settings",
    "files",
    "about",
    "table",
    "report",
    "drill/legal?seed=1",
  ]) {
    await you.open(address);
    await audit(address);
  }
  for (const editor of ["New fight", "New house rules"]) {
    await you.open("table");
    await page.getByRole("button", { name: editor }).click();
    await page.getByText("Each change is kept").waitFor();
    await audit(editor);
  }
  await you.settle({ Rules: "primer" });
  await you.open("simulate?fights=20&vs+rules=book");
  await page.getByRole("button", { name: "Run" }).click();
  await expect(you.main).toContainText("20 fights each");
  await audit("a simulation");
  await you.open("lesson/three-defenses");
  await you.choose("dodge");
  await audit("a lesson");
  await you.story.locator("button.line").first().click();
  await audit("a rule");
  await you.open("fight/duel?seed=2");
  await you.command("Odds");
  await you.tapHex(5, 2);
  await audit("a preview");
  await you.choose("attack");
  await you.choose("body part");
  await audit("the outline");
  await page.getByRole("button", { name: "map in words" }).click();
  await expect(page.getByRole("dialog")).toContainText("Corvin is 2 yards east of you");
  await audit("the map in words");
});
