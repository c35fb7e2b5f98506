// The GM's side of a table: packing it, and seeing who is ready.
import { useEffect, useState } from "preact/hooks";
import { Form } from "../drawing/form";
import { Parts } from "../drawing/parts";
import { Sending } from "../drawing/sending";
import { ask, problemsOf } from "../engine/client";
import { useAnswer } from "../engine/use-answer";
import type { Begin } from "../generated/protocol";
import { Awaiting, Page, Problems } from "../page";
import { link, type Route } from "../routes";
import { useChanges } from "./use-changes";

const EDITORS = { houses: "house", scenarios: "map" } as const;

/** The files that have an editor, and the ways to get more. */
function Makings() {
  const files = useAnswer({ kind: "files" }).value?.files ?? [];
  const [problems, setProblems] = useState<string[]>();
  const begin = (what: Begin["what"], page: string) =>
    void ask({ kind: "begin", what }).then(
      (name) => location.assign(link(page, name)),
      (error: unknown) => setProblems(problemsOf(error)),
    );
  return (
    <div class="options makings">
      {Object.entries(EDITORS).flatMap(([folder, page]) =>
        files
          .filter((file) => file.folder === folder)
          .map(({ name, title }) => (
            <a key={`${page}/${name}`} class="button" href={link(page, name.replace(/\.\w+$/, ""))}>
              Edit {title}
            </a>
          )),
      )}
      <button onClick={() => begin("house", EDITORS.houses)}>New house rules</button>
      <button onClick={() => begin("fight", EDITORS.scenarios)}>New fight</button>
      <a class="button" href={link("files", "table")}>
        Add a character or a foe
      </a>
      <Problems problems={problems} />
    </div>
  );
}

export function Table() {
  const [sections, change] = useChanges({ kind: "draft", changes: {} });
  const [wanted, setWanted] = useState(false);
  const shared = useAnswer(wanted ? { kind: "share" } : null, sections.value);
  const parcel =
    wanted && sections.current && shared.current && !shared.problems ? shared.value : undefined;
  return (
    <Page title="Your table">
      <p>
        One link gives your players the course under your rules.{" "}
        <a href={link("party")}>See who is ready.</a>
      </p>
      <Makings />
      <Awaiting of={sections}>{(found) => <Form sections={found} change={change} />}</Awaiting>
      <div class="stack" aria-live="polite">
        {!wanted && (
          <button class="primary" onClick={() => setWanted(true)}>
            Make the link
          </button>
        )}
        <Problems problems={shared.problems} />
        {parcel && (
          <>
            <Parts parts={parcel.told} />
            <Sending parcel={parcel} page="join" code />
          </>
        )}
      </div>
    </Page>
  );
}

export function PartyPage({ route }: { route: Route }) {
  const [forgetting, setForgetting] = useState("");
  const party = useAnswer({ kind: "muster", link: forgetting ? "" : route.name, forgetting });
  useEffect(() => {
    // Once it is kept, a reload mustn't bring back a report that has been removed.
    if (party.value) history.replaceState(history.state, "", link("party"));
  }, [party.value]);
  return (
    <Page title="Who is ready">
      <Awaiting of={party}>
        {({ summary, players, to_go_over }) => (
          <>
            {players.length > 0 && <h2>{summary}</h2>}
            <ul class="kept">
              {players.map(({ name, told }) => (
                <li key={name}>
                  <div>
                    <Parts parts={told} />
                  </div>
                  <button aria-label={`Remove ${name}`} onClick={() => setForgetting(name)}>
                    Remove
                  </button>
                </li>
              ))}
            </ul>
            <Parts parts={to_go_over} />
          </>
        )}
      </Awaiting>
      <p class="dim">
        Open each player's link on this device, or <a href={link("files")}>pick their file</a>.
      </p>
    </Page>
  );
}
