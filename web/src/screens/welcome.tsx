import { useState } from "preact/hooks";
import { ask, problemsOf } from "../engine/client";
import { FIRST_OVERVIEW } from "../generated/built";
import { Problems } from "../page";
import { link } from "../routes";

/** It can be answered before the engine has loaded. Later calls wait their turn behind this one. */
export function ChooseRules({ chosen }: { chosen: () => void }) {
  const [unsure, setUnsure] = useState(false);
  const [problems, setProblems] = useState<string[]>();
  const { welcome } = FIRST_OVERVIEW;
  if (!welcome) return null;
  const choose = (rules: string) => {
    ask({ kind: "configure", changes: { rules } }).catch((error: unknown) =>
      setProblems(problemsOf(error)),
    );
    chosen();
  };
  return (
    <div class="stack" aria-live="polite">
      <Problems problems={problems} />
      {unsure ? (
        <>
          {welcome.advice.map((text) => (
            <p key={text}>{text}</p>
          ))}
          <button
            class="primary"
            ref={(button) => button?.focus()}
            onClick={() => choose(welcome.usual)}
          >
            Start
          </button>
        </>
      ) : (
        <>
          <h2>
            {welcome.question} <small>{welcome.text}</small>
          </h2>
          <button class="primary" onClick={() => setUnsure(true)}>
            {welcome.unsure}
          </button>
          {Object.entries(welcome.tables).map(([rules, text]) => (
            <button key={rules} data-id={rules} onClick={() => choose(rules)}>
              {text}
            </button>
          ))}
          <a class="button" href={link("files")}>
            {welcome.house}
          </a>
          <p>
            <a href={link("table")}>I am the GM, and want to get my players ready</a>
          </p>
        </>
      )}
    </div>
  );
}
