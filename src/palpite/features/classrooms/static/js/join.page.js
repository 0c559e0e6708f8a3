// Joining a room: saying who you are, and asking the teacher when that is needed.

import { leave, onTap } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { mountTimes } from "#web/js/dates.js";
import { find } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";
import { Refusal } from "#web/js/refusal.js";
import { joinAndPlay, onNameGiven, showIfSentFor, watchTheRoom } from "./joining.js";

const ONLY_THE_TEACHER_ALLOWS = ["seat_in_use", "device_in_use", "not_on_the_roll"];

/** @param {HTMLElement} root */
function mount(root) {
  const { code = "", removed } = find("#joining", root).dataset;
  const showTheDoor = () => leave(() => location.replace(`/sala/${code}`));

  /** @param {Record<string, string | undefined>} wanted A `seat`, a `name` or a `pupil`. */
  async function askTheTeacher(wanted) {
    await request("POST", `/rooms/${code}/claim`, wanted);
    await showTheDoor();
  }

  /**
   * @param {Record<string, string>} who A `name` or a `pupil`.
   * @param {object} [how]
   * @param {string} [seat] The one to ask for, if the teacher must be asked.
   */
  async function join(who, how = { namesake: "ask" }, seat = undefined) {
    if (removed !== undefined) return askTheTeacher(who);
    try {
      await joinAndPlay(code, { ...who, ...how });
    } catch (error) {
      const reason = error instanceof Refusal ? error.code : "";
      if (!ONLY_THE_TEACHER_ALLOWS.includes(String(reason))) throw error;
      if (seat || reason !== "seat_in_use") return askTheTeacher({ ...who, seat });
      await leave(() => location.assign(`/sala/${code}?${new URLSearchParams(who)}`));
    }
  }

  onNameGiven(root, join);
  onTap(root, "#namesake", ({ dataset }) => join({ name: `${dataset.name}` }, { namesake: "new" }));
  onTap(root, "[data-returns]", ({ dataset }) =>
    join({ name: String(dataset.name) }, { returning: true }, dataset.returns),
  );
  onTap(root, "[data-claims]", ({ dataset }) => askTheTeacher({ seat: dataset.claims }));
  onTap(root, "#withdraw", async () => {
    await request("DELETE", `/rooms/${code}/claim`);
    await showTheDoor();
  });
  showIfSentFor(find("#moved", root));
  mountTimes(root);
  watchTheRoom(root, code);
}

startPage(mount);
