// Starts the program, and gives it the object through which it reaches the page.

import { followAddress, gameOpened, site, setBackSteps } from "./address.js";
import { loadCatalogues } from "./catalogues.js";
import { DataFolder } from "./data_folder.js";
import { loadFonts } from "./fonts.js";
import { hasWebGl, reloadIfGraphicsAreLost } from "./graphics.js";
import { announce, Mirror } from "./mirror.js";
import { installOffline } from "./offline.js";
import { chooseFile, choosePicture, download, followDropsAndPastes, readClipboard, shareFile, shareText } from "./transfers.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

async function compileProgram() {
    const response = await fetch(new URL("nonet.wasm", import.meta.url));
    if (!response.ok)
        throw new Error(`nonet.wasm: ${response.status}`);
    let bytes = 0;
    const count = new WritableStream({ write: part => splash.progress(bytes += part.length) });
    response.clone().body?.pipeTo(count).catch(() => {});
    // Only the response itself lets the browser keep the compiled code, but not every host knows its type.
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}

/** @param {string} colour Of Nonet's theme, for the margins and the browser's own bars. */
function setColour(colour) {
    const dark = parseInt(colour.slice(3, 5), 16) < 128;
    document.documentElement.style.setProperty("--page", colour);
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

async function start() {
    const [code, fonts, catalogues, data] = await Promise.all([compileProgram(), loadFonts(), loadCatalogues(), DataFolder.open()]);
    /** @type {Program} */ let program;
    /** @type {App} */ let app;
    /** @type {Mirror} */ let mirror;

    /** @type {(event: "ready" | "move" | "won", link: string, seconds: number) => void} */
    function reportGame(event, link, seconds) {
        if (event === "ready") {
            if (screen.inert) {
                screen.inert = false;
                splash.hide();
                catalogues.loadTheRest(app);
                installOffline();
            }
            mirror.takeKeys();
            gameOpened();
        } else if (window === parent) {
            data.askToPersist();
        }
        // After the data folder's own task, so that a move is stored before it is told.
        if (window !== parent)
            queueMicrotask(() => parent.postMessage({ nonet: event, link, ...event === "won" && { seconds } }, "*"));
    }

    const page = {
        site,
        embedded: window !== parent,
        canShare: "share" in navigator,
        canVibrate: "vibrate" in navigator && matchMedia("(pointer: coarse)").matches,
        takesDrops: matchMedia("(any-pointer: fine)").matches,
        hasCamera: matchMedia("(pointer: coarse)").matches,
        announce, download, shareFile, shareText, setBackSteps, setColour, reportGame,
        vibrate: () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(8),
        chooseFile: () => chooseFile(app),
        choosePicture: (/** @type {boolean} */ byCamera) => choosePicture(app, byCamera),
        readClipboard: () => readClipboard(app),

        // The program calls this before it opens any game.
        connect() {
            app = program.nonetApp();
            mirror = new Mirror(app, screen);
            fonts.connect(app);
            data.connect(app);
            reloadIfGraphicsAreLost(screen);
            followAddress(app);
            followDropsAndPastes(app);
            document.addEventListener("visibilitychange", () => app.setVisible(!document.hidden));
        },

        /** @param {string} json */
        mirror(json) {
            document.documentElement.lang = app.language();
            mirror.show(JSON.parse(json));
            fonts.cover(json);
        },
    };

    await nonet_entry({
        page,
        qtContainerElements: [screen],
        onAbort: () => splash.fail("crashed"),
        /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
        instantiateWasm(imports, done) {
            WebAssembly.instantiate(code, imports).then(done, () => splash.fail("failed"));
            return {};
        },
        /** @param {Program} loaded */
        preRun(loaded) {
            program = loaded;
            // The mirror's own fields take the typing. Qt's would raise the on-screen keyboard at every tap.
            Object.assign(program.ENV, { NONET_DATA: DataFolder.path, QT_IM_MODULE: "none" });
            // Or a button would stay lit, and show its tip, after the finger has left it.
            if (matchMedia("(hover: none)").matches)
                program.ENV.QT_QUICK_CONTROLS_HOVER_ENABLED = "0";
            if (!hasWebGl())
                program.ENV.QT_QUICK_BACKEND = "software";
            catalogues.mount(program.FS);
            data.mount(program.FS);
        },
    });
}

addEventListener("error", event => event.error instanceof WebAssembly.RuntimeError && splash.fail("crashed"));
if (splash.canRun) {
    start().catch(error => {
        console.error(error);
        splash.fail("failed");
    });
}
