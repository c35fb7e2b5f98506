import { useAnswer } from "../engine/use-answer";
import { Awaiting, Page } from "../page";
import { Cards } from "./links";
import { useOverview } from "./use-overview";

const AT_HAND = 2;

export function Practice() {
  const drills = useAnswer({ kind: "drills" });
  const fights = useAnswer({ kind: "fights" });
  const { saves } = useOverview().overview;
  return (
    <Page title="Practice">
      {saves.length > 0 && (
        <>
          <h2>Carry on</h2>
          <Cards entries={saves.slice(0, AT_HAND)} />
        </>
      )}
      <h2>Drills</h2>
      <Awaiting of={drills}>{(entries) => <Cards entries={entries} />}</Awaiting>
      <h2>Fights</h2>
      <Awaiting of={fights}>{(entries) => <Cards entries={entries} />}</Awaiting>
      {saves.length > AT_HAND && (
        <>
          <h2>Older saved fights</h2>
          <Cards entries={saves.slice(AT_HAND)} />
        </>
      )}
    </Page>
  );
}
