import { Parts } from "../drawing/parts";
import { useAnswer } from "../engine/use-answer";
import type { Standing } from "../generated/protocol";
import { Awaiting, Page } from "../page";
import { link, type Route } from "../routes";
import { NextUp } from "./links";
import { useOverview } from "./use-overview";

function Report({ view }: Pick<Standing, "view">) {
  return (
    <div class="report">
      <Awaiting of={useAnswer({ kind: "standing", view })}>
        {(parts) => <Parts parts={parts} />}
      </Awaiting>
    </div>
  );
}

export function Progress({ route }: { route: Route }) {
  const { next, ready } = useOverview().overview;
  const every = route.name === "all";
  return (
    <Page title="What you know">
      <NextUp {...next} />
      <Report view={every ? "every rule" : "summary"} />
      <div class="asides">
        {!every && <a href={link("progress", "all")}>Every rule</a>}
        {ready && <a href={link("card")}>Your card</a>}
        <a href={link("report")}>Tell your GM</a>
        <a href={link("tables")}>Your tables</a>
        <a href={link("files")}>Move it to another device</a>
      </div>
    </Page>
  );
}

export function Card() {
  return (
    <Page title="For the table">
      <Report view="card" />
    </Page>
  );
}
