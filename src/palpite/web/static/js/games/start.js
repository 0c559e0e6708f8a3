// The ways to start a game: the start screen's form, a friend's secret, and playing again.

import { leave, onSubmit, onTap } from "../lib/action.js";
import { make } from "../lib/api.js";
import { dataIn, find } from "../lib/dom.js";
import { mount as mountChoices } from "./choices.js";
import { watchLanguage } from "./language.js";
import { mount as mountSecret } from "./secret.js";

/**
 * @param {HTMLElement} root
 * @param {import("./session.js").Session<any>} session
 */
export function mount(root, session) {
  /** @type {Record<string, number>} */
  const secretCounts = dataIn("#secret-counts", root);
  /** @type {HTMLFormElement} */
  const form = find("#choices", root);
  const choices = mountChoices(form);
  onSubmit(form, () => session.start(choices.wanted()));

  /** @type {HTMLDialogElement} */
  const duel = find("#duel", root);
  /** @type {HTMLFormElement} */
  const duelForm = find("form", duel);
  mountSecret(duelForm);
  duel.addEventListener("close", () => duelForm.reset());
  onSubmit(duelForm, async (typed, choice) => {
    const { kind, hard } = choices.wanted();
    const wanted = { kind, hard, secret: typed.get("secret"), hint: typed.get("hint") };
    if (choice !== "link") return session.start(wanted);
    const challenge = await make("/challenges", wanted);
    duel.close();
    await leave(() => location.assign(`/challenge/${challenge.id}`));
  });

  const page = String(form.dataset.language);
  const hasSwitchedLanguage = watchLanguage(page);
  function playAgain() {
    const { id, kind, mode } = session.view;
    if (mode === "friend") return duel.showModal();
    const language = hasSwitchedLanguage(session.view) ? page : undefined;
    return session.start({ kind, like: id, language });
  }
  onTap(root, "#again, #restart", playAgain, (reason) => session.refuse(reason));

  /**
   * The game that an address asks for, if any.
   * @param {string} hash Such as `#day/dueto/today`, `#own` or `#practise`.
   */
  function wantedIn(hash) {
    const [name, puzzle, day] = hash.split("/");
    const { kind, hard } = choices.wanted();
    if (name === "#day") return { kind, hard, day, board_count: secretCounts[puzzle] };
    if (name === "#practise") return { kind, missed: true };
    if (name !== "#own") return undefined;
    choices.chooseOwnList();
    return { ...choices.wanted(), board_count: 1 };
  }

  return { wantedIn, noteShown: hasSwitchedLanguage };
}
