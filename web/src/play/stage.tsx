// The map and the fighters.
import { useState } from "preact/hooks";
import { Dialog } from "../drawing/dialog";
import { capitalized } from "../drawing/figures";
import { Icon } from "../drawing/icons";
import { Meter } from "../drawing/tables";
import type { Board, Survey, Token } from "../generated/protocol";
import { GROUND, HexMap, type MapProps } from "./hex-map";
import { groundName, rowsInWords, whereIs } from "./map-words";

const FEW = 3;
const FAR = 1000;
const MARKINGS = {
  "steps fill": "A step away, or where you can give ground",
  "moves fill": "Where you can move",
  reach: "In reach of your weapon, or of a foe that you tap",
};

function MapKey({ board, survey }: { board: Board; survey: Survey }) {
  const marks = Object.keys(GROUND).filter((mark) => board.terrain.join("").includes(mark));
  const entry = (look: string, text: string) => (
    <li key={look}>
      <span class={`swatch ${look}`} /> {text}
    </li>
  );
  return (
    <>
      <h2>The map</h2>
      <p>Tap a foe or a hex to see what you can do there. Nothing happens until you choose.</p>
      <ul class="map-key">
        {[...new Set(board.arcs)].map((arc) => entry(`edge ${arc}`, `A fighter's ${arc}`))}
        {Object.entries(MARKINGS).map(([look, text]) => entry(look, text))}
        {marks.map((mark) => entry(GROUND[mark] ?? "", capitalized(groundName(survey, mark))))}
      </ul>
      <h3>In words</h3>
      <p class="dim">North is up. Odd rows lie half a hex to the east.</p>
      <ul>
        {board.tokens
          .filter(({ presence }) => presence !== "absent")
          .map((token) => (
            <li key={token.id}>
              {token.name} is {whereIs(token, board)}.
            </li>
          ))}
        {rowsInWords(board, survey).map((row) => (
          <li key={row}>{row}</li>
        ))}
      </ul>
    </>
  );
}

/** It stands `aside` for a question, which has figures of its own. */
export function Stage(props: MapProps & { aside: boolean }) {
  const { aside, board, survey = {}, pick } = props;
  const [keyShown, showKey] = useState(false);
  const present = board.tokens.filter(({ presence }) => presence !== "absent");
  // Only a few fit on a phone, so in a crowd the nearest come first.
  const yards = ({ id, distance }: Token) => (id === board.you ? -1 : (distance ?? FAR));
  if (present.length > FEW) present.sort((one, other) => yards(one) - yards(other));
  return (
    <section class={`stage ${aside ? "aside" : ""}`} aria-label="The map and the fighters">
      <HexMap {...props} />
      <button
        class="icon key"
        aria-label="The map's key, and the map in words"
        aria-haspopup="dialog"
        onClick={() => showKey(true)}
      >
        <Icon name="why" />
      </button>
      <ul class="roster">
        {present.map((token) => (
          <li key={token.id} class={`${token.ours ? "ours" : "theirs"} ${token.presence}`}>
            <button onClick={() => pick(token.at)}>
              <span class="mark" aria-hidden="true">
                {token.mark}
              </span>
              <b>{token.name}</b>{" "}
              <span class="hp">
                {token.hp}/{token.full_hp}
                <span class="unseen"> HP, {whereIs(token, board)}. </span>
              </span>
              <Meter share={Math.max(0, token.hp / token.full_hp)} series={token.ours ? 0 : 1} />
              {token.tags.length > 0 && <small>{token.tags.join(", ")}</small>}
            </button>
          </li>
        ))}
      </ul>
      {keyShown && (
        <Dialog label="The map" close={() => showKey(false)}>
          <MapKey board={board} survey={survey} />
        </Dialog>
      )}
    </section>
  );
}
