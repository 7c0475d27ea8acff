// Input, and the games that the browser keeps.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const releasedStorage = require("../released/formats/browser-storage-1.json");
const { differing, inBrowsers, nativePicture, Tab, until } = require("./harness.cjs");

const time = "2027-03-01T10:00:00Z";
const threeDisks = "ACABCBACBABCAC";
const winningKeys = [...threeDisks].map((post) => String("ABC".indexOf(post) + 1));
const focused = (frame) => frame.evaluate(() => document.activeElement.id);

inBrowsers((given) => {
  const open = (search, options) => Tab.open(given.context, given.host.url + search, { time, ...options });
  const names = async (tab) => (await tab.games()).map((game) => game.name);

  test("a game is won by touch on a phone, named in the browser's field, and there after a reload", async () => {
    const tab = await open("", { size: [390, 760], ratio: 2, touch: true });
    await tab.page.tap("#play");
    await until("the game", async () => (await tab.page.title()).startsWith("Play"));
    await tab.pass(100);
    await tab.keys("s");
    const emptyBoard = await tab.picture();
    await tab.keys("Escape");
    for (const post of threeDisks) await tab.tap({ A: 0.18, B: 0.5, C: 0.82 }[post], 0.55);
    await tab.pass(8000, 500);
    await tab.page.tap("#name");
    await tab.page.keyboard.type("Zoë 李<b>'");
    await tab.pass(100);
    await tab.keep(`name-${given.name}`);
    await tab.keys("Enter");
    await tab.keep(`board-${given.name}`);
    assert.equal(await focused(tab.page), "canvas");

    await tab.reload();
    const [{ at, ...game }, ...others] = await tab.games();
    assert.deepEqual(game, {
      format: 1,
      name: "Zoë 李<b>'",
      disks: 3,
      moves: 7,
      milliseconds: game.milliseconds,
      record: threeDisks,
    });
    assert.ok(at > Date.parse(time) && game.milliseconds >= 6000 && others.length === 0);
    await tab.keys("s");
    assert.ok(differing(await tab.picture(), emptyBoard) > 1000);
  });

  test("games in format 1 make the board that the native program makes of them", async () => {
    const at = Date.parse(time) - 3600_000;
    const games = [
      { format: 1, name: "Ada", disks: 3, moves: 7, milliseconds: 9100, at, record: threeDisks },
      { format: 1, name: "ADA", disks: 3, moves: 7, milliseconds: 8000, at, record: threeDisks },
      { format: 1, name: "Émile", disks: 3, moves: 9, milliseconds: 4000, at, record: `ABBA${threeDisks}` },
    ];
    const foreign = [
      "{",
      "null",
      JSON.stringify({ ...games[0], name: "New", format: 2 }),
      JSON.stringify({ ...games[0], moves: "7" }),
    ];
    const stored = [...games.map((game) => JSON.stringify(game)), ...foreign];
    const prepare = (page) =>
      page.evaluateOnNewDocument(
        (texts) => texts.forEach((text, i) => (localStorage[`hanoi.game.${i + 1}`] = text)),
        stored,
      );
    const search = "mode=kiosk&playlist=scores 60s";
    const options = { time: "2027-03-01T10:00:05Z", prepare };
    const tab = await open(`?${search}`, options);
    assert.equal(differing(await tab.picture(), nativePicture(search, { ...options, games })), 0);
    assert.deepEqual(await tab.page.evaluate(() => Object.values(localStorage).sort()), stored.sort());
  });

  test("the released sample of format 1 is displayed and is not modified", async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument((items) => Object.assign(localStorage, items), releasedStorage);
    const readText = (tab) => tab.page.$eval("#mirror", (mirror) => mirror.textContent);
    const game = await open("?mode=play", { prepare });
    await game.keys("s");
    assert.match(await readText(game), /Ada.*Zoë "李"/);
    const lesson = await open("?mode=learn&view=try");
    await lesson.pass(100);
    assert.match(await readText(lesson), /Exercise 2 of 7/);
    assert.deepEqual(await lesson.page.evaluate(() => ({ ...localStorage })), releasedStorage);
  });

  test("two tabs lose nothing, though their clocks agree", async () => {
    const one = await open("?mode=play");
    await one.keys(...winningKeys);
    const other = await open("?mode=play&name=Bo");
    await other.keys(...winningKeys);
    await one.page.bringToFront();
    await one.keys("A", "l", "Enter");
    await until("both games", async () => (await names(other)).sort().join() === "Al,Bo");
  });

  const troubles = {
    full: () => {
      for (let length = 1 << 20, key = 0; length >= 1;) {
        try {
          localStorage.setItem(++key, "x".repeat(length));
        } catch {
          length >>= 1;
        }
      }
    },
    "does not let": () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
  };
  test("where storage is full or refused, the game says which, and goes on", async () => {
    const pictures = [];
    for (const [words, cause] of Object.entries(troubles)) {
      const tab = await open("?mode=play", { prepare: (page) => page.evaluateOnNewDocument(cause) });
      const start = await tab.picture();
      const log = [];
      tab.page.on("console", (line) => log.push(line.text()));
      await tab.keys(...winningKeys);
      await tab.pass(20_000, 5000);
      assert.match(log.join(), new RegExp(`could not be stored: .*${words}`));
      pictures.push(await tab.picture());
      await tab.keys("r");
      assert.ok(differing(await tab.picture(), start) < differing(pictures.at(-1), start) / 10);
    }
    // Nothing but the cause can tell the two pictures apart.
    assert.ok(differing(...pictures) > 200);
  });

  test("a game goes on through a change of language", async () => {
    const tab = await open("?mode=play&name=Eva");
    await tab.keys(...winningKeys.slice(0, 6));
    await tab.page.select("#language", "es");
    await tab.keys(...winningKeys.slice(6));
    assert.deepEqual(await names(tab), ["Eva"]);
  });

  test("a disk is dragged with the mouse", async () => {
    const tab = await open("?mode=play&disks=1&name=Mo");
    await tab.page.mouse.move(110, 350);
    await tab.page.mouse.down();
    await tab.page.mouse.move(510, 350, { steps: 4 });
    await tab.page.mouse.up();
    await tab.pass(1000, 100);
    assert.deepEqual(await names(tab), ["Mo"]);
  });

  /** Returns whether the page kept the key from the browser. */
  const takes = (tab, event) =>
    tab.page.$eval(
      "canvas",
      (canvas, event) =>
        !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...event, bubbles: true, cancelable: true })),
      event,
    );

  test("keys work on French and Russian layouts, and the browser keeps its shortcuts", async () => {
    const tab = await open("?mode=play&disks=1&name=Luc");
    for (const key of ["+", "-", "0", "r", "s", "1"]) {
      for (const modifier of ["ctrlKey", "metaKey", "altKey"])
        assert.equal(await takes(tab, { key, [modifier]: true }), false);
    }
    for (const key of ["F5", "F11"]) assert.equal(await takes(tab, { key }), false);
    assert.ok(await takes(tab, { key: "ы", code: "KeyS" }));
    await tab.keys("Escape");
    assert.ok(await takes(tab, { key: "&", code: "Digit1" }));
    assert.ok(await takes(tab, { key: '"', code: "Digit3" }));
    assert.deepEqual(await names(tab), ["Luc"]);
  });

  if (given.name === "chromium") {
    // WebAssembly stops at some things that a processor lets pass, in our code or a library's.
    for (const search of [
      "learn",
      "learn&view=try&theme=emacs",
      "play&disks=2",
      "kiosk",
      "monks&at=2038-01-19T03:14:00Z",
    ]) {
      test(`random input does not stop ${search}`, async () => {
        const tab = await open(`?mode=${search}`, { size: [740, 500] });
        const first = await tab.picture();
        await tab.page.$eval("canvas", (canvas) => {
          let seed = 1;
          const below = (end) => (seed = (seed * 48271) % 2147483647) % end;
          const keys = [..."123123vvyhnsrc+-? ", "Enter", "Escape", "Tab", "ArrowRight", "ArrowDown", "End"];
          canvas.setPointerCapture = () => {};
          for (let step = 0; step < 250; ++step) {
            canvas.dispatchEvent(new KeyboardEvent("keydown", { key: keys[below(keys.length)], bubbles: true }));
            const place = { clientX: below(740), clientY: below(500), isPrimary: true };
            for (const type of step % 3 ? [] : ["pointerdown", "pointerup"])
              canvas.dispatchEvent(new PointerEvent(type, place));
            window.clock.pass(20 + below(600));
          }
        });
        assert.equal(await tab.messages(), "");
        assert.ok(differing(await tab.picture(), first) > 1000);
      });
    }

    test("an input method composes the name, and its Enter does not end the entry", async () => {
      const tab = await open("?mode=play&disks=1");
      await tab.keys("1", "3");
      const session = await tab.page.createCDPSession();
      await session.send("Input.imeSetComposition", { text: "やま", selectionStart: 2, selectionEnd: 2 });
      await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
      await session.send("Input.insertText", { text: "山" });
      await tab.keys("A", "Enter");
      assert.deepEqual(await names(tab), ["山A"]);
    });
  }

  for (const [search, controls] of [
    ["?mode=learn", 8],
    ["?mode=play", 3],
    ["?mode=monks", 3],
    ["?mode=solve", 0],
    ["?mode=kiosk", 0],
  ]) {
    test(`in a frame, Tab goes through ${search} and out of it, both ways`, async () => {
      given.host.files.set(
        "course.html",
        `<input id=above autofocus><iframe src="${search.replace("?", "./?")}" width=700 height=450></iframe><input id=below>`,
      );
      const page = await given.context.newPage();
      await page.goto(`${given.host.url}course.html`);
      const frame = page.frames()[1];
      await new Tab().ready(frame);
      await page.focus("#above");
      for (const end of ["below", "above"]) {
        let stops = 0;
        for (let tabs = 0; (await focused(page)) !== end; ++tabs) {
          assert.ok(tabs < 40, `the focus never got ${end}`);
          await page.keyboard.press("Tab");
          await frame.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
          if (await frame.evaluate(() => document.hasFocus() && document.activeElement.matches("#mirror *"))) ++stops;
        }
        assert.ok(stops >= controls, `${stops} stops`);
        await page.keyboard.down("Shift");
      }
    });
  }
});
