import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/use-answer";
import { ENGINE_FOLDER, FIRST_OVERVIEW } from "../generated/built";
import type { Overview } from "../generated/protocol";

const KEY = "gurps-tutor overview";

function lastSeen(): Overview {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Record<string, Overview>;
    return kept[ENGINE_FOLDER] ?? FIRST_OVERVIEW;
  } catch {
    return FIRST_OVERVIEW;
  }
}

/** Until the engine answers, it is the one last seen, so that there is something to tap at once. */
export function useOverview() {
  const { value, problems } = useAnswer({ kind: "home" });
  const [earlier] = useState(lastSeen);
  useEffect(() => {
    try {
      if (value) localStorage.setItem(KEY, JSON.stringify({ [ENGINE_FOLDER]: value }));
    } catch {
      // The worker tells of storage that fails, and nothing is lost here.
    }
  }, [value]);
  return { overview: value ?? earlier, problems };
}
