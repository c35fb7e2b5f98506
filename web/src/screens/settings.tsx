import { Form } from "../drawing/form";
import { Awaiting, Page } from "../page";
import { link } from "../routes";
import { useChanges } from "./use-changes";

export function Settings() {
  const [sections, change] = useChanges({ kind: "configure", changes: {} });
  return (
    <Page title="Settings">
      <Awaiting of={sections}>{(found) => <Form sections={found} change={change} />}</Awaiting>
      <p>
        <a href={link("files")}>Add your own character or house rules</a>
      </p>
    </Page>
  );
}
