// Lists a room as this browser's, by the token in its teacher's link.

import { explain } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { find } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  const refusal = find("#refusal", root);
  const { code } = refusal.dataset;

  function refuse() {
    refusal.hidden = false;
  }

  async function enter() {
    const token = location.hash.slice(1);
    if (!token) return refuse();
    try {
      const headers = { authorization: `Bearer ${token}` };
      await request("POST", `/rooms/${code}/teacher`, undefined, headers);
      history.replaceState(null, "", `/sala/${code}/professor`);
      location.reload();
    } catch (error) {
      explain(error, refuse);
    }
  }

  addEventListener("hashchange", enter);
  enter();
}

startPage(mount);
