// The browser's storage, as files. IndexedDB has room for them, but writes later, and a tab can close first. So a
// change is first put in localStorage, which writes at once, and stays there until IndexedDB has it.

/**
 * @typedef {object} Change A file's content, as one tab wrote it.
 * @property {string} path
 * @property {Uint8Array | null} bytes Null for a file that was deleted.
 * @property {number} modified
 * @property {string} tab
 * @property {number} serial It grows with each change that the tab makes.
 * @property {string} base The last change of another tab's that this one knew, as versionOf() gives it.
 */

const journalPrefix = "nonet journal ";
const mostJournalledBytes = 1 << 20;

/** @param {Change} change */
export const versionOf = change => `${change.tab} ${change.serial}`;

/** @param {Change} change */
const journalKey = change => `${journalPrefix}${change.tab} ${change.path}`;

/** @param {Uint8Array} bytes */
const asText = bytes => Array.from(bytes, byte => String.fromCharCode(byte)).join("");

/** @param {string} text */
const asBytes = text => Uint8Array.from(text, character => character.charCodeAt(0));

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = request => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

/** Whether the change is now safe. @param {Change} change */
function journal(change) {
    try {
        localStorage.removeItem(journalKey(change));
        if ((change.bytes?.length ?? 0) > mostJournalledBytes)
            return false;
        localStorage.setItem(journalKey(change), JSON.stringify({ ...change, bytes: change.bytes && asText(change.bytes) }));
        return true;
    } catch {
        return false;
    }
}

/** @returns {Change[]} The oldest first. */
function journalled() {
    try {
        return Object.keys(localStorage).filter(key => key.startsWith(journalPrefix))
            .map(key => JSON.parse(localStorage.getItem(key) ?? "null")).filter(Boolean)
            .map(entry => ({ ...entry, bytes: entry.bytes === null ? null : asBytes(entry.bytes) }))
            .sort((one, other) => one.modified - other.modified);
    } catch {
        return [];
    }
}

/** Unless the tab has made a later one since. @param {Change} change */
function strikeOut(change) {
    try {
        if (JSON.parse(localStorage.getItem(journalKey(change)) ?? "{}").serial === change.serial)
            localStorage.removeItem(journalKey(change));
    } catch {
        // Then it was never there.
    }
}

/**
 * What to store in place of `stored`. Two tabs may change one file before either hears of the other: both games
 * are then kept, and the results of both.
 * @type {(change: Change, stored: Change | undefined) => Change[]}
 */
function merged(change, stored) {
    if (stored?.tab === change.tab && stored.serial >= change.serial)
        return [];
    if (!stored?.bytes || stored.tab === change.tab || versionOf(stored) === change.base)
        return [change];
    if (change.path.startsWith("games/")) {
        const id = asText(crypto.getRandomValues(new Uint8Array(16))).replace(/[^]/g, byte => (byte.charCodeAt(0) & 15).toString(16));
        return change.bytes ? [change, { ...stored, path: `games/${id}.ini` }] : [];
    }
    if (!change.path.endsWith(".jsonl") || !change.bytes)
        return [change];
    const lines = new Set([stored.bytes, change.bytes].flatMap(bytes => asText(bytes).split("\n")));
    // Under a version of its own, so that the tab's next change is merged again.
    return [{ ...change, tab: "merged", bytes: asBytes([...lines].join("\n")) }];
}

export class Store {
    /** @type {Promise<IDBDatabase> | undefined} */ #database;

    /** A browser may close the connection, as Safari does in the background, so any failure forgets it.
     * @type {<T>(mode: IDBTransactionMode, use: (files: IDBObjectStore) => Promise<T>) => Promise<T>} */
    async #transact(mode, use) {
        try {
            this.#database ??= (() => {
                const opening = indexedDB.open("nonet", 1);
                opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
                return resultOf(opening);
            })();
            const transaction = (await this.#database).transaction("files", mode, { durability: "strict" });
            const done = new Promise((resolve, reject) => {
                transaction.oncomplete = resolve;
                transaction.onabort = () => reject(transaction.error);
            });
            return (await Promise.all([use(transaction.objectStore("files")), done]))[0];
        } catch (error) {
            this.#database = undefined;
            throw error;
        }
    }

    /** Whether it is in the database. @param {Change} change */
    async #commit(change) {
        try {
            await this.#transact("readwrite", async files => {
                for (const record of merged(change, await resultOf(files.get(change.path))))
                    await (record.bytes ? resultOf(files.put(record)) : resultOf(files.delete(record.path)));
            });
            strikeOut(change);
            return true;
        } catch {
            return false;
        }
    }

    /** Every file, after finishing what closed tabs left half done. @returns {Promise<Change[]>} */
    async load() {
        const owed = [];
        for (const change of journalled()) {
            if (!await this.#commit(change))
                owed.push(change);
        }
        return [...await this.#transact("readonly", files => resultOf(files.getAll())).catch(() => []), ...owed];
    }

    /** The journal has it when this returns. Resolves to whether either place took it. @param {Change} change */
    async save(change) {
        const inJournal = journal(change);
        return await this.#commit(change) || inJournal;
    }
}
