// Answers that are typed: a number, or words.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../drawing/icons";
import type { Sender } from "./use-story";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

/** It has keys of its own, since a phone's would cover the question. */
export function Keypad({ labelledBy, send }: { labelledBy: string; send: Sender }) {
  const [text, setText] = useState("");
  const whole = /^-?\d{1,4}$/.test(text);
  const submit = (event: Event) => {
    event.preventDefault();
    if (whole) send({ kind: "number", value: Number(text) }, text);
  };
  const key = (label: string, next: string) => (
    <button key={label} type="button" onClick={() => setText(next.slice(0, 5))}>
      {label}
    </button>
  );
  return (
    <form class="keypad" onSubmit={submit}>
      <input
        type="text"
        inputMode="none"
        autocomplete="off"
        aria-labelledby={labelledBy}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value.trim())}
      />
      <button class="primary" disabled={!whole}>
        Answer
      </button>
      {DIGITS.slice(0, 5).map((digit) => key(digit, text + digit))}
      <button type="button" aria-label="Erase" onClick={() => setText(text.slice(0, -1))}>
        <Icon name="erase" />
      </button>
      {DIGITS.slice(5).map((digit) => key(digit, text + digit))}
      {key("±", text.startsWith("-") ? text.slice(1) : `-${text}`)}
    </form>
  );
}

interface WordsProps {
  label: string;
  action?: string;
  focused?: boolean;
  take: (text: string) => void;
}

export function WordsBox({ label, action = "Say it", focused, take }: WordsProps) {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (focused) box.current?.focus();
  }, []);
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    take(text.trim());
  };
  return (
    <form class="joined" onSubmit={submit}>
      <input
        ref={box}
        type="text"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button disabled={!text.trim()}>{action}</button>
    </form>
  );
}
