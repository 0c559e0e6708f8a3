import "../lib/copy.js";
import "../lib/lan.js";
import { keepLive } from "../lib/live.js";

keepLive(3000);
