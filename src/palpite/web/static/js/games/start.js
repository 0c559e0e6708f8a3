// The ways to start a game: the start screen's form, a friend's secret, and playing again.

import { ask, leave, onSubmit, onTap } from "../lib/action.js";
import { make } from "../lib/api.js";
import { dataIn, find } from "../lib/dom.js";
import { mount as mountChoices } from "./choices.js";

/**
 * @param {HTMLElement} root
 * @param {import("./session.js").Session<any>} session
 * @returns {(hash: string) => object | null} The game that an address asks for, if any.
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
  duel.addEventListener("close", () => duelForm.reset());
  onSubmit(duelForm, async (typed, choice) => {
    const { kind, hard } = choices.wanted();
    const wanted = { kind, hard, secret: typed.get("secret"), hint: typed.get("hint") };
    if (choice !== "link") return session.start(wanted);
    const challenge = await make("/challenges", wanted);
    duel.close();
    await leave(() => location.assign(`/challenge/${challenge.id}`));
  });

  async function playAgain() {
    const { mode, puzzle, kind, hard, status, turn } = session.view;
    const underWay = status === "playing" && turn > 0;
    if (underWay && !(await ask(find("#abandon", root)))) return;
    if (mode === "friend") return duel.showModal();
    const alike = mode === "practice" ? choices.wanted() : { kind, hard };
    await session.start({ ...alike, board_count: secretCounts[puzzle] });
  }
  onTap(root, "#again, #restart", playAgain, (reason) => session.refuse(reason));

  // Such as `#day/dueto/today`, or `#own`.
  return (hash) => {
    const [name, puzzle, day] = hash.split("/");
    if (name === "#day") {
      const { kind, hard } = choices.wanted();
      return { kind, hard, day, board_count: secretCounts[puzzle] };
    }
    if (name === "#own") {
      choices.chooseOwnList();
      return { ...choices.wanted(), board_count: 1 };
    }
    return null;
  };
}
