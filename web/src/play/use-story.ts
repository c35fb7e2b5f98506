// One lesson, fight or drill: opening it or finding it again, and sending answers.
import { useEffect, useRef, useState } from "preact/hooks";
import { ask, deaths, problemsOf, WorkerDied } from "../engine/client";
import type { Request, Send, Story } from "../generated/protocol";
import { newSeed, remember, remembered, route, seedIn } from "../routes";
import { useShared } from "../shared";

export type Answer = Send["answer"];
/** `said` is how the answer appears in the story. */
export type Sender = (answer: Answer, said: string) => void;

async function opened(request: Request): Promise<Story | null> {
  const { sitting } = remembered();
  const found = sitting ? await ask({ kind: "rejoin", sitting }) : null;

  return found ?? ask({ kind: "open", request, seed: seedIn(route.value.values) ?? newSeed() });
}

/** The story is null where the rules have yet to be chosen. */
export function useStory(request: Request) {
  const [story, setStory] = useState<Story | null>();
  const [problems, setProblems] = useState<string[]>();
  const [tries, setTries] = useState(0);
  const [busy, setBusy] = useState(true);
  const restarts = useShared(deaths);
  /** Counts answers, so that the coach stops thinking ahead as soon as there is one. */
  const turn = useRef(0);
  const sending = useRef(true);

  async function follow(coming: Promise<Story | null>) {
    const mine = ++turn.current;
    const wanted = () => mine === turn.current;
    setBusy((sending.current = true));
    try {
      let now = await coming;
      if (!wanted()) return;
      if (now && now.sitting !== remembered().sitting) remember({ sitting: now.sitting });
      setProblems(undefined);
      setStory(now);
      while (now?.exchanges.at(-1)?.update.state === "thinking") {
        now = await answered(now, { kind: "proceed" }, "");
        if (!wanted()) return;
        setStory(now);
      }
      setBusy((sending.current = false));
      while (now && wanted() && (await ask({ kind: "think", sitting: now.sitting })));
    } catch (error) {
      if (!wanted() || error instanceof WorkerDied) return;
      setProblems(problemsOf(error));
      setBusy((sending.current = false));
    }
  }

  useEffect(() => {
    void follow(opened(request));
    return () => {
      turn.current++;
    };
  }, [restarts, tries]);

  const send: Sender = (answer, said) => {
    if (story && !sending.current) void follow(answered(story, answer, said));
  };
  return { story, problems, busy, send, retry: () => setTries(tries + 1) };
}

async function answered({ sitting, exchanges }: Story, answer: Answer, said: string) {
  return { sitting, exchanges: [...exchanges, await ask({ kind: "send", sitting, answer, said })] };
}
