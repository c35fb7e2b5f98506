// The GM's side of a table: packing it, and seeing who is ready.
import { useEffect, useState } from "preact/hooks";
import { Form } from "../drawing/form";
import { Parts } from "../drawing/parts";
import { Sending } from "../drawing/sending";
import { useAnswer } from "../engine/use-answer";
import { Awaiting, Page, Problems } from "../page";
import { link, type Route } from "../routes";
import { useChanges } from "./use-changes";

export function Table() {
  const [sections, change] = useChanges({ kind: "draft", changes: {} });
  const [wanted, setWanted] = useState(false);
  const shared = useAnswer(wanted ? { kind: "share" } : null, sections.value);
  const parcel = wanted && shared.current && !shared.problems ? shared.value : undefined;
  return (
    <Page title="Your table">
      <p>
        One link gives your players the course under your rules.{" "}
        <a href={link("party")}>See who is ready.</a>
      </p>
      <Awaiting of={sections}>{(found) => <Form sections={found} change={change} />}</Awaiting>
      <p>
        <a href={link("files")}>Add house rules, characters, fights or lessons</a>
      </p>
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
