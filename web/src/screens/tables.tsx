// A player's side of a table: joining it, changing tables, and reporting to the GM.
import { useState } from "preact/hooks";
import { Form } from "../drawing/form";
import { Parts } from "../drawing/parts";
import { Sending } from "../drawing/sending";
import { ask, problemsOf } from "../engine/client";
import { useAnswer } from "../engine/use-answer";
import type { Field, Seat, Seats } from "../generated/protocol";
import { notify } from "../notices";
import { Awaiting, Page, Problems } from "../page";
import { link, replace, type Route } from "../routes";

function About({ seat }: { seat: Seat }) {
  return (
    <>
      <h2>
        {seat.name} <small>{seat.about}</small>
      </h2>
      {seat.note && <p class="note">{seat.note}</p>}
    </>
  );
}

export function Join({ route }: { route: Route }) {
  const seat = useAnswer({ kind: "invite", link: route.name });
  const [problems, setProblems] = useState<string[]>();
  const join = (character: string) =>
    void ask({ kind: "join", link: route.name, character }).then(
      (news) => {
        notify(news);
        replace(link(""));
      },
      (error: unknown) => setProblems(problemsOf(error)),
    );
  return (
    <Page title="Join a table">
      <Awaiting of={seat}>
        {(found) => {
          const cast = Object.entries(found.characters);
          return (
            <div class="stack">
              <About seat={found} />
              {cast.map(([id, name]) => (
                <button key={id} class="primary" onClick={() => join(id)}>
                  Join as {name}
                </button>
              ))}
              <button class={cast.length ? "" : "primary"} onClick={() => join("")}>
                {cast.length ? "Join, and pick later" : "Join"}
              </button>
              <p class="dim">Your own files and progress stay as they are.</p>
            </div>
          );
        }}
      </Awaiting>
      <Problems problems={problems} />
    </Page>
  );
}

export function Tables() {
  const [done, setDone] = useState<{ problems?: string[] }>({});
  const seats = useAnswer({ kind: "seats" }, done);
  const act = (what: Omit<Seats, "kind">) =>
    void ask({ kind: "seats", ...what }).then(
      () => setDone({}),
      (error: unknown) => setDone({ problems: problemsOf(error) }),
    );
  const leave = (name: string) => {
    if (confirm(`Leave ${name}? Your progress is kept.`)) act({ name, leaving: true });
  };
  return (
    <Page title="Your tables">
      <Problems problems={done.problems} />
      <Awaiting of={seats}>
        {(found) =>
          found.length ? (
            found.map((seat) => (
              <section key={seat.name} class="stack">
                <About seat={seat} />
                {seat.current && <a href={link("")}>You are at this table. Go to the course</a>}
                <div class="options">
                  {Object.entries(seat.characters).map(([character, name]) => (
                    <button
                      key={character}
                      aria-pressed={character === seat.character}
                      onClick={() => act({ name: seat.name, character })}
                    >
                      {character === seat.character ? "Playing" : "Play"} as {name}
                    </button>
                  ))}
                  {!seat.current && (
                    <button onClick={() => act({ name: seat.name })}>Play at this table</button>
                  )}
                  <button onClick={() => leave(seat.name)}>Leave</button>
                </div>
              </section>
            ))
          ) : (
            <p>
              Open the link that your GM sent, or <a href={link("files")}>pick their file</a>.
            </p>
          )
        }
      </Awaiting>
    </Page>
  );
}

export function Report() {
  const [name, setName] = useState("");
  const report = useAnswer({ kind: "tell", name });
  const field: Field = { id: "name", label: "Your name", input: "text", value: name, wide: true };
  return (
    <Page title="Tell your GM">
      <Form sections={[{ title: "", fields: [field] }]} change={(_, now) => setName(now)} live />
      <Awaiting of={report}>
        {(parcel) => (
          <>
            <p>This is all that the report holds. Nothing is sent until you send it.</p>
            <Parts parts={parcel.told} />
            <Sending parcel={parcel} page="party" />
          </>
        )}
      </Awaiting>
    </Page>
  );
}
