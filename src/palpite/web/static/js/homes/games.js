// The site's build takes this part from ./device/ instead. See types.d.ts.

import { games as fromThisHome } from "./server/games.js";

export const games = fromThisHome;
