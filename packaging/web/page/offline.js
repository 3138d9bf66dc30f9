// The page's side of service-worker.js.

// Reading it throws in a sandboxed frame, and it is missing where the address is not secure.
function workers() {
    try {
        return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
    } catch {
        return undefined;
    }
}

/** Called once the board is up, so that the worker finds the files in the browser's cache. */
export function installOffline() {
    workers()?.register("service-worker.js").catch(error => console.info("Nonet will not work offline:", error.message));
}

/** Before the program starts: if a new version is waiting and no other tab is open, loads that one instead. */
export async function takeWaitingVersion() {
    const container = workers();
    const waiting = container?.controller && (await container.getRegistration())?.waiting;
    if (!waiting)
        return;
    const { port1, port2 } = new MessageChannel();
    const changed = new Promise(resolve => container.addEventListener("controllerchange", () => resolve(true)));
    const declined = new Promise(resolve => {
        port1.onmessage = () => resolve(false);
        setTimeout(resolve, 3000, false);
    });
    waiting.postMessage("take over", [port2]);
    if (await Promise.race([changed, declined])) {
        location.reload();
        await new Promise(() => {});
    }
}
