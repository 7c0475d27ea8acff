// The page's address and the browser's history.

/** Sites add these to a link by themselves. */
const trackers = /^(utm_\w+|fbclid|gclid|msclkid|igshid|mc_[ce]id|forcedownload)$/;

/** @type {(search: string) => Query} */
export const queryOf = (search) => [...new URLSearchParams(search)].filter(([name]) => !trackers.test(name));

/**
 * The search part of an address, with some options replaced.
 * @param {Query} query
 * @param {Record<string, string>} changes
 * @returns {string}
 */
export function searchOf(query, changes) {
  const options = new URLSearchParams(query);
  for (const [name, value] of Object.entries(changes)) options.set(name, value);
  return `?${options}`;
}

/**
 * @param {string} search
 * @param {boolean} isNewStep whether Back should undo it
 * @param {number} [visit] marks the entries that one scene can return to
 */
export function record(search, isNewStep, visit) {
  try {
    history[isNewStep ? "pushState" : "replaceState"](visit, "", location.pathname + search.replace(/^\?$/, ""));
  } catch {
    // A sandboxed frame may have no address to change.
  }
}

/** Makes the address follow a scene. Another view is a new step, and another move is not. */
export class Trail {
  /**
   * @param {Page} page
   * @param {Query} query
   */
  constructor(page, query) {
    this.page = page;
    this.query = query;
    this.visit = Math.random();
    this.place = page.bookmark();
    this.timer = 0;
    /** @type {string | undefined} What is yet to be recorded. */
    this.pending = undefined;
    if (this.place.view) record(location.search, false, this.visit);
  }

  /** @returns {Query} the options of the scene as it is now */
  here() {
    // Of the lesson's options, its game has no use for these.
    const lessons = this.place.mode ? ["view", "move", "period", "code"] : [];
    return queryOf(searchOf(this.query, this.place)).filter(([name]) => !lessons.includes(name));
  }

  /** @returns {boolean} whether it has made a new step */
  follow() {
    const place = this.page.bookmark();
    if (JSON.stringify(place) === JSON.stringify(this.place)) return false;
    const isNewStep = place.view !== this.place.view;
    if (isNewStep) this.flush();
    this.place = place;
    this.pending = searchOf(this.here(), {});
    if (isNewStep) this.flush(true);
    // Safari allows three changes a second.
    else this.timer ||= setTimeout(() => this.flush(), 400);
    return isNewStep;
  }

  /**
   * @param {Record<string, string>} changes to the options, from now on
   * @returns {string} the new search part of the address
   */
  amend(changes) {
    this.query = queryOf(searchOf(this.query, changes));
    const search = (this.pending = searchOf(this.here(), {}));
    this.flush();
    return search;
  }

  flush(isNewStep = false) {
    if (this.pending) record(this.pending, isNewStep, this.place.view ? this.visit : undefined);
    this.forget();
  }

  forget() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.pending = undefined;
  }

  /** @returns {boolean} whether the entry that Back or Forward led to is one of this scene's */
  resume() {
    this.forget();
    if (history.state !== this.visit) return false;
    this.page.returnTo(queryOf(location.search));
    this.place = this.page.bookmark();
    return true;
  }
}
