// A prompt, as things to press.
import { useId, useState } from "preact/hooks";
import { capitalized } from "../drawing/figures";
import { useAnswer } from "../engine/use-answer";
import type { Offer, Prompt } from "../generated/protocol";
import { Body } from "./body";
import { Keypad, WordsBox } from "./typing";
import type { Sender } from "./use-story";

const LAST_SHORTCUT = 9;
const ON_THE_MAP = ["maneuver", "target", "route"];

export function Figures({ target, location, cost }: Partial<Offer>) {
  const figures = [location, target == null ? "" : `${target} or less`, cost].filter(Boolean);
  return figures.length ? <small>{figures.join(", ")}</small> : null;
}

function useToggles() {
  const [on, setOn] = useState<Offer[]>([]);
  const toggle = (offer: Offer) =>
    setOn(on.includes(offer) ? on.filter((one) => one !== offer) : [...on, offer]);
  return [on, toggle] as const;
}

function Option(props: { offer: Offer; place?: number; pressed?: boolean; press: () => void }) {
  const { offer, place, pressed, press } = props;
  const key = place !== undefined && place < LAST_SHORTCUT ? String(place + 1) : undefined;
  return (
    <button aria-keyshortcuts={key} aria-pressed={pressed} data-id={offer.id} onClick={press}>
      <span>{capitalized(offer.label)}</span> <Figures {...offer} />
    </button>
  );
}

function pick(send: Sender, offers: Offer[]) {
  const said = offers.map((one) => (one.listed === false && one.about) || one.label).join(", ");
  send({ kind: "pick", ids: offers.map(({ id }) => id) }, capitalized(said || "none"));
}

function Several({ offers, send }: { offers: Offer[]; send: Sender }) {
  const [on, toggle] = useToggles();
  return (
    <>
      <div class="options">
        {offers.map((offer, n) => (
          <Option
            key={offer.id}
            offer={offer}
            place={n}
            pressed={on.includes(offer)}
            press={() => toggle(offer)}
          />
        ))}
      </div>
      <button
        class="primary"
        onClick={() =>
          pick(
            send,
            offers.filter((one) => on.includes(one)),
          )
        }
      >
        {on.length ? "That's my answer" : "None of these"}
      </button>
    </>
  );
}

const isListed = (offer: Offer) => offer.listed !== false;

function One({ sitting, prompt, send }: { sitting: string; prompt: Prompt; send: Sender }) {
  const [added, toggle] = useToggles();
  const extras = added.map(({ id }) => id);
  const weighed = useAnswer(added.length ? { kind: "weigh", sitting, extras } : null);
  const plain = (prompt.options ?? []).filter(isListed);
  // Until the new targets come, none is shown.
  const withExtras = (offer: Offer) =>
    (weighed.current && weighed.value?.find(({ id }) => id === offer.id)) || {
      ...offer,
      target: null,
    };
  const offers = added.length ? plain.map(withExtras) : plain;
  const choose = (offer: Offer) => pick(send, [offer, ...added]);
  const toggles = (prompt.extras ?? []).filter(isListed);
  if (prompt.topic === "location") return <Body offers={offers} choose={choose} />;
  return (
    <>
      {toggles.length > 0 && (
        <div class="extras" role="group" aria-label="Add first, if you want">
          <span aria-hidden="true">Add:</span>
          {toggles.map((offer) => (
            <Option
              key={offer.id}
              offer={offer}
              pressed={added.includes(offer)}
              press={() => toggle(offer)}
            />
          ))}
        </div>
      )}
      <div class="options">
        {offers.map((offer, n) => (
          <Option key={offer.id} offer={offer} place={n} press={() => choose(offer)} />
        ))}
      </div>
    </>
  );
}

function Folded(props: { title: string; offers: Offer[]; press: (offer: Offer) => void }) {
  const { title, offers, press } = props;
  return (
    <details>
      <summary>{title}</summary>
      <div class="options">
        {offers.map((offer) => (
          <Option key={offer.id} offer={offer} press={() => press(offer)} />
        ))}
      </div>
    </details>
  );
}

export function Choices({
  sitting,
  prompt,
  send,
}: {
  sitting: string;
  prompt: Prompt;
  send: Sender;
}) {
  const { topic, question, options = [], free = [], takes = ["pick"], tip, more, partway } = prompt;
  const id = useId();
  const unlisted = options.filter((offer) => !isListed(offer));
  const forbidden = unlisted.filter(({ refusal }) => refusal);
  const [typing, setTyping] = useState(false);
  const sayInWords = (text: string) => send({ kind: "words", text }, text);
  const closing = topic === "end";
  const command = (name: string, said: string) => () => send({ kind: "command", name }, said);
  return (
    <div class="choices" role="group" aria-labelledby={id} data-topic={topic}>
      <p id={id} class="question">
        {question} {takes.includes("picks") && tip && <small>{tip}</small>}
        {takes.includes("foe") && ON_THE_MAP.includes(topic) && (
          <small>Choose below, or tap the map.</small>
        )}
      </p>
      {takes.includes("picks") ? (
        <Several offers={options.filter(isListed)} send={send} />
      ) : takes.includes("number") ? (
        <Keypad labelledBy={id} send={send} />
      ) : takes.includes("words") ? (
        <WordsBox label={question} take={sayInWords} />
      ) : (
        <One sitting={sitting} prompt={prompt} send={send} />
      )}
      <div class={closing ? "options" : "asides"}>
        {unlisted
          .filter(({ refusal }) => !refusal)
          .map((offer, n) => (
            <button
              key={offer.id}
              class={closing && !n ? "primary" : ""}
              data-id={offer.id}
              onClick={() => pick(send, [offer])}
            >
              {offer.about ?? capitalized(offer.label)}
            </button>
          ))}
        {Boolean(more) && <button onClick={command("more", "More choices")}>More choices</button>}
        {Boolean(prompt.words) && !typing && (
          <button onClick={() => setTyping(true)}>Type it</button>
        )}
        {partway && <button onClick={command("back", "Start over")}>Start over</button>}
      </div>
      {typing && <WordsBox label="Your choice, in words" focused take={sayInWords} />}
      {free.length > 0 && (
        <Folded
          title="Without using your turn"
          offers={free}
          press={({ label }) => sayInWords(label)}
        />
      )}
      {forbidden.length > 0 && (
        <Folded
          title="Why not something else?"
          offers={forbidden}
          press={(offer) => pick(send, [offer])}
        />
      )}
    </div>
  );
}
