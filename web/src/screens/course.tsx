import { Icon } from "../drawing/icons";
import type { Group } from "../generated/protocol";
import { Page, Problems } from "../page";
import { link, linkTo } from "../routes";
import { Cards, NextUp } from "./links";
import { useOverview } from "./use-overview";
import { ChooseRules } from "./welcome";

function Track({ track, next }: { track: Group; next: string }) {
  const done = track.entries.filter((entry) => entry.done).length;
  return (
    <details class="track" open={track.entries.some(({ request }) => linkTo(request) === next)}>
      <summary>
        <h2>{track.title}</h2>
        <small>
          {done
            ? `${done} of ${track.entries.length}`
            : `${track.entries.length} lesson${track.entries.length > 1 ? "s" : ""}`}
        </small>
      </summary>
      <ol>
        {track.entries.map(({ title, request, done }, n) => (
          <li key={request.name} class={done ? "done" : ""}>
            <a href={linkTo(request)} aria-current={linkTo(request) === next && "step"}>
              <span class="badge" aria-hidden="true">
                {done ? <Icon name="done" /> : n + 1}
              </span>
              {title}
              {done && <span class="unseen">, done</span>}
            </a>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Course() {
  const { overview, problems } = useOverview();
  const { welcome, ready, next, tracks, saves, rules, character, table } = overview;
  if (welcome && !problems) {
    return (
      <Page title="Learn GURPS combat in fifteen minutes">
        <ChooseRules chosen={() => location.assign(link("lesson"))} />
      </Page>
    );
  }
  return (
    <Page title={ready ? "You are ready for tonight" : "Learn GURPS combat"}>
      <Problems problems={problems} />
      {ready && (
        <NextUp
          title="Your card for the table"
          about="One screen to take with you"
          request={{ activity: "card" }}
        />
      )}
      <NextUp {...next} />
      {saves[0] && (
        <p>
          <a href={linkTo(saves[0].request)}>Go on with your last fight</a>
        </p>
      )}
      {table && (
        <section class="at-table">
          <h2>{table.name}</h2>
          {table.note && <p class="note">{table.note}</p>}
          {table.practice.length > 0 && <Cards entries={table.practice} />}
          <div class="asides">
            <a href={link("report")}>Tell your GM how you stand</a>
            <a href={link("tables")}>Your tables</a>
          </div>
        </section>
      )}
      {tracks.map((track) => (
        <Track key={track.title} track={track} next={linkTo(next.request)} />
      ))}
      <p class="dim">
        Playing the {rules} rules{character && `, as ${character}`}.{" "}
        <a href={link("settings")}>Change</a>
      </p>
    </Page>
  );
}
