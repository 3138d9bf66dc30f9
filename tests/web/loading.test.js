import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { eventually, puzzle, serve, siteFolder, useSite } from "./site.js";

const world = useSite();
const original = name => readFileSync(path.join(siteFolder, name));
const isInstalled = page => eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null), "the service worker");

/** The site with another title, as a later version would be published. */
function laterVersion(name) {
    const index = original("index.html");
    const newIndex = Buffer.from(index.toString().replace("<title>Nonet", "<title>Later"));
    const hash = content => createHash("sha256").update(content).digest("base64");
    if (name === "service-worker.js")
        return original(name).toString().replace(hash(index), hash(newIndex)).replace(/versionPrefix \+ "/, "$&later ");
    return name === "index.html" ? newIndex : original(name);
}

test("a first visit waits for one language, and takes up another when it arrives", async () => {
    const device = await world.newDevice({ locale: "es-ES", serviceWorkers: "block" });
    let letIn;
    const allowed = new Promise(resolve => letIn = resolve);
    await device.route(/nonet_(ca|zh)\.qm$/, route => allowed.then(() => route.continue()));
    const player = await world.open(device, "#n=" + puzzle);
    await player.button("Deshacer").waitFor();
    await player.page.evaluate(link => location.hash = link, `n=${puzzle}&l=ca`);
    await player.button("Undo").waitFor();
    letIn();
    await player.button("Desfés").waitFor();
});

test("the download is light, and Chinese comes only when something needs it", async t => {
    const host = await serve();
    t.after(host.stop);
    const player = await world.open(await world.newDevice(), "#n=" + puzzle, host.address);
    await isInstalled(player.page);
    // All that is kept for offline use counts, but for the translations that a visitor does not wait for.
    const weight = name => gzipSync(original(name)).length;
    const requested = [...new Set(host.requests)];
    const translations = requested.filter(name => /nonet_(?!en)\w+\.qm$/.test(name));
    const bytes = requested.filter(name => !translations.includes(name))
        .reduce((sum, name) => sum + weight(name), Math.max(...translations.map(weight)));
    t.diagnostic(`${bytes} bytes, gzipped`);
    assert.ok(bytes <= 6.5e6);

    const fonts = JSON.parse(original(host.requests.find(name => name.endsWith("fonts.json"))));
    const loaded = name => host.requests.includes("fonts/" + name);
    assert.ok(!loaded(fonts.chinese));
    await player.goTo("Print", "Puzzles");
    const title = player.frame.getByRole("textbox", { name: "Title" });
    await player.tap(title);
    // As an on-screen keyboard types: with no key events.
    await player.page.keyboard.insertText("鲸龙");
    await eventually(() => loaded(fonts.blocks[0x9C00]) && loaded(fonts.blocks[0x9E00]), "the title's fonts");
    assert.ok(!loaded(fonts.blocks[0x5000]));

    const chinese = await world.open(await world.newDevice({ locale: "zh-CN" }), "#n=" + puzzle, host.address);
    await chinese.button("撤销").waitFor();
    assert.ok(loaded(fonts.chinese));
});

test("it can be installed, and then opens with no network", async () => {
    const host = await serve();
    const device = await world.newDevice();
    const first = await world.open(device, "#n=" + puzzle, host.address);
    await isInstalled(first.page);
    const inspector = await device.newCDPSession(first.page);
    const { installabilityErrors } = await inspector.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.map(error => error.errorId).filter(id => id !== "in-incognito"), []);
    await first.write(2, "4");
    await first.shows("534");
    await first.page.close();

    host.stop();
    const offline = await world.open(device, "?l=en", host.address);
    await offline.shows("534");
    await offline.write(3, "6");
    await offline.shows("5346");

    await offline.page.goto(host.address + "#l=zh");
    await offline.page.locator("#notice").getByText("需要联网").waitFor();
});

test("a new version arrives whole or not at all, and never during a game", async t => {
    let read = original;
    const host = await serve(name => read(name));
    t.after(host.stop);
    const device = await world.newDevice();
    const playing = await world.open(device, "#n=" + puzzle, host.address);
    await isInstalled(playing.page);
    const update = () => playing.page.evaluate(async () => {
        // The browser also looks for one by itself, and may have got further.
        const registration = await (await navigator.serviceWorker.getRegistration()).update();
        const installing = registration.installing ?? registration.waiting ?? registration.active;
        while (!["activated", "redundant"].includes(installing.state))
            await new Promise(resolve => installing.addEventListener("statechange", resolve));
        return installing.state;
    });

    read = name => name.endsWith(".wasm") ? original(name).subarray(0, 1000) : laterVersion(name);
    assert.equal(await update(), "redundant");
    await playing.page.reload();
    await playing.ready();
    assert.equal(await playing.page.title(), "Nonet");

    await playing.page.evaluate(() => window.isTheSamePage = true);
    read = laterVersion;
    await eventually(async () => await update() === "activated", "the new version");
    await playing.write(2, "4");
    await playing.shows("534");
    assert.deepEqual(await playing.page.evaluate(() => [window.isTheSamePage, document.title]), [true, "Nonet"]);

    host.stop();
    await playing.page.reload();
    assert.equal(await playing.page.title(), "Later");
    await playing.ready();
    await playing.shows("534");
});

test("a browser that cannot run it, or cannot load it, gets a sentence", async t => {
    const old = await world.newDevice({ locale: "es-ES" });
    await old.addInitScript(() => delete globalThis.WebAssembly);
    const page = await old.newPage();
    await page.goto(world.host.address);
    await page.getByText("Este navegador no puede ejecutar Nonet").waitFor();

    const host = await serve(name => original(name.endsWith(".wasm") ? "missing" : name));
    t.after(host.stop);
    const other = await (await world.newDevice()).newPage();
    await other.goto(host.address);
    await other.getByText("Nonet could not be loaded").waitFor();
});
