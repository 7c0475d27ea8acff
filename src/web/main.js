// Starts the program, opens each address, and looks after a sign.

import startProgram from "program";
import * as browser from "./browser.js";
import { Files } from "./files.js";
import { Stage } from "./stage.js";
import * as storage from "./storage.js";
import { element, isSign, isWorkedAt, labelPage, languages, root, tell, toggleFullScreen } from "./surround.js";
import { queryOf, record, searchOf, Trail } from "./trail.js";

const minute = 60_000;

/** @returns {Promise<Program>} */
async function loadProgram() {
  const answer = await fetch(root.dataset.module || element("module").textContent, { credentials: "same-origin" });
  if (!answer.ok) throw new Error(`the host answers with ${answer.status} for ${root.dataset.module}`);
  // Streaming is quicker, but needs the host to know the file's type.
  const streams = answer.headers.get("content-type") === "application/wasm" && WebAssembly.compileStreaming;
  const module = await (streams ? streams(answer) : WebAssembly.compile(await answer.arrayBuffer()));
  return new Promise((done, fail) => {
    startProgram({ instantiateWasm: (imports, use) => WebAssembly.instantiate(module, imports).then(use, fail) }).then(
      done,
      fail,
    );
  });
}

class Site {
  /** @param {Program} program */
  constructor(program) {
    this.program = Object.assign(program, { browser: Object.assign({}, browser, storage) });
    this.files = new Files(program);
    /** @type {Trail | undefined} */
    this.trail = undefined;
    this.mode = "";
    /** @type {Record<string, string>} What was chosen in the menu, which Back does not undo. */
    this.chosen = {};
    this.opened = Promise.resolve();
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    this.lock = undefined;
    this.stage = new Stage(
      /** @type {HTMLCanvasElement} */ (element("canvas")),
      /** @type {HTMLInputElement} */ (element("name")),
      {
        afterFrame: () => this.afterFrame(),
        onSpareKey: (shortcut) => shortcut === "f" && toggleFullScreen(),
      },
    );
    this.watchMenu();
    addEventListener("popstate", () => this.comeBack());
    for (const type of ["visibilitychange", "fullscreenchange"])
      document.addEventListener(type, () => this.keepAwake());
    setInterval(() => this.lookForNews(), 10 * minute);
  }

  /** @param {string} search */
  open(search) {
    // In turn, since fetching takes time.
    this.opened = this.opened.then(() => this.load(queryOf(search))).catch(giveUp);
  }

  /** @param {Query} query */
  async load(query) {
    const failures = await this.files.fetchFor(query);
    if (location.hash && query.length > 0) failures.push("the options end at the #; to have one in a value, write %23");
    this.trail?.forget();
    this.stage.page?.delete();
    this.stage.page = undefined;
    const page = new this.program.Page(query, this.stage.put);
    this.trail = new Trail(page, query);
    this.report(this.label(this.trail), failures);
    this.stage.show(page, isWorkedAt(this.mode));
    this.keepAwake();
  }

  /**
   * @param {Trail} trail
   * @returns {Description}
   */
  label({ page, place, query }) {
    const description = page.describe();
    this.mode = description.mode;
    labelPage(description, place.mode || this.mode || "monks", query);
    return description;
  }

  /**
   * @param {Description} page
   * @param {string[]} failures
   */
  report(page, failures) {
    // The program takes a file that could not be fetched for one that does not exist.
    const faults = [...failures, ...page.faults.filter((fault) => !failures.length || !/no such file/i.test(fault))];
    tell([...faults, ...page.warnings]);
    // A sign that works as it is should not bear a remark for years.
    if (isSign(this.mode) && faults.length === 0 && page.warnings.length > 0) setTimeout(() => tell([]), minute);
  }

  afterFrame() {
    if (this.mode === "learn" && this.trail?.follow()) this.label(this.trail);
    // On a phone the lesson needs the whole screen, so the page's menu shows only with the lesson's own.
    const isImmersed = this.mode === "learn" && this.stage.mirror.hasClosedMenu;
    if (root.classList.contains("immersed") !== isImmersed) {
      root.classList.toggle("immersed");
      this.stage.measure();
    }
    root.classList.toggle("resting", isSign(this.mode) && performance.now() > this.stage.lastInput + 3000);
  }

  comeBack() {
    if (this.chosen.language) record(searchOf(queryOf(location.search), this.chosen), false, history.state);
    if (!this.trail?.resume()) return this.open(location.search);
    this.label(this.trail);
    this.stage.wake();
  }

  /** @param {string} language */
  speak(language) {
    if (!this.trail) return;
    this.chosen = { language };
    const search = this.trail.amend(this.chosen);
    // A game or an exercise goes on where it is.
    if (!isWorkedAt(this.mode)) return this.open(search);
    this.trail.page.speak(language);
    this.label(this.trail);
    this.stage.measure();
  }

  watchMenu() {
    for (const link of element("menu").querySelectorAll("a")) {
      link.onclick = (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.trail?.flush();
        record(link.search, true);
        this.open(link.search);
        this.stage.canvas.focus();
      };
    }
    languages.onchange = () => this.speak(languages.value);
    // Any input brings up the monks' sliders, with hints for that kind of input.
    element("travel").onclick = ({ detail: clicks }) => {
      this.stage.send((page) => (clicks ? page.point("down", -1, -1, false) : page.press("character", 0, false, "")));
      this.stage.canvas.focus();
    };
    element("full-screen").hidden = !document.fullscreenEnabled;
    element("full-screen").onclick = () => {
      toggleFullScreen();
      this.stage.canvas.focus();
    };
  }

  /** The browser ends the lock whenever the tab is hidden, and may refuse it. */
  async keepAwake() {
    const earlier = this.lock;
    const isWanted = (this.mode === "kiosk" || document.fullscreenElement) && !document.hidden;
    this.lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    (await earlier)?.release();
  }

  /** Nobody reloads a sign, or one whose configuration has not come. So it does that itself, while it has no visitor. */
  async lookForNews() {
    if (isWorkedAt(this.mode) || document.hidden || location.protocol === "file:") return;
    const hasNews = await this.files.haveChanged(root.dataset.version || "").catch(() => false);
    if (hasNews && performance.now() > this.stage.lastInput + 5 * minute) location.reload();
  }
}

async function start() {
  window.hanoi = await loadProgram();
  new Site(window.hanoi).open(location.search);
  try {
    if (root.dataset.module) await navigator.serviceWorker.register("offline.js");
  } catch {
    // Only a page from https may have one.
  }
}

/** @param {unknown} error */
function giveUp(error) {
  if (!window.hanoi && root.dataset.module && (location.protocol === "file:" || window.origin === "null"))
    return tell(["From a disk, or in a frame without allow-same-origin, open hanoi.html in place of this page."]);
  if (error instanceof WebAssembly.CompileError) element("too-old").hidden = false;
  else tell([`Hanoi Monks has stopped, and will start again in a minute: ${error}`]);
  setTimeout(() => location.reload(), minute);
}

if (window.WebAssembly && window.IntersectionObserver) {
  element("close").onclick = () => tell([]);
  addEventListener("keydown", ({ key }) => key === "Escape" && tell([]));
  element("licences").onclick = () => tell([element("licence-texts").textContent]);
  // C++'s exceptions are numbers. Other errors may be those of a script that the browser or player adds.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || typeof error === "number") giveUp(error);
  });
  start().catch(giveUp);
}
