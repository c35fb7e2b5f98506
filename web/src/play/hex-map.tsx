import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board, Survey, Token } from "../generated/protocol";
import {
  center,
  corner,
  everyHex,
  extent,
  nearest,
  outlines,
  RADIUS,
  same,
  type At,
} from "./hexes";
import { hexInWords, onMap } from "./map-words";

export const GROUND: Record<string, string> = {
  ".": "firm",
  ",": "rough",
  "~": "shallow",
  "=": "deep",
  "+": "cover",
  "^": "high",
  "#": "wall",
};
const ARROWS: Record<string, At> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface MapProps {
  board: Board;
  survey: Survey | undefined;
  picked: At | undefined;
  paths: At[][] | undefined;
  pick: (at: At) => void;
}

function Piece({ token, board }: { token: Token; board: Board }) {
  const [x, y] = center(token.at);
  const sharing = board.tokens.filter((one) => onMap(one) && same(one.at, token.at));
  const aside =
    sharing.length > 1 ? 0.4 * (sharing.indexOf(token) / (sharing.length - 1) - 0.5) : 0;
  return (
    <g
      class={`piece ${token.ours ? "ours" : "theirs"} ${token.presence} ${token.id === board.you ? "you" : ""}`}
      style={{
        transform: `translate(${x + aside}px, ${y}px) scale(${sharing.length > 1 ? 0.7 : 1})`,
      }}
    >
      {token.presence === "up" && (
        <g transform={`rotate(${60 * token.facing})`}>
          {board.arcs.map((arc, n) => (
            <path
              key={n}
              class={`arc ${arc}`}
              d={`M${corner(n, 0.86 * RADIUS)}L${corner(n + 1, 0.86 * RADIUS)}`}
            />
          ))}
          <path class="nose" d="M.2 -.2L.46 0L.2 .2z" />
        </g>
      )}
      <circle r=".29" />
      <text transform="scale(.025)" y="5">
        {token.mark}
      </text>
    </g>
  );
}

function Terrain({ terrain }: { terrain: string[] }) {
  return useMemo(() => {
    const hexes = everyHex(terrain);
    const drawn = Object.entries(GROUND).map(([mark, name]) => (
      <path
        key={name}
        class={`ground ${name}`}
        d={outlines(hexes.filter((one) => one.mark === mark).map(({ at }) => at))}
      />
    ));
    const marked = (marks: string, shape: string) =>
      hexes
        .flatMap(({ at, mark }) => (marks.includes(mark) ? `M${center(at).join(" ")}${shape}` : []))
        .join("");
    return (
      <>
        {drawn}
        <path
          class="texture"
          d={marked(",", "m-.25 .1l.08 -.12l.08 .12m.14 -.18l.08 -.12l.08 .12m-.2 .3h.14")}
        />
        <path class="texture" d={marked("~=", "m-.28 -.06q.14 -.14 .28 0t.28 0")} />
        <path
          class="texture bricks"
          d={marked(
            "#",
            "m-.36 -.12h.72m-.72 .24h.72m-.36 0v-.24m-.18 0v-.2m.36 0v.2m0 .24v.2m-.36 0v-.2",
          )}
        />
        <path
          class="texture solid"
          d={marked("+", "m-.24 -.2h.48v.4h-.48zl.48 .4m0 -.4l-.48 .4")}
        />
        <path class="texture" d={marked("^", "m-.26 .12l.26 -.26l.26 .26")} />
        <path class="texture" d={marked("=", "m-.28 .14q.14 -.14 .28 0t.28 0")} />
      </>
    );
  }, [terrain.join("\n")]);
}

export function HexMap({ board, survey = {}, picked, paths = [], pick }: MapProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<At>();
  const [width, height] = extent(board.terrain);
  const you: At = board.tokens[board.you]?.at ?? [0, 0];
  const routes = new Set(
    paths
      .filter((path) => path.length)
      .map((path) => [you, ...path].map((at) => center(at).join()).join(" ")),
  );
  const inView = cursor ?? you;
  const foe = board.tokens.find((token) => onMap(token) && same(token.at, picked));
  useLayoutEffect(() => {
    if (!frame.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current;
    const [x, y] = center(inView);
    frame.current.scrollTo(
      (x / width) * scrollWidth - clientWidth / 2,
      (y / height) * scrollHeight - clientHeight / 2,
    );
  }, [...inView, width, height]);

  const tapped = (event: MouseEvent & { currentTarget: SVGSVGElement }) => {
    const toMap = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toMap);
    const at = nearest(board.terrain, x, y);
    if (at) pick(at);
  };
  const pressed = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next: At = [inView[0] + arrow[0], inView[1] + arrow[1]];
      setCursor(board.terrain[next[1]]?.[next[0]] ? next : inView);
    } else if (event.key === "Enter" || event.key === " ") {
      pick(inView);
    } else return;
    event.preventDefault();
  };
  return (
    <div
      class="hex-map"
      ref={frame}
      role="application"
      aria-label="The map. Arrow keys go from hex to hex, and Enter shows what you can do there."
      tabIndex={0}
      onKeyDown={pressed}
      onBlur={() => setCursor(undefined)}
    >
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ "--across": width, "--down": height }}
        aria-hidden="true"
        onClick={tapped}
      >
        <Terrain terrain={board.terrain} />
        <path class="moves" d={outlines(survey.moves)} />
        <path class="steps" d={outlines([...(survey.steps ?? []), ...(survey.retreats ?? [])])} />
        <path
          class={`reach ${foe && !foe.ours ? "theirs" : "ours"}`}
          d={outlines(survey.reach?.[foe?.id ?? board.you], 0.78)}
        />
        <path
          class="dropped"
          d={board.dropped
            .map((at) => `M${center(at).join(" ")}m-.22 .22l.44 -.44m-.42 .24l.18 .18`)
            .join("")}
        />
        {[...routes].map((points) => (
          <polyline key={points} class="route" points={points} />
        ))}
        {board.tokens.filter(onMap).map((token) => (
          <Piece key={token.id} token={token} board={board} />
        ))}
        <path class="picked" d={outlines([picked, cursor].filter((at) => at !== undefined))} />
      </svg>
      <span class="unseen" aria-live="polite">
        {cursor && hexInWords(cursor, board, survey)}
      </span>
    </div>
  );
}
