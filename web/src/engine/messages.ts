// What passes between the page and its worker.
import type { Outcome, Protocol } from "../generated/protocol";

export type Call = Protocol["call"];

export type ToWorker = { folder: string } | { id: number; call: Call };

export type FromWorker =
  | { kind: "alive"; lock: string }
  | { kind: "loading"; bytes: number }
  | { kind: "ready" }
  | { kind: "failed"; reason: string }
  | { kind: "storage"; trouble: string | null }
  | { kind: "outcome"; id: number; outcome: Outcome };
