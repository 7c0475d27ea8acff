// The files beside the page: those that an address names, and the page's own next version.

import { decodePicture } from "./browser.js";

const patience = 10_000;
const largestFile = 8 << 20;

/**
 * Undefined if the host says that it has none.
 * @param {string} file
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
 */
function download(file) {
  const attempt = async () => {
    const answer = await fetch(addressOf(file), { mode: "same-origin", credentials: "same-origin", cache: "no-cache" });
    if (answer.status === 404) return undefined;
    if (!answer.ok) throw new Error(`the host answers with ${answer.status}`);
    if (Number(answer.headers.get("content-length")) > largestFile) throw new Error("it is larger than 8 MiB");
    return new Uint8Array(await answer.arrayBuffer());
  };
  return new Promise((done, fail) => {
    setTimeout(() => fail(new Error("the host does not answer")), patience);
    attempt().then(done, fail);
  });
}

/** @type {(file: string) => string} */
const addressOf = (file) => file.split("/").map(encodeURIComponent).join("/");

/**
 * The same, but with no network the copy from the last time. Only a page from https has one.
 * @param {string} file
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
 */
async function downloadOrRecall(file) {
  if (location.protocol === "file:") throw new Error("a page from a disk cannot read other files");
  const kept = await (async () => caches.open("hanoi files"))().catch(() => undefined);
  try {
    const bytes = await download(file);
    (bytes ? kept?.put(addressOf(file), new Response(bytes)) : kept?.delete(addressOf(file)))?.catch(() => {});
    return bytes;
  } catch (error) {
    const copy = await kept?.match(addressOf(file));
    if (!copy) throw error;
    return new Uint8Array(await copy.arrayBuffer());
  }
}

export class Files {
  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    /** @type {Map<string, Uint8Array | undefined>} */
    this.contents = new Map();
    /** @type {Map<string, string>} */
    this.failures = new Map();
    program.FS.mkdirTree("/page");
    program.FS.chdir("/page");
  }

  /**
   * Puts the files that the address names where the program finds them.
   * @param {Query} query
   * @returns {Promise<string[]>} what went wrong
   */
  async fetchFor(query) {
    const named = this.program.filesNamedBy(query);
    const file = named.find((each) => !this.contents.has(each));
    if (file === undefined) return named.map((each) => this.failures.get(each) || "").filter(Boolean);
    this.contents.set(file, undefined);
    try {
      const bytes = await downloadOrRecall(file);
      this.contents.set(file, bytes);
      if (bytes) {
        this.program.FS.mkdirTree("/page/" + file.replace(/[^/]*$/, ""));
        this.program.FS.writeFile(file, bytes);
        await decodePicture(file, bytes);
      }
    } catch (error) {
      this.failures.set(file, `${file}: cannot be fetched: ${/** @type {Error} */ (error).message}`);
    }
    return this.fetchFor(query);
  }

  /**
   * Whether the host has another version of the page or of a file. Fails if it is out of reach.
   * @param {string} version
   * @returns {Promise<boolean>}
   */
  async haveChanged(version) {
    const page = await fetch(location.pathname, { credentials: "same-origin", cache: "no-cache" });
    const offered = /<html data-version="(\w+)" data-module="([^"]*)"/.exec(await page.text());
    // A hotel's portal or half an upload must not replace a sign that works.
    if (!offered || (offered[1] !== version && offered[2] && !(await download(offered[2])))) return false;
    for (const [file, old] of this.contents) {
      const bytes = await download(file);
      if (bytes && (bytes.length !== old?.length || bytes.some((byte, i) => byte !== old[i]))) return true;
    }
    return offered[1] !== version;
  }
}
