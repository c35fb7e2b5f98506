import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icons";

/** Open for as long as it is drawn. */
export function Dialog(props: { label: string; close: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing it, and not just removing it, puts the focus back where it was.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={props.label}
      onCancel={props.close}
      onClick={({ target }) => target === dialog.current && props.close()}
    >
      <div>
        <button class="icon" aria-label="Close" onClick={props.close}>
          <Icon name="close" />
        </button>
        {props.children}
      </div>
    </dialog>
  );
}
