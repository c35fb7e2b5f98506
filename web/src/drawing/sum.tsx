import type { Sum, SumLine } from "../generated/protocol";
import { useRuleOpener } from "./citations";
import { Curve } from "./dice";

function Line({ line }: { line: SumLine }) {
  const { label, value, role, citation } = line;
  const open = useRuleOpener();
  const content = (
    <>
      <span class="label">{label}</span>{" "}
      <b class={role === "modifier" && value ? (value > 0 ? "good" : "bad") : ""}>
        {role === "modifier" && value >= 0 ? `+${value}` : value}
      </b>{" "}
      {citation && <small>{citation.text}</small>}
    </>
  );
  return citation ? (
    <button class="line" aria-haspopup="dialog" onClick={() => open(citation)}>
      {content}
    </button>
  ) : (
    <div class="line">{content}</div>
  );
}

/** With `curve`, a target is also drawn. A throw that follows draws its own. */
export function SumTable({ sum, curve }: { sum: Sum; curve: boolean }) {
  return (
    <ol class="sum">
      {sum.lines.map((line, n) => (
        <li key={n} class={line.role} style={{ "--place": n }}>
          <Line line={line} />
          {line.gloss?.map((text) => (
            <p key={text} class="gloss">
              {text}
            </p>
          ))}
          {curve && line.chance != null && <Curve target={line.value} chance={line.chance} />}
        </li>
      ))}
    </ol>
  );
}
