// The store's files in IndexedDB, the locks that keep tabs apart, and news of the other tabs.

const NAME = "black-and-white-world";
const TABLE = "files";
/** How long a reloaded page waits for the locks of its old self, in milliseconds. */
const RELOAD_PATIENCE = 1000;

const tabs = new BroadcastChannel(NAME);
/** A page from plain HTTP has none. Its tabs then share a table, and still lose no game. */
const locks = /** @type {LockManager | undefined} */ (navigator.locks);
/** How to let go of each folder. @type {Map<string, () => void>} */
const held = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** The answers to the program, which must come in the order of its orders. */
let writes = Promise.resolve();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A database that could not be read is never written, so that nothing in it is lost. */
async function readAll() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "name" });
  const opened = await result(opening);
  /** @type {StoredFile[]} */
  const files = await result(opened.transaction(TABLE).objectStore(TABLE).getAll());
  database = opened;
  return files;
}

/** @param {string[]} names @returns {Promise<StoredFile[]>} */
function read(names) {
  const table = database?.transaction(TABLE).objectStore(TABLE);
  if (!table) return Promise.resolve([]);
  return Promise.all(names.map(async (name) => (await result(table.get(name))) ?? { name, text: null, changed: 0 }));
}

async function takenFolders() {
  const names = (await locks?.query())?.held?.map((lock) => lock.name ?? "") ?? [];
  const folders = names.filter((name) => name.startsWith(`${NAME}/`)).map((name) => name.slice(NAME.length + 1));
  return folders.filter((folder) => !held.has(folder));
}

async function awaitOldSelf() {
  const signal = AbortSignal.timeout(RELOAD_PATIENCE);
  /** @type {string[]} */
  const folders = JSON.parse(sessionStorage.getItem(NAME) ?? "[]");
  await Promise.all(folders.map((folder) => locks?.request(`${NAME}/${folder}`, { signal }, () => {})));
}

/**
 * Calls `begin` with what is stored. Tabs begin one at a time, so that no two take one folder.
 * @param {Tell} tell
 * @param {(files: StoredFile[], taken: string[]) => Promise<void>} begin
 */
export async function openStorage(tell, begin) {
  const inTurn = async () => {
    await begin(await readAll().catch(() => []), await takenFolders().catch(() => []));
    await locks?.query().catch(() => {});
  };
  /** @type {Promise<void> | undefined} */
  let begun;
  const turn = awaitOldSelf()
    .catch(() => {})
    .then(() => locks?.request(NAME, () => (begun = inTurn())))
    .catch(() => {})
    .then(() => (begun ??= inTurn()));
  /** @param {string[]} names */
  const catchUp = async (names) => {
    await turn;
    if (names.length) tell({ kind: "changed", files: await read(names) });
    else tell({ kind: "taken", folders: await takenFolders().catch(() => []) });
  };
  tabs.onmessage = ({ data }) => catchUp(data);
  addEventListener("focus", () => catchUp([]));
  return turn;
}

/** @param {string[]} folders */
export function hold(folders) {
  for (const [folder, release] of held) {
    if (!folders.includes(folder) && held.delete(folder)) release();
  }
  for (const folder of folders.filter((it) => !held.has(it))) {
    /** @type {Promise<void>} */
    const released = new Promise((release) => held.set(folder, release));
    const keep = () => (tabs.postMessage([]), released);
    locks?.request(`${NAME}/${folder}`, keep).catch(() => {});
  }
  if (database) sessionStorage.setItem(NAME, JSON.stringify(folders));
}

/** @param {StoredFile[]} files @returns {Promise<Refusal | null>} */
function write(files) {
  const written = new Promise((resolve, reject) => {
    if (!database) return resolve("denied");
    const transaction = database.transaction(TABLE, "readwrite");
    const table = transaction.objectStore(TABLE);
    files.forEach((file) => (file.text === null ? table.delete(file.name) : table.put(file)));
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => reject(transaction.error);
    // It then lands even if the tab closes at once.
    transaction.commit();
  });
  return written.catch((error) => (error?.name === "QuotaExceededError" ? "full" : "denied"));
}

/** @param {StoredFile[]} files @param {Tell} tell */
export function store(files, tell) {
  writes = Promise.all([write(files), writes]).then(([refusal]) => {
    if (!refusal) tabs.postMessage(files.map((file) => file.name));
    tell({ kind: "stored", refusal });
  });
}

/** Resolves when every write that was ordered is over. */
export function stored() {
  return writes;
}
