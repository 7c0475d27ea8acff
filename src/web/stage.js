// The canvas, and the mirror and text field over it: their size, their frames and their input.

import { Mirror } from "./mirror.js";
import { element } from "./surround.js";

/** @type {Record<string, string | undefined>} A lecturer's remote control sends the page keys. */
const keyNames = {
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  Tab: "tab",
  ArrowLeft: "left",
  PageUp: "left",
  ArrowRight: "right",
  PageDown: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Home: "home",
  End: "end",
};

/**
 * What a key means on any layout, by the rules of display/keyboard.cpp.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function shortcutOf({ key, code }) {
  if (key === "+" || key === "-") return key;
  if (key === "؟") return "?";
  const place = /^(?:Digit|Numpad)([123])$/.exec(code) || (key > "~" && /^Key(.)$/.exec(code));
  return (place ? place[1] : key).toLowerCase();
}

export class Stage {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLInputElement} field
   * @param {{afterFrame(): void, onSpareKey(shortcut: string): void}} owner
   */
  constructor(canvas, field, owner) {
    this.canvas = canvas;
    this.field = field;
    this.owner = owner;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    /** @type {Page | undefined} */
    this.page = undefined;
    this.isWorkedAt = false;
    this.mirror = new Mirror(element("mirror"), element("news"), (x, y, value, input) => {
      this.isTouched = input === "touch";
      this.send((page) => page.operate(x, y, value, input));
    });
    this.mirroredAt = -Infinity;
    this.size = [0, 0];
    this.frame = 0;
    this.timer = 0;
    this.isInView = true;
    this.isTouched = false;
    this.lastInput = -Infinity;
    this.watchSize();
    this.watchPointer();
    this.watchKeys();
  }

  /** @type {Put} */
  put = (pixels, x, y, width, canvasWidth, canvasHeight) => {
    // Only now, since it clears the canvas.
    if (this.canvas.width !== canvasWidth) this.canvas.width = canvasWidth;
    if (this.canvas.height !== canvasHeight) this.canvas.height = canvasHeight;
    const bytes = new Uint8ClampedArray(
      /** @type {ArrayBuffer} */ (pixels.buffer),
      pixels.byteOffset,
      pixels.byteLength,
    );
    this.context.putImageData(new ImageData(bytes, width), x, y);
  };

  /**
   * @param {Page} page
   * @param {boolean} isWorkedAt
   */
  show(page, isWorkedAt) {
    this.page = page;
    this.isWorkedAt = isWorkedAt;
    this.measure();
  }

  /** Asks for a step at the next frame, unless nobody would see it. */
  wake = () => {
    clearTimeout(this.timer);
    if (!this.frame && this.isInView && !document.hidden) this.frame = requestAnimationFrame(this.step);
  };

  /** @param {number} frameTime */
  step = (frameTime) => {
    this.frame = 0;
    if (!this.page) return;
    const wait = this.page.step(frameTime);
    if (wait < 40) this.wake();
    else this.timer = setTimeout(this.wake, wait - 20);
    this.placeField(this.page.textField());
    // A sign has 60 frames a second, and its words change once in that time.
    if (this.isWorkedAt || frameTime >= this.mirroredAt + 1000) {
      this.mirroredAt = frameTime;
      this.mirror.update(this.page.meanings(), this.canvas);
    }
    this.owner.afterFrame();
  };

  /** @param {ResizeObserverSize} [exact] in the screen's own pixels, which not all browsers tell */
  measure(exact) {
    const { width, height } = this.canvas.getBoundingClientRect();
    const told = exact ? [exact.inlineSize, exact.blockSize] : this.size;
    this.size = [width, height].map((length, i) => {
      const pixels = length * devicePixelRatio;
      return Math.max(48, Math.min(8192, Math.abs(told[i] - pixels) < 1 ? told[i] : Math.round(pixels)));
    });
    this.page?.resize(this.size[0], this.size[1], devicePixelRatio);
    this.mirroredAt = -Infinity;
    this.wake();
  }

  watchSize() {
    try {
      new ResizeObserver(([entry]) => this.measure(entry.devicePixelContentBoxSize[0])).observe(this.canvas, {
        box: "device-pixel-content-box",
      });
    } catch {
      // Safari and old players have only the events below.
    }
    const followRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.onchange = () => {
        ratio.onchange = null;
        followRatio();
      };
      this.measure();
    };
    followRatio();
    for (const type of ["resize", "visibilitychange", "fullscreenchange", "contextrestored"])
      addEventListener(type, () => this.measure(), true);
    new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      this.wake();
    }).observe(this.canvas);
  }

  /** @param {(page: Page) => boolean | void} give */
  send(give) {
    this.lastInput = performance.now();
    this.mirroredAt = -Infinity;
    this.wake();
    return this.page && give(this.page);
  }

  watchPointer() {
    const { canvas } = this;
    // A finger that rests on a disk is not asking to save the picture.
    canvas.oncontextmenu = () => !this.isTouched;
    for (const action of /** @type {const} */ (["down", "move", "up", "cancel"])) {
      canvas.addEventListener(`pointer${action}`, (event) => {
        if (!event.isPrimary || event.button > 0) return;
        if (action === "down") canvas.setPointerCapture(event.pointerId);
        const box = canvas.getBoundingClientRect();
        const x = Math.floor(((event.clientX - box.left) * canvas.width) / box.width);
        const y = Math.floor(((event.clientY - box.top) * canvas.height) / box.height);
        this.isTouched = event.pointerType === "touch";
        this.send((page) => page.point(action, x, y, this.isTouched));
      });
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key } = event;
    // After a click Space is still the scene's, as in the native window.
    const isReturned = key === " " && event.target === this.mirror.clicked;
    if (isReturned) this.canvas.focus();
    const target = isReturned ? this.canvas : event.target;
    const name = key === "Tab" && event.shiftKey ? "back_tab" : keyNames[key];
    const isBrowsers = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    // Safari ends a composition before its last key, which has the code 229.
    if (isBrowsers || event.isComposing || event.keyCode === 229 || (!name && [...key].length !== 1)) return;
    // A button or slider with the focus keeps the keys that work it.
    const works = target instanceof HTMLButtonElement ? /^(Enter| )$/ : /^(Arrow|Page|Home|End)/;
    const isMirrors = target instanceof Element && target.matches("#mirror button, #mirror input") && works.test(key);
    const isOurs =
      target === this.field
        ? key === "Enter" || key === "Escape"
        : target === document.body || (target instanceof Element && target.closest("#picture"));
    if (!isOurs || isMirrors) return;
    this.isTouched = false;
    // A letter belongs in the field, into which the browser then types it.
    if (!name && key !== " " && !this.field.hidden) return this.field.focus();
    const shortcut = name ? "" : shortcutOf(event);
    const isUsed = this.send((page) =>
      page.press(name || "character", shortcut.codePointAt(0) || 0, event.repeat, name ? "" : key),
    );
    if (isUsed && key !== "Tab") event.preventDefault();
    else if (!event.repeat) this.owner.onSpareKey(shortcut);
  }

  watchKeys() {
    document.addEventListener("keydown", (event) => this.press(event));
    this.field.addEventListener("input", () => this.send((page) => page.write(this.field.value)));
    // The Tab that brings the focus here is released here. A sign then brings up its controls for the next.
    this.canvas.addEventListener("keyup", (event) => event.key === "Tab" && this.press(event));
  }

  /** @param {number[] | null} place */
  placeField(place) {
    const { canvas, field } = this;
    if (place) {
      const [left, top, width, height] = place.map((pixels) => (pixels * canvas.clientWidth) / canvas.width);
      // Below 16 pixels an iPhone would zoom in. One of no size would put each letter before the last.
      const look = width > 0 ? `width:${width}px;height:${height}px` : "opacity:0;pointer-events:none";
      field.style.cssText = `left:${left}px;top:${top}px;font-size:${Math.max(16, height / 2)}px;${look}`;
    }
    if (field.hidden === !place) return;
    if (document.activeElement === field) canvas.focus();
    field.hidden = !place;
    field.value = "";
    // After a touch that would bring up a keyboard, over the winner's confetti.
    if (place && !this.isTouched) field.focus();
  }
}
