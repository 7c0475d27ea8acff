// The page without sight, on a phone, and as homework.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { differing, inBrowsers, nativePicture, program, Tab } = require("./harness.cjs");

const time = "2027-03-01T10:00:00Z";
const phone = { size: [360, 640], ratio: 2, touch: true };

/** The textbook's moves, each with the calls that are then in progress. */
function* solution(disks, from = "A", to = "C", spare = "B", callers = []) {
  if (disks === 0) return;
  const calls = [...callers, `Hanoi(${disks}, ${from}→${to})`];
  yield* solution(disks - 1, from, spare, to, calls);
  yield { disk: disks, from, to, calls };
  yield* solution(disks - 1, spare, to, from, calls);
}

/** Has only the browser's accessibility tree, the live region in it, and the keyboard. */
class Listener {
  constructor(tab) {
    this.tab = tab;
  }

  async tree() {
    const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
    return flat(await this.tab.page.accessibility.snapshot());
  }

  async reads() {
    return (await this.tree()).map((node) => node.name).join("\n");
  }

  hears() {
    return this.tab.page.$eval("[role=status]", (region) => region.textContent);
  }

  /** Tabs the shorter way to a control, and checks that it gets there. */
  async reach(name, role) {
    const stops = (await this.tree()).filter((node) => ["button", "slider"].includes(node.role) || node.focused);
    const wanted = stops.findIndex((node) => node.role === role && node.name.startsWith(name));
    assert.ok(wanted >= 0, `no ${role} ${name} in: ${await this.reads()}`);
    const { keyboard } = this.tab.page;
    const focused = stops.findIndex((node) => node.focused);
    if (wanted < focused) await keyboard.down("Shift");
    for (let tabs = 0; tabs < Math.abs(wanted - focused); ++tabs) await keyboard.press("Tab");
    await keyboard.up("Shift");
    // The page's own links and the picture are stops too.
    for (let tabs = 0; (await this.tree()).find((node) => node.focused)?.name !== stops[wanted].name; ++tabs) {
      assert.ok(tabs < 8, `Tab does not reach ${name}`);
      await keyboard.press("Tab");
    }
  }

  async press(...names) {
    for (const name of names) {
      await this.reach(name, "button");
      await this.tab.page.keyboard.press("Enter");
      await this.tab.pass(100);
    }
  }

  async slideToEnd(name) {
    await this.reach(name, "slider");
    await this.tab.keys("End");
  }
}

/** Taps what it finds by name, and checks that a finger can. */
class Thumb {
  constructor(tab) {
    this.tab = tab;
  }

  reads() {
    return this.tab.page.$eval("#mirror", (mirror) => mirror.textContent);
  }

  async place(name) {
    const box = await (await this.tab.page.$(`#mirror [aria-label^="${name}"]`))?.boundingBox();
    assert.ok(box?.width > 43.9 && box.height > 43.9, `${name}: ${JSON.stringify(box)}`);
    return box;
  }

  async press(...names) {
    for (const name of names) {
      const box = await this.place(name);
      await this.tab.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await this.tab.pass(100, 50);
    }
  }

  async slideToEnd(name) {
    const box = await this.place(name);
    await this.tab.page.touchscreen.tap(box.x + box.width - 8, box.y + box.height / 2);
    await this.tab.pass(100);
  }
}

async function solve(student, disks, post) {
  for (const { from, to } of solution(disks)) await student.press(`${post} ${from}`, `${post} ${to}`);
}

const english = {
  post: "Post",
  next: "Next exercise",
  steps: ["My turn", "All on B", "Every odd move", "Show me why not", "Disks", "Run it", "No other", "See the summary"],
  program: ["Move up: if", "Move up: Hanoi", "Goal of line 2", "Start of line 4"],
  asked: /Move (\d+) is being made/,
  done: /Exercises done: 7 of 7/,
};
const german = {
  post: "Stab",
  next: "Nächste Übung",
  steps: [
    "Jetzt ich",
    "Alle auf B",
    "Ungerade Züge",
    "Warum nicht?",
    "Scheiben",
    "Ausführen",
    "Keiner",
    "Zur Übersicht",
  ],
  program: ["Nach oben: wenn", "Nach oben: Hanoi", "Zeile 2 geht nach", "Zeile 4 geht von"],
  asked: /geschieht Zug (\d+)/,
  done: /Gelöste Übungen: 7 von 7/,
};

async function doAllExercises(student, { post, next, steps, program: lines, asked, done }) {
  const [begin, halfway, odd, why, disks, run, none, summary] = steps;
  const [base, call, goal, start] = lines;
  await student.press(begin);
  await solve(student, 3, post);
  await student.press(next, halfway, next, odd, "A→C→B");
  await solve(student, 5, post);
  await student.press(next);
  await solve(student, 4, post);
  await student.press(why, next);
  await student.slideToEnd(disks);
  await student.press("511", next, base, base, base, call, goal, goal, start, run);
  await student.tab.pass(8000, 1000);
  await student.press(next);
  const { calls, disk } = [...solution(4)][asked.exec(await student.reads())[1] - 1];
  await student.press(...calls.slice(1), ...(disk > 1 ? [none] : []), summary);
  assert.match(await student.reads(), done);
}

inBrowsers((given) => {
  const open = async (search, options) => {
    const tab = await Tab.open(given.context, given.host.url + search, { time, size: [1280, 720], ...options });
    if (tab.isHeld) await tab.pass(100, 50);
    return tab;
  };

  test("axe-core finds nothing", async () => {
    const check = async (tab, what) => {
      await tab.page.evaluate(require("axe-core").source);
      const found = await tab.page.evaluate(async () => {
        const { violations, passes } = await window.axe.run({ rules: { "target-size": { enabled: true } } });
        return {
          faults: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          passed: passes.map(({ id }) => id),
        };
      });
      assert.deepEqual(found.faults, [], what);
      assert.ok(found.passed.includes("empty-heading"), what);
    };
    const next = async (tab, key) => {
      await tab.page.keyboard.press(key);
      await tab.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))));
    };
    for (const size of [[1280, 720], phone.size]) {
      const lesson = await open("?mode=learn&move=3", { size, time: undefined });
      for (let view = 0; view < 8; ++view, await next(lesson, "v")) await check(lesson, `view ${view} at ${size}`);
      await lesson.page.close();
    }
    for (const [search, keys] of [
      ["", "x"],
      ["?mode=solve", ""],
      ["?mode=kiosk", "x"],
      ["?mode=play&disks=1&theme=paper", "13 "],
    ]) {
      const tab = await open(search, { time: undefined });
      await check(tab, search);
      for (const key of keys) await next(tab, key);
      await check(tab, `${search} after ${keys}`);
      await tab.page.close();
    }
  });

  test("the focus stays on a button whose name changes, and goes to the title of a new screen", async () => {
    const tab = await open("?mode=learn", { size: phone.size });
    const focused = () =>
      tab.page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent);
    await tab.page.focus("::-p-aria(Auto-play)");
    await tab.keys("Enter");
    assert.equal(await focused(), "Pause");
    await tab.page.focus("::-p-aria(Menu)");
    await tab.keys(" ");
    assert.equal(await focused(), "Menu");
    assert.ok(await (await tab.page.$("#language")).isVisible());
    await tab.page.focus("#mirror [aria-expanded=true]");
    await tab.keys("Enter", "Enter");
    await tab.page.focus("::-p-aria(Growth)");
    await tab.keys("Enter");
    assert.equal(await focused(), "Growth");
    assert.ok(await (await tab.page.$("#language")).isHidden());

    const quiz = await open("?mode=learn&view=try");
    for (const name of ["Halfway", "All on B"]) {
      await quiz.page.focus(`::-p-aria(${name})`);
      await quiz.keys("Enter");
    }
    assert.equal(await quiz.page.evaluate(() => document.activeElement.ariaLabel), "Next exercise");
  });

  test("after a click Space still plays, and the game's address has none of the lesson's options", async () => {
    const tab = await open("?mode=learn&code=java");
    await tab.page.click("::-p-aria(Binary)");
    await tab.keys(" ");
    assert.ok(await tab.page.$("::-p-aria(Pause)"));
    await tab.keys("y");
    assert.equal(await tab.search(), "?mode=play&disks=4");
  });

  test("progress in format 1 is taken up, added to, and left alone if it is newer", async () => {
    for (const [stored, after] of [
      ["format = 1\ndone = memory\n", "format = 1\ndone = halfway, memory\n"],
      ["format = 2\n", "format = 2\n"],
    ]) {
      const prepare = (page) => page.evaluateOnNewDocument((text) => (localStorage["hanoi.progress"] = text), stored);
      const tab = await open("?mode=learn&view=try", { prepare });
      for (const name of ["Halfway", "All on B"]) {
        await tab.page.click(`::-p-aria(${name})`);
        await tab.pass(100);
      }
      assert.equal(await tab.page.evaluate(() => localStorage["hanoi.progress"]), after);
      assert.equal(/cannot be kept/.test(await new Thumb(tab).reads()), stored === after);
    }
  });

  if (given.name !== "chromium") return;

  test("by ear, the monks are followed without chatter", async () => {
    const listener = new Listener(await open(""));
    assert.match(await listener.reads(), /THE WORLD REBOOTS IN\n10 years \d+ days[^]*Post A, from the bottom up: 32, /);
    const heard = new Set();
    for (let second = 0; second < 128; second += 2) {
      await listener.tab.pass(2000, 1000);
      heard.add(await listener.hears());
    }
    heard.delete("");
    assert.equal(heard.size, 2);
    for (const news of heard) assert.match(news, /^Disk \d+ from . to .\. Move 1,803,895,\d+ of 4,294,967,295\.$/);
  });

  test("by ear, a game is won and named", async () => {
    const listener = new Listener(await open("?mode=play"));
    await listener.press("Post A");
    assert.match(await listener.hears(), /You hold disk 1 from A/);
    await listener.press("Post B", "Post A", "Post B");
    assert.match(await listener.hears(), /Disk 2 cannot lie on disk 1/);
    assert.match(
      await listener.reads(),
      /Post A, from the bottom up: 3, 2\. Post B, from the bottom up: 1\. Post C is empty\./,
    );
    await listener.press("Restart");
    await solve(listener, 3, "Post");
    assert.match(await listener.hears(), /A perfect game! 7 moves/);
    await listener.tab.pass(2000);
    assert.equal((await listener.tree()).find((node) => node.focused).name, "Your name, for the scoreboard");
    await listener.tab.keys("B", "o", "Enter");
    assert.match(await listener.reads(), /1\. Bo: 7 moves/);
  });

  test("by ear, the recursion is stepped through", async () => {
    const listener = new Listener(await open("?mode=learn&disks=3"));
    await listener.press("Step by call");
    assert.match(await listener.hears(), /Disk 3 is covered, so Hanoi\(2, A→B\) is called/);
    let number = 0;
    for (const { disk, from, to, calls } of solution(3)) {
      await listener.press("Step");
      assert.ok((await listener.hears()).startsWith(`Disk ${disk} from ${from} to ${to}. Move ${++number} of 7.`));
      assert.ok((await listener.hears()).endsWith(`On the stack: ${calls.join(", ")}.`));
    }
  });

  test("by ear, every exercise is done, and the summary copied and there after a reload", async () => {
    await given.context.overridePermissions(new URL(given.host.url).origin, [
      "clipboard-read",
      "clipboard-sanitized-write",
    ]);
    const listener = new Listener(await open("?mode=learn&view=try"));
    await doAllExercises(listener, english);
    await listener.press("Copy it");
    assert.match(
      await listener.tab.page.evaluate(() => navigator.clipboard.readText()),
      /7 of 7\.\n✓ From memory[^]*no proof/,
    );
    await listener.tab.reload();
    assert.match(await listener.reads(), english.done);
  });

  for (const [language, words] of Object.entries({ en: english, de: german })) {
    test(`on a phone, every exercise is done by touch in ${language}`, async () => {
      const tab = await open(`?mode=learn&view=try&language=${language}`, phone);
      await doAllExercises(new Thumb(tab), words);
      await tab.keep(`phone-${language}`);
    });
  }

  test("a visitor's wish for less motion is followed, unless the address overrules it", async () => {
    const prepare = (page) => page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    const options = { time: "2027-03-01T10:00:00.3Z", prepare };
    const shown = async (search) => (await Tab.open(given.context, `${given.host.url}?${search}`, options)).picture();
    const [reduced, full] = ["reduced", "full"].map((motion) => nativePicture(`mode=monks&motion=${motion}`, options));
    assert.equal(differing(await shown("mode=monks"), reduced), 0);
    assert.equal(differing(await shown("mode=monks&motion=full"), full), 0);
    assert.ok(differing(reduced, full) > 500);
  });

  test("the program on screen runs in each language, and prints our moves", async () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hanoi-"));
    const run = (command, ...options) => execFileSync(command, options, { cwd: folder, encoding: "utf8" });
    const runners = {
      python: ["hanoi.py", (file) => run("python3", file)],
      java: ["Hanoi.java", (file) => run("java", file)],
      cpp: ["hanoi.cpp", (file) => (run("g++", "-Wall", "-Werror", file), run("./a.out"))],
    };
    try {
      for (const [code, [file, runner]] of Object.entries(runners)) {
        const tab = await open(`?mode=learn&code=${code}&disks=5&to=B`);
        fs.writeFileSync(path.join(folder, file), await tab.page.$eval("pre", (listing) => listing.textContent));
        assert.equal(runner(file), run(program, "moves", "--disks=5", "--to=B"), code);
      }
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  });
});
