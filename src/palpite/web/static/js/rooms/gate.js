// Exchanges the token in a teacher's link for a cookie.

import { find } from "../lib/dom.js";

const refusal = find("#refusal");

addEventListener("hashchange", enter);
enter();

async function enter() {
  const token = location.hash.slice(1);
  const { code } = refusal.dataset;
  const headers = { authorization: `Bearer ${token}` };
  const url = `/api/v1/rooms/${code}/teacher`;
  if (token && (await fetch(url, { method: "POST", headers })).ok) {
    history.replaceState(null, "", `/sala/${code}/professor`);
    location.reload();
  } else {
    refusal.hidden = false;
  }
}
