// A foe's outline, for choosing where to strike.
import { capitalized } from "../drawing/figures";
import type { Offer } from "../generated/protocol";

const [WIDTH, ROW, CALLOUT] = [320, 40, 100];
/** Where each part is on the figure, down its left and then its right. */
const SIDES: Record<string, [number, number]>[] = [
  {
    skull: [157, 17],
    face: [155, 42],
    arm: [126, 98],
    weapon: [108, 112],
    hand: [116, 148],
    leg: [146, 205],
    foot: [141, 266],
  },
  {
    eye: [166, 32],
    neck: [161, 57],
    vitals: [166, 86],
    "shield arm": [195, 100],
    torso: [162, 120],
    "shield hand": [204, 148],
    groin: [160, 152],
  },
];
const HEIGHT = ROW * Math.max(...SIDES.map((side) => Object.keys(side).length));
const FIGURE =
  "M153 50v10l-19 6q-7 3-9 11l-13 64q-2 14 5 14t7-13l14-50 2 52v52l2 60-9 9q-1 5 4 5h16l2-13 5-92 " +
  "5 92 2 13h16q5 0 4-5l-9-9 2-60v-52l2-52 14 50q0 13 7 13t5-14l-13-64q-2-8-9-11l-19-6v-10z";

export function Body({ offers, choose }: { offers: Offer[]; choose: (offer: Offer) => void }) {
  const placed = SIDES.flatMap((side, right) =>
    Object.entries(side).flatMap(([label, [x, y]], row) => {
      const offer = offers.find((one) => one.label === label);
      return offer ? [{ offer, x, y, right, row }] : [];
    }),
  );
  const button = (offer: Offer, style = {}) => (
    <button key={offer.id} data-id={offer.id} style={style} onClick={() => choose(offer)}>
      {capitalized(offer.label)} {offer.target != null && <b>{offer.target}</b>}
    </button>
  );
  return (
    <>
      <div class="body-outline">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="figure" d={FIGURE} />
          <ellipse class="figure" cx="160" cy="32" rx="16" ry="21" />
          <path class="blade" d="M118 156L102 84M108 140l13-4" />
          {placed.map(({ offer, x, y, right, row }) => (
            <g key={offer.id} onClick={() => choose(offer)}>
              <path d={`M${right ? WIDTH - CALLOUT : CALLOUT} ${(row + 0.5) * ROW}L${x} ${y}`} />
              <circle cx={x} cy={y} r="4" />
            </g>
          ))}
        </svg>
        {placed.map(({ offer, right, row }) =>
          button(offer, { gridArea: `${row + 1} / ${right ? 3 : 1}` }),
        )}
      </div>
      <div class="options">
        {offers
          .filter((one) => !placed.some(({ offer }) => offer === one))
          .map((one) => button(one))}
      </div>
    </>
  );
}
