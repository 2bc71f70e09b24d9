import assert from "node:assert/strict";
import { catalogPage } from "../../scripts/catalog_page.ts";
import { readCatalog } from "../../scripts/lib/catalog.ts";
import { inProject } from "../../scripts/lib/project.ts";

const catalog = readCatalog();

Deno.test("the catalog page is current", () => {
  const page = Deno.readTextFileSync(inProject("docs", "catalog.md"));
  assert.ok(page === catalogPage(catalog), "docs/catalog.md is out of date: run scripts/task catalog");
});

Deno.test("no two checks share a set of conditions", () => {
  const owners = catalog.checks.flatMap(({ id, match }) => match.map((each) => ({ id, key: JSON.stringify(each) })));
  const shared = [...Map.groupBy(owners, ({ key }) => key).values()].filter((same) => same.length > 1);
  assert.deepEqual(shared, []);
});
