// Answers the page's calls, one at a time, off the page's thread.
import type { Call, FromWorker, ToWorker } from "../engine/messages";
import type { Outcome } from "../generated/protocol";
import { Mirror } from "./mirror";
import { startPython, type Python } from "./python";

/** These use only what is in memory. */
const WITHOUT_FILES: readonly Call["kind"][] = ["think", "scan", "consider", "weigh"];

const post = (message: FromWorker) => {
  postMessage(message);
};

function respond(python: Python, call: Call): Outcome {
  try {
    return JSON.parse(python.respond(JSON.stringify(call))) as Outcome;
  } catch (error) {
    const fault = String(error).trim().split("\n").at(-1) ?? "";
    console.error(error);
    if (error instanceof Error && error.name === "PythonError") {
      return { value: null, problems: [`The tutor has a fault: ${fault}`], warnings: [] };
    }
    // Anything else has broken Python itself. The page hears of it, and starts another worker.
    reportError(error);
    return { value: null, problems: [fault], warnings: [] };
  }
}

/** A lock is let go when its worker dies, which is the only sign that the page gets of that. */
function showLife() {
  if (!isSecureContext) return;
  const lock = `gurps-tutor ${crypto.randomUUID()}`;
  navigator.locks
    .request(lock, () => {
      post({ kind: "alive", lock });
      return new Promise(() => undefined);
    })
    .catch(() => undefined);
}

async function serve(folder: string) {
  showLife();
  const python = await startPython(folder, (bytes) => {
    post({ kind: "loading", bytes });
  });
  const mirror = new Mirror(python.files, (trouble) => {
    post({ kind: "storage", trouble });
  });
  let queue = Promise.resolve();
  onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (!("call" in data)) return;
    const work = () => respond(python, data.call);
    queue = queue.then(async () => {
      const outcome = WITHOUT_FILES.includes(data.call.kind) ? work() : await mirror.around(work);
      post({ kind: "outcome", id: data.id, outcome });
    });
  };
  post({ kind: "ready" });
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (!("folder" in data)) return;
  serve(data.folder).catch((error: unknown) => {
    post({ kind: "failed", reason: error instanceof Error ? error.message : String(error) });
  });
};
