// Keeping Python's data folder in IndexedDB.
//
// A call reads what other tabs have stored, runs, and stores what it changed, all in one
// transaction. The browser takes those in turn, so no tab can write over what it hasn't seen.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import { DATA, type Python } from "./python";

/** For each file, a number that changes whenever it does. */
type Stamps = Map<string, number>;

interface Stored extends DBSchema {
  files: { key: string; value: { bytes: Uint8Array; modified: number } };
  stamps: { key: "all"; value: Stamps };
}

type Transaction = IDBPTransaction<Stored, ["files", "stamps"], "readwrite">;

function open(): Promise<IDBPDatabase<Stored>> {
  return openDB<Stored>("gurps-tutor", 1, {
    upgrade(database) {
      database.createObjectStore("files");
      database.createObjectStore("stamps");
    },
  });
}

function same(one: Uint8Array, other: Uint8Array | undefined): boolean {
  return one.length === other?.length && one.every((byte, n) => byte === other[n]);
}

export class Mirror {
  #files: Python["files"];
  #report: (trouble: string | null) => void;
  #database: IDBPDatabase<Stored> | null = null;
  #stamps: Stamps = new Map();
  #stored = new Map<string, Uint8Array>();
  /** No file that is older than this has gone unstored. */
  #storedUpTo = 0;

  constructor(files: Python["files"], report: (trouble: string | null) => void) {
    this.#files = files;
    this.#report = report;
  }

  /** The work is done once, whether or not its files can be stored. It must not throw. */
  async around<T>(work: () => T): Promise<T> {
    let done: { result: T } | undefined;
    try {
      this.#database ??= await open();
      const transaction = this.#database.transaction(["files", "stamps"], "readwrite");
      transaction.done.catch(() => undefined);
      await this.#pull(transaction);
      done = { result: work() };
      await this.#push(transaction);
      this.#report(null);
    } catch (error) {
      // A phone may close the connection of a tab in the background, so the next call reopens it.
      this.#database?.close();
      this.#database = null;
      this.#report(error instanceof Error ? error.name : "UnknownError");
    }
    return done ? done.result : work();
  }

  async #pull(transaction: Transaction) {
    const stamps = await transaction.objectStore("stamps").get("all");
    if (!stamps) {
      // The browser has cleared the site's data, or this is the first visit.
      this.#stored.clear();
      this.#stamps.clear();
      return;
    }
    const changed = [...stamps].filter(([path, stamp]) => this.#stamps.get(path) !== stamp);
    const store = transaction.objectStore("files");
    await Promise.all(
      changed.map(async ([path]) => {
        const file = await store.get(path);
        if (!file) return;
        this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#files.writeFile(path, file.bytes);
        this.#files.utime(path, file.modified, file.modified);
        this.#stored.set(path, file.bytes);
      }),
    );
    for (const path of this.#stamps.keys()) {
      if (stamps.has(path)) continue;
      this.#stored.delete(path);
      if (this.#files.analyzePath(path).exists) this.#files.unlink(path);
    }
    this.#stamps = stamps;
  }

  async #push(transaction: Transaction) {
    const [now, present] = [Date.now(), new Map(this.#walk(DATA))];
    const [stamps, stored] = [new Map(this.#stamps), new Map(this.#stored)];
    const store = transaction.objectStore("files");
    const writes: Promise<unknown>[] = [];
    try {
      for (const [path, modified] of present) {
        if (stored.has(path) && modified < this.#storedUpTo) continue;
        const bytes = this.#files.readFile(path);
        if (same(bytes, stored.get(path))) continue;
        writes.push(store.put({ bytes, modified }, path));
        stamps.set(path, Math.random());
        stored.set(path, bytes);
      }
      for (const path of this.#stamps.keys()) {
        if (present.has(path)) continue;
        writes.push(store.delete(path));
        stamps.delete(path);
        stored.delete(path);
      }
      if (writes.length) writes.push(transaction.objectStore("stamps").put(stamps, "all"));
    } catch (error) {
      void Promise.allSettled(writes);
      transaction.abort();
      throw error;
    }
    await Promise.all([...writes, transaction.done]);
    [this.#stamps, this.#stored, this.#storedUpTo] = [stamps, stored, now];
  }

  /** Each file, with when it was last changed. */
  *#walk(folder: string): Generator<[string, number]> {
    for (const name of this.#files.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const { mode, mtime } = this.#files.stat(path);
      if (this.#files.isDir(mode)) yield* this.#walk(path);
      else yield [path, mtime.getTime()];
    }
  }
}
