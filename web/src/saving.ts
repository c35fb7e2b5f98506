// Handing things to the user: as a file, or on the clipboard.
import type { Download } from "./generated/protocol";
import { notify } from "./notices";

const KEPT_MS = 60_000;

export function saveAs(name: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function download({ name, content }: Download) {
  saveAs(
    name,
    Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)),
  );
}

export async function copy(text: string, what: string) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} is copied.`);
  } catch {
    prompt("Copy this:", text);
  }
}

export function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file can't be read."));
    reader.readAsDataURL(blob);
  });
}
