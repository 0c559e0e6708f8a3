/** A "no" whose message is fit for the user. Any other error is a bug. */
export class Refusal extends Error {
  /** Whether the request had been sent before, and so may have been carried out then. */
  afterRetry = false;

  /**
   * @param {string} message
   * @param {string} [code] The server's, if it was the one to refuse.
   * @param {View} [view] After a move on a wrong turn, the game as it stands.
   */
  constructor(message, code, view) {
    super(message);
    this.code = code;
    this.view = view;
  }
}
