import process from "node:process";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major * 100 + minor < 2019) {
  process.stderr.write(`The site needs Node.js 20.19 or later, and this is ${process.version}.\n`);
  process.exit(2);
}
