import { expect } from "@playwright/test";
import { test, Visitor } from "./visitor.js";

const STAT_BLOCK = `Wren Tallow
ST 12; DX 13; IQ 10; HT 11.
Dodge 9; Parry 10.
Broadsword (14): 1d+3 cutting. Reach 1.
`;

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).blur();
}

test("a GM builds a table, a player joins by its link and gets ready, and the GM sees it @once", async ({
  you: gm,
  page,
  browser,
  terminal,
}, info) => {
  await gm.settle({ Rules: "book" });
  await gm.bring("wren.txt", STAT_BLOCK, "files/table");
  await page.getByRole("link", { name: "Back to your table" }).click();
  await page.getByRole("button", { name: "New house rules" }).click();
  await page.getByText("Add a rule of your own").click();
  await page.getByLabel("Kind").selectOption("options");
  await page.getByLabel("Cost in FP").waitFor();
  await enter(page, "Its name", "Desperate dive");
  await page.getByLabel("Roll", { exact: true }).selectOption("dodge");
  await enter(page, "By how much", "+3");
  await enter(page, "Cost in FP", "2");
  await page.getByRole("button", { name: "Add the rule" }).click();
  await expect(page.getByRole("region", { name: "Desperate dive" })).toContainText("Example:");
  await enter(page, "FP for Desperate dive", "1");
  await expect(page.getByRole("region", { name: "Desperate dive" })).toContainText("costs 1 FP");
  await page.getByRole("link", { name: "Back to your table" }).click();
  await enter(page, "The table's name", "Tuesday <b>");
  await page.getByLabel("Wren Tallow", { exact: true }).selectOption("character");
  await page.getByRole("button", { name: "Make the link" }).click();
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  const invitation = await page.getByLabel("The link", { exact: true }).inputValue();

  const phone = await (await browser.newContext(info.project.use)).newPage();
  const player = new Visitor(phone, gm.url);
  await phone.goto(invitation);
  await expect(player.main).toContainText("Tuesday <b>");
  await phone.getByRole("button", { name: "Join as Wren Tallow" }).click();
  await expect(phone).toHaveURL(/#\/$/);
  await player.open("lesson/differences");
  await expect(player.story).toContainText("It gives +3 to your dodge. It costs 1 FP.");

  // The terminal joins by the same link, and its demonstration supplies the answers.
  expect(terminal(`join ${invitation} --as wren`)).toContain("You are at Tuesday <b>");
  await player.open("lesson/ready-check?seed=1");
  await player.follow(terminal("learn ready-check --demo --seed 1"));
  await expect(player.story).not.toContainText("Not quite");
  await player.open("report");
  await phone.getByLabel("Your name").fill("Sam");
  await expect(player.main).toContainText(/Sam.*passed the readiness check/);
  const report = await phone.getByLabel("The link", { exact: true }).inputValue();
  await phone.context().close();

  await page.goto(report);
  await expect(gm.main).toContainText("1 of 1 ready");
  await expect(gm.main).toContainText("Sam");
});

test("a fight is painted, tried out and played @once", async ({ you, page }) => {
  await you.settle({ Rules: "book" });
  await you.open("table");
  await page.getByRole("button", { name: "New fight" }).click();
  await page.getByLabel("Add a fighter").selectOption("wolf");
  await you.touchHex(2, 3);
  await expect(page.getByRole("alert")).toContainText("That would put Hero in a wall.");
  await you.touchHex(5, 3);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByRole("button", { name: "How hard is this?" }).click();
  await expect(you.main).toContainText("200 fights");
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.locator(".roster")).toContainText("Wolf");
});
