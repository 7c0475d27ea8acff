// What the C++ asks of the browser: the zone, the languages, the clipboard, foreign letters and pictures.

import zones from "zones";
import { element, tell } from "./surround.js";

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();

// Intl, which older browsers need for this, is slow to start.
const zone = () => zones[window.Temporal?.Now.timeZoneId() ?? Intl.DateTimeFormat().resolvedOptions().timeZone];

/** @type {() => number[] | undefined} */
export const zonePlace = () => zone()?.place;

/** @type {(since1970: number) => number} Both in seconds. */
export const zoneOffset = (since1970) => Math.round(-60 * new Date(since1970 * 1000).getTimezoneOffset());

/**
 * Browsers know a zone's offsets, but not the names that other programs give them.
 * @param {number} east in seconds
 * @returns {string}
 */
export function zoneName(east) {
  const digits = new Date(Math.abs(east) * 1000)
    .toISOString()
    .slice(11, 16)
    .replace(/:(00)?/, "");
  return zone()?.[east] || (east < 0 ? "-" : "+") + digits;
}

/** @returns {readonly string[]} */
export function locales() {
  return navigator.languages || [navigator.language];
}

/** @type {() => boolean} */
export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Without https, and in many frames, it can only be copied by hand.
    tell([text]);
    getSelection()?.selectAllChildren(element("lines"));
  }
}

/**
 * @param {number} width
 * @param {number} height
 * @returns {CanvasRenderingContext2D}
 */
function scratch(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @type {(text: string, font: string) => number} */
export const textWidth = (text, font) => Math.round(Object.assign(scratch(1, 1), { font }).measureText(text).width);

/** @type {(text: string, font: string, leftwards: boolean, width: number, height: number, ascent: number) => ImageData} */
export const drawText = (text, font, leftwards, width, height, ascent) => {
  const context = Object.assign(scratch(width, height), { font, fillStyle: "white" });
  // An override, since few browsers let a canvas have a direction.
  context.fillText((leftwards ? "\u202e" : "\u202d") + text, 0, ascent);
  return context.getImageData(0, 0, width, height);
};

/**
 * Decodes a file that may be a picture, since the C++ cannot wait for that.
 * @param {string} file
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Promise<void>}
 */
export async function decodePicture(file, bytes) {
  const image = new Image();
  await new Promise((done) => {
    image.onload = image.onerror = done;
    image.src = URL.createObjectURL(new Blob([bytes], { type: /\.svg$/i.test(file) ? "image/svg+xml" : "" }));
  });
  URL.revokeObjectURL(image.src);
  try {
    drawPicture(image, 1, 1);
    if (image.width > 0 && image.height > 0) pictures.set(file, image);
  } catch {
    // It is no picture, or an SVG that the browser will not let us read back.
  }
}

/** @type {(file: string) => HTMLImageElement | undefined} */
export const picture = (file) => pictures.get(file);

/** @type {(image: HTMLImageElement, width: number, height: number) => ImageData} */
export const drawPicture = (image, width, height) => {
  const context = Object.assign(scratch(width, height), { imageSmoothingQuality: "high" });
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
};
