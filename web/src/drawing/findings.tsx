// A simulation's results.
import type { Chart, Findings } from "../generated/protocol";
import { percent } from "./figures";
import { Meter, Table } from "./tables";

function Histogram({ chart, variants }: { chart: Chart; variants: string[] }) {
  const most = Math.max(...chart.bins.flatMap((bin) => bin.shares));
  return (
    <figure class="histogram">
      <figcaption>
        {chart.title}{" "}
        <small>average {chart.means.map((mean) => mean.toFixed(1)).join(" against ")}</small>
      </figcaption>
      <ol>
        {chart.bins.map(({ label, shares }) => (
          <li key={label}>
            <b>{label}</b>
            <div>
              {shares.map((share, n) => (
                <span key={n} class={`series-${n}`} style={{ "--share": share / most }}>
                  <span class="unseen">{variants[n]}: </span>
                  <small>{Math.round(100 * share)}</small>
                  <span class="unseen">%</span>
                </span>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function Results({ findings }: { findings: Findings }) {
  const { variants, wins, fates, fighters, charts, verdict, key } = findings;
  return (
    <>
      {verdict && <p class="title">{verdict}</p>}
      <Table label="Who wins" heads={variants}>
        {wins.map(({ label, estimates }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {estimates.map(({ value, low, high }, n) => (
              <td key={n}>
                <b>{percent(value, 1)}</b>{" "}
                <small>
                  ({(100 * low).toFixed(1)}-{(100 * high).toFixed(1)})
                </small>
                <Meter share={value} series={n} />
              </td>
            ))}
          </tr>
        ))}
      </Table>
      {charts.map((chart) => (
        <Histogram key={chart.title} chart={chart} variants={variants} />
      ))}
      {variants.map((variant, n) => (
        <Table
          key={n}
          label={`Each fighter${verdict && `, ${variant}`}`}
          heads={[...fates, "HP lost"]}
        >
          {fighters.map(({ name, fates: each }, row) => {
            const fate = each[n];
            return (
              fate && (
                <tr key={row}>
                  <th scope="row">{name}</th>
                  {fate.shares.map((share, column) => (
                    <td key={column}>{percent(share)}</td>
                  ))}
                  <td>{fate.lost.toFixed(1)}</td>
                </tr>
              )
            );
          })}
        </Table>
      ))}
      <p class="dim">Columns are in percent. {key}</p>
    </>
  );
}
