import { useState } from "preact/hooks";
import { ask, problemsOf } from "../engine/client";
import { useAnswer } from "../engine/use-answer";
import type { Configure, Equip } from "../generated/protocol";

/** For a form whose every change is stored as it is made. */
export function useChanges<C extends Configure | Equip>(call: C) {
  const [made, setMade] = useState<{ problems?: string[] }>({});
  const answer = useAnswer(call, made);
  const change = (id: string, value: string) => {
    ask({ ...call, changes: { [id]: value } }).then(
      () => setMade({}),
      (error: unknown) => setMade({ problems: problemsOf(error) }),
    );
  };
  return [{ ...answer, problems: made.problems ?? answer.problems }, change] as const;
}
