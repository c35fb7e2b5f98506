import { useMemo, useRef } from "preact/hooks";
import { RulesInUse } from "../drawing/citations";
import { Form } from "../drawing/form";
import { Icon } from "../drawing/icons";
import { Parts } from "../drawing/parts";
import { useAnswer } from "../engine/use-answer";
import type { Desk } from "../generated/protocol";
import { Awaiting, Page } from "../page";
import { link, newSeed, type Route, type Values } from "../routes";
import { copy } from "../saving";
import { useValues } from "./use-values";

/** With every value that is shown, since the usual ones differ from one visitor to another. */
function linkFor(desk: Desk, values: Values): string {
  const fields = desk.sections.flatMap((section) => section.fields);
  const given = fields.filter(({ id, value }) => id in values || (value && value !== "no"));
  const shown = Object.fromEntries(given.map(({ id, value }) => [id, value]));
  const compare = values.compare === "yes" ? { compare: "yes" } : undefined;
  return new URL(link("check", "", { ...shown, ...compare }), location.href).href;
}

export function Check({ route }: { route: Route }) {
  const [values, change] = useValues(route);
  const compare = values.compare === "yes";
  const seed = useMemo(newSeed, [values]);
  const answer = useAnswer({ kind: "check", values, seed, compare });
  const ruling = useRef<HTMLElement>(null);
  return (
    <Page title="Settle a ruling" wide>
      <Awaiting of={answer}>
        {(desk) => (
          <div class="two-sides">
            <div>
              <Form sections={desk.sections} change={change} live />
              <button class="gist primary" onClick={() => ruling.current?.scrollIntoView()}>
                <span aria-live="polite">{desk.gist}</span> <Icon name="down" />
              </button>
            </div>
            <section
              ref={ruling}
              class="result panel"
              aria-label="The ruling"
              aria-busy={!answer.current}
            >
              <div class="segments">
                <button aria-pressed={!compare} onClick={() => change("compare", "no")}>
                  Step by step
                </button>
                <button aria-pressed={compare} onClick={() => change("compare", "yes")}>
                  Side by side
                </button>
              </div>
              <RulesInUse.Provider value={{ rules: values.rules }}>
                <Parts parts={desk.compared ?? desk.told} />
              </RulesInUse.Provider>
              <div class="asides">
                <button onClick={() => void copy(linkFor(desk, values), "The link")}>
                  Copy a link
                </button>
                {desk.markdown && (
                  <button onClick={() => void copy(desk.markdown ?? "", "The ruling")}>
                    Copy as text
                  </button>
                )}
                <a href={link("check")}>Start again</a>
              </div>
            </section>
          </div>
        )}
      </Awaiting>
    </Page>
  );
}
