// Files, the clipboard and the share sheet.

// Above the largest limit that the program has for any file. It refuses such a file by its size alone.
const mostBytes = 256 << 20;

/** @type {Promise<Offer> | undefined} What is being pasted with the browser's own command. */
let pasting;

/** @type {(file: Blob, side: number) => Promise<Picture | undefined>} Nothing if the browser cannot decode it. */
function decode(file, side) {
    return new Promise(resolve => {
        const worker = new Worker(new URL("picture_worker.js", import.meta.url));
        worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
            worker.terminate();
            resolve(event instanceof MessageEvent ? event.data : undefined);
        };
        worker.postMessage({ file, side });
    });
}

/** The program has no JPEG decoder. An image that is not shown is loaded without being decoded.
 * @type {(app: App, name: string, file: Blob) => Promise<Offer>} */
async function offerOfPicture(app, name, file) {
    const image = new Image();
    await new Promise(done => Object.assign(image, { onload: done, onerror: done, src: URL.createObjectURL(file) }));
    URL.revokeObjectURL(image.src);
    const { naturalWidth: width, naturalHeight: height } = image;
    const side = app.sideToDecode(width, height);
    const picture = side > 0 ? await decode(file, side) : undefined;
    return picture ? { name, picture } : { name, width, height };
}

/** @type {(app: App, files: File[]) => Promise<Offer>} */
async function offerOfFiles(app, files) {
    const { name, size } = files[0];
    if (files.length > 1 || size > mostBytes)
        return { name, size, fault: files.length > 1 ? "several" : "size" };
    try {
        const bytes = new Uint8Array(await files[0].arrayBuffer());
        return app.isDecodable(bytes) ? await offerOfPicture(app, name, new Blob([bytes])) : { name, size, bytes, fault: "" };
    } catch (error) {
        return { name, size, fault: /** @type {Error} */ (error).message };
    }
}

/** A spreadsheet adds a picture of the cells that it copies, and their text is exact.
 * @param {string} text */
const isTable = text => /[\t\n]/.test(text.trim()) || /^[\d.]{16,}$/.test(text.trim());

/** @type {(app: App, data: DataTransfer) => Promise<Offer>} */
async function offerOf(app, data) {
    const files = [...data.files];
    const text = data.getData("text/plain");
    const besideTable = files.length === 1 && files[0].type === "image/png" && isTable(text);
    return files.length > 0 && !besideTable ? offerOfFiles(app, files) : { text };
}

/** @type {(app: App) => Promise<Offer>} */
async function offerOfClipboard(app) {
    if (!navigator.clipboard.read)
        return { text: await navigator.clipboard.readText() };
    const data = new DataTransfer();
    for (const item of (await navigator.clipboard.read()).slice(0, 1)) {
        if (item.types.includes("text/plain"))
            data.setData("text/plain", await (await item.getType("text/plain")).text());
        if (item.types.includes("image/png"))
            data.items.add(new File([await item.getType("image/png")], "", { type: "image/png" }));
    }
    return offerOf(app, data);
}

/** @type {(app: App, attributes: Record<string, string>, chosen: (offer: Offer) => void) => void} */
function showPicker(app, attributes, chosen) {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, id: "chooser" });
    for (const [name, value] of Object.entries(attributes))
        input.setAttribute(name, value);
    input.addEventListener("change", async () => input.files?.length && chosen(await offerOfFiles(app, [...input.files])));
    // Safari forgets an input that is not in the page.
    document.getElementById(input.id)?.remove();
    document.body.append(input);
    input.click();
}

/** @param {App} app */
export function chooseFile(app) {
    showPicker(app, {}, offer => app.answer(offer));
}

/** The system's camera needs no permission from the page. Asked for these types, an iPhone converts its HEIC.
 * @type {(app: App, byCamera: boolean) => void} */
export function choosePicture(app, byCamera) {
    const attributes = { accept: "image/jpeg,image/png", ...byCamera && { accept: "image/*", capture: "environment" } };
    showPicker(app, attributes, offer => app.open(offer));
}

/** @param {App} app */
export async function readClipboard(app) {
    /** @type {Offer} */ let offer;
    try {
        offer = await (pasting ?? offerOfClipboard(app));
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
        pasting = event.clipboardData ? offerOf(app, event.clipboardData) : undefined;
        app.paste();
        pasting = undefined;
    });
    take("dragover", () => {});
    take("drop", async event => event.dataTransfer && app.open(await offerOf(app, event.dataTransfer)));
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
