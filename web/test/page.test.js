// The page in real Chromium, opened from disk. docs/design.md says how to run it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { FOLDER, PAGE, Visitor, launch, run, sandtable } from "./browser.js";

// A canvas has no elements to ask for, so these are places in a window of 1280 x 720.
const ARCHERS = [606, 498];
const CELL_H6 = [606, 384];
const END_TURN = [231, 107];
const COMPUTER_PLAYS_RED = [[105, 79], [197, 132]];
const SAVE_AS_WEB_PAGE = [[26, 17], [80, 266]];
const PLAY_TEST = [600, 17];
const THIRTY_GAMES = [[190, 116], [140, 143]];
const RUN = [84, 223];
const RESULTS = { x: 290, y: 40, width: 990, height: 600 };
const WRITE_REPORT = [78, 389];
const EXPORT = [228, 651];
const NEW_BOARD = [1152, 17];
const BOARD_NAME = [500, 141];
const CREATE = [311, 608];
const RECOVER = [466, 410];

const FIRST_SAMPLE = "The beacon on the hill";
const MY_MOVE = "Archers: move from H8 to H6 for 3.";

const browser = await launch();
after(() => browser.close());

const inFolder = (name) => join(FOLDER, name);
const saveAsWebPage = (visitor, name) => visitor.download(name, () => visitor.click(...SAVE_AS_WEB_PAGE));

/** As the desktop program reads it. */
function replay(file) {
    const game = sandtable("replay", file);
    return { ...game, log: game.log.map((entry) => entry.text) };
}

test("a turn against the computer goes to a friend in a copy of the page, and comes back", async () => {
    const me = await Visitor.of(browser);
    await me.open(PAGE);
    await me.look("opened");
    await me.click(...COMPUTER_PLAYS_RED);
    await me.press("Escape");
    await me.click(ARCHERS);
    await me.page.mouse.move(...CELL_H6);
    await me.page.waitForTimeout(5000);
    await me.click(CELL_H6);
    await me.untilTitle(`*${FIRST_SAMPLE}`);
    await me.press("Enter");
    await me.untilStill({ x: 0, y: 40, width: 1054, height: 650 }, 5000);
    await me.look("answered");
    assert.equal(await saveAsWebPage(me, "sent.html"), "the-beacon-on-the-hill-turn-2.html");
    await me.untilTitle(FIRST_SAMPLE);
    await me.leave();

    const sent = replay("sent.html");
    assert.deepEqual([sent.log[0], sent.turn, sent.side], [MY_MOVE, 2, "Blue"]);
    assert.ok(sent.log.some((line) => /^(Slingers|Axes|Raiders): move/.test(line)), "the computer moved");

    const friend = await Visitor.of(browser, { hasTouch: true });
    await friend.open(inFolder("sent.html"));
    await friend.look("received");
    await friend.tap(END_TURN);
    assert.equal(await friend.download("back.html", () => friend.tap(...SAVE_AS_WEB_PAGE)), "sent-turn-2.html");
    await friend.leave();
    const back = replay("back.html");
    assert.deepEqual([back.log.slice(0, -1), back.seed, back.side], [sent.log, sent.seed, "Red"]);
});

test("play-tests give the desktop's figures, on every sample", async () => {
    const figures = (pdf) => run("pdftotext", "-layout", pdf, "-").match(/\d[\d.,]*/g);
    const visitor = await Visitor.of(browser);
    await visitor.open(PAGE);
    await visitor.click(PLAY_TEST, ...THIRTY_GAMES);
    for (const { name } of sandtable("samples").samples) {
        const { text } = sandtable("samples", name);
        await visitor.drop(`${name}.ron`, text);
        await visitor.untilTitle(text.match(/name: "(.*)"/)[1]);
        await visitor.click(RUN);
        await visitor.untilStill(RESULTS, 1000);
        await visitor.download(`${name}-page.pdf`, () => visitor.click(WRITE_REPORT));
        sandtable("playtest", name, "--games", "30", "-o", `${name}-desktop.pdf`);
        assert.deepEqual(figures(`${name}-page.pdf`), figures(`${name}-desktop.pdf`), name);
    }
    await visitor.look("play-test");
    await visitor.leave();
});

test("a picked scenario prints true, and is shared with its picture and its text as text", async () => {
    const name = "</script><script>document.title='run'</script><!--";
    writeFileSync(inFolder("mine.ron"), `// My own.
        (name: "${name}", board: (tiling: Square, shape: Rect(cols: 4, rows: 3), cell_size: "40mm"),
         units: [(name: "A", side: "Blue", at: (0, 0), picture: "art/badge.png")])`);
    writeFileSync(inFolder("badge.png"), readFileSync(new URL("../../assets/icon.png", import.meta.url)));
    const visitor = await Visitor.of(browser);
    await visitor.open(PAGE);
    await visitor.choose(["badge.png", "mine.ron"], () => visitor.press("Control+o"));
    await visitor.untilTitle(name);
    await visitor.press("Control+p");
    await visitor.untilStill(undefined, 1000);
    await visitor.look("printing");
    await visitor.download("board.pdf", () => visitor.click(EXPORT));
    assert.deepEqual(squareWidths("board.pdf"), [40, 40, 40, 40]);

    await saveAsWebPage(visitor, "mine.html");
    await visitor.leave();
    const friend = await Visitor.of(browser);
    await friend.open(inFolder("mine.html"));
    await friend.untilTitle(name);
    await friend.look("picture");
    await friend.leave();
    assert.deepEqual(sandtable("check", "mine.html").files[0].warnings, []);
    assert.ok(readFileSync(inFolder("mine.html"), "utf8").includes(readFileSync(inFolder("badge.png"), "base64")));
});

/** In millimetres, to a tenth: between the lines that run down a quarter of the page or more. */
function squareWidths(pdf) {
    run("pdftoppm", "-gray", "-r", "508", "-singlefile", pdf, "measured");
    const file = readFileSync(inFolder("measured.pgm"));
    const [width, height] = file.toString("latin1", 0, 32).split(/\s+/).slice(1, 3).map(Number);
    const pixels = file.subarray(file.length - width * height);
    const lines = [];
    for (let x = 0; x < width; x++) {
        let inked = 0;
        for (let y = 0; y < height; y++) inked += pixels[y * width + x] < 150;
        if (inked < height / 4) continue;
        if (lines.at(-1)?.at(-1) === x - 1) lines.at(-1).push(x);
        else lines.push([x]);
    }
    const middles = lines.map((line) => (line[0] + line.at(-1)) / 2);
    return middles.slice(1).map((middle, place) => Math.round((middle - middles[place]) / 2) / 10);
}

test("leaving unsaved work asks first, and a reload offers it again", async () => {
    const visitor = await Visitor.of(browser, { hasTouch: true });
    await visitor.open(PAGE);
    await visitor.tap(ARCHERS, CELL_H6);
    await visitor.untilTitle(`*${FIRST_SAMPLE}`);
    const asked = [];
    visitor.page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
    await visitor.page.reload();
    await visitor.untilStarted();
    assert.deepEqual(asked, ["beforeunload"]);
    await visitor.look("reloaded");
    await visitor.tap(RECOVER);
    await visitor.download("recovered.ron", () => visitor.press("Control+s"), /-game\.ron$/);
    await visitor.untilTitle(FIRST_SAMPLE);
    assert.deepEqual(replay("recovered.ron").log, [MY_MOVE]);

    await visitor.page.setViewportSize({ width: 1000, height: 900 });
    await visitor.settle();
    assert.deepEqual(await visitor.page.$eval("#table", (canvas) => [canvas.width, canvas.height]), [1000, 900]);
    await visitor.untilStill(undefined, 1000);
    await visitor.look("resized");
    const unprompted = await visitor.page.screenshot();
    await visitor.press("Shift");
    assert.ok(unprompted.equals(await visitor.page.screenshot()), "the panels follow a new size by themselves");
    await visitor.leave();
});

test("a name can be typed with plain keys, an input method and a paste", async () => {
    const visitor = await Visitor.of(browser, { permissions: ["clipboard-read", "clipboard-write"] });
    await visitor.open(PAGE);
    await visitor.click(NEW_BOARD, BOARD_NAME);
    await visitor.press("Control+a");
    await visitor.page.keyboard.type("Le cafx");
    await visitor.press("Backspace");
    const devtools = await visitor.page.context().newCDPSession(visitor.page);
    await devtools.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
    await visitor.page.keyboard.insertText("é");
    await visitor.page.evaluate(() => navigator.clipboard.writeText(" noir"));
    await visitor.press("Control+v");
    await visitor.look("typing");
    await visitor.click(CREATE);
    await visitor.page.waitForFunction(() => document.title.startsWith("*"));
    assert.equal(await visitor.page.title(), "*Le café noir - Sandtable");
    await visitor.leave();
});

test("an upright tablet gets the whole window, at its screen's own sharpness", async () => {
    const tablet = { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true };
    const visitor = await Visitor.of(browser, tablet);
    await visitor.open(PAGE);
    await visitor.look("tablet");
    assert.equal(await visitor.page.$eval("#table", (canvas) => canvas.width), 1.5 * 960);
    await visitor.leave();
});

test("a browser with no WebGL2, and a page that was cut short, are each explained", async () => {
    const explanation = async (visitor, file) => {
        await visitor.load(file);
        await visitor.page.waitForSelector("#progress[hidden]", { state: "attached" });
        return visitor.page.innerText("#news");
    };
    const plain = await launch(["--disable-3d-apis"]);
    try {
        const visitor = await Visitor.of(plain);
        assert.match(await explanation(visitor, PAGE), /needs WebGL2/);
        await visitor.look("no-webgl2");
    } finally {
        await plain.close();
    }
    writeFileSync(inFolder("cut.html"), readFileSync(PAGE).subarray(0, 3_000_000));
    assert.match(await explanation(await Visitor.of(browser), inFolder("cut.html")), /cut short/);
});
