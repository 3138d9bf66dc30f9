// Keeps one whole version of the site, and serves it without the network. make_site.py fills in the blanks.
// An open tab has its program in memory, so a new version reaches only the next page that loads.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Record<string, string>} Each file's integrity, by its address. */
const files = {/* FILES */};
// Several copies of Nonet may share a host.
const scope = worker.registration.scope;
const versionPrefix = `nonet version ${scope} `;
const versionCache = versionPrefix + "@VERSION@";
// Fonts that load on demand are named by their content, so they serve every version.
const fontCache = `nonet fonts ${scope}`;

async function keepVersion() {
    const cache = await caches.open(versionCache);
    try {
        // addAll() keeps nothing unless every file arrives, and is the one that this version was built with.
        await cache.addAll(Object.entries(files).map(([address, integrity]) => new Request(address, { integrity, cache: "no-cache" })));
    } catch (error) {
        if ((await cache.keys()).length === 0)
            await caches.delete(versionCache);
        throw error;
    }
    worker.skipWaiting();
}

// The last version stays, for a tab that is half way through loading it.
async function dropOlderVersions() {
    const others = (await caches.keys()).filter(name => name.startsWith(versionPrefix) && name !== versionCache);
    await Promise.all(others.slice(0, -1).map(name => caches.delete(name)));
    await worker.clients.claim();
}

/** @type {(request: Request, address: string) => Promise<Response>} */
async function answer(request, address) {
    const inThisVersion = address in files;
    const kept = await caches.match(address, inThisVersion ? { cacheName: versionCache } : {});
    if (kept)
        return kept;
    const response = await fetch(request);
    if (!inThisVersion && address.startsWith("fonts/") && response.ok)
        await (await caches.open(fontCache)).put(address, response.clone()).catch(() => {});
    return response;
}

worker.addEventListener("install", event => event.waitUntil(keepVersion()));
worker.addEventListener("activate", event => event.waitUntil(dropOlderVersions()));

worker.addEventListener("fetch", event => {
    const url = new URL(event.request.url);
    const address = (url.origin + url.pathname).slice(scope.length) || "index.html";
    if (url.href.startsWith(scope) && (address in files || /^(fonts|app-\w+)\//.test(address)))
        event.respondWith(answer(event.request, address));
});
