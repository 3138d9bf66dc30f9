import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { cli, eventually, otherPuzzle, Player, puzzle, root, serve, solution, useSite } from "./site.js";

const world = useSite();
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("files come in and go out", async () => {
    const player = await world.open(await world.newDevice());
    await player.goTo("Open or paste", "Puzzles");
    await player.uploads("Open a file…", file("letter.txt", "Dear all"));
    await player.sees("Nothing was opened");
    await player.uploads("Open a file…", file("week.txt", puzzle + "\n" + otherPuzzle));
    await player.tap("Puzzle 1");
    await player.shows(puzzle);
    await player.write(2, "4");

    await player.goTo("Share");
    await player.choose("With progress");
    await player.choose("SadMan");
    const saved = await player.downloads("Save a file…");
    assert.deepEqual([saved.name, cli(["convert", "--to", "link"], saved.bytes)], ["sudoku.sdk", `nonet://play?n=${puzzle}&d=4\n`]);
    await player.sees("sudoku.sdk is in your browser’s downloads.");
    assert.equal((await player.downloads("Save a picture…")).bytes.readUInt32BE(16), 1080);
    await player.tap("Back");

    await player.goTo("Print", "Puzzles");
    await player.tap(player.frame.getByRole("textbox", { name: "Title" }));
    await player.page.keyboard.type("Dilluns à 9");
    await player.page.keyboard.press("Enter");
    const pdf = await player.downloads("Save PDF…");
    assert.match(execFileSync("pdftotext", ["-layout", pdf.path, "-"], { encoding: "utf8" }), /Dilluns à 9[^]*5\s+3\s+4\s+7/);
    const picture = path.join(world.scratch, "page");
    execFileSync("pdftoppm", ["-r", "150", "-gray", "-singlefile", pdf.path, picture]);
    const scanned = execFileSync("zbarimg", ["--nodbus", "-q", "--raw", picture + ".pgm"], { encoding: "utf8" });
    assert.ok(scanned.startsWith(world.host.address + "#"), scanned);
    assert.equal(cli(["convert", "--to", "link"], scanned), `nonet://play?n=${puzzle}&d=4\n`);
});

test("a field that has scrolled under a button leaves it its presses", async () => {
    const player = await world.open(await world.newDevice(), "#n=" + puzzle);
    await player.goTo("Print", "Puzzles");
    const title = player.frame.getByRole("textbox", { name: "Title" });
    await player.choose("A book of new puzzles");
    const [field, button] = [await title.boundingBox(), await player.button("Save PDF…").boundingBox()];
    // The window is made just so high that the field lies behind the button.
    const { width, height } = player.page.viewportSize();
    await player.page.setViewportSize({ width, height: Math.round(height + field.y - button.y) });
    await eventually(async () => Math.abs((await player.button("Save PDF…").boundingBox()).y - field.y) < 20, "the button to follow");
    const book = await player.downloads("Save PDF…");
    assert.match(execFileSync("pdfinfo", [book.path], { encoding: "utf8" }), /Pages:\s+\d/);
});

test("a setter's rules wrap while they are typed", async () => {
    const player = await world.open(await world.newDevice());
    await player.goTo("Type in a puzzle", "Puzzles");
    await player.tap("Menu");
    await player.tap(player.frame.getByRole("checkbox", { name: "Setter’s tools" }));
    await player.button("All tools").waitFor();
    await player.tap("Menu");
    await player.tap("Title, author and rules");
    const rules = player.frame.getByRole("textbox", { name: "The rules in your words" });
    await player.tap(rules);
    const words = "Digits rise from the bulb. ".repeat(4).trim();
    await player.page.keyboard.insertText(words);
    assert.ok(await rules.evaluate(field => field.scrollWidth <= field.clientWidth));
    await player.page.keyboard.press("Enter");
    assert.equal(await rules.inputValue(), words);
});

test("the desktop's backup comes in whole, and goes out whole", async () => {
    const player = await world.open(await world.newDevice());
    await player.goTo("Backup", "Today");
    await player.uploads("Import data", path.join(root, "tests/data/backups/version-1.json"));
    await player.sees("Added 2 finished games.");
    await player.page.reload();
    await player.ready();
    await player.goTo("Backup", "Today");
    const backup = JSON.parse((await player.downloads("Export all data")).bytes);
    assert.deepEqual([backup.results.length, backup.files.length, Number(backup.options.textPercent)], [2, 2, 120]);
    assert.ok(backup.games.some(game => game.save.includes("title 雨天")));
});

for (const [build, game, cell] of [
    ["b9e2b33", "Beginner · Classic", "Row 1, column 4. Empty. Notes: 2, 6. Corner notes: 6. Colour 9."],
    ["777893e", "Easy · Mixed", "Candidate 3 has colour 1. Candidate 5 has colour 2. Linked: 7."],
]) {
    test(`the backup that was played with ${build} is restored whole`, async () => {
        const kept = path.join(root, `tests/data/backups/${build}.json`);
        const substance = ({ games, results, options, files, drafts = [], course = {}, replays = [] }) => ({
            games: Object.fromEntries(games.map(({ id, save }) => [id, save])),
            options: Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)])),
            files: Object.fromEntries([...files, ...drafts].map(({ name, base64 }) => [name, base64])),
            results,
            course,
            replays,
        });
        const player = await world.open(await world.newDevice({ deviceScaleFactor: 1 }));
        await player.goTo("Backup", "Today");
        await player.uploads("Import data", kept);
        await player.sees("Added");
        const exported = await player.downloads("Export all data");
        assert.deepEqual(substance(JSON.parse(exported.bytes)), substance(JSON.parse(readFileSync(kept))));

        await player.tap("Back");
        await player.goTo(game, "Puzzles");
        await player.frame.getByRole("button", { name: cell }).waitFor();
    });
}

test("Copy, the Paste button and the keyboard use the system's clipboard", async () => {
    const device = await world.newDevice({ permissions: ["clipboard-read", "clipboard-write"] });
    const player = await world.open(device, "#n=" + puzzle);
    const put = text => player.page.evaluate(copied => navigator.clipboard.writeText(copied), text);
    await player.goTo("Share");
    await player.tap("Copy link");
    const link = `${world.host.address}#n=${puzzle}`;
    await eventually(async () => await player.page.evaluate(() => navigator.clipboard.readText()) === link, "the link");
    await player.tap("Back");

    await put(otherPuzzle);
    await player.goTo("Open or paste", "Puzzles");
    await player.tap("Paste");
    await player.shows(otherPuzzle);
    await put(link + "&d=4");
    await device.clearPermissions();
    await player.page.keyboard.press("Control+V");
    await player.shows("534");
});

test("a dropped file opens, and the share sheet gets the link and the picture", async () => {
    const device = await world.newDevice();
    await device.addInitScript(() => navigator.share = async data => void (document.title = data.text ?? data.files[0].type));
    const player = await world.open(device);
    await player.page.evaluate(text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "dropped.txt"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, puzzle);
    await player.shows(puzzle);
    await player.goTo("Share");
    for (const [button, shared] of [["Share", `${world.host.address}#n=${puzzle}`], ["Share a picture", "image/png"]]) {
        await player.tap(button);
        await eventually(async () => await player.page.title() === shared, shared);
    }
});

test("a 200x180 frame on another origin plays, tells its page, and obeys nothing", async t => {
    const nearlySolved = "00" + solution.slice(2);
    const blog = await serve(() => `<!doctype html><meta name=viewport content="width=device-width"><input autofocus>
        <script>heard = []; onmessage = event => heard.push(event.data)</script>
        <iframe src="${world.host.address}?n=${nearlySolved}&p=n&a=n&l=en" width=200 height=180></iframe>`);
    t.after(blog.stop);
    const page = await (await world.newDevice()).newPage();
    await page.goto(blog.address.replace("127.0.0.1", "localhost"));
    const entries = await page.evaluate(() => history.length);
    const player = await new Player(page, await (await page.waitForSelector("iframe")).contentFrame()).ready();
    const heard = count => eventually(() => page.evaluate(least => window.heard.length >= least && window.heard, count), `${count} messages`);
    const link = `${world.host.address}#n=${nearlySolved}`;
    assert.deepEqual(await heard(1), [{ nonet: "ready", link }]);
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");

    await page.evaluate(text => frames[0].postMessage({ nonet: "ready", link: text }, "*"), "nonet://play?n=" + puzzle);
    await player.write(0, "5");
    await player.cell(1).waitFor();
    await player.touch(player.cell(1));
    await player.button("3").waitFor();
    await page.keyboard.press("3");
    const [, first, second, won] = await heard(4);
    assert.deepEqual([first, second], [{ nonet: "move", link: link + "&d=5" }, { nonet: "move", link: link + "&d=53" }]);
    assert.deepEqual({ ...won, seconds: typeof won.seconds }, { nonet: "won", link: link + "&d=53", seconds: "number" });
    assert.equal(await page.evaluate(() => history.length), entries);
});

test("Tab goes into a frame, round its controls, and out at the other side", async t => {
    const blog = await serve(() => `<!doctype html><input id=before autofocus>
        <iframe src="${world.host.address}?n=${puzzle}&a=n" width=380 height=600></iframe><input id=after>`);
    t.after(blog.stop);
    const page = await (await world.newDevice()).newPage();
    await page.goto(blog.address.replace("127.0.0.1", "localhost"));
    const player = await new Player(page, await (await page.waitForSelector("iframe")).contentFrame()).ready();
    const focus = async () => await page.evaluate(() => document.activeElement.id)
        || await player.frame.evaluate(() => document.hasFocus() && document.activeElement.ariaLabel);

    for (const [key, end] of [["Tab", "after"], ["Shift+Tab", "before"]]) {
        const visited = [await focus()];
        while (visited.at(-1) !== end && visited.length < 60) {
            await page.keyboard.press(key);
            visited.push(await eventually(async () => {
                const name = await focus();
                return name !== visited.at(-1) && name;
            }, `the focus to leave ${visited.at(-1)}`));
        }
        assert.deepEqual([visited.includes("Hint"), visited.at(-1)], [true, end], visited.join());
    }
});
