import { Icon } from "./drawing/icons";
import { Shared, useShared } from "./shared";

const SHOWN_MS = 4000;
const notices = new Shared<string[]>([]);

function dismiss(text: string) {
  notices.value = notices.value.filter((one) => one !== text);
}

/** One that is `lasting` stays until it is dismissed. */
export function notify(text: string, lasting = false) {
  if (!notices.value.includes(text)) notices.value = [...notices.value, text];
  if (!lasting) setTimeout(dismiss, SHOWN_MS, text);
}

export function Notices() {
  return (
    <div class="notices" role="status">
      {useShared(notices).map((text) => (
        <p key={text}>
          <span>{text}</span>
          <button class="icon" aria-label="Dismiss" onClick={() => dismiss(text)}>
            <Icon name="close" />
          </button>
        </p>
      ))}
    </div>
  );
}
