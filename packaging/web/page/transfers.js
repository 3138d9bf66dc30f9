// Files, the clipboard and the share sheet.

// Above the largest limit that the program has for any file. It refuses such a file by its size alone.
const mostBytes = 256 << 20;

/** @type {Promise<Offer> | undefined} What is being pasted with the browser's own command. */
let pasting;

/** @type {(files: File[]) => Promise<Offer>} */
async function offerOfFiles(files) {
    const { name, size } = files[0];
    if (files.length > 1 || size > mostBytes)
        return { name, size, fault: files.length > 1 ? "several" : "size" };
    try {
        return { name, size, bytes: new Uint8Array(await files[0].arrayBuffer()), fault: "" };
    } catch (error) {
        return { name, size, fault: /** @type {Error} */ (error).message };
    }
}

/** @type {(data: DataTransfer) => Promise<Offer>} */
async function offerOf(data) {
    return data.files.length > 0 ? offerOfFiles([...data.files]) : { text: data.getData("text/plain") };
}

/** @param {App} app */
export function chooseFile(app) {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, id: "chooser" });
    input.addEventListener("change", async () => input.files?.length && app.answer(await offerOfFiles([...input.files])));
    // Safari forgets an input that is not in the page.
    document.getElementById(input.id)?.remove();
    document.body.append(input);
    input.click();
}

/** @param {App} app */
export async function readClipboard(app) {
    /** @type {Offer} */ let offer;
    try {
        offer = await (pasting ?? navigator.clipboard.readText().then(text => ({ text })));
    } catch {
        offer = { name: "", size: 0, fault: "clipboard" };
    }
    app.answer(offer);
}

/** Before Qt's own listeners, which would read the same things into a clipboard and files of their own.
 * @param {App} app */
export function followDropsAndPastes(app) {
    /** @type {<K extends keyof WindowEventMap>(type: K, act: (event: WindowEventMap[K]) => void) => void} */
    const take = (type, act) => addEventListener(type, event => {
        event.stopImmediatePropagation();
        if (!(event.target instanceof HTMLInputElement)) {
            event.preventDefault();
            act(event);
        }
    }, true);
    take("paste", event => {
        pasting = event.clipboardData ? offerOf(event.clipboardData) : undefined;
        app.paste();
        pasting = undefined;
    });
    take("dragover", () => {});
    take("drop", async event => event.dataTransfer && app.open(await offerOf(event.dataTransfer)));
    for (const type of ["copy", "cut"])
        addEventListener(type, event => event.target instanceof HTMLInputElement && event.stopImmediatePropagation(), true);
}

/** @type {(name: string, type: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function download(name, type, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** @type {(data: ShareData, instead: () => void) => void} */
function share(data, instead) {
    // A browser refuses some files, and any share that comes long after the tap. An abort is the player's choice.
    navigator.share(data).catch(error => error.name === "AbortError" || instead());
}

/** @type {(name: string, type: string, bytes: Uint8Array<ArrayBuffer>) => void} */
export function shareFile(name, type, bytes) {
    share({ files: [new File([bytes], name, { type })] }, () => download(name, type, bytes));
}

/** @param {string} text */
export function shareText(text) {
    share({ text }, () => navigator.clipboard.writeText(text));
}
