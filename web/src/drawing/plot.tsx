// How a fight stood, from choice to choice.
import type { Plot } from "../generated/protocol";

const [LEFT, RIGHT, TOP, BOTTOM] = [52, 308, 12, 96];
const LEAST_GAP = 16;

export function Standing({ points, levels }: Plot) {
  const x = (n: number) => LEFT + ((RIGHT - LEFT) * n) / Math.max(1, points.length - 1);
  const y = (height: number) => BOTTOM - (BOTTOM - TOP) * height;
  const level = (height: number) => levels[height < 0.4 ? 0 : height > 0.6 ? 2 : 1];
  const rounds: { round: number; at: number; height: number }[] = [];
  for (const [n, { round, height }] of points.entries()) {
    const last = rounds.at(-1);
    if (!last || (last.round !== round && x(n) - last.at >= LEAST_GAP))
      rounds.push({ round, at: x(n), height });
  }
  const words = rounds.map(({ round, height }) => `round ${round}, ${level(height)}`).join("; ");
  return (
    <svg class="plot" viewBox="0 0 320 124" role="img" aria-label={`How it stood: ${words}.`}>
      {levels.map((name, n) => (
        <g key={name}>
          <path class="level" d={`M${LEFT} ${y(n / 2)}H${RIGHT}`} />
          <text x={LEFT - 8} y={y(n / 2) + 3} text-anchor="end">
            {name}
          </text>
        </g>
      ))}
      <polyline points={points.map((point, n) => `${x(n)},${y(point.height)}`).join(" ")} />
      {points.map(
        ({ height, mark }, n) =>
          mark && (
            <g key={n} class="mark">
              <circle cx={x(n)} cy={y(height)} r="8" />
              <text x={x(n)} y={y(height) + 3.5} text-anchor="middle">
                {mark}
              </text>
            </g>
          ),
      )}
      <text x={LEFT - 8} y="120" text-anchor="end">
        round
      </text>
      {rounds.map(({ round, at }) => (
        <text key={round} x={at} y="120" text-anchor="middle">
          {round}
        </text>
      ))}
    </svg>
  );
}
