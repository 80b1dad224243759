import {
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/arcade.js";
import { serve } from "../support/site.js";

test.use({ serviceWorkers: "allow" });

/** A copy of the site whose files have new names, as they do in a new release. */
function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  const rename = (text) => text.replaceAll("tricade-web-", "tricade-next-");
  for (const name of readdirSync(folder))
    renameSync(join(folder, name), join(folder, rename(name)));
  const index = join(folder, "index.html");
  writeFileSync(index, rename(readFileSync(index, "utf8")));
  return folder;
}

const release = (page) =>
  page.evaluate(() => {
    const names = [...document.querySelectorAll("link")].map(
      ({ href }) => href.match(/tricade-(web|next)/)?.[1],
    );
    return [...new Set(names.filter(Boolean))];
  });

test.beforeEach(async ({ arcade, page, site }) => {
  await arcade.open();
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(
    site.url,
  );
});

test("after one visit it plays with the network off", async ({ arcade, context, page, site }) => {
  site.close();
  await context.setOffline(true);
  await page.goto("about:blank");
  await arcade.start("#/snake?seed=3");
  await arcade.eat(1);
  expect(await arcade.number("score")).toBe(1);
});

test("after one visit the licence notices can be read offline", async ({ context, page, site }) => {
  site.close();
  await context.setOffline(true);
  await page.goto(`${site.url}licenses.html`);
  await expect(page.getByRole("heading", { name: "Licences" })).toBeVisible();
});

test("a new release takes over on the next visit, not during a round", async ({
  arcade,
  page,
  site,
}, info) => {
  await arcade.press("Space");
  site.folder = nextRelease(info.outputPath("next"));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await arcade.run(500);
  expect([await arcade.cell("head"), await release(page)]).toEqual([[10, 6], ["web"]]);
  await arcade.reload();
  expect(await release(page)).toEqual(["next"]);
  site.close();
  await arcade.reload();
  expect(await release(page)).toEqual(["next"]);
});

const visit = async (arcade, fragment) => {
  await arcade.page.goto("about:blank");
  await arcade.open(fragment);
  return release(arcade.page);
};

test("a plain visit starts before the network answers, and stores a new release for the next", async ({
  arcade,
  site,
}, info) => {
  site.folder = nextRelease(info.outputPath("next"));
  let answer;
  const answering = new Promise((resolve) => (answer = resolve));
  site.send = (response, body) => answering.then(() => response.end(body));
  expect(await visit(arcade, "#/pong")).toEqual(["web"]);
  answer();
  await expect.poll(() => visit(arcade, "")).toEqual(["next"]);
});

test("a link with options opens in the new release at once", async ({ arcade, site }, info) => {
  site.folder = nextRelease(info.outputPath("next"));
  expect(await visit(arcade, "#/snake?mode=classic")).toEqual(["next"]);
});

const cutInHalf = (file) => truncateSync(file, Math.floor(statSync(file).size / 2));

for (const [fault, ending, spoil] of [
  ["no wasm", ".wasm", rmSync],
  ["no script", /^tricade-.*\.js$/, rmSync],
  ["half a wasm", ".wasm", cutInHalf],
  ["half a page", "index.html", cutInHalf],
]) {
  test(`a deploy with ${fault} leaves the old release running, until it is whole`, async ({
    arcade,
    page,
    site,
  }, info) => {
    site.folder = nextRelease(info.outputPath("spoilt"));
    spoil(
      join(
        site.folder,
        readdirSync(site.folder).find((name) => name.match(ending)),
      ),
    );
    await arcade.reload();
    expect(await release(page)).toEqual(["web"]);
    site.folder = nextRelease(info.outputPath("whole"));
    await arcade.reload();
    expect(await release(page)).toEqual(["next"]);
  });
}

test("a site that has moved is followed, with the link's route, and its old address still plays offline", async ({
  arcade,
  page,
  site,
}) => {
  const elsewhere = await serve();
  site.movedTo = elsewhere.url;
  const endsAt = (fragment) => visit(arcade, fragment).then(() => page.url());
  expect(await endsAt("#/pong?mode=classic")).toBe(`${elsewhere.url}index.html#/pong?mode=classic`);
  // A plain visit starts from the stored release once more.
  await expect.poll(() => endsAt("#/pong")).toBe(`${elsewhere.url}index.html#/pong`);
  await page.goto("about:blank");
  elsewhere.close();
  site.close();
  expect(await endsAt("#/pong")).toBe(`${site.url}#/pong`);
});
