// Downloading and starting Python, with our package in it.
import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

export const DATA = "/data";
const PACKAGES = "/packages";

export interface Python {
  files: PyodideAPI["FS"];
  respond: (call: string) => string;
}

/** Pyodide fetches for itself, so this is the only place to count bytes or hear of a failure. */
function watchDownloads(arrived: (bytes: number) => void, failed: (why: unknown) => void) {
  const plainFetch = fetch;
  let total = 0;
  const counter = () =>
    new WritableStream<Uint8Array>({
      write(chunk) {
        arrived((total += chunk.length));
      },
    });
  self.fetch = async (address) => {
    try {
      const response = await plainFetch(address);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      response.clone().body?.pipeTo(counter()).catch(failed);
      // Not every static host knows this type, and WebAssembly insists on it.
      const headers = { "Content-Type": "application/wasm" };
      const mistyped = response.headers.get("Content-Type") !== headers["Content-Type"];
      return response.url.endsWith(".wasm") && mistyped
        ? new Response(response.body, { headers })
        : response;
    } catch (error) {
      failed(error);
      throw error;
    }
  };
}

async function bundle(folder: string): Promise<Uint8Array> {
  const { body } = await fetch(`${folder}tutor.bin`);
  const plain = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

function unpack(files: Python["files"], bytes: Uint8Array) {
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = new TextDecoder().decode(bytes.subarray(0, start));
  for (const [name, size] of JSON.parse(index) as [string, number][]) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, (start += size)));
  }
}

async function start(folder: string): Promise<Python> {
  const packages = bundle(folder);
  const core = (await import(/* @vite-ignore */ `${folder}pyodide.asm.js`)) as {
    default: NonNullable<PyodideConfig["createPyodideModule"]>;
  };
  const pyodide = await loadPyodide({
    indexURL: folder,
    packageBaseUrl: folder,
    stdLibURL: `${folder}stdlib.zip`,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: core.default,
    env: { GURPS_TUTOR_HOME: `${DATA}/home`, PYTHONPATH: PACKAGES },
    fsInit: async (files) => {
      files.mkdirTree(DATA);
      unpack(files, await packages);
    },
  });
  const { respond } = pyodide.pyimport("tutor.browser.start") as Pick<Python, "respond">;
  return { files: pyodide.FS, respond };
}

export function startPython(folder: string, arrived: (bytes: number) => void): Promise<Python> {
  return new Promise((resolve, reject) => {
    watchDownloads(arrived, reject);
    start(folder).then(resolve, reject);
  });
}
