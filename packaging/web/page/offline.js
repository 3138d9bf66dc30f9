/** Called once the board is up, so that service-worker.js finds the files in the browser's cache. */
export async function installOffline() {
    // It is missing where the address is not secure, and throws in a sandboxed frame.
    try {
        await navigator.serviceWorker.register("service-worker.js");
    } catch (error) {
        console.info("Nonet will not work offline:", String(error));
    }
}
