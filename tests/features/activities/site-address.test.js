import assert from "node:assert/strict";
import { test } from "node:test";
import { tidied } from "#activities/js/site-address.js";

test("the address of any of a site's pages gives the site's", () => {
  const site = "https://example.org/palpite/";
  for (const typed of [site, " example.org/palpite", `${site}en/list/#edit/1`, `${site}?a=1`]) {
    assert.equal(tidied(typed), site);
  }
});
