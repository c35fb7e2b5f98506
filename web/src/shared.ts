import { useEffect, useState } from "preact/hooks";

/** A value that any component can watch. */
export class Shared<T> {
  #value: T;
  #watchers = new Set<(value: T) => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    for (const watcher of this.#watchers) watcher(value);
  }

  watch(watcher: (value: T) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}

export function useShared<T>(shared: Shared<T>): T {
  const [, show] = useState({ value: shared.value });
  useEffect(() => {
    show({ value: shared.value });
    return shared.watch((value) => {
      show({ value });
    });
  }, [shared]);
  return shared.value;
}
