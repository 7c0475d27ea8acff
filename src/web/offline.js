// The service worker, with which the page opens where there is no network. The build fills in the
// version and the module's name, so every version installs anew, and keeps its two files together.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;
const store = `hanoi ${folder} @VERSION@`;
const module = `${folder}@MODULE@`;
const patience = 4000;

worker.addEventListener("install", (event) => {
  const files = [new Request(`${folder}index.html`, { cache: "no-cache" }), module];
  const keep = async () => {
    const answers = await Promise.all(files.map((file) => fetch(file)));
    if (!answers[1].ok || !(await answers[0].clone().text()).includes("@VERSION@")) throw new Error("half an upload");
    const cache = await caches.open(store);
    // A copy, since a host may redirect index.html to the folder, which a page from here must not be.
    await cache.put(folder, new Response(await answers[0].blob()));
    await cache.put(module, answers[1]);
    await worker.skipWaiting();
  };
  event.waitUntil(keep());
});

worker.addEventListener("activate", (event) => {
  /** @type {(name: string) => boolean} */
  const isOld = (name) => name.startsWith(`hanoi ${folder} `) && name !== store;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

/** @type {(address: string) => Promise<Response | undefined>} */
const kept = async (address) => (await caches.open(store)).match(address);

/**
 * The host's page, so that a new version is seen at once; or else the one that was kept.
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function newestPage(address) {
  const fresh = fetch(address, { cache: "no-cache", credentials: "same-origin", redirect: "manual" });
  /** @type {Response | undefined} */
  const answer = await Promise.race([fresh.catch(() => undefined), new Promise((done) => setTimeout(done, patience))]);
  return answer && answer.status < 500 ? answer : (await kept(folder)) || fresh;
}

worker.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  if (url === module) event.respondWith(kept(module).then((copy) => copy || fetch(url)));
  else if (mode === "navigate" && [folder, `${folder}index.html`].includes(url.split(/[?#]/)[0]))
    event.respondWith(newestPage(url));
});
