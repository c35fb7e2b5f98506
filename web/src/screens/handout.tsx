import { useRef, useState } from "preact/hooks";
import { Form } from "../drawing/form";
import { useAnswer } from "../engine/use-answer";
import type { Field } from "../generated/protocol";
import { Awaiting, Page } from "../page";
import { saveAs } from "../saving";
import { useOverview } from "./use-overview";

export function Handout() {
  const [value, setValue] = useState("yes");
  const page = useAnswer({ kind: "handout", with_character: value === "yes" });
  const { character } = useOverview().overview;
  const frame = useRef<HTMLIFrameElement>(null);
  const own: Field = {
    id: "own",
    label: `With the figures of ${character ?? ""}`,
    input: "switch",
    value,
    wide: true,
  };
  return (
    <Page title="Your rules on two sides" wide>
      {character && (
        <Form sections={[{ title: "", fields: [own] }]} change={(_, now) => setValue(now)} />
      )}
      <Awaiting of={page}>
        {(html) => (
          <>
            <div class="options">
              <button class="primary" onClick={() => frame.current?.contentWindow?.print()}>
                Print
              </button>
              <button onClick={() => saveAs("handout.html", html)}>Save as a file</button>
            </div>
            <iframe
              ref={frame}
              class="handout"
              title="The handout"
              sandbox="allow-same-origin allow-modals"
              srcdoc={html}
            />
          </>
        )}
      </Awaiting>
    </Page>
  );
}
