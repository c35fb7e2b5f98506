// The page's side of the worker: calls as promises, and starting it again if it dies.
import { ENGINE_FOLDER, ENGINE_SIZES } from "../generated/built";
import type { Outcome, Results } from "../generated/protocol";
import { notify } from "../notices";
import { Shared } from "../shared";
import type { Call, FromWorker, ToWorker } from "./messages";

export type Status =
  { kind: "loading"; bytes: number } | { kind: "ready" } | { kind: "failed"; reason: string };

export const ENGINE_BYTES =
  ENGINE_SIZES["pyodide.asm.wasm"] + ENGINE_SIZES["stdlib.zip"] + ENGINE_SIZES["tutor.bin"];
export const status = new Shared<Status>({ kind: "loading", bytes: 0 });
/** How many workers have died. Whatever was open in one has to be found again. */
export const deaths = new Shared(0);

/** The engine's own words for why a call failed. */
export class Refusal extends Error {
  readonly problems: string[];

  constructor(problems: string[]) {
    super(problems.join(" "));
    this.problems = problems;
  }
}

export class WorkerDied extends Error {}

interface Waiting {
  call: Call;
  settle: (outcome: Outcome | null) => void;
}

const waiting = new Map<number, Waiting>();
let worker: Worker | undefined;
let lastId = 0;
let storageTrouble: string | null = null;

function post(message: ToWorker) {
  worker?.postMessage(message);
}

function hearOfStorage(trouble: string | null) {
  if (trouble && !storageTrouble) {
    const why = trouble === "QuotaExceededError" ? "storage is full" : "storage is refused";
    notify(
      `This browser's ${why}, so new answers last only until you leave. You can still play.`,
      true,
    );
  } else if (storageTrouble && !trouble) {
    notify("Storage works again, and your answers are kept.");
  }
  storageTrouble = trouble;
}

function bury(dead: Worker) {
  if (dead !== worker) return;
  if (status.value.kind !== "ready") {
    // One that can't even start would only die again.
    if (status.value.kind === "loading") status.value = { kind: "failed", reason: "it stopped" };
    return;
  }
  const lost = [...waiting.values()];
  waiting.clear();
  startEngine();
  for (const { settle } of lost) settle(null);
  deaths.value += 1;
}

function hear(from: Worker, message: FromWorker) {
  switch (message.kind) {
    case "alive":
      void navigator.locks.request(message.lock, () => {
        bury(from);
      });
      break;
    case "storage":
      hearOfStorage(message.trouble);
      break;
    case "outcome":
      waiting.get(message.id)?.settle(message.outcome);
      waiting.delete(message.id);
      break;
    case "ready":
      for (const [id, { call }] of waiting) post({ id, call });
      status.value = message;
      break;
    default:
      if (status.value.kind === "loading") status.value = message;
  }
}

export function startEngine() {
  worker?.terminate();
  status.value = { kind: "loading", bytes: 0 };
  const started = new Worker(new URL("../worker/engine-worker.ts", import.meta.url), {
    type: "module",
  });
  worker = started;
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (started === worker) hear(started, data);
  };
  started.onerror = () => {
    bury(started);
  };
  post({ folder: new URL(`${ENGINE_FOLDER}/`, location.href).href });
}

/** Rejects with `Refusal` or `WorkerDied`. */
export async function ask<C extends Call>(call: C): Promise<Results[C["kind"]]> {
  const outcome = await new Promise<Outcome | null>((settle) => {
    waiting.set(++lastId, { call, settle });
    if (status.value.kind === "ready") post({ id: lastId, call });
  });
  if (!outcome) throw new WorkerDied();
  for (const warning of outcome.warnings) notify(warning, true);
  if (outcome.problems.length) throw new Refusal(outcome.problems);
  return outcome.value as Results[C["kind"]];
}

export function problemsOf(error: unknown): string[] {
  if (error instanceof Refusal) return error.problems;
  return [error instanceof WorkerDied ? "The tutor had to restart. Try again." : String(error)];
}
