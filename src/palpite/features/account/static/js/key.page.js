// The page of a teacher's key: opening one, and making or replacing one.

import { ask, askAbout, explain, leave, onSubmit, onTap } from "#web/js/action.js";
import { make, request } from "#web/js/api.js";
import { mount as mountCopy } from "#web/js/copy.js";
import { find, findAll } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";
import { mountLeaving } from "#web/js/teacher-key.js";

/** @param {HTMLElement} root */
function mount(root) {
  mountOpening(root);
  onTap(root, "#make", () => makeKey(root, false));
  onTap(root, "#replace", async () => {
    if (await ask(find("#confirm-replace", root))) await makeKey(root, true);
  });
  onTap(root, "#print", () => print());
  onTap(root, "#kept", () => goOn("/sala"));
  // Back must not show a key, or offer to open one, to whoever sits down next.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** @param {HTMLElement} root */
function mountOpening(root) {
  /** @type {HTMLFormElement} */
  const form = find("#start form", root);
  let key = "";

  /** @param {string} given */
  async function offer(given) {
    key = given;
    const { must_ask } = await request("POST", "/me/key/preview", { key });
    if (must_ask) return show(root, "choice");
    await request("POST", "/me/key/open", { key, guest: false });
    await goOn("/");
  }

  async function readLink() {
    if (!location.hash) return show(root, "start");
    find("#in-history", root).hidden = false;
    try {
      await offer(location.hash);
    } catch (error) {
      show(root, "start");
      explain(error, (message) => find(".problem", form).replaceChildren(message));
    }
  }

  onSubmit(form, (fields) => offer(String(fields.get("key"))));
  onTap(root, "#as-guest", async () => {
    await request("POST", "/me/key/open", { key, guest: true });
    await goOn("/sala");
  });
  onTap(root, "#for-good", async () => {
    const { brings } = await request("POST", "/me/key/preview", { key });
    const merged = { ...brings, seats: 0, claims: 0 }; // Those stay with the device.
    const hasAny = Object.values(merged).some(Boolean);
    if (hasAny && !(await askAbout(find("#confirm-merge", root), merged))) return;
    await request("POST", "/me/key/open", { key, guest: false });
    await goOn("/sala");
  });
  addEventListener("hashchange", readLink);
  readLink();
}

/**
 * @param {HTMLElement} root
 * @param {boolean} replace
 */
async function makeKey(root, replace) {
  const { key, url, qr_svg } = await make("/me/key", { replace });
  find("#key-qr", root).innerHTML = qr_svg; // The server's drawing, with no user's text in it.
  find("#key", root).textContent = key;
  find("#key-page", root).textContent = url.split("#")[0];
  find(".copy-box textarea", root).textContent = url; // A browser would remember a `value`.
  show(root, "new-key");
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
function show(root, id) {
  for (const screen of findAll("[data-screen]", root)) screen.hidden = screen.id !== id;
  find(`#${id}`, root).focus();
}

/**
 * Go to the page that sent the teacher here, in place of this one and any key in its address.
 * @param {string} fallback
 */
function goOn(fallback) {
  const next = new URLSearchParams(location.search).get("next") ?? document.referrer;
  const address = new URL(next, location.href);
  const isOurs = address.origin === location.origin && address.pathname !== location.pathname;
  return leave(() => location.replace(isOurs ? address : fallback));
}

startPage(mount, mountLeaving, mountCopy);
