// Each kind of part that the tutor says.
import type { Passage, Text, Throw } from "../generated/protocol";
import { Cited } from "./citations";
import { Curve, Dice } from "./dice";
import { Standing } from "./plot";
import { SumTable } from "./sum";
import { BarList, Compared, Odds } from "./tables";

export type Part = Passage["parts"][number];

function Paragraph({ text, linked }: { text: Text; linked: boolean }) {
  const { tone = "plain", level = "body", citation } = text;
  return (
    <p class={`${tone} ${level}`}>
      {text.text}{" "}
      {citation &&
        (linked ? <Cited citation={citation} /> : <small class="cite">{citation.text}</small>)}
    </p>
  );
}

function Thrown({ told, total, faces = [], target, chance }: Throw) {
  const own = target != null && chance != null;
  return (
    <div class={own ? "throw own" : "throw"}>
      <Dice faces={faces} />
      {own && <Curve target={target} chance={chance} rolled={total} />}
      <Paragraph text={told} linked />
    </div>
  );
}

function drawn(part: Part, next: Part | undefined, linked: boolean) {
  switch (part.kind) {
    case "heading":
      return (
        <h2>
          {part.text} {part.note && <small>{part.note}</small>}
        </h2>
      );
    case "round":
      return <p class="round">Round {part.number}</p>;
    case "text":
      return !part.keyboard && <Paragraph text={part} linked={linked} />;
    case "throw":
      return <Thrown {...part} />;
    case "sum":
      return <SumTable sum={part} curve={next?.kind !== "throw" || next.chance == null} />;
    case "bars":
      return <BarList {...part} />;
    case "plot":
      return <Standing {...part} />;
    case "terms":
    case "pairs":
      return (
        <dl class={part.kind}>
          {part.entries.map(([term, meaning], n) => (
            <div key={n}>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      );
    case "oddstable":
      return <Odds {...part} />;
    case "comparison":
      return <Compared {...part} />;
    case "verbatim":
      return <pre>{part.text}</pre>;
    case "saved":
      return <p class="good">Saved as “{part.name}”. It is under Practice.</p>;
    // Paragraphs have their own margins, the map is always shown, and no book can be opened here.
    case "break":
    case "look":
    case "opensource":
      return null;
  }
}

/** Where they are `linked`, citations open their rules. */
export function Parts({ parts, linked = true }: { parts: readonly Part[]; linked?: boolean }) {
  return <>{parts.map((part, n) => drawn(part, parts[n + 1], linked))}</>;
}
