// An activity's file has nothing to set up but its settings.

export { restoreSettings as mount } from "#web/js/storage.js";
