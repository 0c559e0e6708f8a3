// The teachers' page: their lists, the editor, and the things to do with a list.

import { mount as mountExport } from "#activities/js/export.js";
import { GameOptions } from "#activities/js/game-options.js";
import { mount as mountResults } from "#activities/js/homework-results.js";
import { mount as mountPrinting } from "#activities/js/printing.js";
import { mountListExtras } from "#backend/extras.js";
import { mount as mountListActions } from "#lists/js/list-actions.js";
import { OpenList } from "#lists/js/open-list.js";
import { mount as mountScreens } from "#lists/js/screens.js";
import { mount as mountTransfer } from "#lists/js/transfer.js";
import { mount as mountCopy } from "#web/js/copy.js";
import { askBeforeLosingDrafts } from "#web/js/drafts.js";
import { startPage } from "#web/js/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  const list = new OpenList(root);
  const options = new GameOptions(root, list);
  mountListActions(root, list);
  mountExport(root, list, options);
  mountListExtras(root, list, options);
  mountTransfer(root);
  mountCopy(root);
  askBeforeLosingDrafts();
  mountScreens(root, list, { print: mountPrinting(root, list), results: mountResults(root, list) });
}

startPage(mount);
