// The options in the address, the menu, and the browser's history.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { differing, folder, inBrowsers, nativeComplaint, nativePicture, Tab, until } = require("./harness.cjs");

const time = "2027-03-01T10:00:00Z";

inBrowsers((given) => {
  const open = (search, options) => Tab.open(given.context, given.host.url + search, { time, ...options });

  async function shows(tab, search, at = time) {
    await until(
      search,
      async () => {
        await tab.pass(20);
        const picture = await tab.picture();
        return differing(picture, nativePicture(search, { time: at, size: [picture.width, picture.height] })) === 0;
      },
      5000,
    );
  }

  /** Goes to another address without loading the program again. */
  async function visit(tab, search) {
    await tab.page.evaluate((search) => {
      document.querySelector("#lines").textContent = "";
      history.pushState(null, "", search);
      dispatchEvent(new PopStateEvent("popstate"));
    }, search);
    await until(`a message for ${search}`, () => tab.messages(), 5000);
    return tab.messages();
  }

  test("the bare address has the monks, a menu, a title, an icon and its licences, from this host alone", async () => {
    const hosts = new Set();
    const prepare = (page) =>
      page.on("request", (request) => request.url().startsWith("data:") || hosts.add(new URL(request.url()).host));
    const tab = await open("?utm_source=mail", { prepare });
    const picture = await tab.picture();
    assert.equal(differing(picture, nativePicture("mode=monks", { time, size: [960, picture.height] })), 0);
    const menu = await tab.page.$$eval("nav > :not([hidden])", (all) =>
      all.map((each) => each.ariaLabel || each.textContent),
    );
    assert.deepEqual(menu, ["Learn", "Play", "Time travel", "Language", "Full screen", "Licences"]);
    assert.equal(await tab.page.title(), "Hanoi Monks");
    assert.ok(await tab.page.$("link[rel=icon]"));
    assert.equal(await tab.messages(), "");

    await tab.page.click("#travel");
    await tab.pass(20);
    assert.ok(differing(await tab.picture(), picture) > 50_000);
    await tab.page.click("#licences");
    const licences = await tab.messages();
    for (const name of ["MIT License", "Cairo is free", "FreeType Project", "Open Font License"])
      assert.ok(licences.includes(name), name);
    await tab.page.click("#full-screen");
    await until("the full screen", () => tab.page.evaluate(() => document.fullscreenElement?.id === "picture"));
    assert.deepEqual([...hosts], [new URL(given.host.url).host]);
  });

  test("it follows the browser's language until another is chosen, and keeps its place", async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "languages", { value: ["nl", "de-AT", "en"] }));
    const tab = await open("?mode=learn&view=map", { prepare });
    await shows(tab, "mode=learn&view=map&language=de");
    await tab.keys("End", "v");
    await tab.page.select("#language", "fr");
    await shows(tab, "mode=learn&view=growth&language=fr");
    await tab.page.evaluate(() => history.back());
    await shows(tab, "mode=learn&view=map&move=15&language=fr");
    assert.equal(await tab.search(), "?mode=learn&view=map&disks=4&move=15&language=fr");
    assert.equal(await tab.page.$eval("html", (root) => root.lang), "fr");
    assert.equal(await tab.page.$eval("#play", (link) => link.search), "?language=fr&mode=play");
  });

  test("on a small phone every label of the menu fits its button, in every language", async () => {
    for (const search of ["", "?mode=learn", "?mode=play"]) {
      const tab = await open(search, { size: [360, 640], ratio: 2 });
      await tab.pass(100, 50);
      // The lesson shows it with its own menu.
      await (await tab.page.$("[aria-expanded]"))?.click();
      for (const language of ["de", "es", "fr", "vi", "en"]) {
        await tab.page.select("#language", language);
        await until(language, () => tab.page.$(`html[lang=${language}]`));
        await tab.pass(100);
        await tab.keep(`menu-${language}${search.slice(6)}`);
        const spilt = await tab.page.$$eval("nav > :not([hidden])", (all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth || each.offsetHeight !== 44).map((each) => each.id),
        );
        assert.deepEqual(spilt, []);
      }
    }
  });

  test("a bad option gets the native program's message, and the rest runs", async () => {
    const tab = await open("?mode=learn&disks=11&view=map&theme=paper");
    assert.equal(await tab.messages(), nativeComplaint("mode=learn&disks=11"));
    await shows(tab, "mode=learn&view=map&theme=paper");
    for (const search of [
      "mode=monks&period=soon",
      "mode=monks&at=2027-02-30",
      "mode=monks&at=2038-01-19T04:00:00+01:00",
      "mode=monks&since=2020-01-01&until=2030-01-01",
      "mode=monks&theme=papr",
      "mode=monks&language=xx",
      "mode=learn&move=16",
      "mode=play&view=map",
      "mode=kiosk&hours=25-26",
      `mode=kiosk&title=${"x".repeat(101)}`,
    ]) {
      assert.equal(await visit(tab, `?${search}`), nativeComplaint(search));
    }
    assert.match(await visit(tab, "?mode=play&disks=2&position=ABC"), /leave out --disks/);
    assert.match(await visit(tab, "?mode=idle"), /^mode takes monks, solve, learn, play or kiosk, not 'idle'/);
    assert.match(await visit(tab, "?mode=kiosk&title=Room #3&hours=8-18"), /write %23/);
  });

  test("an address runs no command, names no foreign file, and its text stays text", async () => {
    const tab = await open("?mode=solve");
    for (const name of [
      "sleep-command",
      "wake-command",
      "notices",
      "scores-file",
      "blocked-initials",
      "screenshot",
      "record",
    ])
      assert.match(await visit(tab, `?mode=kiosk&${name}=x`), new RegExp(`^there is no option '${name}'`));
    given.host.requests.length = 0;
    const own = new URL(given.host.url).host;
    for (const file of [
      "/dev/tty",
      "../x.conf",
      "a/../../x.conf",
      `//${own}/x.conf`,
      `http://${own}/x.conf`,
      "..%5Cx.conf",
    ]) {
      for (const name of ["config", "theme", "logo"])
        assert.match(
          await visit(tab, `?mode=kiosk&${name}=${file}`),
          new RegExp(`^${name} takes a file beside the page`),
        );
    }
    assert.deepEqual(
      given.host.requests.filter((file) => file.includes("x.conf")),
      [],
    );
    const markup = "<img src=x onerror=document.title=1>";
    assert.ok((await visit(tab, `?mode=kiosk&title=${markup}&idle=${markup}`)).includes("<img src=x"));
    assert.equal(await tab.page.$("img"), null);
    assert.equal(await tab.page.title(), `${markup} – Hanoi Monks`);
  });

  for (const [place, file] of [
    ["a host", ""],
    ["a disk", `file://${folder}/hanoi.html`],
  ]) {
    test(`from ${place}, the address follows the lesson, and Back undoes a change of view`, async () => {
      const tab = await Tab.open(given.context, `${file || given.host.url}?mode=learn&theme=chalk`, { time });
      const go = async (way, search) => {
        await tab.page.evaluate((way) => history[way](), way);
        await until(search, async () => (await tab.search()) === search);
        await shows(tab, search);
      };
      await tab.keys("+", "ArrowRight", "ArrowRight", "v", "ArrowRight");
      await tab.pass(3000, 500);
      const linked = "?mode=learn&theme=chalk&view=binary&disks=5&move=3";
      assert.equal(await tab.search(), linked);
      await shows(tab, linked);
      await go("back", "?mode=learn&theme=chalk&view=recursion&disks=5&move=2");
      await go("forward", linked);

      await tab.keys("y");
      assert.equal(await tab.search(), "?mode=play&theme=chalk&disks=5");
      assert.equal(await tab.page.title(), "Play – Hanoi Monks");
      await go("back", linked);
      await tab.page.click("#monks");
      await until("the monks", async () => (await tab.page.title()) === "Hanoi Monks");
      await go("back", linked);
    });
  }

  test("letters that our fonts lack are drawn by the browser, and an emoji in colour", async () => {
    const tab = await open("?mode=solve");
    const banner = async (title) => {
      await visit(tab, `?mode=kiosk&playlist=legend&invitation=no&x&title=${title}`);
      await tab.pass(1000);
      const { data, width } = await tab.picture();
      const top = data.subarray(0, 4 * width * 45);
      const count = (isCounted) => top.filter((_, i) => i % 4 === 0 && isCounted(top[i], top[i + 1])).length;
      return { ink: count((red) => red > 90), red: count((red, green) => red > green + 100) };
    };
    // A box for a missing letter would be the same for both.
    const [wide, narrow] = [await banner("ЖЖЖЖЖЖЖЖ"), await banner("гггггггг")];
    assert.ok(wide.ink > 1.5 * narrow.ink, `${wide.ink} and ${narrow.ink}`);
    assert.equal((await banner("שלום")).red, 0);
    assert.ok((await banner("a 🍎")).red > 50);
  });

  test("a browser with no WebAssembly, or one that cannot read the script, gets a sentence", async () => {
    const sentence = async (prepare) => {
      const page = await given.context.newPage();
      await page.evaluateOnNewDocument(prepare);
      await page.goto(given.host.url);
      await page.waitForSelector("#too-old:not([hidden])");
      return page.evaluate(() => document.querySelector("#too-old").innerText);
    };
    assert.match(await sentence(() => delete window.WebAssembly), /^Hanoi Monks needs a newer browser/);
    const html = String(given.host.files.get("index.html"));
    const module = html.match(/data-module="(.*?)"/)[1];
    given.host.files.set(module, "\0asm\x02\0\0\0");
    assert.match(await sentence(() => {}), /^Hanoi Monks needs a newer browser/);
    given.host.files.set("index.html", html.replace("(()=>{", "(()=>>{"));
    assert.match(await sentence(() => {}), /^Hanoi Monks needs a newer browser/);
  });
});
