import { useEffect, useState } from "preact/hooks";
import type { Results } from "../generated/protocol";
import { useShared } from "../shared";
import { ask, deaths, problemsOf, WorkerDied } from "./client";
import type { Call } from "./messages";

export interface Answered<T> {
  /** The last that came, even while a newer is awaited. */
  value?: T;
  problems?: string[];
  current: boolean;
}

/** Make a call whenever it changes, or `again` does. */
export function useAnswer<C extends Call>(call: C | null, again?: unknown) {
  type Value = Results[C["kind"]];
  const key = JSON.stringify(call);
  const [found, setFound] = useState<{
    key?: string;
    again?: unknown;
    value?: Value;
    problems?: string[];
  }>({});
  const restarts = useShared(deaths);
  useEffect(() => {
    if (!call) return;
    let wanted = true;
    ask(call).then(
      (value) => {
        if (wanted) setFound({ key, again, value });
      },
      (error: unknown) => {
        if (!wanted || error instanceof WorkerDied) return;
        setFound(({ value }) => ({ key, again, value, problems: problemsOf(error) }));
      },
    );
    return () => {
      wanted = false;
    };
  }, [key, again, restarts]);
  const { value, problems } = found;
  return {
    value,
    problems,
    current: found.key === key && found.again === again,
  } as Answered<Value>;
}
