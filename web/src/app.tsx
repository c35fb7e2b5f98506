import type { ComponentType } from "preact";
import { RuleCard } from "./drawing/rule-card";
import { Notices } from "./notices";
import { Page } from "./page";
import { Play } from "./play/play";
import { route, type Route } from "./routes";
import { About } from "./screens/about";
import { Character } from "./screens/character";
import { Check } from "./screens/check";
import { Course } from "./screens/course";
import { FightEditor } from "./screens/fight-editor";
import { Files } from "./screens/files";
import { Handout } from "./screens/handout";
import { HouseEditor } from "./screens/house-editor";
import { Practice } from "./screens/practice";
import { Card, Progress } from "./screens/progress";
import { Rules } from "./screens/rules";
import { Settings } from "./screens/settings";
import { Simulate } from "./screens/simulate";
import { PartyPage, Table } from "./screens/table";
import { Join, Report, Tables } from "./screens/tables";
import { useShared } from "./shared";

const SCREENS = new Map<string, ComponentType<{ route: Route }>>([
  ["", Course],
  ["practice", Practice],
  ["rules", Rules],
  ["check", Check],
  ["simulate", Simulate],
  ["handout", Handout],
  ["progress", Progress],
  ["card", Card],
  ["settings", Settings],
  ["files", Files],
  ["character", Character],
  ["about", About],
  ["table", Table],
  ["house", HouseEditor],
  ["map", FightEditor],
  ["party", PartyPage],
  ["join", Join],
  ["tables", Tables],
  ["report", Report],
]);
const PLAYED = ["lesson", "fight", "resume", "drill"] as const;

function Missing() {
  return (
    <Page title="No such page">
      <p>
        This link leads nowhere here. <a href="#/">Go to the course.</a>
      </p>
    </Page>
  );
}

export function App() {
  const here = useShared(route);
  const activity = PLAYED.find((one) => one === here.page);
  const Screen = SCREENS.get(here.page) ?? Missing;
  return (
    <>
      {activity ? (
        <Play key={here.visit} request={{ activity, name: here.name }} />
      ) : (
        <Screen key={here.visit} route={here} />
      )}
      <RuleCard />
      <Notices />
    </>
  );
}
