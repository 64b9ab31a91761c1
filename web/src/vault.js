// The game's files: all of them in memory, where it can read them at once, and in IndexedDB.
//
// Each frame's changes are one transaction, so a tab that is killed leaves all of them or none.
//
// One tab has the files at a time. It takes them by raising the database's version, which the
// browser holds back until every other tab has finished writing and closed its connection.

/** @typedef {Map<string, Uint8Array | undefined>} Changes By path, with `undefined` to remove. */

/**
 * @typedef {object} Listener
 * @property {() => void} waiting Another tab has not yet let go.
 * @property {() => void} wanted Another tab wants the files. Write what must be kept now.
 * @property {() => void} lost Another tab has them.
 * @property {(error: unknown) => void} failed Changes are no longer being stored.
 * @property {() => void} recovered They are all stored after all.
 */

const FILES = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Vault {
  /** @type {Map<string, Uint8Array>} */
  #files = new Map();
  /** @type {Changes} Those of this frame. */
  #fresh = new Map();
  /** @type {Changes} Those that have failed, to be tried again with the next. */
  #unsaved = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** It stays 0 where storage is blocked. */
  #version = 0;
  #isFailing = false;
  #name;
  #listener;

  /**
   * @param {string} name
   * @param {Listener} listener
   */
  constructor(name, listener) {
    this.#name = name;
    this.#listener = listener;
  }

  async open() {
    try {
      const files = (await this.#takeOver()).transaction(FILES).objectStore(FILES);
      const [paths, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
      this.#files = new Map(paths.map((path, index) => [String(path), contents[index]]));
    } catch (error) {
      // Writing without having read could replace a file that the game has never seen.
      this.#close();
      this.#version = 0;
      this.#fail(error);
    }
  }

  /** @param {string} path */
  read(path) {
    return this.#files.get(path);
  }

  /** @param {string} folder */
  list(folder) {
    const inside = [...this.#files.keys()].filter((path) => path.startsWith(`${folder}/`));
    return inside.map((path) => path.slice(folder.length + 1)).filter((name) => !name.includes("/"));
  }

  /**
   * @param {string} path
   * @param {Uint8Array | undefined} bytes `undefined` removes the file.
   */
  change(path, bytes) {
    if (bytes) this.#files.set(path, bytes);
    else this.#files.delete(path);
    // A frame runs to its end before the queue moves.
    if (this.#fresh.size === 0) this.#enqueue(() => this.#save());
    this.#fresh.set(path, bytes);
  }

  /** Whether closing the tab would lose something. */
  get isHoldingChanges() {
    return this.#isFailing && this.#unsaved.size > 0;
  }

  /** Resolves to whether every change so far is stored. */
  isSaved() {
    return this.#enqueue(() => this.#unsaved.size === 0);
  }

  /** A tab in the background may be frozen, and could then never answer another. */
  letGo() {
    return this.#enqueue(() => {
      if (this.#unsaved.size === 0) this.#close();
      return this.#unsaved.size === 0;
    });
  }

  /** Finds out whether another tab has had the files meanwhile. */
  takeBack() {
    this.#enqueue(() => this.#save());
  }

  /**
   * @template T
   * @param {() => T | Promise<T>} step
   */
  #enqueue(step) {
    const done = this.#queue.then(step);
    this.#queue = done;
    return done;
  }

  async #takeOver() {
    for (;;) {
      const look = await resultOf(indexedDB.open(this.#name));
      look.close();
      const request = indexedDB.open(this.#name, look.version + 1);
      request.onblocked = this.#listener.waiting;
      request.onupgradeneeded = () => {
        this.#version = request.result.version;
        if (!request.result.objectStoreNames.contains(FILES)) request.result.createObjectStore(FILES);
      };
      const database = await resultOf(request);
      if (this.#version > 0) return this.#keep(database);
      // Another tab raised the version in the same instant.
      database.close();
    }
  }

  /** @param {IDBDatabase} database */
  #keep(database) {
    database.onclose = () => this.#close();
    database.onversionchange = async () => {
      this.#listener.wanted();
      if (await this.letGo()) this.#listener.lost();
    };
    return (this.#database = database);
  }

  #close() {
    this.#database?.close();
    this.#database = undefined;
  }

  async #save() {
    const fresh = this.#fresh;
    this.#fresh = new Map();
    const wasStuck = this.#unsaved.size > 0;
    fresh.forEach((bytes, path) => this.#unsaved.set(path, bytes));
    if (this.#version === 0) return;
    try {
      const database = this.#database ?? this.#keep(await resultOf(indexedDB.open(this.#name, this.#version)));
      // The room that a removal makes does not count until it has been committed.
      if (wasStuck && [...fresh.values()].every((bytes) => !bytes)) await commit(database, fresh);
      await commit(database, this.#unsaved);
      this.#unsaved.clear();
      if (this.#isFailing) this.#listener.recovered();
      this.#isFailing = false;
    } catch (error) {
      if (error instanceof DOMException && error.name === "VersionError") this.#listener.lost();
      else this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!this.#isFailing) this.#listener.failed(error);
    this.#isFailing = true;
  }
}

/**
 * @param {IDBDatabase} database
 * @param {Changes} changes
 */
function commit(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    const files = transaction.objectStore(FILES);
    changes.forEach((bytes, path) => (bytes ? files.put(bytes, path) : files.delete(path)));
    // Otherwise it would wait to hear from a page that may be closing.
    transaction.commit();
  });
}
