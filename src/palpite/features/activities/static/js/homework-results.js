// Who did the open list's homework: the teacher pastes a chat, and sees the grades.

import { lists } from "#backend/lists.js";
import { review } from "#lists/js/review.js";
import { explain, oneAtATime, onSubmit, onTap } from "#web/js/action.js";
import { writtenTime } from "#web/js/dates.js";
import { downloadBase64, element, find, text } from "#web/js/dom.js";
import { keepForThisVisit, recallFromThisVisit } from "#web/js/drafts.js";
import { Refusal } from "#web/js/refusal.js";
import { recall, remember } from "#web/js/storage.js";
import { checksumOfWords } from "./checksum.js";

const NEARLY_ALL = 0.75;

/** @typedef {HomeworkSummary & {words: string[]}} Version A list gives another each time that its words change. */

/**
 * @param {HTMLElement} root
 * @param {import("#lists/js/open-list.js").OpenList} list
 * @returns {() => void} Draws the results of the open list.
 */
export function mount(root, list) {
  const screen = find("#results", root);
  const chat = /** @type {HTMLTextAreaElement} */ (find("[name=chat]", screen));
  const picker = /** @type {HTMLInputElement} */ (find("#chat-file", screen));
  const names = /** @type {HTMLTextAreaElement} */ (find("[name=names]", screen));
  const classChoice = /** @type {HTMLSelectElement} */ (find("[name=class]", screen));
  const report = (/** @type {string} */ reason) => find(".problem", screen).replaceChildren(reason);
  const classKey = () => `palpite:class of:${list.address}`;
  const enqueue = oneAtATime();

  /** @param {() => Promise<unknown>} work One at a time, so that the last to be asked shows last. */
  function inTurn(work) {
    return Promise.allSettled([enqueue(() => work().catch((error) => explain(error, report)))]);
  }

  async function draw() {
    const { saved } = list;
    // A saved class's names are right as they are, and are not read again.
    const students = classChoice.value
      ? { names: classChoice.value.split("\n"), roll: "" }
      : { names: [], roll: names.value.trimEnd() };
    const withResults = (await homeworkOf(saved)).filter(({ codes }) => codes.length > 0);
    /** @type {Version[]} */
    const versions = [];
    for (const homework of withResults) {
      const utc_minutes = -new Date().getTimezoneOffset();
      const wanted = { ...homework, ...students, title: list.name, utc_minutes };
      const words = homework.entries.map(({ word }) => word);
      versions.push({ words, ...(await lists.homeworkSummary(wanted)) });
    }
    const sections = versions.map((version) => drawSummary(version, versions, list));
    if (saved?.id !== list.saved?.id) return;
    find("#summaries", screen).replaceChildren(...sections);
    find("#no-results", screen).hidden = sections.length > 0;
  }

  /** @param {string | Blob} source */
  function add(source) {
    const saved = list.saved;
    report("");
    return inTurn(async () => {
      if (new Blob([source]).size > Number(picker.dataset.maxBytes))
        throw new Refusal(text("chatTooLarge"));
      const lines = await addResults(saved, source);
      find(".remarks", screen).replaceChildren(...lines.map((line) => element("li", {}, line)));
      if (typeof source === "string") chat.value = chat.value.replace(source, "");
      await draw();
    });
  }

  async function offerClasses() {
    const classes = await lists.allClasses();
    const options = classes.map(({ name, roll }) =>
      element("option", { value: roll.map((pupil) => pupil.name).join("\n") }, name),
    );
    classChoice.replaceChildren(classChoice.options[0], ...options);
    const chosen = options.findIndex((option) => option.textContent === recall(classKey(), ""));
    classChoice.selectedIndex = chosen + 1;
    if (chosen >= 0) names.value = classChoice.value;
    find("#class-of-results", screen).hidden = classes.length === 0;
  }

  /** A class is remembered for good, but names that were pasted only for this visit. */
  function chooseNames() {
    remember(classKey(), classChoice.value ? classChoice.selectedOptions[0].textContent : "");
    keepForThisVisit(`names/${list.address}`, names.value);
    report("");
    inTurn(draw);
  }

  onSubmit(find("#to-results", root), async () => {
    if (await list.save({ askFirst: true })) location.assign(`${list.address}/results`);
  });
  onSubmit(find("form", screen), () => (chat.value.trim() ? add(chat.value) : chat.focus()));
  chat.addEventListener("input", (event) => {
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") add(chat.value);
  });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await add(file);
    picker.value = ""; // So that choosing the same file again is a change.
  });
  classChoice.addEventListener("change", () => {
    names.value = classChoice.value;
    chooseNames();
  });
  names.addEventListener("input", () => {
    classChoice.value = "";
    chooseNames();
  });
  return () => {
    find(".back", screen).setAttribute("href", list.address);
    find("#results-of", screen).textContent = list.name;
    for (const part of ["#summaries", ".remarks"]) find(part, screen).replaceChildren();
    names.value = recallFromThisVisit(`names/${list.address}`) ?? "";
    inTurn(offerClasses);
    inTurn(draw);
  };
}

/** @param {ListSummary | null} saved */
function homeworkOf(saved) {
  if (!saved) throw new Refusal(text("no_such_list"));
  return lists.homework(saved.id);
}

/**
 * The list as it is now counts too, since the command or another computer may have handed it out.
 * @param {ListSummary | null} saved
 * @param {string | Blob} source
 * @returns {Promise<string[]>} What happened.
 */
async function addResults(saved, source) {
  const { codes, problems } = await lists.readChat(source);
  const kept = await homeworkOf(saved);
  const { id, entries } = await lists.get(String(saved?.id));
  const byWords = new Map(
    [{ entries, codes: [] }, ...kept].map((each) => [checksumOfWords(each.entries), each]),
  );
  const foreign = codes.filter(({ homework }) => !byWords.has(homework));
  let added = 0;
  for (const [checksum, homework] of byWords) {
    const known = new Set(homework.codes);
    const fresh = codes.filter((each) => each.homework === checksum && !known.has(each.code));
    if (fresh.length === 0) continue;
    await lists.addHomework(id, {
      entries: homework.entries,
      codes: fresh.map(({ code }) => code),
    });
    added += fresh.length;
  }
  if (codes.length + problems.length === 0) return [text("noCodes")];
  const lines = [text("resultsAdded", { added, known: codes.length - foreign.length - added })];
  const senders = [...new Set(foreign.map(({ name }) => name))].join(", ");
  if (foreign.length > 0) lines.push(text("otherHomework", { names: senders }));
  return [...lines, ...problems];
}

/**
 * @param {Version} version
 * @param {Version[]} versions
 * @returns {string[]} Of those who are missing from it, who did one with nearly the same words.
 */
function whoDidAnother({ words, missing }, versions) {
  const alike = versions.filter((other) => {
    const shared = other.words.filter((word) => words.includes(word)).length;
    return shared >= NEARLY_ALL * Math.max(words.length, other.words.length);
  });
  return missing.filter((name) => alike.some((other) => !other.missing.includes(name)));
}

/**
 * @param {Version} version
 * @param {Version[]} versions
 * @param {import("#lists/js/open-list.js").OpenList} list
 */
function drawSummary(version, versions, list) {
  const { words, students, doubts, hardest, spreadsheet } = version;
  const { content } = /** @type {HTMLTemplateElement} */ (find("#summary-template"));
  const section = find("section", document.importNode(content, true));
  // The words that tell it from the other versions come first.
  const timesIn = (/** @type {string} */ word) =>
    versions.filter((each) => each.words.includes(word)).length;
  const telling = [...words].sort((one, other) => timesIn(one) - timesIn(other)).slice(0, 3);
  find("h2", section).textContent = text("homeworkOf", {
    count: words.length,
    words: telling.join(", "),
  });
  const excused = whoDidAnother(version, versions);
  const missing = version.missing.filter((name) => !excused.includes(name));
  find(".did-another", section).textContent =
    excused.length > 0 ? text("didAnother", { names: excused.join(", ") }) : "";
  find(".did-it", section).textContent = text("didIt", { count: students.length });
  find("tbody", section).append(...students.map(drawStudent));
  find(".missing", section).textContent =
    missing.length > 0 ? text("missing", { count: missing.length, names: missing.join(", ") }) : "";
  find(".doubts", section).textContent = doubts.join(" ");
  const lines = hardest.map(({ entry, weak }) =>
    element(
      "li",
      {},
      element("b", {}, entry.word),
      ` ${text("weakIn", { weak, count: students.length })}`,
    ),
  );
  find(".hard-words ul", section).append(...lines);
  find(".hard-words", section).hidden = hardest.length === 0;
  onTap(section, ".download", () => downloadBase64(spreadsheet));
  onTap(section, ".review", () => {
    const { word_language, hint_language } = list.saved ?? {};
    const name = text("reviewOf", { title: list.name });
    return review({
      name,
      word_language,
      hint_language,
      entries: hardest.map(({ entry }) => entry),
    });
  });
  return section;
}

/** @param {HomeworkSummary["students"][0]} student */
function drawStudent({ name, first, latest, finished, minutes, notes }) {
  const when = writtenTime(finished.replace(" ", "T"));
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, name, element("small", {}, notes.join(" "))),
    element("td", {}, element("b", {}, first), element("small", {}, `${when} · ${minutes} min`)),
    element("td", {}, latest),
  );
}
