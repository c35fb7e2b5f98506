import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalized } from "../drawing/figures";
import { Parts } from "../drawing/parts";
import type { Prospect } from "../generated/protocol";
import { Figures } from "./choices";
import type { Sender } from "./use-story";

/** What a tap on the map would do, before it is done. */
export function MapPreview(props: { prospects: Prospect[]; send: Sender; cancel: () => void }) {
  const { prospects, send, cancel } = props;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const first = panel.current?.querySelector<HTMLElement>(".options button, .asides button");
    first?.focus({ preventScroll: true });
  }, [prospects]);
  return (
    <div
      ref={panel}
      class="choices"
      role="group"
      aria-label="What you can do there"
      data-topic="preview"
    >
      {prospects.map(({ told, plans = [] }, n) => (
        <Fragment key={n}>
          <div class="prospect">
            <Parts parts={told} />
          </div>
          <div class="options">
            {plans.map(({ label, answer, target }) => (
              <button key={label} onClick={() => send(answer, capitalized(label))}>
                <span>{capitalized(label)}</span> <Figures target={target} />
              </button>
            ))}
          </div>
        </Fragment>
      ))}
      <div class="asides">
        <button onClick={cancel}>Back to the menu</button>
      </div>
    </div>
  );
}
