// The ways to start a game: the start screen's form, a friend's secret, and playing again.

import { games } from "#backend/games.js";
import { explain, leave, onSubmit, onTap } from "#web/js/action.js";
import { dataIn, find, findAll, text } from "#web/js/dom.js";
import { mount as mountChoices } from "./choices.js";
import { offerText } from "./ending.js";
import { watchLanguage } from "./language.js";
import { refuse } from "./message.js";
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
    const wanted = {
      kind: choices.wanted().kind,
      hard: typed.has("hard"),
      secret: String(typed.get("secret")),
      hint: String(typed.get("hint")),
    };
    if (choice !== "link") return session.start(wanted);
    const challenge = await games.challenge(wanted);
    duel.close();
    if (challenge.page) await leave(() => location.assign(String(challenge.page)));
    else offerText(root, `${text("challenge")}\n${challenge.url}`);
  });

  for (const box of /** @type {HTMLInputElement[]} */ (findAll("#hard-day input", root))) {
    box.addEventListener("change", async () => {
      const { kind, puzzle, day, language } = session.view;
      const wanted = { kind, day, language, board_count: secretCounts[puzzle], hard: box.checked };
      choices.chooseHard(box.checked);
      await session.restartDay(wanted).catch(explain);
    });
  }

  const page = /** @type {View["language"]} */ (form.dataset.language);
  const hasSwitchedLanguage = watchLanguage(page, choices.wanted().kind);
  async function playAgain() {
    const { id, kind, mode } = session.view;
    if (mode === "friend") return duel.showModal();
    const language = hasSwitchedLanguage(session.view) ? page : undefined;
    await session.start({ kind, like: id, language });
  }
  onTap(root, "#again, #restart", playAgain, (reason) => refuse(root, reason));

  /**
   * The game that an address asks for, if any.
   * @param {string} hash Such as `#day/dueto/today`, `#own/ID` or `#due`.
   * @returns {Wanted | undefined}
   */
  function wantedIn(hash) {
    const [name, key, day] = hash.split("/");
    const { kind, hard } = choices.wanted();
    if (name === "#day") return { kind, hard, day, board_count: secretCounts[key] };
    if (name === "#due") return { kind, missed: true };
    return name === "#own" && key ? choices.chooseOwnList(key) : undefined;
  }

  return { wantedIn, noteShown: hasSwitchedLanguage };
}
