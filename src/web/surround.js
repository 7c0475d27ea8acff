// The HTML around the picture: the title, the menu and the messages.

import { searchOf } from "./trail.js";

export const root = document.documentElement;

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const languages = /** @type {HTMLSelectElement} */ (element("language"));

/** @param {string[]} lines */
export function tell(lines) {
  element("messages").hidden = lines.length === 0;
  element("lines").textContent = "";
  for (const line of lines) element("lines").appendChild(document.createElement("p")).textContent = line;
  // Safari would not notice that the canvas has less room now.
  dispatchEvent(new Event("resize"));
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  // The monks do without the menu.
  else if (document.fullscreenEnabled) (root.dataset.mode ? root : element("picture")).requestFullscreen();
}

/** @type {(mode: string) => boolean} */
export const isWorkedAt = (mode) => ["learn", "play"].includes(mode);

/** @type {(mode: string) => boolean} The bare address is neither. */
export const isSign = (mode) => ["kiosk", "monks", "solve"].includes(mode);

/**
 * Gives the title and the menu their words, colours and links.
 * @param {Description} page
 * @param {string} shown the mode that is on the screen, which in the lesson may be the game
 * @param {Query} query
 */
export function labelPage(page, shown, query) {
  root.dataset.mode = page.mode;
  root.lang = page.language;
  const subject = page.title || (isWorkedAt(page.mode) ? page.labels[shown] : "");
  document.title = subject ? `${subject} – Hanoi Monks` : "Hanoi Monks";
  for (const [name, colour] of Object.entries(page.colours)) root.style.setProperty(`--${name}`, colour);
  for (const [id, label] of Object.entries(page.labels)) {
    if (element(id).matches("input, select")) element(id).setAttribute("aria-label", label);
    else element(id).textContent = label;
  }
  languages.length = 0;
  for (const [code, name] of Object.entries(page.languages))
    languages.add(new Option(name, code, false, code === page.language));
  const look = query.filter(([name]) => ["language", "theme", "scenery", "motion", "place"].includes(name));
  for (const mode of ["monks", "learn", "play"]) {
    element(mode).setAttribute("href", searchOf(look, mode === "monks" ? {} : { mode }));
    element(mode).hidden = mode === shown;
  }
  element("travel").hidden = element("licences").hidden = page.mode !== "";
  element("menu").hidden = isSign(page.mode);
}
