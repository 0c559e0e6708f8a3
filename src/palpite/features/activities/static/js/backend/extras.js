// An activity's file adds nothing to its page.

export function mountActivityExtras() {}
