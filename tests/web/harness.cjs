// A host for the built page, the browsers, and what a person does in them.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { after, afterEach, before, beforeEach, describe } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { PNG } = require("pngjs");
const puppeteer = require("puppeteer-core");

const folder = process.env.HANOI_PAGE || path.resolve(__dirname, "../../build-web/page");
const program = process.env.HANOI || path.resolve(__dirname, "../../build-strict/bin/hanoi");
const onPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

function launch(name) {
  // Puppeteer would let a file read its neighbours, which people's Firefox does not.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
  if (name === "firefox")
    return puppeteer.launch({ browser: name, executablePath: onPath("firefox-esr"), extraPrefsFirefox });
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  if (process.getuid() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: onPath("chromium"), args });
}

/** As plain as a host can be: the page is in a folder, and only HTML and scripts have a type. */
async function serve() {
  const files = new Map(fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name))]));
  const host = { files, requests: [], isDown: false, types: { ".html": "text/html", ".js": "text/javascript" } };
  const server = http.createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const whole = decodeURIComponent(request.url.split("?")[0]);
    const name = whole.replace("/maths/", "") || "index.html";
    host.requests.push(whole);
    const type = host.types[path.extname(name)];
    response.writeHead(files.has(name) ? 200 : 404, type && { "content-type": type });
    response.end(files.get(name));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  host.url = `http://127.0.0.1:${server.address().port}/maths/`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

/**
 * Runs in the page. Its clocks, timers and frames then move only with `clock.pass`, which makes a
 * frame at the end of each stride, and `clock.sleep`, which moves the wall clock alone.
 */
function holdClocks(start) {
  let uptime = 0;
  let timers = [];
  let frames = [];
  Date.now = () => start + uptime;
  performance.now = () => uptime;
  let id = 0;
  const addTimer = (run, time, every) => (timers.push({ id: ++id, run, at: uptime + time, every }), id);
  window.setTimeout = (run, time = 0) => addTimer(run, time);
  window.setInterval = (run, time) => addTimer(run, time, time);
  window.clearTimeout = (old) => (timers = timers.filter((timer) => timer.id !== old));
  window.requestAnimationFrame = (run) => frames.push(run);
  window.clock = {
    sleep: (time) => (start += time),
    pass(time, stride = time) {
      const end = uptime + time;
      do {
        uptime += stride;
        for (const timer of timers.filter((each) => each.at <= uptime)) {
          if (timer.every) timer.at = uptime + timer.every;
          else window.clearTimeout(timer.id);
          timer.run();
        }
        const due = frames;
        frames = [];
        for (const run of due) run(uptime);
      } while (uptime < end);
    },
  };
}

async function until(what, isTrue, patience = 30_000) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(40)) {
    if (await isTrue()) return;
  }
  assert.fail(`never saw ${what}`);
}

/** One tab. With a `time`, its clocks are held there. */
class Tab {
  static async open(context, url, { size = [960, 540], ratio = 1, touch, zone = "UTC", time, prepare } = {}) {
    const page = await context.newPage();
    const tab = Object.assign(new Tab(), { page, isHeld: time !== undefined });
    page.on("pageerror", (error) => context.errors?.push(error.message));
    await page.setViewport({ width: size[0], height: size[1], deviceScaleFactor: ratio, hasTouch: touch });
    await page.emulateTimezone(zone);
    if (tab.isHeld) await page.evaluateOnNewDocument(holdClocks, Date.parse(time));
    await prepare?.(page);
    await page.goto(url);
    await tab.ready();
    return tab;
  }

  /** Until there is a first picture. */
  ready(frame = this.page) {
    const isDrawn = () => (window.clock?.pass(0), document.querySelector("canvas")?.width !== 300 && !!window.hanoi);
    return until("a picture", () => frame.evaluate(isDrawn).catch(() => false));
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async resize([width, height]) {
    await this.page.evaluate(() => void (window.resized = new Promise((done) => addEventListener("resize", done))));
    await this.page.setViewport({ ...this.page.viewport(), width, height });
    await this.page.evaluate(() => window.resized.then(() => 0));
  }

  pass(time, stride) {
    return this.page.evaluate((...both) => window.clock.pass(...both), time, stride ?? time);
  }

  async picture() {
    const address = await this.page.evaluate(() => document.querySelector("canvas").toDataURL());
    return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  }

  /** At fractions of the canvas's width and height. */
  async tap(across, down) {
    const box = await (await this.page.$("canvas")).boundingBox();
    await this.page.touchscreen.tap(Math.round(box.x + box.width * across), Math.round(box.y + box.height * down));
    if (this.isHeld) await this.pass(500, 100);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      if (this.isHeld) await this.pass(500, 250);
    }
  }

  messages() {
    return this.page.$eval("#messages", (box) =>
      box.hidden ? "" : [...box.querySelectorAll("p")].map((line) => line.textContent).join("\n"),
    );
  }

  search() {
    return this.page.evaluate(() => location.search);
  }

  games() {
    return this.page.evaluate(() =>
      Object.keys(localStorage)
        .sort()
        .map((key) => JSON.parse(localStorage[key])),
    );
  }

  async keep(name) {
    if (process.env.HANOI_PICTURES)
      await this.page.screenshot({ path: `${process.env.HANOI_PICTURES}/web-${name}.png` });
  }
}

/** Runs the native program in an empty home, with those files in it. */
function inHome(files, zone, work) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "hanoi-"));
  try {
    for (const [name, contents] of Object.entries({ "empty.conf": "", ...files }))
      fs.writeFileSync(path.join(home, name), contents);
    const env = { HOME: home, TZ: zone, LANG: "C", FAKETIME_FMT: "%s", PATH: process.env.PATH };
    return work(([command, ...options]) => execFileSync(command, options, { cwd: home, env, stdio: "pipe" }), home);
  } finally {
    fs.rmSync(home, { recursive: true });
  }
}

/** In place of the games of a released scoreboard. */
function storeNatively(games, folder) {
  fs.mkdirSync(folder, { recursive: true });
  fs.copyFileSync(path.resolve(__dirname, "../released/formats/scoreboard-1.db"), `${folder}/scores.db`);
  const fields = ["name", "disks", "moves", "milliseconds", "at", "record"];
  const insert = `INSERT INTO games (${fields}) SELECT ${fields.map((field) => `value ->> '${field}'`)} FROM json_each('${JSON.stringify(games)}')`;
  execFileSync("sqlite3", [`${folder}/scores.db`, `DELETE FROM games; ${insert}`]);
}

const optionsOf = (search) => [
  "--config=empty.conf",
  ...[...new URLSearchParams(search)].map(([name, value]) => `--${name}=${value}`),
];

/** What `--screenshot` draws for the options of an address. */
function nativePicture(search, { size = [960, 540], zone = "UTC", time, files = {}, games = [] }) {
  return inHome(files, zone, (run, home) => {
    if (games.length > 0) storeNatively(games, path.join(home, ".local/share/hanoi"));
    const clock = time ? ["faketime", "-f", (Date.parse(time) / 1000).toFixed(3)] : [];
    run([...clock, program, ...optionsOf(search), `--size=${size.join("x")}`, "--screenshot=shot.png"]);
    return PNG.sync.read(fs.readFileSync(path.join(home, "shot.png")));
  });
}

/** What the native program says to those options, without its name and the dashes. */
function nativeComplaint(search) {
  try {
    nativePicture(search, {});
  } catch (error) {
    return String(error.stderr)
      .trim()
      .replace(/^hanoi: /, "")
      .replace(/(^|and )--/g, "$1");
  }
  assert.fail(`the native program takes ${search}`);
}

/** How many pixels differ by more than that many levels. */
function differing(one, other, levels = 1) {
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let count = 0;
  for (let i = 0; i < one.data.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(one.data[i + channel] - other.data[i + channel]) > levels)) ++count;
  }
  return count;
}

/** Defines the tests once for each browser. Each test is given a host and a profile of its own. */
function inBrowsers(define) {
  for (const name of (process.env.HANOI_BROWSERS || "chromium firefox").split(" ")) {
    describe(name, () => {
      const given = { name };
      before(async () => (given.browser = await launch(name)));
      after(() => given.browser.close());
      beforeEach(async () => {
        given.host = await serve();
        given.context = Object.assign(await given.browser.createBrowserContext(), { errors: [] });
      });
      afterEach(async () => {
        await given.context.close();
        given.host.close();
        assert.deepEqual(given.context.errors, []);
      });
      define(given);
    });
  }
}

module.exports = {
  differing,
  folder,
  inBrowsers,
  launch,
  nativeComplaint,
  nativePicture,
  program,
  serve,
  sleep,
  Tab,
  until,
};
