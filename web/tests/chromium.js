import { execSync } from "node:child_process";
import process from "node:process";

const onPath = "command -v chromium || command -v chromium-browser || command -v google-chrome";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync(onPath).toString().trim(),
  args: ["--disable-background-networking", "--disable-gpu"],
};
