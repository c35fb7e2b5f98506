// Dice, and the curve of three of them.
import { percent } from "./figures";

const [LOW, MIDDLE, HIGH] = [7, 13, 19];
const CORNERS = [
  [LOW, HIGH],
  [HIGH, LOW],
  [LOW, LOW],
  [HIGH, HIGH],
  [LOW, MIDDLE],
  [HIGH, MIDDLE],
];
const MOST_SHOWN = 8;

function Die({ face }: { face: number }) {
  const pips = [...CORNERS.slice(0, face - (face % 2)), ...(face % 2 ? [[MIDDLE, MIDDLE]] : [])];
  return (
    <svg class="die" viewBox="0 0 26 26">
      <rect x="1" y="1" width="24" height="24" rx="5" />
      {pips.map(([x, y], n) => (
        <circle key={n} cx={x} cy={y} r="2.3" />
      ))}
    </svg>
  );
}

/** The sentence beside them says the same. */
export function Dice({ faces }: { faces: number[] }) {
  return (
    <span class="dice" aria-hidden="true">
      {faces.length <= MOST_SHOWN && faces.map((face, n) => <Die key={n} face={face} />)}
    </span>
  );
}

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => a + b + c)));
const BARS = [...new Set(THROWS)].map((total) => ({
  total,
  ways: THROWS.filter((one) => one === total).length,
  atMost: THROWS.filter((one) => one <= total).length / THROWS.length,
}));
const [STEP, BASE, ROUNDING] = [11, 34, 1e-9];

/** Which totals succeed comes from the engine's chance, since the target alone doesn't settle it. */
export function Curve(props: { target: number; chance: number; rolled?: number }) {
  const { target, chance, rolled } = props;
  const middle = (total: number) => (total - 3 + 0.5) * STEP;
  const marked = Math.min(18, Math.max(3, target));
  return (
    <svg
      class="curve"
      viewBox={`0 0 ${BARS.length * STEP} 46`}
      role="img"
      aria-label={`A target of ${target} is made ${percent(chance, 1)} of the time.`}
    >
      {BARS.map(({ total, ways, atMost }) => (
        <g key={total}>
          <rect
            class={atMost <= chance + ROUNDING ? "made" : ""}
            x={middle(total) - 4.5}
            y={BASE - ways - 1}
            width="9"
            height={ways + 1}
            rx="1.5"
          />
          {total === rolled && <circle cx={middle(total)} cy={BASE - ways - 4} r="2.6" />}
        </g>
      ))}
      <path d={`M${middle(marked) + STEP / 2} 0V${BASE + 2}`} />
      <text x={middle(marked)} y="45">
        {target}
      </text>
      <text
        class="chance"
        x={marked > 10 ? 0 : BARS.length * STEP}
        y="10"
        text-anchor={marked > 10 ? "start" : "end"}
      >
        {percent(chance, 1)}
      </text>
    </svg>
  );
}
