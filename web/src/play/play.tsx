// The screen for a lesson, a fight or a drill.
import { useEffect, useState } from "preact/hooks";
import { RulesInUse } from "../drawing/citations";
import { Icon } from "../drawing/icons";
import { useAnswer } from "../engine/use-answer";
import type { Request, Story } from "../generated/protocol";
import { EngineProgress, Page, Problems, useTitle } from "../page";
import { leave, link, linkTo, replace, route, seedIn } from "../routes";
import { ChooseRules } from "../screens/welcome";
import { Choices } from "./choices";
import type { At } from "./hexes";
import { MapPreview } from "./map-preview";
import { Stage } from "./stage";
import { Telling } from "./telling";
import { Toolbar } from "./toolbar";
import { useStory, type Sender } from "./use-story";

const homeOf = (request: Request) => link(request.activity === "lesson" ? "" : "practice");

function Ending({ request }: { request: Request }) {
  return (
    <div class="choices">
      <div class="options">
        <button class="primary" onClick={() => replace(linkTo(request))}>
          {request.activity === "drill" ? "Another drill" : "Play again"}
        </button>
        <button onClick={() => replace(homeOf(request))}>Done</button>
      </div>
    </div>
  );
}

interface Props {
  request: Request;
  story: Story;
  busy: boolean;
  send: Sender;
}

function Playing({ request, story, busy, send }: Props) {
  const { sitting, exchanges } = story;
  const updates = exchanges.map(({ update }) => update);
  const [last, board] = [updates.at(-1), updates.findLast((one) => one.board)?.board];
  const prompt = last?.prompt;
  const [tapped, setTapped] = useState<{ at: At; when: number }>();
  const picked = tapped?.when === exchanges.length ? tapped.at : undefined;
  const survey = useAnswer(board && prompt ? { kind: "scan", sitting } : null, last);
  const preview = useAnswer(
    picked ? { kind: "consider", sitting, column: picked[0], row: picked[1] } : null,
    tapped,
  );
  const over = last?.state === "done" || last?.state === "left";
  // Whoever has just answered the closing prompt has chosen to go on.
  const [overAtFirst] = useState(over);
  const goesOn = over && !overAtFirst && updates.some((one) => one.prompt?.topic === "end");
  useEffect(() => {
    if (!goesOn) return;
    // As in the terminal, a seed that was given goes up by one for each lesson.
    const seed = seedIn(route.value.values);
    const values = seed === undefined ? undefined : { seed: String(seed + 1) };
    replace(last.opens ? link(last.opens.activity, last.opens.name, values) : homeOf(request));
  }, [goesOn]);
  const shown = picked && preview.current ? preview.value : undefined;
  return (
    <RulesInUse.Provider value={{ sitting }}>
      {board && (
        <Stage
          aside={updates.findLast((one) => one.prompt)?.prompt?.topic === "exercise"}
          board={board}
          survey={survey.current && prompt ? survey.value : { ground: survey.value?.ground }}
          picked={picked}
          paths={shown?.flatMap(({ plans = [] }) => plans.map(({ path = [] }) => path))}
          pick={(at) => setTapped({ at, when: exchanges.length })}
        />
      )}
      <Telling exchanges={exchanges} busy={busy} preview={shown}>
        {shown ? (
          <MapPreview prospects={shown} send={send} cancel={() => setTapped(undefined)} />
        ) : prompt ? (
          <Choices key={exchanges.length} sitting={sitting} prompt={prompt} send={send} />
        ) : (
          over && !goesOn && <Ending request={request} />
        )}
      </Telling>
      <Toolbar
        commands={over ? [] : (last?.commands ?? [])}
        saves={request.activity !== "lesson"}
        send={send}
      />
    </RulesInUse.Provider>
  );
}

export function Play({ request }: { request: Request }) {
  const { story, problems, busy, send, retry } = useStory(request);
  const title = story?.exchanges[0]?.update.title ?? "gurps-tutor";
  useTitle(title);
  if (story === null) {
    return (
      <Page title="Before you start">
        <ChooseRules chosen={retry} />
      </Page>
    );
  }
  return (
    <main class={`play ${story?.exchanges.some(({ update }) => update.board) ? "with-map" : ""}`}>
      <header>
        <button class="icon" aria-label="Back" onClick={() => leave(homeOf(request))}>
          <Icon name="back" />
        </button>
        <h1>{title}</h1>
      </header>
      <div class="trouble">
        <EngineProgress />
        <Problems problems={problems} />
        {!story && !problems && <p class="waiting">Opening…</p>}
      </div>
      {story && <Playing request={request} story={story} busy={busy} send={send} />}
    </main>
  );
}
