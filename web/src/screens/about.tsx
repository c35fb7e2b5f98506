import { ENGINE_FOLDER, LEGAL_NOTICE } from "../generated/built";
import { Page } from "../page";

export function About() {
  return (
    <Page title="About">
      <p>
        You choose, a real rules engine resolves the choice, and every modifier is shown with its
        source. Tap a source to read its rule.
      </p>
      <h2>Sources</h2>
      <dl class="terms">
        {Object.entries({
          "Sheet, Primer": "Two GMs' house rules. Their numbers differ from the published game's.",
          B374: "A page of the GURPS Basic Set, 4th edition.",
          "cf.": "The book's page on the same subject, where the rule may differ.",
          "(3e)": "The third edition.",
          "(R)": "Our ruling, where the sources are unclear.",
        }).map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <h2>Your data</h2>
      <p>
        Everything runs and stays on this device, and nothing is sent anywhere. After one visit it
        works offline, and your browser's menu can add it to your home screen. Clearing the site's
        data erases your progress, so save a copy under Files.
      </p>
      <h2>Legal</h2>
      <p>{LEGAL_NOTICE}</p>
      <p>
        Our own code and text are under the MIT license.{" "}
        <a href={`${ENGINE_FOLDER}/licenses.txt`}>All licenses</a>
      </p>
    </Page>
  );
}
