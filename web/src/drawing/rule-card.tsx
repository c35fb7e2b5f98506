import { useEffect } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import type { Explain } from "../generated/protocol";
import { Awaiting } from "../page";
import { route } from "../routes";
import { useShared } from "../shared";
import { openRule } from "./citations";
import { Dialog } from "./dialog";
import { Parts } from "./parts";

const close = () => {
  openRule.value = null;
};

function Card({ call }: { call: Explain }) {
  return (
    <Dialog label="The rule" close={close}>
      <div class="rule-card" aria-live="polite">
        <Awaiting of={useAnswer(call)}>
          {(parts) => <Parts parts={parts} linked={false} />}
        </Awaiting>
      </div>
    </Dialog>
  );
}

/** The rule whose citation was tapped. */
export function RuleCard() {
  const call = useShared(openRule);
  useEffect(() => route.watch(close), []);
  return call && <Card call={call} />;
}
