import { useState } from "preact/hooks";
import { keepInAddress, type Route, type Values } from "../routes";

/** A form's values, kept in the address so that a reload or a link brings them back. */
export function useValues(route: Route) {
  const [values, setValues] = useState(route.values);
  const change = (id: string, value: string) =>
    setValues((old: Values) => {
      const now = { ...old, [id]: value };
      keepInAddress(now);
      return now;
    });
  return [values, change] as const;
}
