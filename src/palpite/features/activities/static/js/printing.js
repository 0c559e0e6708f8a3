// The open list on paper. Python writes the sheets, and the browser prints them.

import { lists } from "#backend/lists.js";
import { explain, oneAtATime, onSubmit, onTap } from "#web/js/action.js";
import { element, find, findAll, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { recall, remember } from "#web/js/storage.js";
import { checksumOf } from "./checksum.js";

const MOST_TO_CHOOSE_FROM = 2000; // A longer list is better cut in the editor, which can search it.
const NO_CHOICES = { options: {}, leftOut: /** @type {number[]} */ ([]) };
const NEXT_CALL = ["ArrowRight", "ArrowDown", "PageDown", " "];
const CALL_BEFORE = ["ArrowLeft", "ArrowUp", "PageUp"];

/**
 * @param {HTMLElement} root
 * @param {import("#lists/js/open-list.js").OpenList} list
 * @returns {() => void} Draws the sheets of the open list.
 */
export function mount(root, list) {
  /** @type {HTMLFormElement} */
  const form = find("#print form", root);
  const sheets = find("#sheets", root);
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const ticks = () => /** @type {HTMLInputElement[]} */ (findAll("[name=word]", form));
  /** @type {ListEntry[]} */
  let entries = [];
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();
  const enqueue = oneAtATime();
  let requests = 0;
  let isCut = false;
  /** What the button that led here named. */
  let asked = {};
  const key = () => `palpite:printing:${list.address}`;

  function wanted() {
    const [word_bank, large, harder, list_words] = [
      "word_bank",
      "large",
      "harder",
      "list_words",
    ].map((name) => field(name).checked);
    const [cards, variant] = [Number(field("cards").value), Number(field("variant").value)];
    return { sheet: field("sheet").value, word_bank, large, harder, list_words, cards, variant };
  }

  /** @param {number} request It is dropped if a later one is waiting. */
  async function draw(request) {
    if (request !== requests) return;
    const options = wanted();
    for (const part of findAll("[data-sheets]", form)) {
      part.hidden = !part.dataset.sheets?.split(" ").includes(options.sheet);
    }
    const unticked = new Set(ticks().flatMap((tick, place) => (tick.checked ? [] : place)));
    const chosen = entries.filter((_entry, place) => !unticked.has(place));
    find("#chosen-count", form).textContent = `(${chosen.length}/${entries.length})`;
    const leftOut = [...unticked].map((place) => checksumOf(entries[place].word));
    remember(key(), { options, leftOut });
    if (chosen.length === 0) throw new Refusal(text("noneChosen"));
    const { html, notes } = await lists.printout({ title: list.name, entries: chosen, ...options });
    if (isCut) notes.push(text("firstWordsOnly", { count: entries.length }));
    show(new DOMParser().parseFromString(html, "text/html").body.children, notes, "");
  }

  /**
   * @param {Iterable<Element>} pages
   * @param {string[]} notes
   * @param {string} problem
   */
  function show(pages, notes, problem) {
    sheets.replaceChildren(...pages);
    find(".remarks", form).replaceChildren(...notes.map((note) => element("li", {}, note)));
    find(".problem", form).textContent = problem;
  }

  /** @param {() => Promise<unknown>} work One at a time, so that the last to be asked shows last. */
  function inTurn(work) {
    latest = enqueue(async () => {
      sheets.setAttribute("aria-busy", "true");
      await work().finally(() => sheets.removeAttribute("aria-busy"));
    });
    latest.catch((error) => explain(error, (reason) => show([], [], reason)));
  }

  function redraw() {
    requests += 1;
    const request = requests;
    inTurn(() => draw(request));
  }

  /** On another day it is the same sheet, so that the key and the caller still fit it. */
  async function showChoices() {
    // If this list is refused, the last one's words must not take its place.
    entries = [];
    find("#words-to-print", form).replaceChildren();
    const all = (await list.editor.finish()).entries;
    entries = all.slice(0, MOST_TO_CHOOSE_FROM);
    isCut = all.length > entries.length;
    const { options, leftOut } = recall(key(), NO_CHOICES);
    form.reset();
    for (const [name, value] of Object.entries({ variant: 1, ...options, ...asked })) {
      if (typeof value === "boolean") field(name).checked = value;
      else field(name).value = String(value);
    }
    asked = {};
    const lines = entries.map(({ word }) => {
      const tick = element("input", { type: "checkbox", name: "word" });
      tick.toggleAttribute("checked", !leftOut.includes(checksumOf(word)));
      return element("label", { class: "check" }, tick, word);
    });
    find("#words-to-print", form).append(...lines);
  }

  onSubmit(find("#to-paper", root), async (_fields, sheet) => {
    if (!(await list.contents())) return;
    asked = { sheet };
    location.assign(`${list.address}/print`);
  });
  onSubmit(form, () => latest.then(() => print()));
  form.addEventListener("change", redraw);
  sheets.addEventListener("keydown", moveCaller);
  onTap(form, "#another-sheet", () => {
    field("variant").value = String(Number(field("variant").value) + 1);
    redraw();
  });
  onTap(form, "[data-ticks]", ({ dataset }) => {
    for (const tick of ticks()) tick.checked = dataset.ticks === "all";
    redraw();
  });
  return () => {
    find(".back", form).setAttribute("href", list.address);
    show([], [], "");
    inTurn(() => showChoices().then(() => draw(requests)));
  };
}

/** @param {KeyboardEvent} event The browser's own scrolling glides, and loses a key on the way. */
function moveCaller(event) {
  const caller = document.querySelector(".caller[open]");
  const step = Number(NEXT_CALL.includes(event.key)) - Number(CALL_BEFORE.includes(event.key));
  if (event.key === "Escape") caller?.removeAttribute("open");
  if (!caller || step === 0) return;
  event.preventDefault();
  const call = Math.round(caller.scrollTop / caller.clientHeight);
  caller.scrollTo(0, (call + step) * caller.clientHeight);
}
