// Fails unless this machine has what the site's tests need.
import { execSync } from "node:child_process";
import "../tests/chromium.js";
import "./node-is-new.js";

execSync("npm --version");
