// Where hexes lie on the screen, in units of one hex's width.
export type At = [column: number, row: number];

export const RADIUS = 1 / Math.sqrt(3);
export const DIRECTIONS = ["east", "southeast", "southwest", "west", "northwest", "northeast"];
const ROW_HEIGHT = 1.5 * RADIUS;

export const center = ([column, row]: At): [number, number] => [
  column + 0.5 + Math.abs(row % 2) / 2,
  RADIUS + row * ROW_HEIGHT,
];

export const same = (one: At, other: At | undefined) =>
  one[0] === other?.[0] && one[1] === other[1];

export function everyHex(terrain: string[]): { at: At; mark: string }[] {
  return terrain.flatMap((marks, row) =>
    Array.from(marks, (mark, column) => ({ at: [column, row] as At, mark })),
  );
}

export function extent(terrain: string[]): [number, number] {
  const width = Math.max(...terrain.map((marks, row) => marks.length + (row % 2) / 2));
  return [width, 2 * RADIUS + (terrain.length - 1) * ROW_HEIGHT];
}

export function nearest(terrain: string[], x: number, y: number): At | undefined {
  const away = (at: At) => Math.hypot(center(at)[0] - x, center(at)[1] - y);
  const near = everyHex(terrain).filter(({ at }) => away(at) <= RADIUS);
  return near.sort((one, other) => away(one.at) - away(other.at))[0]?.at;
}

/** A corner of a hex around the origin. Side n, which faces direction n, runs from corner n. */
export function corner(n: number, radius: number): string {
  const angle = ((n - 0.5) * Math.PI) / 3;
  return `${(radius * Math.cos(angle)).toFixed(3)} ${(radius * Math.sin(angle)).toFixed(3)}`;
}

/** One path around all of some hexes. */
export function outlines(spots: At[] = [], scale = 0.96): string {
  const [across, side] = [scale / 2, scale * RADIUS];
  const around = `l${across} ${side / 2}v${side}l${-across} ${side / 2}l${-across} ${-side / 2}v${-side}z`;
  return spots.map((at) => `M${center(at)[0]} ${center(at)[1] - side}${around}`).join("");
}

export function bearing(from: At, to: At): string {
  const [[x, y], [toX, toY]] = [center(from), center(to)];
  const points = [
    "east",
    "southeast",
    "south",
    "southwest",
    "west",
    "northwest",
    "north",
    "northeast",
  ];
  return points[(Math.round(Math.atan2(toY - y, toX - x) / (Math.PI / 4)) + 8) % 8] ?? "";
}
