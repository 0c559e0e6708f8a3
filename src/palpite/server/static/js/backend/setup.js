// The server's pages come with their language and settings, so there is nothing to set up.

export function mount() {}
