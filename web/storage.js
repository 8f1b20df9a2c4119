// What the browser keeps between visits: settings, autosaves and the files that the page has been given.
// All of it is read before the program starts, since the program cannot wait for an answer.

const MOST_FILE_BYTES = 256 * 2 ** 20;

/** One table of the database, held in memory too. With no database it lasts as long as the page. */
class Shelf {
    /** @type {Map<string, {value: any, time: number}>} */
    #entries = new Map();
    #database;
    #name;

    static async open(database, name) {
        const shelf = new Shelf();
        shelf.#database = database;
        shelf.#name = name;
        if (database) {
            const table = database.transaction(name).objectStore(name);
            const [keys, entries] = await Promise.all([answer(table.getAllKeys()), answer(table.getAll())]);
            keys.forEach((key, place) => shelf.#entries.set(key, entries[place]));
        }
        return shelf;
    }

    /** The newest first. */
    keys() {
        return [...this.#entries.keys()].sort((a, b) => this.timeOf(b) - this.timeOf(a));
    }

    get(key) {
        return this.#entries.get(key)?.value;
    }

    timeOf(key) {
        return this.#entries.get(key)?.time;
    }

    set(key, value) {
        const entry = { value, time: Date.now() };
        this.#entries.set(key, entry);
        this.#change((table) => table.put(entry, key));
    }

    delete(key) {
        if (this.#entries.delete(key)) this.#change((table) => table.delete(key));
    }

    #change(edit) {
        try {
            const transaction = this.#database?.transaction(this.#name, "readwrite");
            if (!transaction) return;
            edit(transaction.objectStore(this.#name));
            // The page may be about to close.
            transaction.commit();
        } catch (error) {
            console.warn("The browser would not keep this:", error);
        }
    }
}

function answer(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

async function openShelves() {
    const names = ["settings", "autosaves", "files"];
    const openAll = (database) => Promise.all(names.map((name) => Shelf.open(database, name)));
    const openStored = async () => {
        const request = indexedDB.open("sandtable", 1);
        request.onupgradeneeded = () => names.forEach((name) => request.result.createObjectStore(name));
        return openAll(await answer(request));
    };
    const [settings, autosaves, files] = await openStored().catch(() => openAll(null));
    let bytes = 0;
    for (const name of files.keys()) {
        bytes += files.get(name).length;
        if (bytes > MOST_FILE_BYTES) files.delete(name);
    }
    return { settings, autosaves, files };
}

/** This tab's copy of unsaved work. Each tab holds a lock, so a copy whose lock is free has been abandoned. */
class Autosave {
    static DELAY_MS = 400;
    #key = `sandtable-${Date.now()}-${Math.random()}`;
    #shelf;
    #abandonedKey;
    #adoptedKey;
    #compose;
    isUnsaved = false;

    static async open(shelf) {
        const autosave = new Autosave();
        autosave.#shelf = shelf;
        let held = [];
        try {
            held = (await navigator.locks.query()).held.map((lock) => lock.name);
            navigator.locks.request(autosave.#key, () => new Promise(() => {}));
        } catch {
            // With no locks, another tab's work may be offered too, which loses nothing.
        }
        autosave.#abandonedKey = shelf.keys().find((key) => !held.includes(key));
        return autosave;
    }

    /** `compose` gives the text, and is called only if no newer one follows soon. */
    note(compose) {
        if (!this.#compose) setTimeout(() => this.flush(), Autosave.DELAY_MS);
        this.#compose = compose;
        this.isUnsaved = true;
    }

    flush() {
        const compose = this.#compose;
        this.#compose = undefined;
        const text = compose?.();
        if (text === undefined) return;
        this.#shelf.set(this.#key, text);
        this.#shelf.delete(this.#adoptedKey);
    }

    clear() {
        this.#compose = undefined;
        this.isUnsaved = false;
        this.#shelf.delete(this.#key);
        this.#shelf.delete(this.#adoptedKey);
    }

    abandoned() {
        return this.#shelf.get(this.#abandonedKey);
    }

    abandonedSecondsAgo() {
        return (Date.now() - this.#shelf.timeOf(this.#abandonedKey)) / 1000;
    }

    /** It stays until this tab has its own. */
    adoptAbandoned() {
        this.#adoptedKey = this.#abandonedKey;
    }

    discardAbandoned() {
        this.#shelf.delete(this.#abandonedKey);
    }
}
