import type { ComponentChildren } from "preact";
import type { Bars, Comparison, OddsTable } from "../generated/protocol";
import { capitalized, percent } from "./figures";

export function Meter({ share, series = 0 }: { share: number; series?: number }) {
  return <span class={`meter series-${series}`} style={{ "--share": share }} />;
}

/** It scrolls sideways where it must, and so takes the focus. */
export function Table(props: { label: string; heads: string[]; children: ComponentChildren }) {
  return (
    <div class="table" role="group" aria-label={props.label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[props.label, ...props.heads].map((head, n) => (
              <th key={n} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

export function BarList({ bars }: Bars) {
  return (
    <ul class="bars">
      {bars.map(({ label, share, figure, note }, n) => (
        <li key={n}>
          <span>
            {label} {note && <em>{note}</em>}
          </span>
          <b>{figure}</b>
          <Meter share={share} />
        </li>
      ))}
    </ul>
  );
}

export function Odds({ chance, amounts, rows }: OddsTable) {
  const most = Math.max(...rows.flatMap((row) => row.amounts)) || 1;
  const stopping = rows.some((row) => row.stops);
  return (
    <Table label="Exact odds" heads={[chance, ...amounts, ...(stopping ? ["stops"] : [])]}>
      {rows.map((row) => (
        <tr key={row.choice}>
          <th scope="row">
            {capitalized(row.choice)} {row.cost && <small>{row.cost}</small>}
          </th>
          <td>
            {percent(row.chance)}
            <Meter share={row.chance} />
          </td>
          {row.amounts.map((amount, n) => (
            <td key={n}>
              {amount.toFixed(1)}
              <Meter share={amount / most} series={1} />
            </td>
          ))}
          {stopping && <td>{percent(row.stops)}</td>}
        </tr>
      ))}
    </Table>
  );
}

export function Compared({ columns, rows }: Comparison) {
  const sections = [...new Set(rows.map((row) => row.section))];
  return (
    <div class="compared" style={{ "--columns": columns.length }}>
      {" "}
      {sections.map((section) => (
        <Table key={section} label={section} heads={columns}>
          {rows
            .filter((row) => row.section === section)
            .map((row, n) => (
              <tr key={n} class={row.differs ? "differs" : ""}>
                <th scope="row">
                  {row.differs && "* "}
                  {row.label} <small>{row.source}</small>
                </th>
                {row.cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
        </Table>
      ))}{" "}
    </div>
  );
}
