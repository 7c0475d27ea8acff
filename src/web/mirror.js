// What the picture says, as unseen HTML in the same places. A screen reader reads that, and the keyboard's focus
// moves through it. An element is kept for as long as it stands for the same thing, so neither loses its place.

const tags = { heading: "h2", text: "p", news: "p", code: "pre", button: "button", post: "button", slider: "input" };

/** @typedef {{ meaning: Meaning, node: HTMLElement }} Entry */

/**
 * Only a change is written, since a screen reader may speak at each.
 * @param {Element} node
 * @param {Record<string, string | number | boolean | undefined>} attributes
 */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/** @type {(entries: Entry[]) => Entry | undefined} */
const titleOf = (entries) => entries.find(({ meaning }) => meaning.role === "heading");

/** @type {(entries: Entry[]) => string[]} */
const newsOf = (entries) =>
  entries.filter(({ meaning }) => meaning.role === "news").map(({ meaning }) => meaning.words);

export class Mirror {
  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} news a live region
   * @param {(x: number, y: number, value: number | undefined, input: string) => void} operate
   */
  constructor(box, news, operate) {
    this.box = box;
    this.news = news;
    /** @type {Entry[]} */
    this.entries = [];

    this.operate = operate;
    this.pointerType = "mouse";
    /** @type {Element | undefined} A button that has the focus only because it was clicked. */
    this.clicked = undefined;
  }

  /**
   * Each control has its own handlers, since a screen reader would call all that lies in a box with one clickable.
   * @param {Meaning["role"]} role
   * @returns {HTMLElement}
   */
  create(role) {
    const node = document.createElement(tags[role]);
    /** @type {(value: number | undefined, input: string) => void} */
    const work = (value, input) => {
      const place = this.entries.find((entry) => entry.node === node)?.meaning.place;
      if (place) this.operate(place[0] + (place[2] >> 1), place[1] + (place[3] >> 1), value, input);
    };
    if (node instanceof HTMLInputElement) node.oninput = () => work(node.valueAsNumber, "keyboard");
    if (node instanceof HTMLButtonElement) {
      node.onpointerdown = ({ pointerType }) => {
        this.pointerType = pointerType === "touch" ? "touch" : "mouse";
        this.clicked = node;
      };
      node.onblur = () => this.clicked === node && (this.clicked = undefined);
      node.onclick = ({ detail: clicks }) => work(undefined, clicks ? this.pointerType : "keyboard");
    }
    return node;
  }

  get hasClosedMenu() {
    return this.entries.some(({ meaning }) => meaning.isOpen === false);
  }

  /**
   * @param {Meaning[]} meanings
   * @param {{width: number, height: number}} canvas
   */
  update(meanings, canvas) {
    const before = this.entries;
    const focused = before.find(({ node }) => node === document.activeElement);
    const title = meanings.find(({ role }) => role === "heading")?.words;
    const isNewScreen = title !== titleOf(before)?.meaning.words;
    const entries = (this.entries = this.match(meanings, isNewScreen));

    for (const { node } of before) if (!entries.some((entry) => entry.node === node)) node.remove();
    entries.forEach((entry, index) => {
      this.fill(entry, canvas);
      if (this.box.children[index] !== entry.node) this.box.insertBefore(entry.node, this.box.children[index] ?? null);
    });

    const earlier = newsOf(before);
    const fresh = newsOf(entries).filter((words) => !earlier.includes(words));
    const heir = focused && this.heirOf(focused, isNewScreen ? entries : before);
    if (heir !== document.activeElement) heir?.focus({ preventScroll: true });
    if (isNewScreen && title && heir !== titleOf(entries)?.node) fresh.unshift(`${title}.`);
    if (before.length > 0 && fresh.length > 0) this.news.textContent = fresh.join(" ");
  }

  /**
   * An element goes on with the same words, or else on the same screen in the same place.
   * @param {Meaning[]} meanings
   * @param {boolean} isNewScreen
   * @returns {Entry[]}
   */
  match(meanings, isNewScreen) {
    const left = [...this.entries];
    /** @type {(role: string, isSame: (old: Meaning) => boolean) => HTMLElement | undefined} */
    const take = (role, isSame) => {
      const index = left.findIndex(({ meaning }) => meaning.role === role && isSame(meaning));
      return index < 0 ? undefined : left.splice(index, 1)[0].node;
    };
    const byWords = meanings.map(({ role, words }) => take(role, (old) => old.words === words));
    return meanings.map((meaning, index) => ({
      meaning,
      node:
        byWords[index] ??
        take(meaning.role, (old) => !isNewScreen && String(old.place) === String(meaning.place)) ??
        this.create(meaning.role),
    }));
  }

  /**
   * @param {Entry} entry
   * @param {{width: number, height: number}} canvas
   */
  fill({ meaning, node }, { width, height }) {
    const { role, words, range } = meaning;
    const [left, top, across, down] = meaning.place.map((pixels, i) => (100 * pixels) / (i % 2 ? height : width));
    const isControl = node.matches("button, input");
    setAttributes(node, {
      class: role,
      style: `left:${left}%;top:${top}%;width:${across}%;height:${down}%`,
      tabindex: role === "heading" ? -1 : undefined,
      "aria-label": isControl ? words : undefined,
      "aria-disabled": meaning.isDisabled,
      "aria-pressed": meaning.isOn,
      "aria-expanded": meaning.isOpen,
      "aria-valuetext": meaning.value || undefined,
    });
    if (!isControl && node.textContent !== words) node.textContent = words;
    if (!range) return;
    setAttributes(node, { type: "range", min: range[0], max: range[1] });
    /** @type {HTMLInputElement} */ (node).valueAsNumber = range[2];
  }

  /**
   * What has the focus next: the same element, the button of a closed menu, a control that has just come, or else the title.
   * @param {Entry} focused
   * @param {Entry[]} known
   * @returns {HTMLElement | undefined}
   */
  heirOf(focused, known) {
    if (focused.node.isConnected) return focused.node;
    if (focused.meaning.isOpen) return this.entries.find(({ meaning }) => meaning.isOpen === false)?.node;
    const newcomer = this.entries.find(
      ({ meaning, node }) => node.matches("button") && !known.some((old) => old.meaning.words === meaning.words),
    );
    return (newcomer ?? titleOf(this.entries))?.node;
  }
}
