import { defineConfig } from "vite";

// Pyodide names these for when it runs under Node.
const external = [/^node:/, "ws"];

export default defineConfig({
  base: "./",
  worker: { format: "es", rollupOptions: { external } },
  build: {
    outDir: "../site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rollupOptions: {
      input: { index: "index.html", "service-worker": "src/worker/service-worker.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js"),
      },
    },
  },
});
