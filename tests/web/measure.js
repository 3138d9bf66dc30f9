// Usage: node tests/web/measure.js
// The site's times to a board, and the longest that the page stalls during long work, in Chromium at phone size.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { cli, launchChromium, phone, Player, puzzle, serve } from "./site.js";

const host = await serve();
const browser = await launchChromium();
const median = times => times.toSorted((one, other) => one - other)[times.length >> 1];

async function open(device, link = "") {
    const page = await device.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(host.address + link);
    return new Player(page).ready();
}

async function newDevice() {
    const device = await browser.newContext({ ...phone, locale: "en-GB" });
    await device.addInitScript(() => {
        window.stalls = [];
        new PerformanceObserver(list => window.stalls.push(...list.getEntries().map(task => task.duration))).observe({ type: "longtask" });
        new MutationObserver(() => window.boardAt ??= document.getElementById("splash")?.hidden ? performance.now() : undefined)
            .observe(document, { subtree: true, attributeFilter: ["hidden"] });
    });
    return device;
}

const starts = { cold: [], warm: [] };
for (let round = 0; round < 5; ++round) {
    const device = await newDevice();
    for (const start of ["cold", "filling the caches", "warm"]) {
        const { page } = await open(device, "#n=" + puzzle);
        starts[start]?.push(await page.evaluate(() => window.boardAt));
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        await page.close();
    }
    await device.close();
}
console.log(`To a board, median of 5: cold ${median(starts.cold).toFixed(0)} ms, warm ${median(starts.warm).toFixed(0)} ms`);

async function measure(name, link, prepare, work) {
    const device = await newDevice();
    const player = await open(device, link);
    await prepare(player);
    await player.page.waitForTimeout(1000);
    await player.page.evaluate(() => window.stalls = []);
    const started = Date.now();
    await work(player);
    const longest = await player.page.evaluate(() => Math.max(0, ...window.stalls));
    console.log(`${name}: ${Date.now() - started} ms in all; longest stall ${longest > 0 ? longest + " ms" : "under 50 ms"}`);
    await device.close();
}

const tapAll = async (player, page, ...names) => {
    await player.goTo(page, page === "Backup" ? "Today" : "Puzzles");
    for (const name of names)
        await player.choose(name);
};
// From the disk, since Playwright would unpack a buffer in the page, and stall it.
const scratch = mkdtempSync(path.join(tmpdir(), "nonet-"));
const file = text => {
    writeFileSync(path.join(scratch, "file.txt"), text);
    return path.join(scratch, "file.txt");
};
const many = cli(["generate", "--count", "50000", "--level", "beginner", "--seed", "1"]);
const results = many.split("\n").slice(0, 10_000).map((line, number) => ({
    id: number.toString(16), puzzle: line, origin: "deal", level: "easy", elapsedMs: 60_000, mistakes: 0, hints: [], sawSolution: false,
    finished: new Date(1.7e12 + number * 3.6e6).toISOString(),
}));
const backup = JSON.stringify({ format: "nonet-backup", version: 1, results, games: [], files: [], options: {} });

await measure("Dealing a hard 16x16 killer", "", player => tapAll(player, "New game", "16×16", "Killer", "Hard"), async player => {
    await player.tap("Play");
    await player.frame.getByRole("button", { name: "Row 16, column 16." }).waitFor();
});
const extreme = cli(["generate", "--level", "extreme", "--seed", "1"]).trim().replaceAll(".", "0");
await measure("A hint", "#n=" + extreme, () => {}, async player => {
    await player.tap("Hint");
    await player.button("Explain").waitFor();
});
await measure("The walkthrough of an extreme puzzle", "#n=" + extreme, async player => {
    await player.tap("Menu");
    await player.tap("Reveal…");
}, async player => {
    await player.tap("Walkthrough");
    await player.sees(/\d+ steps/);
});
await measure("Importing 50,000 puzzles", "", player => tapAll(player, "Open or paste"), async player => {
    await player.uploads("Open a file…", file(many));
    await player.sees("Solved: 0 of 50000");
});
await measure("A book of 12 puzzles", "#n=" + puzzle, player => tapAll(player, "Print", "A book of new puzzles"), player => player.downloads("Save PDF…"));
await measure("Importing and exporting 10,000 results", "", player => tapAll(player, "Backup"), async player => {
    await player.uploads("Import data", file(backup));
    await player.sees("Added 10000 finished games");
    await player.downloads("Export all data");
});

await browser.close();
host.stop();
rmSync(scratch, { recursive: true });
