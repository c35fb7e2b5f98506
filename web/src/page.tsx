// The frame of every page but play: its title, the tabs, and waiting for the engine.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./drawing/icons";
import { ENGINE_BYTES, startEngine, status } from "./engine/client";
import type { Answered } from "./engine/use-answer";
import { link, route } from "./routes";
import { useShared } from "./shared";

interface Tab {
  label: string;
  icon: IconName;
  /** Each page, with its name among the others of the tab. */
  pages: Record<string, string>;
  /** Pages that are reached from those. */
  within?: string[];
}

const TABS: Tab[] = [
  { label: "Learn", icon: "path", pages: { "": "" } },
  { label: "Practice", icon: "swords", pages: { practice: "" } },
  { label: "Rules", icon: "book", pages: { rules: "" } },
  {
    label: "GM",
    icon: "scales",
    pages: { check: "Ruling", simulate: "Simulate", handout: "Handout", table: "Table" },
    within: ["party", "house", "map"],
  },
  {
    label: "You",
    icon: "person",
    pages: { progress: "Progress", settings: "Settings", files: "Files", about: "About" },
    within: ["card", "character", "tables", "report"],
  },
];

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · gurps-tutor`;
  }, [title]);
}

export function Page(props: { title: string; wide?: boolean; children: ComponentChildren }) {
  const { page, visit } = route.value;
  const tab = TABS.find((one) => Object.hasOwn(one.pages, page) || one.within?.includes(page));
  const siblings = Object.entries(tab?.pages ?? {});
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(props.title);
  useEffect(() => {
    if (visit) heading.current?.focus();
  }, [visit]);
  return (
    <div class="page">
      <nav class="tabs" aria-label="Main">
        <span class="brand">
          <img src="icon.svg" alt="" width="28" height="28" /> gurps-tutor
        </span>
        {TABS.map((one) => (
          <a
            key={one.label}
            href={link(Object.keys(one.pages)[0] ?? "")}
            aria-current={one === tab}
          >
            <Icon name={one.icon} />
            {one.label}
          </a>
        ))}
      </nav>
      <main class={props.wide ? "wide" : ""}>
        <EngineProgress />
        {siblings.length > 1 && (
          <nav class="segments" aria-label={tab?.label}>
            {siblings.map(([id, label]) => (
              <a key={id} href={link(id)} aria-current={id === page && "page"}>
                {label}
              </a>
            ))}
          </nav>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {props.title}
        </h1>
        {props.children}
      </main>
    </div>
  );
}

export function EngineProgress() {
  const now = useShared(status);
  if (now.kind === "ready") return null;
  if (now.kind === "failed") {
    return (
      <div class="problems" role="alert">
        <p>The tutor couldn't be loaded: {now.reason}. Check your connection.</p>
        <button onClick={startEngine}>Try again</button>
      </div>
    );
  }
  const share = now.bytes / ENGINE_BYTES;
  return (
    <label class="loading">
      {share < 1 ? <progress value={share} /> : <progress />}
      <span>
        {share < 1
          ? `Loading the rules engine: ${Math.floor(100 * share)}%`
          : "Starting the rules engine"}
      </span>
    </label>
  );
}

export function Problems({ problems }: { problems: string[] | undefined }) {
  if (!problems) return null;
  return (
    <div class="problems" role="alert">
      {problems.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}

export function Awaiting<T>(props: { of: Answered<T>; children: (value: T) => ComponentChildren }) {
  const { value, problems } = props.of;
  return (
    <>
      <Problems problems={problems} />
      {value !== undefined
        ? props.children(value)
        : !problems && <p class="waiting">One moment…</p>}
    </>
  );
}
