// The rules' messages. Each is written as in Python, whose translations the site's build supplies.

/** @type {Record<string, string[]>} */
let catalogue = {};

/** @param {Record<string, string[]>} translations Each message's forms. */
export function useCatalogue(translations) {
  catalogue = translations;
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} [values]
 */
export function _(template, values = {}) {
  return ngettext(template, template, 1, values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, string | number>} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  const [one, other] = catalogue[singular] ?? [singular, plural];
  const filling = /** @type {typeof values} */ ({ count, ...values });
  return (count === 1 ? one : other).replace(/{(\w+)}/g, (_whole, name) => String(filling[name]));
}
