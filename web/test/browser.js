// A person at the page: they open it from disk, look, point, click and receive downloads.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

function setting(name, meaning) {
    assert.ok(process.env[name], `set ${name} to ${meaning}`);
    return process.env[name];
}

export const PAGE = setting("SANDTABLE_PAGE", "the file that web/build wrote");
const PROGRAM = setting("SANDTABLE_PROGRAM", "the desktop program");
/** Screenshots and downloads stay here, to be looked at. */
export const FOLDER = join(dirname(PAGE), "page-test");
mkdirSync(FOLDER, { recursive: true });

/** It only keeps a failure from hanging. */
const PATIENCE_MS = 180_000;
const SOFTWARE_GRAPHICS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export function run(program, ...words) {
    return execFileSync(program, words, { cwd: FOLDER, encoding: "utf8" });
}

export function sandtable(...words) {
    return JSON.parse(run(PROGRAM, ...words, "--json"));
}

export function launch(flags = SOFTWARE_GRAPHICS) {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
    return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: flags });
}

export class Visitor {
    /** Requests for anything but the page, and errors. */
    troubles = [];

    /** Each has a browser profile of their own. */
    static async of(browser, options = {}) {
        const visitor = new Visitor();
        const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
        context.setDefaultTimeout(PATIENCE_MS);
        const page = (visitor.page = await context.newPage());
        page.on("request", (request) => {
            if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) visitor.troubles.push(request.url());
        });
        page.on("pageerror", (error) => visitor.troubles.push(String(error)));
        page.on("console", (message) => message.type() === "error" && visitor.troubles.push(message.text()));
        return visitor;
    }

    async load(file) {
        await this.page.goto(pathToFileURL(file).href);
    }

    async open(file) {
        await this.load(file);
        await this.untilStarted();
    }

    async untilStarted() {
        await this.page.waitForFunction(() => document.querySelector("#curtain[hidden], #progress[hidden]"));
        assert.equal(await this.page.isVisible("#curtain"), false, await this.page.textContent("#curtain"));
        await this.settle();
    }

    /** Counted in frames, so that a slow machine waits longer. */
    async settle() {
        await this.page.evaluate(async () => {
            for (let frame = 0; frame < 9; frame++) await new Promise(requestAnimationFrame);
        });
    }

    async click(...places) {
        for (const [x, y] of places) {
            await this.page.mouse.move(x, y);
            await this.page.mouse.click(x, y);
            await this.settle();
        }
    }

    async tap(...places) {
        for (const [x, y] of places) {
            await this.page.touchscreen.tap(x, y);
            await this.settle();
        }
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.settle();
        }
    }

    async look(name) {
        await this.page.screenshot({ path: join(FOLDER, `${name}.png`) });
    }

    /** Until that part of the window stays the same for `milliseconds`. */
    async untilStill(clip, milliseconds) {
        let before = Buffer.alloc(0);
        for (let waited = 0; waited < PATIENCE_MS; waited += milliseconds) {
            const now = await this.page.screenshot({ clip });
            if (now.equals(before)) return;
            before = now;
            await this.page.waitForTimeout(milliseconds);
            await this.settle();
        }
        assert.fail("the window never came to rest");
    }

    /** Keeps the download that `act` leads to as `name`, and gives the name that the page suggested. */
    async download(name, act, wanted = /./) {
        const isWanted = (download) => wanted.test(download.suggestedFilename());
        const [download] = await Promise.all([this.page.waitForEvent("download", isWanted), act()]);
        await download.saveAs(join(FOLDER, name));
        await this.settle();
        return download.suggestedFilename();
    }

    async choose(names, act) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
        await chooser.setFiles(names.map((name) => join(FOLDER, name)));
    }

    async drop(name, text) {
        await this.page.evaluate(([name, text]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], name));
            document.getElementById("table").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }, [name, text]);
    }

    /** A star before the name means unsaved work. */
    async untilTitle(name) {
        await this.page.waitForFunction((title) => document.title === title, `${name} - Sandtable`);
        await this.settle();
    }

    async leave() {
        await this.page.context().close();
        assert.deepEqual(this.troubles, []);
    }
}
