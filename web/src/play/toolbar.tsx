// The commands that work at every prompt.
import { useState } from "preact/hooks";
import { Dialog } from "../drawing/dialog";
import { capitalized } from "../drawing/figures";
import { Icon } from "../drawing/icons";
import { WordsBox } from "./typing";
import type { Sender } from "./use-story";

const AT_HAND = ["why", "hint", "odds", "undo"] as const;
const FURTHER = {
  undo: "Undo my last choice",
  test: "I know this: test out of the lesson",
  sheet: "My character sheet",
  menu: "Everything that I may do now",
};

export function Toolbar(props: { commands: string[]; saves: boolean; send: Sender }) {
  const { commands, saves } = props;
  const [open, setOpen] = useState(false);
  const send: Sender = (answer, said) => {
    setOpen(false);
    props.send(answer, said);
  };
  const command = (name: string, said: string, about = "") =>
    send({ kind: "command", name, about }, said);
  // Just after a slip, going back means going back to that.
  const retries = commands.includes("retry");
  const offered = (name: (typeof AT_HAND)[number]) =>
    [name, name === "undo" && retries ? "retry" : name] as const;
  if (!commands.length) return null;
  return (
    <div class="toolbar" role="group" aria-label="Help">
      {AT_HAND.filter((name) => commands.includes(name))
        .map(offered)
        .map(([icon, name]) => (
          <button
            key={name}
            class={name === "retry" ? name : undefined}
            onClick={() => command(name, capitalized(name))}
          >
            <Icon name={icon} />
            {capitalized(name)}
          </button>
        ))}
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="more" />
        More
      </button>
      {open && (
        <Dialog label="More" close={() => setOpen(false)}>
          <h2>More</h2>
          <div class="stack">
            {Object.entries(FURTHER)
              .filter(([name]) => commands.includes(name) && (name !== "undo" || retries))
              .map(([name, label]) => (
                <button key={name} onClick={() => command(name, label)}>
                  {label}
                </button>
              ))}

            <WordsBox
              label="A rule to look up"
              action="Find"
              take={(text) => command("rule", `Rule: ${text}`, text)}
            />
            {saves && commands.includes("save") && (
              <WordsBox
                label="A name for this fight"
                action="Save"
                take={(text) => command("save", "Save", `game ${text}`)}
              />
            )}
          </div>
        </Dialog>
      )}
    </div>
  );
}
