import "./copy.js";
import "./doorway.js";
import { keepLive } from "./live.js";

keepLive(3000);
