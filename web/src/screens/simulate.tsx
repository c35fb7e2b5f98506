import { useEffect, useRef, useState } from "preact/hooks";
import { Results } from "../drawing/findings";
import { Form } from "../drawing/form";
import { Parts } from "../drawing/parts";
import { useAnswer } from "../engine/use-answer";
import type { Simulate as Run } from "../generated/protocol";
import { Awaiting, Page, Problems } from "../page";
import { newSeed, seedIn, type Route } from "../routes";
import { useValues } from "./use-values";

export function Running({ run }: { run: Run }) {
  const [asked, setAsked] = useState(0);
  const [stopped, setStopped] = useState(false);
  const { value, problems, current } = useAnswer(run, asked);
  const panel = useRef<HTMLElement>(null);
  const going = !stopped && !problems && (!value || value.done < value.wanted);
  useEffect(() => {
    if (current && going) setAsked(asked + 1);
  }, [current, going, asked]);
  useEffect(() => panel.current?.scrollIntoView(), [!value]);
  return (
    <section ref={panel} class="result panel" aria-label="The results" aria-busy={going}>
      <Problems problems={problems} />
      {going && (
        <div class="joined">
          <progress aria-label="Fights played" value={value ? value.done / value.wanted : 0} />
          <button onClick={() => setStopped(true)}>Stop</button>
        </div>
      )}
      {value && (
        <>
          <Parts parts={value.told} />
          <Results findings={value.findings} />
        </>
      )}
    </section>
  );
}

export function Simulate({ route }: { route: Route }) {
  const [values, change] = useValues(route);
  const [runs, setRuns] = useState<Run[]>([]);
  const start = () => {
    const seed = seedIn(values) ?? newSeed();
    setRuns([{ kind: "simulate", values, seed }, ...runs]);
  };
  return (
    <Page title="Who would win?" wide>
      <Awaiting of={useAnswer({ kind: "setup", values })}>
        {(sections) => (
          <div class="two-sides">
            <div class="stack">
              <Form sections={sections} change={change} live />
              <button class="primary" onClick={start}>
                Run
              </button>
            </div>
            {runs[0] && <Running key={runs.length} run={runs[0]} />}
          </div>
        )}
      </Awaiting>
    </Page>
  );
}
