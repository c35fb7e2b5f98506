// Where the visitor is. It is all in the fragment, so any static host serves every page.
import type { Request } from "./generated/protocol";
import { Shared } from "./shared";

export type Values = Record<string, string>;

export interface Route {
  page: string;
  name: string;
  values: Values;
  /** Differs on each arrival, even at the same address. */
  visit: number;
}

/** What an entry of the history remembers. */
interface Remembered {
  sitting?: string;
  /** It was reached from another page of ours, so Back stays on the site. */
  inside?: boolean;
}

let visits = 0;

function read(): Route {
  const [path = "", query = ""] = location.hash.replace(/^#\/?/, "").split(/\?(.*)/s);
  const [page = "", name = ""] = path.split(/\/(.*)/s);
  const values = Object.fromEntries(new URLSearchParams(query));
  // Unlike decodeURIComponent, this takes a broken escape as it stands.
  const decoded = new URLSearchParams(`name=${name}`).get("name") ?? "";
  return { page, name: decoded, values, visit: visits++ };
}

export const route = new Shared(read());

export function remembered(): Remembered {
  return (history.state as Remembered | null) ?? {};
}

export function remember(more: Remembered) {
  history.replaceState({ ...remembered(), ...more }, "");
}

addEventListener("popstate", () => {
  if (!history.state) remember({ inside: true });
  route.value = read();
});
remember({});

export function link(page: string, name = "", values: Values = {}): string {
  const query = new URLSearchParams(values).toString();
  return `#/${page}${name && `/${encodeURIComponent(name)}`}${query && `?${query}`}`;
}

export function linkTo(request: Request): string {
  return link(request.activity, request.name);
}

/** Go to another page in place of this one, so that Back skips this one. */
export function replace(address: string) {
  history.replaceState({ inside: remembered().inside }, "", address);
  route.value = read();
}

export function leave(otherwise: string) {
  if (remembered().inside) history.back();
  else replace(otherwise);
}

/** Put a form's values in the address, without leaving the page. */
export function keepInAddress(values: Values) {
  history.replaceState(history.state, "", link(route.value.page, route.value.name, values));
}

export function seedIn({ seed = "" }: Values): number | undefined {
  return /^\d{1,15}$/.test(seed) ? Number(seed) : undefined;
}

export function newSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
