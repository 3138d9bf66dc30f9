// Keeps one whole version of the site, and serves it without the network. make_site.py fills in the blanks.
// A new version waits until no tab is playing the old one.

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
    // addAll() keeps nothing unless every file arrives, and is the one that this version was built with.
    await cache.addAll(Object.entries(files).map(([address, integrity]) => new Request(address, { integrity, cache: "no-cache" })));
}

async function dropOtherVersions() {
    const old = (await caches.keys()).filter(name => name.startsWith(versionPrefix) && name !== versionCache);
    await Promise.all(old.map(name => caches.delete(name)));
    await worker.clients.claim();
}

/** @type {(request: Request, address: string) => Promise<Response>} */
async function answer(request, address) {
    const isFont = !(address in files);
    const cache = await caches.open(isFont ? fontCache : versionCache);
    const kept = await cache.match(address);
    if (kept)
        return kept;
    const response = await fetch(request);
    if (isFont && response.ok)
        await cache.put(address, response.clone()).catch(() => {});
    return response;
}

worker.addEventListener("install", event => event.waitUntil(keepVersion()));
worker.addEventListener("activate", event => event.waitUntil(dropOtherVersions()));

worker.addEventListener("fetch", event => {
    const url = new URL(event.request.url);
    const address = (url.origin + url.pathname).slice(scope.length) || "index.html";
    if (url.href.startsWith(scope) && (address in files || address.startsWith("fonts/")))
        event.respondWith(answer(event.request, address));
});

// A page that is only starting asks for this.
worker.addEventListener("message", event => event.waitUntil((async () => {
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter(tab => tab.url.startsWith(scope)).length === 1)
        await worker.skipWaiting();
    else
        event.ports[0].postMessage("other tabs are open");
})()));
