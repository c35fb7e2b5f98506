// House rules as a list to search, with an example of each change.
import { useState } from "preact/hooks";
import { Cited } from "../drawing/citations";
import { Form } from "../drawing/form";
import { Parts } from "../drawing/parts";
import { ask, problemsOf } from "../engine/client";
import { useAnswer } from "../engine/use-answer";
import type { Field, RuleRow } from "../generated/protocol";
import { Page, Problems } from "../page";
import { link, type Route, type Values } from "../routes";
import { useChanges } from "./use-changes";

type Change = (id: string, value: string) => void;

function Rule({ row, house, change }: { row: RuleRow; house: string; change: Change }) {
  const { id, name, text, citation, undo, fields } = row;
  const example = useAnswer(
    undo ? { kind: "illustrate", house, rule: id } : null,
    JSON.stringify(row),
  );
  return (
    <section class="panel rule-row" aria-label={name}>
      <h3>{name}</h3>
      <p>
        {text} <Cited citation={citation} />
      </p>
      {fields.length > 0 && <Form sections={[{ title: "", fields }]} change={change} />}
      {undo && example.value && <Parts parts={example.value} />}
      {undo && <button onClick={() => change(`${id}/undo`, "")}>{undo}</button>}
    </section>
  );
}

function OwnRule({ house, added }: { house: string; added: () => void }) {
  const [values, setValues] = useState<Values>({});
  const [problems, setProblems] = useState<string[]>();
  const { value: sections = [] } = useAnswer({ kind: "devise", values });
  const add = () =>
    void ask({ kind: "devise", values, house }).then(
      () => {
        setValues({});
        setProblems(undefined);
        added();
      },
      (error: unknown) => setProblems(problemsOf(error)),
    );
  return (
    <details class="panel">
      <summary>Add a rule of your own</summary>
      <Form
        sections={sections}
        change={(id, value) => setValues((earlier) => ({ ...earlier, [id]: value }))}
      />
      <Problems problems={problems} />
      <button class="primary" onClick={add}>
        Add the rule
      </button>
    </details>
  );
}

export function HouseEditor({ route }: { route: Route }) {
  const house = route.name;
  const [words, setWords] = useState("");
  const [page, change, send] = useChanges({ kind: "amend", house, changes: {}, words });
  const search: Field = {
    id: "words",
    label: "Find any rule",
    input: "text",
    value: words,
    wide: true,
  };
  const rows = (found: RuleRow[]) =>
    found.map((row) => <Rule key={row.id} row={row} house={house} change={change} />);
  const shown = page.value;
  return (
    <Page title="House rules">
      <div class="pinned">
        <Problems problems={page.problems} />
      </div>
      {shown ? (
        <div class="stack">
          {shown.caution && <p class="warn">{shown.caution}</p>}
          <Form sections={shown.cover} change={change} />
          <OwnRule house={house} added={() => send({})} />
          {shown.changed.length > 0 && <h2>Your changes</h2>}
          {rows(shown.changed)}
          <h2>Change a rule</h2>
          <Form
            sections={[{ title: "", fields: [search] }]}
            change={(_, now) => setWords(now)}
            live
          />
          {rows(shown.found)}
          {words && page.current && !shown.found.length && (
            <p>No rule that can be changed matches.</p>
          )}
        </div>
      ) : (
        !page.problems && <p class="waiting">One moment…</p>
      )}
      <p>
        Each change is kept as you make it. <a href={link("table")}>Back to your table</a>
      </p>
    </Page>
  );
}
