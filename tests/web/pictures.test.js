import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { otherPuzzle, puzzle, root, useSite } from "./site.js";

const world = useSite();
const sample = name => readFileSync(path.join(root, "tests/data/pictures", name));
const photo = buffer => ({ name: "photo.jpg", mimeType: "image/jpeg", buffer });

test("a photo from the camera is turned upright and read, and a bad one is refused", async () => {
    const player = await world.open(await world.newDevice());
    await player.goTo("Read a photo", "Puzzles");
    const huge = sample("grid.jpg");
    huge.writeUInt32BE(12000 * 0x10001, huge.indexOf(Buffer.from([0xFF, 0xC0])) + 5);
    await player.uploads("Choose a picture…", photo(huge));
    await player.sees("12000×12000 pixels");
    await player.uploads("Choose a picture…", photo(sample("grid.jpg").subarray(0, 4000)));
    await player.sees("The picture is damaged");

    await player.uploads("Take a photo", photo(sample("grid_mirrored_by_exif.jpg")));
    assert.equal(await player.page.locator("#chooser").getAttribute("capture"), "environment");
    await player.shows(puzzle);
});

test("a pasted screenshot is read, and so is a dropped QR code", async () => {
    const player = await world.open(await world.newDevice({ permissions: ["clipboard-read", "clipboard-write"] }));
    const bytes = [...sample("grid_beside_other_code.png")];
    await player.goTo("Read a photo", "Puzzles");
    await player.page.evaluate(png => navigator.clipboard.write([
        new ClipboardItem({ "image/png": new Blob([new Uint8Array(png)], { type: "image/png" }) }),
    ]), bytes);
    await player.tap("Paste");
    await player.tap("Read the grid’s digits");
    await player.shows(puzzle);

    await player.page.evaluate(png => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(png)], "dropped"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, bytes);
    await player.tap("Open the QR code");
    await player.shows(otherPuzzle);
});
