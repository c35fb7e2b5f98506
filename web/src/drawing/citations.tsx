import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Citation, Explain } from "../generated/protocol";
import { Shared } from "../shared";

/** Whose rules the citations beneath are from. With neither, the table's. */
export const RulesInUse = createContext<Pick<Explain, "sitting" | "rules">>({});
export const openRule = new Shared<Explain | null>(null);

export function useRuleOpener(): (citation: Citation) => void {
  const whose = useContext(RulesInUse);
  return ({ rule }) => {
    openRule.value = { kind: "explain", rule, ...whose };
  };
}

export function Cited({ citation }: { citation: Citation }) {
  const open = useRuleOpener();
  return (
    <button class="cite" aria-haspopup="dialog" onClick={() => open(citation)}>
      {citation.text}
    </button>
  );
}
