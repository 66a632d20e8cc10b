/** The browser's IndexedDB database. A change to its stores needs a new version and an upgrade. */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("lucie", 1);
  request.onupgradeneeded = () => {
    const plays = request.result.createObjectStore("plays", { keyPath: "id" });
    plays.createIndex("game", ["record.game", "updated"]);
    request.result.createObjectStore("values");
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Work on one store, in one transaction. A write is on the disk when this resolves.
 * @template T
 * @param {"plays" | "values"} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T> | T} work
 */
export async function transact(name, mode, work) {
  opened ??= open();
  const transaction = (await opened).transaction(name, mode, { durability: "strict" });
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [value] = await Promise.all([(async () => work(transaction.objectStore(name)))(), done]);
  return value;
}

/** @param {string} key @returns {Promise<any>} */
export const readValue = (key) => transact("values", "readonly", (store) => result(store.get(key)));

/** Change a value in one step, so that two tabs cannot both start from the old one.
 * @param {string} key @param {(old: any) => unknown} change */
export const changeValue = (key, change) =>
  transact("values", "readwrite", async (store) => {
    store.put(change(await result(store.get(key))), key);
  });
