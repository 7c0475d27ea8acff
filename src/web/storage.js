// The games and the student's progress in localStorage; docs/formats.md describes them. Each game has a key of
// its own, so two tabs never write over each other's. A function that fails returns the cause as a text.

const prefix = "hanoi.game.";
const format = 1;

/**
 * @template Value
 * @param {() => Value} work
 * @returns {Value | string}
 */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    const isFull = /quota/i.test(/** @type {Error} */ (error).name);
    return isFull ? "the browser's storage is full" : "the browser does not let this page keep anything";
  }
}

/**
 * One that is damaged or newer is passed over, and left as it is.
 * @param {string} key
 * @returns {Game | undefined}
 */
function read(key) {
  try {
    const game = Object.assign(JSON.parse(localStorage[key]), { id: Number(key.slice(prefix.length)) });
    const isSound =
      [game.id, game.disks, game.moves, game.milliseconds, game.at].every(Number.isSafeInteger) &&
      [game.name, game.record].every((text) => typeof text === "string");
    return game.format === format && isSound && game.disks >= 1 && game.disks <= 10 ? game : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(game: Game) => number} */
const write = ({ id, name, disks, moves, milliseconds, at, record }) => {
  localStorage.setItem(prefix + id, JSON.stringify({ format, name, disks, moves, milliseconds, at, record }));
  return id;
};

/** @type {() => Game[] | string} */
export const games = () =>
  attempt(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map(read)
      .filter((each) => each !== undefined),
  );

/** @type {(id: number) => Game | undefined} */
export const game = (id) => read(prefix + id);

/** @type {(name: string, disks: number, milliseconds: number, at: number, record: string) => number | string} */
export const addGame = (name, disks, milliseconds, at, record) =>
  attempt(() => {
    // From the clock, since a tie goes to the earlier game, and by chance, since tabs have no lock.
    let id = Date.now() * 1000 + Math.floor(Math.random() * 1000);
    while (localStorage.getItem(prefix + id) !== null) ++id;
    return write({ id, name, disks, moves: record.length / 2, milliseconds, at, record });
  });

/** @type {(id: number, name: string) => number | string | undefined} */
export const nameGame = (id, name) =>
  attempt(() => {
    const stored = game(id);
    return stored && write(Object.assign(stored, { name }));
  });

/** @type {() => {text: string} | string} */
export const progress = () => attempt(() => ({ text: localStorage.getItem("hanoi.progress") ?? "" }));

/** @type {(text: string) => void | string} */
export const keepProgress = (text) => attempt(() => localStorage.setItem("hanoi.progress", text));
