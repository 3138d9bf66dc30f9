// Serves the built site as a plain host would, and drives it in Chromium as a player with a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = path.resolve(fileURLToPath(import.meta.url), "../../..");
export const siteFolder = process.env.NONET_SITE_FOLDER ?? path.join(root, "build/web/site");
export const puzzle = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
export const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const otherPuzzle = "300080900000201370005006000000400038800000002420000050000009000980000507572000090";
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
// It only ends a test that has hung.
const patience = Number(process.env.NONET_PATIENCE ?? 180_000);
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Serves `read(name)` below /games/nonet/ on a port of its own, with no special header. */
export async function serve(read = name => readFileSync(path.join(siteFolder, name))) {
    const requests = [];
    const server = createServer((request, response) => {
        const name = new URL(request.url, "http://127.0.0.1").pathname.replace("/games/nonet/", "") || "index.html";
        requests.push(name);
        try {
            const content = read(name);
            response.writeHead(200, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" }).end(content);
        } catch {
            response.writeHead(404, { "Content-Type": "text/html" }).end("No such page");
        }
    });
    await new Promise(resolve => server.listen(0, "127.0.0.1", resolve));
    const stop = () => {
        server.close();
        server.closeAllConnections();
    };
    return { address: `http://127.0.0.1:${server.address().port}/games/nonet/`, requests, stop };
}

export function launchChromium(...flags) {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
        args: ["--use-gl=angle", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--ignore-gpu-blocklist", ...flags],
    });
}

export async function eventually(condition, what) {
    for (const end = Date.now() + patience; Date.now() < end; await new Promise(resolve => setTimeout(resolve, 30))) {
        const value = await condition();
        if (value)
            return value;
    }
    assert.fail(`Gave up waiting for ${what}`);
}

export function cli(command, input) {
    return execFileSync(path.join(process.env.NONET_BIN, "nonet-cli"), command, { input, encoding: "utf8", maxBuffer: Infinity });
}

/** Nonet in a tab or a frame. It finds controls as a screen reader would, and touches them where they are drawn. */
export class Player {
    constructor(page, frame = page.mainFrame()) {
        this.page = page;
        this.frame = frame;
    }

    async ready() {
        await this.frame.locator("#splash").waitFor({ state: "hidden" });
        await this.button(/^(Men[uú]|菜单)$/).or(this.frame.getByRole("tab").first()).waitFor();
        return this;
    }

    button(name) {
        return this.frame.getByRole("button", { name, exact: true }).or(this.frame.getByRole("radio", { name, exact: true }));
    }

    cell(index) {
        return this.frame.getByRole("button", { name: `Row ${Math.floor(index / 9) + 1}, column ${index % 9 + 1}.` });
    }

    async touch(control) {
        const { x, y, width, height } = await control.boundingBox();
        await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    }

    /** Scrolls to it first, as the focus does, if it is out of sight. */
    async tap(name) {
        const control = typeof name === "string" ? this.button(name).last() : name;
        const inSight = () => control.evaluate(element => element.getBoundingClientRect().bottom <= innerHeight && element.getBoundingClientRect().top >= 0);
        if (!await inSight()) {
            await control.focus();
            await eventually(inSight, `${name} to scroll into sight`);
        }
        await this.touch(control);
    }

    /** Waits until it has taken effect, since that may move what is below it. */
    async choose(name) {
        await this.tap(name);
        await this.frame.getByRole("radio", { name, exact: true, checked: true }).waitFor();
    }

    async write(index, digit) {
        await this.touch(this.cell(index));
        await this.touch(this.button(digit));
    }

    /** From the board, or from any place of home. */
    async goHome(place) {
        await this.ready();
        if (await this.button("Menu").count() > 0)
            await this.tap("Back");
        await this.tap(this.frame.getByRole("tab", { name: place }));
        await this.frame.getByRole("tab", { name: place, selected: true }).waitFor();
    }

    /** Opens a page from a place of home, or else from the board's menu. */
    async goTo(page, place) {
        await (place ? this.goHome(place) : this.tap("Menu"));
        await this.tap(page);
        await this.button("Back").waitFor();
    }

    sees(text) {
        return this.frame.locator("#mirror").getByText(text).first().waitFor();
    }

    async digits() {
        const names = await this.frame.getByRole("button", { name: /^Row \d+, column/ }).evaluateAll(cells => cells.map(cell => cell.ariaLabel));
        return names.map(name => /(?:Given|Entry) (\w)/.exec(name)?.[1] ?? "0").join("");
    }

    shows(start) {
        return eventually(async () => (await this.digits()).startsWith(start), `the board ${start}`);
    }

    async downloads(name) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
        return { name: download.suggestedFilename(), path: await download.path(), bytes: readFileSync(await download.path()) };
    }

    async uploads(name, file) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(name)]);
        await chooser.setFiles(file);
    }
}

/** Gives a file of tests its browser and its host. Any error in a page, or any request to another host, fails a test. */
export function useSite() {
    const world = { faults: [] };
    let devices = [];
    before(async () => {
        world.scratch = mkdtempSync(path.join(tmpdir(), "nonet-"));
        world.host = await serve();
        world.browser = await launchChromium();
    });
    afterEach(async () => {
        await Promise.all(devices.map(device => device.close()));
        devices = [];
        assert.deepEqual(world.faults.splice(0), []);
    });
    after(async () => {
        await world.browser.close();
        world.host.stop();
        rmSync(world.scratch, { recursive: true });
    });

    world.newDevice = async (settings = {}, browser = world.browser) => {
        const device = await browser.newContext({ ...phone, locale: "en-GB", ...settings });
        devices.push(device);
        device.setDefaultTimeout(patience);
        device.on("weberror", failure => world.faults.push(failure.error().stack));
        device.on("console", message => /\.qml|Warning|shader/.test(message.text()) && world.faults.push(message.text()));
        device.on("request", request => /^(blob:)?http:\/\/(127\.0\.0\.1|localhost):/.test(request.url()) || world.faults.push(request.url()));
        return device;
    };
    world.open = async (device, link = "", address = world.host.address) => {
        const page = await device.newPage();
        await page.goto(address + link);
        return new Player(page).ready();
    };
    return world;
}
