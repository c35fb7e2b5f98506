// The story so far, with the question in hand at its end.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../drawing/icons";
import { Parts } from "../drawing/parts";
import type { Exchange } from "../generated/protocol";

const MARGIN = 8;
const NEARLY_THE_END = 24;
const OF_A_SCREEN = 0.85;

function Told({ exchange }: { exchange: Exchange }) {
  const { asked, said, update } = exchange;
  return useMemo(() => {
    const lead = update.prompt?.unchanged ? [] : (update.prompt?.lead ?? []);
    return (
      <>
        {said && (
          <div class="said" tabIndex={-1}>
            {asked && <span aria-hidden="true">{asked}</span>}
            <b>{said}</b>
          </div>
        )}
        <Parts parts={[...update.told.flatMap(({ parts }) => parts), ...lead]} />
      </>
    );
  }, [exchange]);
}

/** A digit presses the option that has it, or goes to the box for a number. */
function shortcut(event: KeyboardEvent, pane: HTMLElement) {
  const typing = event.target instanceof HTMLInputElement;
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !/^[\d-]$/.test(event.key))
    return;
  pane.querySelector<HTMLElement>(".keypad input")?.focus();
  pane.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key}"]`)?.click();
}

interface Props {
  exchanges: Exchange[];
  busy: boolean;
  /** Whenever this is something new, what is asked is brought into view. */
  preview: unknown;
  children: ComponentChildren;
}

export function Telling({ exchanges, busy, preview, children }: Props) {
  const pane = useRef<HTMLDivElement>(null);
  const asking = useRef<HTMLDivElement>(null);
  /** While there is more to read, how much of the pane the offer to read on covers. */
  const [veil, setVeil] = useState<number>();
  const answers = exchanges.filter(({ said }) => said).length;
  const [answersAtFirst] = useState(answers);
  const latest = () => [...(pane.current?.querySelectorAll<HTMLElement>(".said") ?? [])].at(-1);
  const measure = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = pane.current ?? {};
    const below = scrollHeight - scrollTop - clientHeight;
    const choices = asking.current?.offsetHeight ?? 0;
    // Choices that fit are shown whole or not at all, so that nobody picks from half a menu.
    const half = choices < OF_A_SCREEN * clientHeight ? Math.max(0, choices - below) : 0;
    setVeil(below > NEARLY_THE_END ? half : undefined);
  };
  useLayoutEffect(() => {
    // Reading goes on from the last answer, however much has come since.
    const top = (latest()?.offsetTop ?? 0) - MARGIN;
    pane.current?.scrollTo({ top, behavior: answers === answersAtFirst ? "instant" : "auto" });
    measure();
  }, [exchanges.length]);
  useLayoutEffect(() => {
    if (preview) asking.current?.scrollIntoView({ behavior: "instant" });
    measure();
  }, [preview]);
  useLayoutEffect(() => {
    (latest() ?? pane.current)?.focus({ preventScroll: true });
  }, [answers]);
  useEffect(() => {
    const watcher = new ResizeObserver(measure);
    if (pane.current) watcher.observe(pane.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div class="telling">
      <div
        class="pane"
        ref={pane}
        role="region"
        aria-label="The story"
        tabIndex={0}
        onScroll={measure}
        onKeyDown={(event) => shortcut(event, event.currentTarget)}
      >
        <div class="story" role="log">
          {exchanges.map((exchange, n) => (
            <Told key={n} exchange={exchange} />
          ))}
        </div>
        <div ref={asking} class="asking" aria-live="polite" aria-busy={busy}>
          {children || <p class="waiting">Thinking…</p>}
        </div>
      </div>
      {veil !== undefined && (
        <div class="veil" style={{ minHeight: `${veil}px` }}>
          <button
            class="read-on primary"
            onClick={() => pane.current?.scrollBy({ top: OF_A_SCREEN * pane.current.clientHeight })}
          >
            Read on <Icon name="down" />
          </button>
        </div>
      )}
    </div>
  );
}
