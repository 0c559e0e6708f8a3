// The statistics page: a puzzle's figures, the player's glossary, and erasing it all.

import { countActivities, eraseActivities } from "#activities/js/browser-storage.js";
import { mountStatsExtras } from "#backend/extras.js";
import { page } from "#backend/page.js";
import { profile } from "#backend/profile.js";
import { askAbout, explain, leave, onTap } from "#web/js/action.js";
import { countDown } from "#web/js/dates.js";
import { counted, element, find, text } from "#web/js/dom.js";
import { noteLeaving } from "#web/js/drafts.js";
import { startPage } from "#web/js/page.js";
import { drawGlossary } from "./glossary.js";
import { chosenPuzzle } from "./puzzle.js";
import { mount as mountToday } from "./today.js";

const CLOCK_ERROR_MS = 2000;

/** @param {HTMLElement} root */
function mount(root) {
  const puzzle = chosenPuzzle(root, (name) => profile.summary(name).statistics.played > 0);
  const { statistics, terms } = profile.summary(puzzle.name);
  drawFigures(root, statistics);
  find(".histogram caption", root).textContent = puzzle.caption;
  find("#past", root).setAttribute("href", `${page.address("archive")}?puzzle=${puzzle.name}`);
  drawGlossary(root, terms, mountToday(root).today.day);
  mountCountdown(root);
  onTap(root, "#erase", async () => {
    const counts = { ...(await profile.counts()), ...countActivities() };
    if (!(await askAbout(find("#confirm-erase", root), counts))) return;
    await profile.erase();
    eraseActivities();
    noteLeaving();
    await leave(() => location.reload());
  });
}

/**
 * @param {HTMLElement} root
 * @param {Statistics} statistics
 */
function drawFigures(root, { played, wins, streak, best_streak, histogram, hinted }) {
  /** @type {(name: string, value: number) => HTMLElement} */
  const figure = (name, value) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, String(value)));
  find(".figures", root).replaceChildren(
    figure(counted("games", played), played),
    figure(counted("wins", wins), wins),
    figure(text("streak"), streak),
    figure(text("bestStreak"), best_streak),
  );

  const most = Math.max(1, ...Object.values(histogram));
  const rows = Object.entries(histogram).map(([score, count]) => {
    const bar = element("span", { class: "share" });
    bar.style.setProperty("--share", `${(100 * count) / most}%`);
    const name = element("th", { scope: "row" }, score);
    return element("tr", {}, name, element("td", {}, bar, element("span", {}, String(count))));
  });
  find(".histogram tbody", root).replaceChildren(...rows);

  let withHints = 0;
  for (const count of Object.values(hinted)) withHints += count;
  find("#hinted", root).hidden = withHints === 0;
  find("#hinted", root).textContent = `💡 ${text("hinted", { count: withHints })}`;
}

/** @param {HTMLElement} root At midnight the streaks may change too, so the page loads again. */
function mountCountdown(root) {
  const deadline = Date.now() + page.firstToday().seconds_left * 1000;
  countDown(find("#countdown", root), () => deadline);
  const watch = setInterval(async () => {
    if (Date.now() < deadline + CLOCK_ERROR_MS || root.querySelector("dialog[open]")) return;
    clearInterval(watch);
    await page.today().catch(explain); // Waits until a server can be reached.
    location.reload();
  }, 1000);
}

startPage(mount, mountStatsExtras);
