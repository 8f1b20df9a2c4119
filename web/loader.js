// Unpacks the program, which follows this script in pieces of gzip in base 64, and starts it.
// web/build defines PIECES, their number, and wasm_bindgen.

const parts = () => [...document.querySelectorAll("[data-part]")];
const pieces = () => [...document.querySelectorAll("script.program")];
/** What the page has so far, before anything changes it. */
const untouchedParts = new Map(parts().map((part) => [part, part.outerHTML]));

/** The page as it was loaded, without whatever a browser's extensions have added. */
function ownHtml() {
    const texts = parts().map((part) => untouchedParts.get(part) ?? part.outerHTML);
    return `<!doctype html>\n<html lang="en">\n${texts.join("\n")}\n`;
}

/** What covers the canvas while there is nothing to show. */
const curtain = {
    hasFailed: false,
    progress(share, news) {
        if (this.hasFailed) return;
        document.getElementById("progress").value = share;
        document.getElementById("news").textContent = news;
    },
    lift() {
        document.getElementById("curtain").hidden = !this.hasFailed;
    },
    /** The first failure is the one that explains the rest. */
    fail(news, details = "") {
        if (this.hasFailed) return;
        this.hasFailed = true;
        document.getElementById("curtain").hidden = false;
        document.getElementById("progress").hidden = true;
        document.getElementById("news").textContent = news;
        document.getElementById("details").textContent = details;
    },
};

/** What this browser cannot do, in words, if there is anything. */
function shortcoming() {
    const graphics = document.createElement("canvas").getContext("webgl2");
    if (!graphics) {
        return "Sandtable needs WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try a recent Chrome, Edge, Firefox or Safari.";
    }
    graphics.getExtension("WEBGL_lose_context")?.loseContext();
    if (!window.WebAssembly || !window.DecompressionStream) {
        return "This browser is too old for Sandtable. Try a recent Chrome, Edge, Firefox or Safari.";
    }
    return undefined;
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

async function unpack() {
    const packed = [];
    for (const piece of pieces()) {
        const letters = atob(piece.textContent);
        const bytes = new Uint8Array(letters.length);
        for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
        packed.push(bytes);
        curtain.progress(0.6 + (0.2 * packed.length) / PIECES, "Unpacking…");
        await nextTask();
    }
    return new Response(new Blob(packed).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
    const program = await unpack().catch(() => undefined);
    if (!program) return curtain.fail("This page is damaged or cut short. Fetch it again, or ask for it to be sent again.");
    curtain.progress(0.9, "Setting up the table…");
    const shelves = await openShelves();
    window.host = makeHost(shelves, await Autosave.open(shelves.autosaves));
    mendReportedSizes();
    await wasm_bindgen({ module_or_path: program });
}

const missing = shortcoming();
if (missing) {
    curtain.fail(missing);
} else {
    const arrivals = new MutationObserver(() => curtain.progress((0.6 * pieces().length) / PIECES, "Loading…"));
    arrivals.observe(document.body, { childList: true });
    addEventListener("DOMContentLoaded", () => {
        arrivals.disconnect();
        start().catch((error) => curtain.fail("Sandtable could not start in this browser.", String(error)));
    });
}
