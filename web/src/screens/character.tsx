import { Form } from "../drawing/form";
import { Parts } from "../drawing/parts";
import { Awaiting, Page } from "../page";
import type { Route } from "../routes";
import { useChanges } from "./use-changes";

export function Sheet({ name }: { name: string }) {
  const [page, change] = useChanges({ kind: "equip", name, changes: {} });
  return (
    <Awaiting of={page}>
      {({ sections, told }) => (
        <>
          <Form sections={sections} change={change} />
          <div class="panel">
            <Parts parts={told} />
          </div>
        </>
      )}
    </Awaiting>
  );
}

export function Character({ route }: { route: Route }) {
  return (
    <Page title="Your character">
      <Sheet name={route.name} />
    </Page>
  );
}
