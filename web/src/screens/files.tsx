import { useState } from "preact/hooks";
import { Parts } from "../drawing/parts";
import { ask, problemsOf } from "../engine/client";
import { useAnswer } from "../engine/use-answer";
import type { Brought, KeptFile, Shelf } from "../generated/protocol";
import { Awaiting, Page, Problems } from "../page";
import { link, route } from "../routes";
import { base64Of, download } from "../saving";
import { Sheet } from "./character";

const ONWARD = {
  "": "Go to the course",
  table: "Back to your table",
  tables: "Pick your character",
  party: "See the party",
};

/** Does some work, and shows what came of it. */
type Act = (work: () => Promise<Brought | undefined>) => void;

function Bringing({ shelf, act }: { shelf: Shelf; act: Act }) {
  const [text, setText] = useState("");
  const bring = (name: string, blob: Blob) =>
    act(async () => {
      // One byte past the limit is enough for the engine to say that it is too large.
      const content = await base64Of(blob.slice(0, shelf.most_bytes + 1));
      return ask({ kind: "bring", name, content, for_the_table: route.value.name === "table" });
    });
  const picked = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) bring(file.name, file);
    input.value = "";
  };
  return (
    <div class="stack">
      <p>
        A character from GCS or GCA5, a stat block, a character in YAML, a house file, a fight, a
        lesson, a GM's table, a player's report, or your progress. It stays on this device.
      </p>
      <label class="button primary">
        Pick a file
        <input class="unseen" type="file" onChange={({ currentTarget }) => picked(currentTarget)} />
      </label>
      <details>
        <summary>Or paste it, or write one</summary>
        <div class="stack">
          <textarea
            aria-label="The file's text"
            rows={10}
            spellcheck={false}
            autocapitalize="off"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
          {!text && (
            <div class="asides">
              {Object.entries(shelf.starters).map(([what, starter]) => (
                <button key={what} onClick={() => setText(starter)}>
                  Example: {what}
                </button>
              ))}
            </div>
          )}
          <button disabled={!text.trim()} onClick={() => bring("", new Blob([text]))}>
            Use this text
          </button>
        </div>
      </details>
    </div>
  );
}

function Kept({ file, act }: { file: KeptFile; act: Act }) {
  const { folder, name, what, in_use } = file;
  const save = () => act(async () => void download(await ask({ kind: "fetch", folder, name })));
  const remove = () => {
    if (confirm(`Remove ${name} from this device?`))
      act(async () => void (await ask({ kind: "discard", folder, name })));
  };
  return (
    <li>
      <span>
        {folder === "sheets" ? (
          <a href={link("character", name.replace(/\.\w+$/, ""))}>{name}</a>
        ) : (
          name
        )}{" "}
        <small>{in_use ? `${what}, in use` : what}</small>
      </span>
      <button aria-label={`Save a copy of ${name}`} onClick={save}>
        Save
      </button>
      <button aria-label={`Remove ${name}`} onClick={remove}>
        Remove
      </button>
    </li>
  );
}

export function Files() {
  const [last, setLast] = useState<{ count: number; brought?: Brought; problems?: string[] }>({
    count: 0,
  });
  const shelf = useAnswer({ kind: "files" }, last);
  const act: Act = (work) => {
    work().then(
      (brought) => setLast(({ count }) => ({ count: count + 1, brought })),
      (error: unknown) =>
        setLast(({ count }) => ({ count: count + 1, problems: problemsOf(error) })),
    );
  };
  const { count, brought, problems } = last;
  return (
    <Page title="Your files">
      <Awaiting of={shelf}>
        {(found) => (
          <>
            <Bringing shelf={found} act={act} />
            <Problems problems={problems} />
            <div aria-live="polite">
              {brought && (
                <>
                  <Parts parts={brought.told} />
                  <p>
                    <a href={link(brought.page ?? "")}>{ONWARD[brought.page ?? ""]}</a>
                  </p>
                </>
              )}
            </div>
            {brought?.character && <Sheet key={count} name={brought.character} />}
            <h2>Your progress</h2>
            <p>
              One file holds it all. Pick it here on another device, or give it to{" "}
              <code>gurps-tutor progress --restore</code>.
            </p>
            <button onClick={() => act(async () => void download(await ask({ kind: "backup" })))}>
              Save my progress
            </button>
            {found.files.length > 0 && <h2>On this device</h2>}
            <ul class="kept">
              {found.files.map((file) => (
                <Kept key={`${file.folder}/${file.name}`} file={file} act={act} />
              ))}
            </ul>
          </>
        )}
      </Awaiting>
    </Page>
  );
}
