import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalized } from "../drawing/figures";
import { Parts } from "../drawing/parts";
import type { Preview } from "../generated/protocol";
import { Figures } from "./choices";
import type { Sender } from "./use-story";

/** What a tap on the map would do, before it is done. */
export function MapPreview(props: { preview: Preview; send: Sender; cancel: () => void }) {
  const { told, plans = [] } = props.preview;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current
      ?.querySelector<HTMLElement>(".options button, .asides button")
      ?.focus({ preventScroll: true });
  }, [props.preview]);
  return (
    <div
      ref={panel}
      class="choices"
      role="group"
      aria-label="What you can do there"
      data-topic="preview"
    >
      <Parts parts={told} />
      <div class="options">
        {plans.map(({ label, answer, target }) => (
          <button key={label} onClick={() => props.send(answer, capitalized(label))}>
            <span>{capitalized(label)}</span> <Figures target={target} />
          </button>
        ))}
      </div>
      <div class="asides">
        <button onClick={props.cancel}>Back to the menu</button>
      </div>
    </div>
  );
}
