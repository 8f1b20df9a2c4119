// What the page does for the program. src/app/platform/browser/page.rs calls it by these names.

const WORK_ID = "sandtable-work";
/** With Ctrl or Cmd, the program's shortcuts; the browser would save, print or bookmark the page. */
const COMMAND_KEYS = new Set(["s", "o", "p", "d", "z", "y", "a", "1", "2", "3", "4"]);
/** The browser would scroll, search or take the focus away. */
const PLAIN_KEYS = new Set([" ", "/", "'", "Tab", "F1", "Backspace", "Home", "End", "PageUp", "PageDown"]);

/** @param {Awaited<ReturnType<typeof openShelves>>} shelves */
function makeHost(shelves, autosave) {
    const canvas = document.getElementById("table");
    const { files, settings } = shelves;
    let wake = () => {};
    let picked;
    let dropped = [];
    let pasted;

    /** Of a page, only what it carries is kept. */
    function keep(name, bytes) {
        if (/\.html?$/i.test(name)) {
            const page = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");
            bytes = new TextEncoder().encode(page.getElementById(WORK_ID)?.outerHTML ?? "");
        }
        files.set(name, bytes);
    }

    /** Gives their names. One that cannot be read, such as a folder, is then reported as missing. */
    async function takeIn(given) {
        const take = async (file) => {
            await file.arrayBuffer().then(
                (bytes) => keep(file.name, new Uint8Array(bytes)),
                () => files.delete(file.name),
            );
            return file.name;
        };
        return Promise.all([...given].map(take));
    }

    // Unlike a timer, a message is not held back in a hidden tab, so a play-test goes on there.
    const queue = [];
    const channel = new MessageChannel();
    channel.port1.onmessage = () => queue.shift()();

    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
        event.preventDefault();
        dropped = await takeIn(event.dataTransfer.files);
        wake();
    });
    addEventListener("paste", (event) => (pasted = event.clipboardData.getData("text/plain")));
    addEventListener("beforeunload", (event) => {
        if (autosave.isUnsaved) event.preventDefault();
        autosave.flush();
    });
    // A tablet may close a hidden page with no further word.
    document.addEventListener("visibilitychange", () => autosave.flush());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("pointerdown", () => canvas.focus());
    canvas.addEventListener("keydown", (event) => {
        const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
        const isArrow = event.key.startsWith("Arrow");
        if (isArrow || (isCommand ? COMMAND_KEYS.has(event.key.toLowerCase()) : PLAIN_KEYS.has(event.key))) {
            event.preventDefault();
        }
    });
    canvas.addEventListener("webglcontextlost", () => {
        autosave.flush();
        curtain.fail("The browser took away the page's graphics. Reload it, and your unsaved work will be offered.");
    });

    return {
        fileNames: () => files.keys(),
        readFile: (name) => files.get(name),
        /** Scenarios and games are also kept, so that they can be opened again. */
        download(name, bytes) {
            const link = document.createElement("a");
            link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
            link.download = name;
            link.click();
            setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
            // The bytes lie in the program's memory, which is about to be used again.
            if (/\.(ron|html)$/i.test(name)) keep(name, bytes.slice());
        },
        ownHtml,
        /** The name under which the work in this page can be read, if there is any. */
        carriedWork() {
            const work = document.getElementById(WORK_ID);
            if (!work.textContent.trim()) return undefined;
            const name = ownName();
            files.set(name, new TextEncoder().encode(work.outerHTML));
            return name;
        },

        pickFiles(accepted) {
            const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, accept: accepted });
            const finish = async () => {
                picked = await takeIn(input.files);
                canvas.focus();
                wake();
            };
            input.addEventListener("change", finish);
            input.addEventListener("cancel", finish);
            picked = undefined;
            input.click();
        },
        /** Nothing until the chooser closes; then the names of what was chosen. */
        takePicked() {
            const names = picked;
            picked = undefined;
            return names;
        },
        takeDropped: () => dropped.splice(0),
        pastedText: () => pasted,

        settings: () => settings.get("settings"),
        keepSettings: (text) => settings.set("settings", text),
        noteUnsavedWork: (compose) => autosave.note(compose),
        noteAllSaved: () => autosave.clear(),
        abandonedWork: () => autosave.abandoned(),
        abandonedSecondsAgo: () => autosave.abandonedSecondsAgo(),
        adoptAbandoned: () => autosave.adoptAbandoned(),
        discardAbandoned: () => autosave.discardAbandoned(),

        later(milliseconds, act) {
            if (milliseconds > 0) {
                setTimeout(act, Math.ceil(milliseconds));
            } else {
                queue.push(act);
                channel.port2.postMessage(null);
            }
        },
        /** `callback` is called when files have come in. */
        onNews(callback) {
            wake = callback;
        },
        userAgent: () => navigator.userAgent,
        setTitle(title) {
            document.title = title;
        },
        /** Whether one of the program's text boxes is in use. */
        setTyping: makeTypingField(canvas),
        showCanvas() {
            curtain.lift();
            canvas.focus();
        },
        reportCrash(details) {
            curtain.fail("Sandtable has stopped on a fault of its own. Reload the page, and your unsaved work will be offered.", details);
        },
    };
}

/** A browser that imitates a tablet reports the canvas in its own screen's pixels, which would draw all at double size. */
function mendReportedSizes() {
    const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
    if (!reported) return;
    Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
        get() {
            const sizes = reported.get.call(this);
            const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
            const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
            return Math.abs(sizes[0].inlineSize - inlineSize) <= 2 ? sizes : [{ inlineSize, blockSize }];
        },
    });
}

function ownName() {
    const typed = location.pathname.split("/").pop();
    try {
        return /\.html?$/i.test(typed) ? decodeURIComponent(typed) : "shared.html";
    } catch {
        return typed;
    }
}
