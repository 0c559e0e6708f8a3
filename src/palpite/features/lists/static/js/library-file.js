// The lists and classes in an exported file: the teachers' page's, the server's or the site's.

/** @typedef {NamedList & {homework: Homework[]}} CarriedList */

/**
 * @param {any} file As parsed.
 * @returns {{lists: CarriedList[], classes: NamedClass[], damaged: number}}
 */
export function readLibrary(file) {
  // The first release exported one list, which had no name.
  const unnamed = file.list?.length > 0 ? [{ name: file.list[0]?.word, entries: file.list }] : [];
  const allLists = Array.isArray(file.lists) ? file.lists : unnamed;
  const allClasses = Array.isArray(file.classes) ? file.classes : [];
  const [lists, classes] = [soundOnes(allLists, plainList), soundOnes(allClasses, plainClass)];
  const damaged = allLists.length + allClasses.length - lists.length - classes.length;
  return { lists, classes, damaged };
}

/**
 * Only what is worth carrying. Throws if a field is not text.
 * @param {any} list
 * @returns {CarriedList}
 */
export function plainList({ name, word_language, hint_language, entries, homework = [] }) {
  return {
    name: name.trim(),
    word_language: word_language?.trim(),
    hint_language: hint_language?.trim(),
    entries: entries.map(plainEntry),
    homework: homework.map((/** @type {Homework} */ each) => ({
      entries: each.entries.map(plainEntry),
      codes: each.codes.map((code) => code.trim()),
    })),
  };
}

/** @param {ListEntry} entry */
function plainEntry({ word, hint, topic, also = [] }) {
  const forms = also.length > 0 ? also.map((form) => form.trim()) : undefined;
  return { word: word.trim(), hint: hint?.trim(), topic: topic?.trim(), also: forms };
}

/**
 * Likewise. Two classes that a teacher could not tell apart give the same.
 * @param {any} schoolClass
 * @returns {NamedClass}
 */
export function plainClass({ name, roll }) {
  return {
    name: name.trim(),
    roll: roll.map((/** @type {any} */ pupil) => ({
      name: pupil.name.trim(),
      email: pupil.email?.trim(),
      number: pupil.number?.trim(),
      near_misses_count: Boolean(pupil.near_misses_count),
    })),
  };
}

/**
 * @param {NamedClass[]} classes
 * @param {NamedClass[]} known
 */
export function newClasses(classes, known) {
  const contentOf = (/** @type {NamedClass} */ each) => JSON.stringify(plainClass(each));
  const contents = new Set(known.map(contentOf));
  return classes.filter((each) => !contents.has(contentOf(each)));
}

/**
 * @template T
 * @param {unknown[]} things
 * @param {(thing: unknown) => T} read
 */
function soundOnes(things, read) {
  return things.flatMap((thing) => {
    try {
      return [read(thing)];
    } catch {
      return [];
    }
  });
}
