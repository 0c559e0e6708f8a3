// A Cesar machine in one of the server's worker processes.

const PATHS = { forca: "/cesar/machine", debugger: "/cesar/debug/machine" };

/** @type {MachineBackend} */
export const machine = {
  open: (name) => new WebSocket(location.origin.replace("http", "ws") + PATHS[name]),
};
