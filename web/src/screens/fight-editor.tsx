// A fight, made by painting its map and placing its fighters.
import { useState } from "preact/hooks";
import { Form } from "../drawing/form";
import type { Field, FightPage, Simulate } from "../generated/protocol";
import { Page, Problems } from "../page";
import { HexMap } from "../play/hex-map";
import type { At } from "../play/hexes";
import { link, newSeed, type Route } from "../routes";
import { Running } from "./simulate";
import { useChanges } from "./use-changes";

const TRIAL_FIGHTS = "200";

function choice(id: string, label: string, value: string, choices: [string, string][]): Field {
  return { id, label, input: "choice", value, choices, wide: true };
}

function brushes({ grounds, board }: FightPage): [string, string][] {
  return [
    ...Object.entries(grounds).map(([mark, what]): [string, string] => [mark, `paint ${what}`]),
    ...board.tokens.map(({ id, name }): [string, string] => [String(id), `place ${name}`]),
  ];
}

export function FightEditor({ route }: { route: Route }) {
  const fight = route.name;
  const [page, change, send] = useChanges({ kind: "arrange", fight, changes: {} });
  const [brush, setBrush] = useState("#");
  const [standIn, setStandIn] = useState("");
  const [picked, setPicked] = useState<At>();
  const [trial, setTrial] = useState<{ of: FightPage; run: Simulate }>();
  const shown = page.value;
  const touch = (at: At) => {
    setPicked(at);
    send({ brush, at });
  };
  const tryOut = (of: FightPage) => {
    const values = { fight, fights: TRIAL_FIGHTS, as: standIn in of.stand_ins ? standIn : "" };
    setTrial({ of, run: { kind: "simulate", values, seed: newSeed() } });
  };
  return (
    <Page title="Your fight" wide>
      <div class="pinned">
        {(!trial || trial.of !== shown) && <Problems problems={page.problems} />}
      </div>
      {shown ? (
        <div class="two-sides">
          <div class="stack">
            {shown.caution && <p class="warn">{shown.caution}</p>}
            <Form
              sections={[
                {
                  title: "",
                  fields: [choice("brush", "A tap on the map will", brush, brushes(shown))],
                },
              ]}
              change={(_, now) => setBrush(now)}
            />
            <div class="drawing-board">
              <HexMap
                board={shown.board}
                survey={undefined}
                picked={picked}
                paths={undefined}
                pick={touch}
              />
            </div>
            <Form sections={shown.cover} change={change} />
          </div>
          <div class="stack">
            {shown.fighters.map((section, n) => (
              <details key={n} class="panel">
                <summary>{section.title}</summary>
                <Form sections={[{ ...section, title: "" }]} change={change} />
                <button onClick={() => change(`${n}/remove`, "")}>Remove {section.title}</button>
              </details>
            ))}
            <Form
              key={shown.fighters.length}
              sections={[
                {
                  title: "",
                  fields: [
                    choice("add", "Add a fighter", "", [
                      ["", "pick one"],
                      ...Object.entries(shown.recruits),
                    ]),
                  ],
                },
              ]}
              change={(id, who) => who && change(id, who)}
            />
            <p>{shown.played}</p>
            {Object.keys(shown.stand_ins).length > 0 && (
              <Form
                sections={[
                  {
                    title: "",
                    fields: [
                      choice("as", "Rate it for", standIn, [
                        ["", "the fighters above"],
                        ...Object.entries(shown.stand_ins),
                      ]),
                    ],
                  },
                ]}
                change={(_, now) => setStandIn(now)}
              />
            )}
            <div class="options">
              <button class="primary" disabled={!page.current} onClick={() => tryOut(shown)}>
                How hard is this?
              </button>
              <a class="button" href={link("fight", fight)}>
                Play it
              </a>
            </div>
            {trial?.of === shown && <Running key={trial.run.seed} run={trial.run} />}
          </div>
        </div>
      ) : (
        !page.problems && <p class="waiting">One moment…</p>
      )}
      <p>
        Each change is kept as you make it. <a href={link("table")}>Back to your table</a>
      </p>
    </Page>
  );
}
