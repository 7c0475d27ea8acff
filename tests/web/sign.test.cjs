// The page as a sign that nobody looks after.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PNG } = require("pngjs");
const { differing, folder, inBrowsers, nativePicture, sleep, Tab, until } = require("./harness.cjs");

const time = "2027-03-01T10:00:07Z";
const minutes = 60_000;

function logo() {
  const picture = new PNG({ width: 200, height: 200 });
  picture.data.fill(Buffer.from([200, 30, 60, 255]));
  return PNG.sync.write(picture);
}

// As Notepad once saved it.
const configuration = (title) =>
  Buffer.from(
    `mode = kiosk\r\n[kiosk]\r\ntitle = ${title}\r\nlogo = our logo.png\r\ntheme = ours.theme\r\nlanguage = de, en\r\n` +
      "hours = Mon-Fri 8-18\r\nclosed = 2027-03-02\r\n[monks]\r\nuntil = 2027-07-01 09:00\r\ndisks = 24\r\n",
    "latin1",
  );
const files = {
  "sign.conf": configuration("Fakultät für Mathematik"),
  "our logo.png": logo(),
  "ours.theme": "based-on = paper\naccent = #036\n",
};

inBrowsers((given) => {
  function openSign(options) {
    for (const [name, contents] of Object.entries(files)) given.host.files.set(`hall/${name}`, contents);
    return Tab.open(given.context, `${given.host.url}?config=hall/sign.conf`, {
      time,
      zone: "Europe/Berlin",
      ...options,
    });
  }
  const native = (at) => nativePicture("config=sign.conf", { time: at, zone: "Europe/Berlin", files });
  const version = (tab) => tab.page.$eval("html", (root) => root.dataset.version).catch(() => "");
  const kept = (tab, text) =>
    until(`${text} in the cache`, () =>
      tab.page.evaluate(async (text) => {
        const stores = (await caches.keys()).filter((name) => name !== "hanoi files");
        const { active, installing, waiting } = await navigator.serviceWorker.ready;
        return (
          stores.length === 1 && stores[0].includes(text) && active.state === "activated" && !installing && !waiting
        );
      }, text),
    );

  test("a configuration beside the page, with its logo and theme, gives the native kiosk", async () => {
    const tab = await openSign();
    assert.equal(await tab.messages(), "");
    assert.equal(differing(await tab.picture(), native(time)), 0);
    for (const later of ["2027-03-02T10:00:30Z", "2027-03-03T10:08:30Z"]) {
      await tab.page.evaluate((later) => window.clock.sleep(Date.parse(later) - 1000 - Date.now()), later);
      await tab.pass(1000);
      assert.equal(differing(await tab.picture(), native(later)), 0);
    }
  });

  test("faults in files are named, and the show goes on", async () => {
    given.host.files.set(
      "bad.conf",
      "[kiosk]\ntitle = Maths\nlogo = bad.conf\ntheme = ../x.theme\nsleep-command = reboot\nhours = soon\n",
    );
    const tab = await Tab.open(given.context, `${given.host.url}?mode=kiosk&config=bad.conf`, { time });
    for (const fault of [
      /:3: logo: bad.conf: this browser cannot read it/,
      /:4: theme takes a file beside/,
      /:5: there is no key 'sleep-command'/,
      /:6: hours takes/,
    ])
      assert.match(await tab.messages(), fault);
    const picture = await tab.picture();
    assert.equal(differing(picture, nativePicture("mode=kiosk&title=Maths", { time, size: [960, picture.height] })), 0);
    const absent = await Tab.open(given.context, `${given.host.url}?config=absent.conf`, { time });
    assert.match(await absent.messages(), /^absent.conf: cannot be read: No such file/);
    const fromDisk = await Tab.open(given.context, `file://${folder}/hanoi.html?config=sign.conf`, { time });
    assert.match(await fromDisk.messages(), /^.*a page from a disk cannot read other files$/);
    const modeless = await Tab.open(given.context, `${given.host.url}?config=bad.conf`, { time });
    assert.match(await modeless.messages(), /no effect without mode = kiosk/);
    fromDisk.page.removeAllListeners("pageerror"); // Firefox counts the refused fetch as one
    await fromDisk.page.goto(`file://${folder}/index.html`);
    await until("advice", async () => /open hanoi.html/.test(await fromDisk.messages()));
  });

  test("after one visit it opens with no network, and goes on", async () => {
    const tab = await openSign();
    await kept(tab, await version(tab));
    given.host.isDown = true;
    await tab.reload();
    assert.equal(await tab.messages(), "");
    await tab.pass(13 * minutes, minutes);
    assert.equal(differing(await tab.picture(), native("2027-03-01T10:13:07Z")), 0);
  });

  test("a new version or configuration replaces the old by itself, but half an upload does not", async () => {
    const tab = await openSign();
    const old = await version(tab);
    await kept(tab, old);
    const { host } = given;
    const module = [...host.files.keys()].find((name) => name.endsWith(".wasm"));
    for (const name of ["index.html", "offline.js"])
      host.files.set(name, String(host.files.get(name)).replaceAll(old, "next").replaceAll(module, "next.wasm"));
    await tab.pass(10 * minutes);
    await until("a look for the module", () => host.requests.includes("/maths/next.wasm"));
    await sleep(300);
    assert.equal(await version(tab), old);

    host.files.set("next.wasm", host.files.get(module));
    host.files.delete(module);
    await tab.pass(10 * minutes);
    await until("the new version", async () => (await version(tab)) === "next");
    await tab.ready();
    await kept(tab, "next");

    host.files.set("hall/sign.conf", configuration("Open day"));
    await tab.pass(10 * minutes);
    await until("the new title", async () => (await tab.page.title().catch(() => "")).startsWith("Open day"));
    host.isDown = true;
    await tab.reload();
    assert.deepEqual([await version(tab), await tab.page.title()], ["next", "Open day – Hanoi Monks"]);
  });

  test("while hidden it makes no frame, and afterwards it keeps the screen awake again", async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.seen = { frames: 0, locks: 0 };
        const frame = window.requestAnimationFrame;
        window.requestAnimationFrame = (run) => frame((time) => (++window.seen.frames, run(time)));
        // A browser with no screen refuses the real one.
        Object.defineProperty(navigator, "wakeLock", {
          value: { request: async () => (++window.seen.locks, { release() {} }) },
        });
      });
    const tab = await Tab.open(given.context, `${given.host.url}?mode=kiosk&playlist=solve`, { prepare });
    const seen = () => tab.page.evaluate(() => ({ ...window.seen, hidden: document.hidden }));
    assert.equal((await seen()).locks, 1);
    await (await given.context.newPage()).bringToFront();
    await until("the tab hidden", async () => (await seen()).hidden);
    const hidden = await seen();
    await sleep(3500);
    // One may have been asked for already.
    assert.ok((await seen()).frames <= hidden.frames + 1);
    await tab.page.bringToFront();
    await until("frames", async () => (await seen()).frames > hidden.frames + 3);
    assert.equal((await seen()).locks, 2);
  });
});
