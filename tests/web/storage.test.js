import assert from "node:assert/strict";
import { test } from "node:test";
import { otherPuzzle, puzzle, solution, useSite } from "./site.js";

const world = useSite();

test("closing the tab straight after a move loses nothing", async () => {
    const device = await world.newDevice();
    const rounds = process.env.NONET_THOROUGH ? 200 : 8;
    let start = "530";
    for (let round = 0; round <= rounds; ++round) {
        const player = await world.open(device, round === 0 ? "#n=" + puzzle : "");
        assert.equal((await player.digits()).slice(0, 3), start, `round ${round}`);
        start = "53" + (1 + round % 9);
        await player.write(2, start[2]);
        await player.page.close();
    }
});

test("a game that was won does not come back unfinished", async () => {
    const device = await world.newDevice();
    const player = await world.open(device, "#n=00" + solution.slice(2));
    await player.write(0, "5");
    await player.write(1, "3");
    await player.sees("Solved in");
    await player.page.close();

    const later = await world.open(device);
    await later.goHome("Puzzles");
    await later.button("Type in a puzzle").waitFor();
    assert.equal(await later.frame.locator('[aria-description*="% filled"]').count(), 0);
});

test("two tabs keep their own games, and share one that both have open", async () => {
    const device = await world.newDevice();
    const first = await world.open(device, "#n=" + puzzle);
    const second = await world.open(device, "#n=" + otherPuzzle);
    await first.write(2, "4");
    await second.write(1, "1");
    await Promise.all([first.shows("534"), second.shows("31")]);

    await second.page.goto(world.host.address + "#n=" + puzzle);
    await second.shows("534");
    await second.write(3, "6");
    await first.shows("5346");
    await first.write(5, "8");
    await second.shows("534678");
    await Promise.all([first.page.close(), second.page.close()]);
    await (await world.open(device, "#n=" + otherPuzzle)).shows("31");
    await (await world.open(device, "#n=" + puzzle)).shows("534678");
});

test("two tabs that do not hear of each other in time keep both versions", async () => {
    const device = await world.newDevice();
    await device.addInitScript(() => BroadcastChannel.prototype.postMessage = () => {});
    const tabs = [await world.open(device, "#n=" + puzzle), await world.open(device, "#n=" + puzzle)];
    for (const [index, tab] of tabs.entries()) {
        for (const cell of [2, 3, 5].slice(0, 2 + index))
            await tab.write(cell, "12"[index]);
        await tab.shows(["5311", "532272"][index]);
    }
    await Promise.all(tabs.map(tab => tab.page.close()));

    const later = await world.open(device);
    await later.goHome("Puzzles");
    for (const share of ["3% filled", "5% filled"])
        await later.frame.locator(`[aria-description^="${share}"]`).first().waitFor();
});

test("it asks for persistent storage at the first move", async () => {
    const device = await world.newDevice();
    await device.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => document.title = "asked"));
    const player = await world.open(device, "#n=" + puzzle);
    assert.equal(await player.page.title(), "Nonet");
    await player.write(2, "4");
    await player.page.waitForFunction(() => document.title === "asked");
});

test("where storage is refused, play goes on and says so", async () => {
    const device = await world.newDevice();
    await device.addInitScript(() => {
        for (const name of ["localStorage", "sessionStorage", "indexedDB"])
            Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
    });
    const player = await world.open(device, "#n=" + puzzle);
    await player.sees("This browser is not storing");
    await player.write(2, "4");
    await player.shows("534");
});

test("where storage is full, it says so, and stores the moves once there is room", async () => {
    const device = await world.newDevice();
    const page = await device.newPage();
    const origin = new URL(world.host.address).origin;
    const inspector = await device.newCDPSession(page);
    await inspector.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await page.goto(world.host.address + "licence-page");
    await page.evaluate(() => {
        for (let size = 1 << 22, number = 0; size >= 1; ++number) {
            try {
                localStorage.setItem(number, "x".repeat(size));
            } catch {
                size >>= 1;
            }
        }
    });
    const player = await world.open({ newPage: () => page }, "#n=" + puzzle);
    await player.write(2, "4");
    await player.sees("This browser is not storing");

    await page.evaluate(() => localStorage.clear());
    await player.write(3, "6");
    await page.close();
    await (await world.open(device)).shows("5346");
});
