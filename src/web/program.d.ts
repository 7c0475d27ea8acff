// What the C++ and the JavaScript of the page offer each other.

/** The options in an address, in their order. */
type Query = [string, string][];

/** Paints a band of RGBA pixels at x and y, on a canvas of the last two numbers' size. */
type Put = (
  pixels: Uint32Array,
  x: number,
  y: number,
  width: number,
  canvasWidth: number,
  canvasHeight: number,
) => void;

interface Description {
  /** Empty if the address names none. */
  mode: string;
  title: string;
  language: string;
  languages: Record<string, string>;
  faults: string[];
  warnings: string[];
  colours: Record<string, string>;
  labels: Record<string, string>;
}

/** One thing that a frame says; see frame/meaning.h. */
interface Meaning {
  role: "heading" | "text" | "code" | "news" | "button" | "post" | "slider";
  words: string;
  /** Left, top, width and height. */
  place: number[];
  isDisabled?: boolean;
  isOn?: boolean;
  isOpen?: boolean;
  /** A slider's least, most and present value, and that in words. */
  range?: number[];
  value?: string;
}

/** The scene of one address; see page.cpp. Places are in the canvas's pixels. */
interface Page {
  describe(): Description;
  /** Also has the whole picture painted again. */
  resize(width: number, height: number, density: number): void;
  /** Returns the milliseconds until the next step is due. */
  step(frameTime: number): number;
  point(action: string, x: number, y: number, isFinger: boolean): void;
  /** Whether the scene had a use for the key. */
  press(name: string, shortcut: number, repeat: boolean, text: string): boolean;
  operate(x: number, y: number, value: number | undefined, input: string): void;
  /** Of the last frame, in reading order. */
  meanings(): Meaning[];
  write(text: string): void;
  /** Left, top, width and height. */
  textField(): number[] | null;
  bookmark(): Record<string, string>;
  returnTo(query: Query): void;
  /** For the lesson and the game. */
  speak(language: string): void;
  delete(): void;
}

interface Game {
  id: number;
  name: string;
  disks: number;
  moves: number;
  milliseconds: number;
  at: number;
  record: string;
}

interface Program {
  Page: new (query: Query, put: Put) => Page;
  filesNamedBy(query: Query): string[];
  FS: {
    mkdirTree(folder: string): void;
    chdir(folder: string): void;
    writeFile(file: string, bytes: Uint8Array): void;
  };
  /** The C++ calls the functions that browser.js and storage.js export, as members of this. */
  browser: object;
  HEAPU8: Uint8Array;
}

// The build makes these two modules.

declare module "program" {
  export default function start(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Program>;
}

/** For each zone, the names of its offsets in seconds, and its place in minutes of arc north and east. */
declare module "zones" {
  const zones: Record<string, (Record<number, string> & { place?: number[] }) | undefined>;
  export default zones;
}

interface Window {
  Temporal?: { Now: { timeZoneId(): string } };
  /** For the tests and the benchmark, which read the size of its memory. */
  hanoi: Program;
}
