import { expect } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "./visitor.js";

const HOSTILE = `<img src=x onerror=alert(1)>`;

test("hostile names stay text, from a file or a link", async ({ you, page }) => {
  page.on("dialog", (dialog) => {
    throw new Error(dialog.message());
  });
  const inert = async () => {
    await expect(you.main).toContainText(HOSTILE);
    await expect(page.locator("img[src=x]")).toHaveCount(0);
  };
  await you.bring("house.yaml", `name: "${HOSTILE}"\nextends: book\n`);
  await expect(you.main).toContainText("You now play by these rules");
  await you.bring(
    `${HOSTILE}.yaml`,
    `name: "${HOSTILE}"\nweapon: {name: "<script>alert(1)</script>", skill: 14, damage: 1d cut}\n`,
  );
  await inert();
  await you.open("fight/duel?seed=2");
  await you.anything();
  await inert();
  await expect(you.story).toContainText("<script>alert(1)</script>");
  await you.open("handout");
  await expect(page.frameLocator("iframe").locator("aside")).toContainText(HOSTILE);
  await expect(page.frameLocator("iframe").locator("img, script")).toHaveCount(0);
  for (const start of ["check?attack=", "check?rules=", "rules?words=", "lesson/", "resume/"]) {
    await you.open(
      start + encodeURIComponent(start.startsWith("rules") ? `shock ${HOSTILE} zzz` : HOSTILE),
    );
    await expect(page.locator("img[src=x]")).toHaveCount(0);
    if (!start.startsWith("rules") && !start.includes("attack")) await inert();
  }
  await you.open("constructor/%E0%A4%A");
  await expect(you.main).toContainText("No such page");
});

test("a bad file gets the terminal's message, and pasted text is played @once", async ({
  you,
  page,
  terminal,
}) => {
  const bad = "name: Ida\nDX: 12\nwepon: {skill: 14}\n";
  writeFileSync(`${terminal.cwd}/ida.yaml`, bad);
  await you.bring("ida.yaml", bad);
  await expect(page.getByRole("alert")).toContainText("ida.yaml:3:");
  expect(terminal("sheet ida.yaml")).toContain(await page.getByRole("alert").textContent());
  await page.getByText("Or paste it").click();
  await page
    .getByLabel("The file's text")
    .fill("name: Ida\nweapon: {name: axe, skill: 16, damage: 1d+3 cut}\n");
  await page.getByRole("button", { name: "Use this text" }).click();
  await expect(you.main).toContainText("Kept as ida.yaml");
  await you.settle({ Rules: "book" });
  await you.open("lesson/first-swing");
  await expect(you.story).toContainText("You are Ida");
});

test("progress goes to the terminal and back as one file @once", async ({
  you,
  page,
  terminal,
}) => {
  await you.settle({ Rules: "book" });
  await you.open("drill/target?seed=1");
  await you.enter(9);
  await you.open("files");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save my progress" }).click();
  await (await download).saveAs(`${terminal.cwd}/phone.json`);
  terminal("progress --restore phone.json");
  terminal("drill --kind target --count 2 --seed 2", ["30", "30"]);
  expect(JSON.parse(terminal("progress --json"))).toMatchObject({ rules: "book", answers: 3 });
  terminal("progress --backup laptop.json");
  await you.bring("laptop.json", readFileSync(`${terminal.cwd}/laptop.json`, "utf8"));
  await expect(you.main).toContainText("and 2 answers");
  await you.open("progress");
  await expect(you.main).toContainText("of 3 answered");
});
