import { useState } from "preact/hooks";
import { ask, problemsOf } from "../engine/client";
import { useAnswer } from "../engine/use-answer";
import type { Amend, Arrange, Configure, Draft, Equip } from "../generated/protocol";

/** For a form whose every change is stored as it is made. */
export function useChanges<C extends Amend | Arrange | Configure | Draft | Equip>(call: C) {
  const [made, setMade] = useState<{ problems?: string[] }>({});
  // The form isn't read again while a change is on its way, which the reply would seem to undo.
  const [pending, setPending] = useState(0);
  const answer = useAnswer(pending ? null : call, made);
  const send = (more: Partial<Arrange>) => {
    setPending((count) => count + 1);
    ask({ ...call, ...more })
      .then(
        () => setMade({}),
        (error: unknown) => setMade({ problems: problemsOf(error) }),
      )
      .finally(() => setPending((count) => count - 1));
  };
  const change = (id: string, value: string) => send({ changes: { [id]: value } });
  return [{ ...answer, problems: made.problems ?? answer.problems }, change, send] as const;
}
