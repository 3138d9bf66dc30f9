import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { eventually, launchChromium, otherPuzzle, puzzle, root, solution, useSite } from "./site.js";

const world = useSite();
const emptyCells = [...puzzle].flatMap((given, index) => given === "0" ? [index] : []);

test("a game is won by touch, across a reload and a rotation, and the page never moves", async () => {
    const player = await world.open(await world.newDevice(), "#n=" + puzzle);
    await player.write(2, "4");
    await player.shows("534");
    await player.page.reload();
    await player.ready();
    await player.shows("534");

    await player.page.setViewportSize({ width: 844, height: 390 });
    await eventually(async () => (await player.button("9").boundingBox())?.x > 400, "the keys to move beside the board");
    await player.write(3, "6");
    await player.page.setViewportSize({ width: 390, height: 844 });
    await eventually(async () => (await player.button("9").boundingBox())?.y > 400, "the keys to move below the board");

    const touch = await player.page.context().newCDPSession(player.page);
    await touch.send("Input.synthesizePinchGesture", { x: 195, y: 20, scaleFactor: 2, gestureSourceType: "touch" });
    await touch.send("Input.synthesizeScrollGesture", { x: 195, y: 20, yDistance: -15, gestureSourceType: "touch" });
    for (const index of emptyCells.slice(2))
        await player.write(index, solution[index]);
    await player.sees("Solved in");
    assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("a first visit opens on Today, which asks once and deals in one tap", async () => {
    const player = await world.open(await world.newDevice());
    await player.tap("Skip");
    await player.button("Skip").waitFor({ state: "detached" });
    await player.page.reload();
    await player.ready();
    assert.equal(await player.button("Skip").count(), 0);
    await player.tap(player.button(/^Beginner/));
    await player.cell(80).waitFor();
    assert.equal(await player.frame.getByRole("tab").count(), 0);
});

test("a screen reader's user takes a hint and wins", async () => {
    const player = await world.open(await world.newDevice(), "#n=" + puzzle);
    const inspector = await player.page.context().newCDPSession(player.page);
    const tree = async () => (await inspector.send("Accessibility.getFullAXTree")).nodes.filter(node => !node.ignored);
    const buttons = (await tree()).filter(node => node.role.value === "button").map(node => node.name.value);
    assert.equal(buttons.filter(name => name.startsWith("Row ")).length, 81);
    assert.deepEqual(["Row 1, column 1. Given 5.", "9", "Hint", "Undo", ""].map(name => buttons.includes(name)), [true, true, true, true, false]);
    assert.deepEqual((await tree()).filter(node => node.role.value === "textbox"), []);

    await player.page.keyboard.press("ArrowRight");
    await eventually(() => player.page.evaluate(() => document.activeElement.ariaLabel === "Row 1, column 2. Given 3."), "the focus to follow");

    const activate = control => control.dispatchEvent("click");
    const hears = text => eventually(async () => (await player.page.locator("[aria-live]").textContent()).includes(text), text);
    await activate(player.button("Hint"));
    await hears("single");
    await activate(player.button("Explain"));
    await activate(player.button(/^Write the /));
    for (const index of emptyCells) {
        await activate(player.cell(index));
        await activate(player.button(solution[index]));
        if ((await player.digits()) === solution)
            break;
    }
    await hears("Solved in");
    await eventually(async () => (await tree()).some(node => node.name?.value.startsWith("Hints: 1")), "the win's card");
});

test("Back closes a sheet or a page, then leads to Today, and only then leaves", async () => {
    const page = await (await world.newDevice()).newPage();
    await page.goto(world.host.address + "licence-page");
    const player = await world.open({ newPage: () => page }, "#n=" + puzzle);
    const back = () => page.evaluate(() => history.back());
    const steps = count => eventually(() => page.evaluate(wanted => (history.state?.nonetSteps ?? 0) === wanted, count), `${count} steps`);

    await player.tap("Menu");
    await steps(2);
    await back();
    await player.cell(0).waitFor();
    await player.goTo("Print", "Puzzles");
    await steps(2);
    await back();
    await player.frame.getByRole("tab", { name: "Puzzles", selected: true }).waitFor();
    await steps(1);
    await back();
    await player.button("Continue").waitFor();
    await steps(0);
    await back();
    await page.waitForURL(/licence-page/);
});

test("a reload brings back the game on the board, and a new address opens its own", async () => {
    const player = await world.open(await world.newDevice(), `?n=${puzzle}#d=4`);
    await player.shows("534");
    await player.goTo("New game", "Puzzles");
    await player.tap("Play");
    await player.page.waitForURL(world.host.address);
    const dealt = await eventually(async () => /^(?!534070)\d{81}$/.exec(await player.digits())?.[0], "a deal");
    await player.page.reload();
    await player.shows(dealt);
    await player.page.goto(world.host.address + "#n=" + otherPuzzle);
    await player.shows(otherPuzzle);
});

test("endless work leaves the page alive, and can be cancelled", async () => {
    const killer = readFileSync(path.join(root, "tests/data/slow/killer_16.txt"), "utf8").trim();
    const player = await world.open(await world.newDevice(), "#variant=" + killer);
    await player.tap("Hint");
    await player.sees("Thinking…");
    await player.tap("Cancel");
    await player.write(0, "3");
    await player.shows("3");

    await player.goTo("Print", "Puzzles");
    await player.choose("A book of new puzzles");
    await player.choose("16×16");
    await player.choose("Killer");
    await player.tap("Save PDF…");
    await player.sees("Making puzzle");
    await player.tap("Cancel");
    await player.sees("Printing was cancelled.");
});

test("the game comes back when the browser has taken its graphics", async () => {
    const player = await world.open(await world.newDevice(), "#n=" + puzzle);
    await player.write(2, "4");
    await player.shows("534");
    await Promise.all([
        player.page.waitForEvent("load"),
        player.page.locator("canvas").evaluate(canvas => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()),
    ]);
    world.faults.length = 0; // Qt throws as the old page goes.
    await player.ready();
    await player.write(3, "6");
    await player.shows("5346");
});

test("it plays without WebGL", async () => {
    const browser = await launchChromium("--disable-webgl", "--disable-webgl2");
    try {
        const player = await world.open(await world.newDevice({}, browser), "#n=" + puzzle);
        assert.equal(await player.page.evaluate(() => document.createElement("canvas").getContext("webgl2")), null);
        const before = await player.page.screenshot({ clip: await player.cell(2).boundingBox() });
        await player.write(2, "4");
        await player.shows("534");
        assert.notDeepEqual(await player.page.screenshot({ clip: await player.cell(2).boundingBox() }), before);
    } finally {
        await browser.close();
    }
});

// Qt strikes text with a shader of its own, and complains in the console if the site was built without it.
test("a cage's combination is struck through", async () => {
    const player = await world.open(await world.newDevice(), "#variant=killer:0000000000000000:aab00cb00c000000:3-5-5");
    await player.goTo("Options");
    await player.tap(player.frame.getByRole("checkbox", { name: "Advanced tools" }));
    await player.frame.getByRole("checkbox", { name: "Advanced tools", checked: true }).waitFor();
    await player.tap("Back");
    await player.touch(player.cell(2));
    const clip = await player.button("1+4").boundingBox();
    const before = await player.page.screenshot({ clip });
    await player.tap("1+4");
    await eventually(async () => !before.equals(await player.page.screenshot({ clip })), "the combination to change");
});
