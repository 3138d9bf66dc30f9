// The program's data folder is in memory. This fills it from the store, stores each change to it as it is made,
// and passes changes between tabs.

import { Store, versionOf } from "./store.js";

/** @typedef {import("./store.js").Change} Change */

// Which game is on the board is each tab's own affair.
const pointer = "current.ini";

export class DataFolder {
    static path = "/data";

    #store = new Store();
    #tabs = new BroadcastChannel("nonet files");
    #tab = String(crypto.getRandomValues(new BigUint64Array(1))[0]);
    #serial = 0;
    /** @type {Change[]} */ #loaded = [];
    /** @type {Map<string, string>} For each stored file, the last version that came from elsewhere. */ #bases = new Map();
    /** @type {Set<string>} */ #changed = new Set();
    /** @type {Set<string>} They are tried again with the next change. */ #refused = new Set();
    #applying = false;
    #askedToPersist = false;
    /** @type {MemoryFiles | undefined} */ #files;
    /** @type {App | undefined} */ #app;

    static async open() {
        const folder = new DataFolder();
        folder.#tabs.onmessage = event => folder.#files ? folder.#follow(event.data) : folder.#loaded.push(event.data);
        const stored = await folder.#store.load();
        folder.#loaded = [...stored, ...folder.#loaded];
        return folder;
    }

    /** @param {MemoryFiles} files */
    mount(files) {
        this.#files = files;
        files.mkdirTree(DataFolder.path);
        for (const change of this.#loaded.splice(0))
            this.#apply(change);
        const own = tabStorage()?.getItem(pointer);
        if (own)
            files.writeFile(`${DataFolder.path}/${pointer}`, new TextEncoder().encode(own));

        const { close, rename, unlink } = files;
        files.close = stream => {
            close(stream);
            if (stream.isWrite)
                this.#notice(stream.path);
        };
        files.rename = (from, to) => {
            // Emscripten keeps the file that a rename replaces, and finds it again once the new one is deleted.
            if (from !== to && files.analyzePath(from).exists && files.analyzePath(to).exists)
                unlink(to);
            rename(from, to);
            this.#notice(from);
            this.#notice(to);
        };
        files.unlink = path => {
            unlink(path);
            this.#notice(path);
        };
    }

    /** @param {App} app */
    connect(app) {
        this.#app = app;
    }

    /** Otherwise a browser that is short of room may clear the games. Firefox asks the player, so this waits for a move. */
    askToPersist() {
        if (!this.#askedToPersist && this.#serial > 0) {
            this.#askedToPersist = true;
            navigator.storage?.persist?.().catch(() => {});
        }
    }

    /** @param {Change} change */
    #apply(change) {
        const files = /** @type {MemoryFiles} */ (this.#files);
        const path = `${DataFolder.path}/${change.path}`;
        this.#applying = true;
        // An old spare would bring back a file that was deleted.
        for (const old of [path, path + ".spare"].filter(each => files.analyzePath(each).exists))
            files.unlink(old);
        if (change.bytes) {
            files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            files.writeFile(path, change.bytes);
            files.utime(path, change.modified, change.modified);
        }
        this.#applying = false;
        this.#bases.set(change.path, versionOf(change));
    }

    /** @param {Change} change Another tab's. */
    #follow(change) {
        if (change.path === pointer)
            return;
        this.#apply(change);
        this.#app?.followData();
    }

    /** The store writes a file whole or not at all, so it needs no spares. @param {string} path */
    #notice(path) {
        if (this.#applying || !path.startsWith(DataFolder.path + "/") || path.endsWith(".spare"))
            return;
        // As soon as the program returns: before the move is drawn, and after its temporary files have gone.
        if (this.#changed.size === 0)
            queueMicrotask(() => this.#storeChanges());
        this.#changed.add(path.slice(DataFolder.path.length + 1));
    }

    #storeChanges() {
        const files = /** @type {MemoryFiles} */ (this.#files);
        for (const path of new Set([...this.#changed, ...this.#refused])) {
            const whole = `${DataFolder.path}/${path}`;
            const exists = files.analyzePath(whole).exists;
            if (!exists && !this.#bases.has(path))
                continue;
            const bytes = exists ? files.readFile(whole) : null;
            const modified = exists ? files.stat(whole).mtime.getTime() : Date.now();
            const base = this.#bases.get(path) ?? "";
            this.#bases.set(path, base);
            this.#keep({ path, bytes, modified, tab: this.#tab, serial: ++this.#serial, base });
        }
        this.#changed.clear();
    }

    /** @param {Change} change */
    async #keep(change) {
        const stored = this.#store.save(change);
        this.#tabs.postMessage(change);
        if (change.path === pointer && change.bytes)
            rememberInTab(new TextDecoder().decode(change.bytes));
        if (await stored) {
            this.#refused.delete(change.path);
            return;
        }
        if (this.#refused.size === 0)
            this.#app?.reportStorageFailure();
        this.#refused.add(change.path);
    }
}

function tabStorage() {
    try {
        return sessionStorage;
    } catch {
        return undefined;
    }
}

/** @param {string} content */
function rememberInTab(content) {
    try {
        sessionStorage.setItem(pointer, content);
    } catch {
        // A reload then opens the game that any tab opened last.
    }
}
