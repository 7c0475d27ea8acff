// The page draws what the native program draws.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { differing, folder, inBrowsers, nativePicture, Tab } = require("./harness.cjs");

const cases = [
  ["mode=monks", "Europe/Berlin", "2027-06-21T19:30:00.400Z", [1920, 1080]],
  ["mode=monks&theme=paper&disks=24&language=de", "America/New_York", "1999-12-31T23:59:59.700Z"],
  ["mode=monks&detail=none&clock=yes", "Asia/Kolkata", "2029-12-31T18:30:05.600Z"],
  ["mode=solve&place=-54.8,-68.3", "Europe/Oslo", "2027-07-18T15:03:20Z"],
  ["mode=monks", "Pacific/Auckland", "2038-01-19T03:14:09Z"],
  ["mode=monks&legend=hanoi&language=vi", "Asia/Ho_Chi_Minh", "2105-03-01T12:00:00Z", [540, 960]],
  ["mode=monks&disks=64&theme=emacs&at=9000-01-01", "Africa/Cairo"],
  // These name the zone.
  ["mode=monks&until=2027-07-01 09:00&disks=20", "Europe/Berlin", "2027-06-25T08:00:00Z"],
  ["mode=monks&until=2012-07-01 09:00&disks=20", "Europe/Moscow", "2012-06-25T08:00:00Z"],
  ["mode=monks&until=2045-01-01 09:00&disks=20", "Asia/Kathmandu", "2044-12-25T08:00:00Z"],
  ["mode=monks&until=2031-01-01 09:00&disks=20", "America/St_Johns", "2030-12-25T08:00:00Z"],
  [
    "mode=kiosk&title=Maths %26 <b>Physics</b>&invitation=no&link=example.org/a",
    "Asia/Kolkata",
    "2027-02-03T06:01:07Z",
  ],
  ["mode=kiosk&playlist=growth 30s&language=fr&rotate=90", "America/Los_Angeles", "2040-02-29T20:00:20Z"],
  ["mode=kiosk&playlist=race 30s, scores 30s&language=es", "Australia/Sydney", "2027-02-03T00:00:20Z"],
  ["mode=kiosk&playlist=scores 30s&theme=chalk", "UTC", "2027-02-03T00:00:10Z"],
  ["mode=kiosk&hours=8-18", "Asia/Tokyo", "2027-02-03T12:00:00Z"],
  ["mode=solve&disks=6&posts=4&move=9", "UTC", "2027-02-03T12:00:00Z"],
  ...["idea", "recursion", "binary", "rules", "map", "growth", "try"].map((view) => [`mode=learn&view=${view}&move=6`]),
  ["mode=play&theme=emacs&language=vi"],
  ["mode=play&position=BBAC&theme=gold"],
];

inBrowsers((given) => {
  async function compare(url, search, options) {
    const tab = await Tab.open(given.context, `${url}?${search}`, options);
    const picture = await tab.picture();
    const native = nativePicture(search, { ...options, size: [picture.width, picture.height] });
    assert.equal(await tab.messages(), "");
    assert.equal(differing(picture, native), 0);
    return picture;
  }

  for (const [search, zone, time = "2027-01-01T00:00:00Z", size = [960, 540]] of cases) {
    test(`${search} in ${zone} at ${time}`, async () => {
      const picture = await compare(given.host.url, search, { zone, time, size });
      if (!/learn|play/.test(search)) assert.deepEqual([picture.width, picture.height], size);
    });
  }

  test("the comparison notices a second's difference", () => {
    const at = (time) => nativePicture("mode=monks", { time });
    assert.ok(differing(at("2027-01-01T00:00:00Z"), at("2027-01-01T00:00:01Z")) > 100);
  });

  test("the single file opens from a disk, and needs no other", async () => {
    const alone = fs.mkdtempSync(`${require("node:os").tmpdir()}/hanoi-`);
    fs.copyFileSync(`${folder}/hanoi.html`, `${alone}/my course.html`);
    await compare(`file://${alone}/my course.html`, "mode=monks", { time: "2027-05-01T10:00:00Z" });
    fs.rmSync(alone, { recursive: true });
  });

  for (const ratio of [1.25, 3]) {
    test(`it has a pixel for each of the screen's at a ratio of ${ratio}`, async () => {
      const options = { size: [400, 720], ratio, time: "2027-05-01T10:00:00Z" };
      const picture = await compare(given.host.url, "mode=monks", options);
      assert.deepEqual([picture.width, picture.height], [400 * ratio, 720 * ratio]);
    });
  }

  test("on a phone the lesson has the whole screen, and is laid out as in a native window of that size", async () => {
    const options = { size: [360, 640], time: "2027-05-01T10:00:00Z" };
    const tab = await Tab.open(given.context, `${given.host.url}?mode=learn`, options);
    await tab.pass(100, 50);
    assert.equal(differing(await tab.picture(), nativePicture("mode=learn", options)), 0);
  });

  test("what it has painted in parts is the whole picture, also after a resize and a sleep", async () => {
    const tab = await Tab.open(given.context, `${given.host.url}?mode=monks`, { time: "2027-05-01T10:00:00Z" });
    await tab.pass(2500, 50);
    assert.equal(differing(await tab.picture(), nativePicture("mode=monks", { time: "2027-05-01T10:00:02.500Z" })), 0);
    await tab.resize([700, 500]);
    await tab.page.evaluate(() => window.clock.sleep(30 * 3600_000));
    await tab.pass(1000);
    const native = nativePicture("mode=monks", { time: "2027-05-02T16:00:03.500Z", size: [700, 500] });
    assert.equal(differing(await tab.picture(), native), 0);
  });
});
