import { useRuleOpener } from "../drawing/citations";
import { Form } from "../drawing/form";
import { Parts } from "../drawing/parts";
import { useAnswer } from "../engine/use-answer";
import type { Family, Field } from "../generated/protocol";
import { Awaiting, Page } from "../page";
import type { Route } from "../routes";
import { useValues } from "./use-values";

function Names({ family, open }: { family: Family; open: boolean }) {
  const show = useRuleOpener();
  return (
    <details class="track" open={open}>
      <summary>
        <h2>{family.title}</h2>
        <small>{family.rules.length}</small>
      </summary>
      <ul class="rule-names">
        {family.rules.map(({ name, citation, in_force }) => (
          <li key={citation.rule}>
            <button aria-haspopup="dialog" onClick={() => show(citation)}>
              {name} <small>{in_force ? citation.text : "not in your rules"}</small>
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Rules({ route }: { route: Route }) {
  const [{ words = "" }, change] = useValues(route);
  const hint = "A word or two will do, such as shock or 'step back'.";
  const box: Field = {
    id: "words",
    label: "Find a rule",
    input: "text",
    value: words,
    hint,
    wide: true,
  };
  return (
    <Page title="The rules">
      <Form sections={[{ title: "", fields: [box] }]} change={change} live />
      <Awaiting of={useAnswer({ kind: "search", words })}>
        {({ told, families }) => (
          <>
            <div class={told.length ? "rule-card panel" : ""} aria-live="polite">
              <Parts parts={told} linked={false} />
            </div>
            {families.map((family) => (
              <Names key={family.title} family={family} open={families.length === 1} />
            ))}
          </>
        )}
      </Awaiting>
    </Page>
  );
}
