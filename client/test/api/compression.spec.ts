import { expect } from "@playwright/test";
import { test } from "./realm.ts";

test("a large view is compressed for those who take gzip, and reads the same", async ({ realm, ilya }) => {
  const get = (view: string, accepted: string) =>
    realm.fetch(`views/${view}`, { headers: { ...ilya.headers, "Accept-Encoding": accepted } });
  // A larger view follows a smaller, and the other way round, through the server's one buffer.
  for (const view of ["city", "rules", "quests"]) {
    const [zipped, plain] = [await get(view, "br, gzip"), await get(view, "gzip;q=0")];
    expect([zipped, plain].map(({ headers }) => headers.get("Content-Encoding"))).toEqual(["gzip", null]);
    expect(zipped.body).toEqual(plain.body);
    const [small = 0, large = 0] = [zipped, plain].map(({ headers }) =>
      Number(headers.get("Content-Length")),
    );
    expect(small).toBeLessThan(large / 2);
  }
  expect((await get("blocked", "gzip")).headers.get("Content-Encoding")).toBeNull();
});
