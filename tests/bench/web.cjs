// Measures the page in Chromium beside a bare animated canvas. See docs/performance.md.

const zlib = require("node:zlib");
const { launch, serve, sleep, Tab } = require("../web/harness.cjs");

const size = [1920, 1080];
const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];
const verdict = (figure, goal) => `${figure.toFixed(2)} (the goal of ${goal} is ${figure <= goal ? "met" : "MISSED"})`;

const bareCanvas = `<body style="margin:0;overflow:hidden"><canvas width=1920 height=1080></canvas><script>
  const context = document.querySelector("canvas").getContext("2d", { alpha: false });
  const at = (time) => [(time / 2) % 1800, 500, 120, 30];
  let last = 0;
  (function draw(time) {
    context.fillStyle = "black";
    context.fillRect(...at(last));
    context.fillStyle = "white";
    context.fillRect(...at((last = time)));
    requestAnimationFrame(draw);
  })(0);
</script>`;

/** Runs in the page. */
function countFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (run) => request((time) => (window.frameTimes.push(time), run(time)));
}

/** The seconds of CPU of the page's main thread, and of its whole process with the compiler's threads. */
async function cpuMeter(page) {
  const session = await page.createCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const value = (name) => metrics.find((metric) => metric.name === name).value;
    return { thread: value("ThreadTime"), process: value("ProcessTime") };
  };
}

async function steadyCost(browser, url) {
  const page = await browser.newPage();
  await page.setViewport({ width: size[0], height: size[1] });
  await page.evaluateOnNewDocument(countFrames);
  await page.goto(url);
  const cpu = await cpuMeter(page);
  await sleep(5000);
  const before = await cpu();
  await page.evaluate(() => (window.frameTimes = []));
  await sleep(20_000);
  const percent = (((await cpu()).thread - before.thread) / 20) * 100;
  const times = await page.evaluate(() => window.frameTimes);
  await page.close();
  return { percent, frames: times.length / 20, rate: 1000 / median(times.slice(1).map((time, i) => time - times[i])) };
}

/** In a new profile, so that nothing is compiled already, from an empty page of the same host. */
async function firstFrame(browser, host) {
  const context = await browser.createBrowserContext();
  let cpu, before;
  const prepare = async (page) => {
    await page.goto(`${host.url}empty.html`);
    cpu = await cpuMeter(page);
    await sleep(1000);
    before = await cpu();
  };
  // The held clock stops it at the first frame.
  await Tab.open(context, host.url, { size, time: "2027-01-04T12:00:00Z", prepare });
  const after = await cpu();
  await context.close();
  return { thread: after.thread - before.thread, process: after.process - before.process };
}

/** A frame every 67 seconds, which meets every slide in every language, and a visitor each day. */
async function kioskWeek(browser, url) {
  const tab = await Tab.open(browser, `${url}?mode=kiosk&language=en,de,es,fr,vi&title=Maths`, {
    size,
    time: "2027-01-04T00:00:00Z",
  });
  const sizes = [];
  for (let day = 0; day < 7; ++day) {
    for (let hour = 0; hour < 24; ++hour) await tab.pass(3600_000, 67_000);
    await tab.keys("Enter", "Tab", "Tab", "Enter", "v", "v", "Escape", "Escape", "Tab", "Enter");
    sizes.push(await tab.page.evaluate(() => window.hanoi.HEAPU8.length / 2 ** 20));
  }
  return sizes;
}

async function main() {
  const host = await serve();
  host.types[".wasm"] = "application/wasm";
  const browser = await launch("chromium");
  host.files.set("bare.html", bareCanvas).set("empty.html", "");
  console.log(await browser.version());

  const firsts = [];
  for (let run = 0; run < 7; ++run) firsts.push(await firstFrame(browser, host));
  const loaded = [...new Set(host.requests)].map((file) => host.files.get(file.replace("/maths/", "") || "index.html"));
  const bytes = [...new Set(loaded)].reduce((sum, file) => sum + zlib.gzipSync(file ?? "").length, 0);
  console.log(`MB gzipped: ${verdict(bytes / 1e6, 1.6)}`);
  const first = (field) => median(firsts.map((run) => run[field]));
  console.log(
    `seconds of CPU until the first frame: ${verdict(first("process"), 0.6)}, ${first("thread").toFixed(2)} on the main thread`,
  );

  const runs = { bare: [], monks: [] };
  for (let run = 0; run < 3; ++run) {
    runs.bare.push(await steadyCost(browser, `${host.url}bare.html`));
    runs.monks.push(await steadyCost(browser, `${host.url}?mode=monks&at=2027-01-04T12:00:00Z`));
  }
  const figure = (name, field) => median(runs[name].map((run) => run[field]));
  for (const name of Object.keys(runs)) {
    const [percent, frames, rate] = ["percent", "frames", "rate"].map((field) => figure(name, field).toFixed(1));
    console.log(
      `${name}: the main thread takes ${percent}% of a core for ${frames} frames a second, ${rate} in motion`,
    );
  }
  console.log(`times the bare canvas: ${verdict(figure("monks", "percent") / figure("bare", "percent"), 1.5)}`);

  const sizes = await kioskWeek(browser, host.url);
  console.log(`MiB of memory after each day of a kiosk: ${sizes.map((each) => each.toFixed(1)).join(", ")}`);
  console.log(`at its most: ${verdict(Math.max(...sizes), 64)}`);
  await browser.close();
  host.close();
}

main();
